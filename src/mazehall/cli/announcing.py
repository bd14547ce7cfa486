"""What `mazehall serve` tells whoever started it: who can reach the server, and where."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import pairwise
from urllib.parse import urlencode, urlsplit

import segno

from mazehall.cli.listening import EVERYWHERE, url_of
from mazehall.cli.tunnel import Tunnel
from mazehall.engine.output import can_print
from mazehall.server.network import home_networks
from mazehall.server.settings import Settings

NETWORK_SECONDS = 10


def announce(host: str, port: int, settings: Settings, tunnel: Tunnel | None) -> None:
    """Says it now, and again whenever it changes."""
    own_url = url_of("localhost" if host in EVERYWHERE else host, port)
    is_private = host in ("localhost", "::1") or host.startswith("127.")
    lines = [f"Mazehall is running at {own_url}"]
    news: Iterable[str] = ()
    if tunnel:
        lines.append(_shared(own_url, is_private, settings, tunnel))
        news = _tunnel_news(tunnel, own_url)
    elif settings.public_url:
        lines.append(_reachable([settings.public_url]))
    elif host in EVERYWHERE:
        urls = _home_urls(port)
        lines.append(_reachable(urls))
        news = network_news(_looks(port, urls))
    else:
        lines.append(_reachable([] if is_private else [own_url]))
    print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
    threading.Thread(target=_tell, args=[news], daemon=True).start()


def _tell(news: Iterable[str]) -> None:
    for text in news:
        print(text, file=sys.stderr, flush=True)


def _reachable(urls: list[str]) -> str:
    if not urls:
        return "Only this machine can reach it."
    return f"Others can open {' or '.join(urls)}{_qr_code(urls[0])}"


def _qr_code(url: str) -> str:
    picture = StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    return "\n" + picture.getvalue().rstrip("\n") if can_print(picture.getvalue()) else ""


def _shared(own_url: str, is_private: bool, settings: Settings, tunnel: Tunnel) -> str:
    url = settings.public_url or ""
    name = urlsplit(url).hostname or ""
    carrier = "Cloudflare" if name.endswith(".trycloudflare.com") else f"whoever runs {name}"
    at_home = "" if is_private else " Your own network can reach the server too."
    secret = urlencode({"password": settings.password})
    return f"""{_reachable([url])}
Anyone on the internet can open that link, and join a table whose code they have.
It leads to this game server, and to nothing else on this machine.{at_home}
All that players send passes through {tunnel.name} and {carrier}, who can read it.

Only you can create tables and workshops. Keep these links to yourself:
  on any device    {url}/#{secret}
  on this machine  {own_url}/#{secret}
"""


def _tunnel_news(tunnel: Tunnel, own_url: str) -> Iterator[str]:
    if failure := tunnel.wait_for_failure():
        yield (
            f"The tunnel has stopped, so the public link no longer works: {failure}\n"
            f"Every table is kept, at {own_url}. To share them again, press Ctrl+C and start again."
        )


def _home_urls(port: int) -> list[str]:
    return [network.url for network in home_networks(port)]


def _looks(port: int, first: list[str]) -> Iterator[list[str]]:
    yield first
    while True:
        time.sleep(NETWORK_SECONDS)
        yield _home_urls(port)


def network_news(looks: Iterable[list[str]]) -> Iterator[str]:
    """Only the likeliest address counts: virtual adapters come and go all day."""
    for before, now in pairwise(looks):
        if before[:1] != now[:1]:
            yield f"The network has changed. {_reachable(now)}"
