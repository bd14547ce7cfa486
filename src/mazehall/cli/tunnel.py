"""The program that `--share` runs to get a public address."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path

from mazehall.cli import keeper
from mazehall.cli.errors import Mistake
from mazehall.drawing.art import printable

CLOUDFLARED = "cloudflared tunnel --no-autoupdate --url {url}"
PATIENCE_SECONDS = 45
_HOW_TO_INSTALL = (
    "Install it with `brew install cloudflared` on macOS, `winget install Cloudflare.cloudflared` on "
    "Windows, or from https://pkg.cloudflare.com on Linux. Or name another tunnel program with --tunnel."
)
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
#: Tunnel programs also print links to their makers' pages. Those have a path, or one of these names.
_ADDRESS = re.compile(
    r"(https://(?!(?:www|api|admin|dashboard|docs)\.)[\w-]+(?:\.[\w-]+)*(?::\d+)?)/?(?=$|[\s|\"',)])",
    re.ASCII,
)


def address_in(line: str) -> str | None:
    found = _ADDRESS.search(_COLOURS.sub("", line))
    return found[1] if found else None


def command_for(chosen: str | None, url: str, port: int) -> list[str]:
    """The words of the host's command, or of cloudflared's. No shell reads them."""
    typed = CLOUDFLARED if chosen is None else chosen
    try:
        # On Windows a backslash is part of a path.
        words = shlex.split(typed.replace("\\", "\\\\") if os.name == "nt" else typed)
    except ValueError as error:
        raise Mistake(f"Cannot read the --tunnel command: {str(error).lower()}.") from None
    if not words:
        raise Mistake("--tunnel needs a command.")
    if not (program := shutil.which(words[0])):
        if chosen is None:
            raise Mistake(f"--share needs the program cloudflared, which is not installed. {_HOW_TO_INSTALL}")
        raise Mistake(f"Cannot find the --tunnel program {words[0]!r}. Install it, or give its whole path.")
    return [program, *(word.replace("{url}", url).replace("{port}", str(port)) for word in words[1:])]


class Tunnel:
    """The running program. It ends with the `with` block, or with this process."""

    def __init__(self, command: list[str]) -> None:
        self.name = Path(command[0]).name
        self._address: str | None = None
        self._last_lines: deque[str] = deque(maxlen=3)
        self._has_news = threading.Event()
        self._has_ended = threading.Event()
        self._is_closing = False
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", keeper.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            start_new_session=True,
        )
        threading.Thread(target=self._read, daemon=True).start()

    def address(self, patience: float = PATIENCE_SECONDS) -> str:
        """Waits for the program to print it."""
        if not self._has_news.wait(patience):
            raise Mistake(
                f"The tunnel program {self.name} printed no https:// address in {patience:g} seconds."
                f"{self._last_words()} If you know its address, give it as --public-url."
            )
        if self._address is None:
            raise Mistake(f"No tunnel was opened: {self._ending()}")
        return self._address

    def wait_for_failure(self) -> str | None:
        """Blocks until the program ends, and says how, unless it was told to."""
        self._has_ended.wait()
        return None if self._is_closing else self._ending()

    def _read(self) -> None:
        """To the very end, since a program whose output nobody reads comes to a halt."""
        assert self._keeper.stdout
        with self._keeper.stdout as lines:
            for line in lines:
                if text := printable(_COLOURS.sub("", line)).strip():
                    self._last_lines.append(text[:300])
                if self._address is None and (address := address_in(line)):
                    self._address = address
                    self._has_news.set()
        self._keeper.wait()
        self._has_ended.set()
        self._has_news.set()

    def _ending(self) -> str:
        return f"{self.name} ended with status {self._keeper.returncode}.{self._last_words()}"

    def _last_words(self) -> str:
        return f" It said: {' / '.join(self._last_lines.copy())!r}." if self._last_lines else ""

    def __enter__(self) -> Tunnel:
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closing = True
        assert self._keeper.stdin
        self._keeper.stdin.close()
        with suppress(KeyboardInterrupt):
            self._keeper.wait()
