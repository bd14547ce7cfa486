"""Takes cloudflared's arguments and prints what it prints, but its "internet" is HTTPS on a loopback port.

Like a real tunnel, it connects from this machine and adds the visitor's address to `X-Forwarded-For`.
Its folder holds `site.pem`, and is where it leaves its process id and arguments.
"""

import asyncio
import json
import os
import re
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

NAME = "mazehall.test"
VISITOR = "203.0.113.7"


async def relay(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


def forwarded(head):
    """One request to a connection, so that every request gets the headers."""
    head = head.decode("latin-1").removesuffix("\r\n")
    if "upgrade: websocket" not in head.lower():
        head = re.sub(r"(?i)connection: .*\r\n", "", head) + "Connection: close\r\n"
    return f"{head}X-Forwarded-For: {VISITOR}\r\nX-Forwarded-Proto: https\r\n\r\n".encode("latin-1")


async def main(folder, arguments):
    origin = urlsplit(arguments[arguments.index("--url") + 1])

    async def visit(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            replies, requests = await asyncio.open_connection(origin.hostname, origin.port)
            requests.write(forwarded(head))
            await asyncio.gather(relay(reader, requests), relay(replies, writer))
        writer.close()

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(folder / "site.pem", folder / "site.key")
    edge = await asyncio.start_server(visit, "127.0.0.1", 0, ssl=context)
    (folder / "run.json").write_text(json.dumps({"pid": os.getpid(), "arguments": arguments}))
    print("INF Subject to the terms (https://www.cloudflare.com/website-terms/).", file=sys.stderr)
    print(f"INF |  https://{NAME}:{edge.sockets[0].getsockname()[1]}    |", file=sys.stderr)
    # More than a pipe holds.
    print("INF Registered tunnel connection\n" * 5000, end="", file=sys.stderr)
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
