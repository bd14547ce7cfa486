"""The sockets on which `mazehall serve` listens."""

from __future__ import annotations

import socket
import sys
from contextlib import suppress

from mazehall.cli.errors import Mistake

EVERYWHERE = ("0.0.0.0", "::")
#: Limits on open files to try. macOS calls its own infinite, yet refuses more than the kernel allows.
_OPEN_FILES = (1 << 20, 65536, 24576, 10240)


def listen(host: str, port: int) -> list[socket.socket]:
    """`::` gets a socket for IPv4 too. One socket for both would show IPv4 clients as `::ffff:…`."""
    if host != "::":
        return [_listen(host, port)]
    first = _listen("0.0.0.0", port)
    return [first, _listen(host, first.getsockname()[1])]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror or error).partition(" (")[0].lower()
        raise Mistake(
            f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
        ) from None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def allow_many_sockets() -> None:
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES if most == resource.RLIM_INFINITY else (most, *_OPEN_FILES):
        if allowed != resource.RLIM_INFINITY and wanted > allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return
