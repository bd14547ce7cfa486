"""`mazehall serve`."""

from __future__ import annotations

import os
import re
import secrets
import signal
import sys
from contextlib import nullcontext, suppress
from enum import StrEnum
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import urlsplit

from mazehall.cli.database import Database, flag, open_for_server
from mazehall.cli.errors import Mistake
from mazehall.cli.fonts import Fonts, checked_fonts
from mazehall.cli.listening import EVERYWHERE, listen, url_of


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


def serve(
    host: Annotated[str, flag("host", "The address to listen on; 127.0.0.1 keeps others out.")] = "0.0.0.0",
    port: Annotated[int, flag("port", "The port to listen on.", min=0, max=65535)] = 8000,
    database: Database = None,
    share: Annotated[
        bool, flag("share", "Get a public link through a tunnel; only you can create tables.")
    ] = False,
    tunnel: Annotated[
        str | None, flag("tunnel", "What --share runs instead of cloudflared; may hold {port} or {url}.")
    ] = None,
    public_url: Annotated[str | None, flag("public_url", "The address that players open.")] = None,
    password: Annotated[str | None, flag("password", "Needed to create tables, not to join them.")] = None,
    trusted_proxy: Annotated[
        str | None, flag("trusted_proxy", "Addresses or networks whose X-Forwarded headers count.")
    ] = None,
    allow_frames: Annotated[
        str | None, flag("allow_frames", "Sites that may show the page in a frame, separated by commas.")
    ] = None,
    push_services: Annotated[
        str | None, flag("push_services", "More services to send turn alerts to, separated by commas.")
    ] = None,
    keep_days: Annotated[float, flag("keep_days", "Delete idle tables after this; 0 never.", min=0)] = 90,
    rate_limits: Annotated[Switch, flag("rate_limits", "Off is for load tests.")] = Switch.ON,
    bot_workers: Annotated[int | None, flag("bot_workers", "Processes for bots.", min=1)] = None,
    bot_pace: Annotated[float, flag("bot_pace", "Multiplies the bots' pauses.", min=0, max=100)] = 1,
    host_grace: Annotated[float, flag("host_grace", "Seconds until an absent host is replaced.", min=0)] = 15,
    font: Fonts = None,
) -> None:
    """Run the game server."""
    public_url = _checked_public_url(public_url)
    _check_proxies(trusted_proxy)
    framers = _checked_sites("--allow-frames", allow_frames, r"https?://(\*\.)?[\w.-]+(:\d+)?")
    services = _checked_sites("--push-services", push_services, r"https?://[a-z0-9.-]+(:\d+)?")
    fonts = checked_fonts(font)
    if share and public_url and tunnel is None:
        raise Mistake("A quick tunnel chooses its own address: drop --public-url, or give your own --tunnel.")
    if tunnel is not None and not share:
        print("No tunnel is opened without --share.", file=sys.stderr)
    listeners = listen(host, port)
    address, port = listeners[0].getsockname()[:2]
    entrance = "127.0.0.1" if address in EVERYWHERE else address

    from mazehall.cli.announcing import announce
    from mazehall.cli.running import run_server
    from mazehall.cli.tunnel import Tunnel, command_for
    from mazehall.server.pages import PAGE
    from mazehall.server.settings import Settings

    if not (PAGE / "index.html").exists():
        raise Mistake("The page is not built. In a checkout, start the server with ./run.")
    command = command_for(tunnel, url_of(entrance, port), port) if share else None
    engine = open_for_server(database)
    # Once it has drained, uvicorn raises the signal again. That is a clean end, like Ctrl+C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), Tunnel(command) if command else nullcontext() as opened:
        if opened:
            print(f"Opening a tunnel with {opened.name}...", file=sys.stderr, flush=True)
            public_url = public_url or opened.address()
            trusted_proxy = ",".join(filter(None, ["127.0.0.1", entrance, trusted_proxy]))
        settings = Settings(
            public_url=public_url,
            home_port=port if host in EVERYWHERE else None,
            password=password or (secrets.token_urlsafe(16) if share else None),
            host_only=share and not password,
            metrics=not share,
            allow_frames=framers,
            push_services=services,
            rate_limits=rate_limits is Switch.ON,
            keep_days=keep_days,
            bot_workers=bot_workers or min(4, max(1, (os.cpu_count() or 2) - 1)),
            bot_pace=bot_pace,
            host_grace=host_grace,
            fonts=fonts,
        )
        run_server(settings, engine, listeners, trusted_proxy, lambda: announce(host, port, settings, opened))


def _checked_public_url(url: str | None) -> str | None:
    with suppress(ValueError):
        if not url or (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            return url.rstrip("/") if url else None
    raise Mistake(f"--public-url must be an http:// or https:// address, not {url!r}.")


def _checked_sites(flag_name: str, given: str | None, shape: str) -> tuple[str, ...]:
    sites = tuple(site.strip().rstrip("/").lower() for site in given.split(",")) if given else ()
    for site in sites:
        if not re.fullmatch(shape, site, re.ASCII):
            raise Mistake(f"{flag_name} takes sites such as https://courses.example.org, not {site!r}.")
    return sites


def _check_proxies(proxies: str | None) -> None:
    for proxy in proxies.split(",") if proxies else ():
        try:
            ip_network(proxy.strip())
        except ValueError:
            raise Mistake(f"--trusted-proxy takes IP addresses or networks, not {proxy!r}.") from None
