"""The `mazehall` command. Each subcommand imports what it needs only when it runs."""

from __future__ import annotations

import sys


def main() -> None:
    from mazehall.cli.app import run

    sys.exit(run(sys.argv[1:]))
