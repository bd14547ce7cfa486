"""Runs a command until its own standard input closes, which happens however the server ends.

A tunnel that outlived a killed server would expose whatever listens on that port next.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 2


def keep(command: list[str]) -> int:
    # Ctrl+C is for the server, which first says goodbye to its players through the tunnel.
    signal.signal(signal.SIGINT, lambda *_: None)
    try:
        # Its input stays open, since ssh leaves when that ends.
        program = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
    except OSError as error:
        print(f"{command[0]}: {error.strerror}")
        return 126
    threading.Thread(target=_end_with_server, args=[program], daemon=True).start()
    status = program.wait()
    _stop(program, by_force=True)
    return status if status >= 0 else 128 - status


def _end_with_server(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    _stop(program, by_force=False)
    with suppress(subprocess.TimeoutExpired):
        program.wait(GRACE_SECONDS)
    _stop(program, by_force=True)


def _stop(program: subprocess.Popen[bytes], by_force: bool) -> None:
    """Its children too, since the command may be a script."""
    with suppress(OSError):
        if sys.platform == "win32":
            program.kill()
        else:
            os.killpg(program.pid, signal.SIGKILL if by_force else signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))
