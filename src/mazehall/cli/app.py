"""The subcommands, and the one way in which a mistake ends them."""

from __future__ import annotations

import io
import sys

import typer

from mazehall.cli import backup, export, pack, printing, replay, serve, simulate, site, tournament, workshop
from mazehall.cli.errors import Mistake

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(site.site)
app.command()(simulate.simulate)
app.command()(tournament.tournament)
app.command()(replay.replay)
app.command()(export.export)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(pack.app, name="pack")
app.add_typer(workshop.app, name="workshop")
app.command("print")(printing.print_and_play)


@app.callback()
def mazehall() -> None:
    """Six tabletop maze games: a server to play them on, and tools to study them."""


def run(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, a pipe lacks most characters that a card or a file's name may hold.
        sys.stdout.reconfigure(errors="replace")
    try:
        return app(arguments or ["--help"], prog_name="mazehall", standalone_mode=False) or 0
    except Mistake as mistake:
        return _complain(str(mistake))
    except typer.Abort:
        return 130
    except Exception as error:
        # Typer's usage errors are not exported by name.
        if not hasattr(error, "format_message"):
            raise
        return _complain(error.format_message())


def _complain(message: str) -> int:
    print("mazehall:", *message.split(), file=sys.stderr)
    return 2
