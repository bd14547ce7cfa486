"""`mazehall export`."""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
import typer

from mazehall.cli.database import Database, open_existing
from mazehall.cli.errors import Mistake
from mazehall.games import find_game

_WHY = {
    "workshop": "they belong to workshops, which have their own export",
    "damaged": "their logs are damaged",
}


def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.jsonl", help="The file to write.")],
    database: Database = None,
    game: Annotated[str | None, typer.Option(help="Only this game.")] = None,
) -> None:
    """Write the finished games, a record to a line, with no names or chat. It is safe while serving."""
    from sqlalchemy.exc import SQLAlchemyError

    from mazehall.server.storage.exporting import finished_games
    from mazehall.tables.errors import StorageError

    if output.suffix.lower() != ".jsonl" and output.is_file():
        raise Mistake(f"{output} already exists, and is no .jsonl file. Choose another name.")
    left_out: Counter[str] = Counter()
    count, engine = 0, open_existing(database)
    try:
        wanted = None if game is None else find_game(game).id
        # The file appears only once it is whole.
        with TemporaryDirectory(dir=output.parent) as folder:
            with (draft := Path(folder) / "games").open("wb") as lines:
                for record in finished_games(engine, wanted, left_out):
                    lines.write(msgspec.json.encode(record) + b"\n")
                    count += 1
            draft.replace(output)
    except ValueError as error:
        raise Mistake(str(error)) from None
    except OSError as error:
        raise Mistake(f"Cannot write {output}: {error.strerror}.") from None
    except SQLAlchemyError as error:
        raise Mistake(f"Cannot read the database: {StorageError.of(error)}.") from None
    finally:
        engine.dispose()
    print(f"Games written to {output}: {count}.")
    for kind, number in left_out.items():
        print(f"Tables left out because {_WHY[kind]}: {number}.", file=sys.stderr)
