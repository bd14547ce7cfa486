"""`mazehall serve`."""

from __future__ import annotations

import logging
import os
import signal
import socket
import sys
from contextlib import suppress
from enum import StrEnum
from ipaddress import ip_address, ip_network
from typing import Annotated, Any
from urllib.parse import urlsplit

from mazehall.cli.database import Database, flag, open_for_server
from mazehall.cli.errors import Mistake

EVERYWHERE = ("0.0.0.0", "::")


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


def serve(
    host: Annotated[str, flag("host", "The address to listen on; 127.0.0.1 keeps others out.")] = "0.0.0.0",
    port: Annotated[int, flag("port", "The port to listen on.", min=0, max=65535)] = 8000,
    database: Database = None,
    public_url: Annotated[str | None, flag("public_url", "The address that players open.")] = None,
    password: Annotated[str | None, flag("password", "Needed to create tables, not to join them.")] = None,
    trusted_proxy: Annotated[
        str | None, flag("trusted_proxy", "Addresses or networks whose X-Forwarded headers count.")
    ] = None,
    keep_days: Annotated[float, flag("keep_days", "Delete idle tables after this; 0 never.", min=0)] = 90,
    rate_limits: Annotated[Switch, flag("rate_limits", "Off is for load tests.")] = Switch.ON,
    bot_workers: Annotated[int | None, flag("bot_workers", "Processes for bots.", min=1)] = None,
    bot_pace: Annotated[float, flag("bot_pace", "Multiplies the bots' pauses.", min=0, max=100)] = 1,
    host_grace: Annotated[float, flag("host_grace", "Seconds until an absent host is replaced.", min=0)] = 15,
) -> None:
    """Run the game server."""
    public_url = _checked_public_url(public_url)
    _check_proxies(trusted_proxy)
    listener = _listen(host, port)
    port = listener.getsockname()[1]

    import uvicorn

    from mazehall.server import garbage, guard, limits
    from mazehall.server.app import make_app
    from mazehall.server.pages import PAGE
    from mazehall.server.settings import Settings
    from mazehall.workshop.extension import WORKSHOPS

    if not (PAGE / "index.html").exists():
        raise Mistake("The page is not built. In a checkout, start the server with ./run.")
    lan_urls = [f"http://{address}:{port}" for address in _lan_addresses()] if host in EVERYWHERE else []
    settings = Settings(
        public_url=public_url,
        lan_url=next(iter(lan_urls), None),
        password=password,
        rate_limits=rate_limits is Switch.ON,
        keep_days=keep_days,
        bot_workers=bot_workers or min(4, max(1, (os.cpu_count() or 2) - 1)),
        bot_pace=bot_pace,
        host_grace=host_grace,
    )
    config = uvicorn.Config(
        make_app(settings, open_for_server(database), WORKSHOPS),
        ws=guard.GuardedSocket,
        ws_max_size=limits.FRAME_BYTES,
        ws_ping_interval=limits.PING_SECONDS,
        ws_ping_timeout=limits.PING_SECONDS,
        ws_per_message_deflate=False,
        proxy_headers=trusted_proxy is not None,
        forwarded_allow_ips=trusted_proxy,
        # Addresses hold table codes, so requests are not logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(guard.is_worth_logging)
    _allow_many_sockets()
    _announce(host, port, public_url, lan_urls)
    garbage.freeze_what_is_loaded()

    class Server(uvicorn.Server):
        def handle_exit(self, *given: Any) -> None:
            """A second Ctrl+C must not skip the storing of clocks. The drain is short anyway."""
            super().handle_exit(*given)
            self.force_exit = False

    # Once it has drained, uvicorn raises the signal again. That is a clean end, like Ctrl+C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config).run(sockets=[listener])


def _checked_public_url(url: str | None) -> str | None:
    with suppress(ValueError):
        if not url or (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            return url.rstrip("/") if url else None
    raise Mistake(f"--public-url must be an http:// or https:// address, not {url!r}.")


def _check_proxies(proxies: str | None) -> None:
    for proxy in proxies.split(",") if proxies else ():
        try:
            ip_network(proxy.strip())
        except ValueError:
            raise Mistake(f"--trusted-proxy takes IP addresses or networks, not {proxy!r}.") from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror or error).partition(" (")[0].lower()
        raise Mistake(
            f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
        ) from None


def _lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _announce(host: str, port: int, public_url: str | None, lan_urls: list[str]) -> None:
    import segno

    name = "localhost" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
    own_url = f"http://{name}:{port}"
    print(f"Mazehall is running at {own_url}")
    private = host in ("localhost", "::1") or host.startswith("127.")
    shared = [public_url] if public_url else lan_urls or ([] if private or host in EVERYWHERE else [own_url])
    if shared:
        print(f"Others can open {' or '.join(shared)}")
        with suppress(UnicodeError):
            segno.make_qr(shared[0]).terminal(compact=True, border=2)
    else:
        print("Only this machine can reach it.")
    print("Press Ctrl+C to stop.", flush=True)
