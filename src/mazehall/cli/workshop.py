"""`mazehall workshop`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mazehall.cli.database import Database, database_location, flag, open_or_explain
from mazehall.cli.errors import Mistake

app = typer.Typer(help="Help the facilitators who use your server.")


@app.command()
def key(
    code: Annotated[str, typer.Argument(help="The workshop's code, such as BAKU-WIRO-TELA.")],
    database: Database = None,
    public_url: Annotated[
        str, flag("public_url", "The address that the facilitator opens.")
    ] = "http://localhost:8000",
) -> None:
    """Print a new link to a workshop's dashboard. The key before it stops working."""
    from sqlalchemy.exc import SQLAlchemyError

    from mazehall.tables.codes import tidy_code
    from mazehall.tables.errors import Refused, StorageError
    from mazehall.workshop.keys import replace_key

    location = database_location(database)
    if "://" not in location and not Path(location).expanduser().is_file():
        raise Mistake(f"There is no database at {location}.")
    engine = open_or_explain(location)
    try:
        with engine.begin() as db:
            found = replace_key(db, tidy_code(code))
    except Refused as refusal:
        raise Mistake(refusal.reason) from None
    except SQLAlchemyError as error:
        raise Mistake(f"Cannot store a new key: {StorageError.of(error)}.") from None
    finally:
        engine.dispose()
    if not found:
        raise Mistake(f"This database has no workshop with the code {code}.")
    workshop, new_key = found
    typer.echo(
        f"A new link to the dashboard of {workshop.title!r}. Earlier links no longer open it.", err=True
    )
    print(f"{public_url.rstrip('/')}/w/{workshop.code}/lead#key={new_key}")
