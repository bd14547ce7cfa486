"""`mazehall site`."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Annotated

import typer

from mazehall.cli.errors import Mistake

#: By this a folder is known to be a site, which may be written again.
_MARK = '<script type="application/json" id="site">'


def site(output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")]) -> None:
    """Write the page as static files, which any web host can serve and which play with no server."""
    import msgspec

    from mazehall.drawing.art import PAGE
    from mazehall.server.replies import Site
    from mazehall.tables.catalogue import games_on_offer

    about = msgspec.json.encode(Site(games_on_offer(), None, False, False, None)).decode()
    about = about.replace("<", "\\u003c")
    try:
        _check_free(output)
        # The files of an earlier release stay, since pages that are still open may ask for them.
        unneeded = shutil.ignore_patterns("index.html", "fonts", "icons.json", "*.gz")
        shutil.copytree(PAGE, output, ignore=unneeded, dirs_exist_ok=True, copy_function=shutil.copyfile)
        html = (PAGE / "index.html").read_text(encoding="utf-8")
        html = html.replace("<title>", f"{_MARK}{about}</script>\n    <title>")
        (output / "index.html").write_text(html, encoding="utf-8")
    except OSError as error:
        raise Mistake(f"Cannot write {output}: {error.strerror or error}.") from None
    print(f"Wrote {output}. Put the whole folder on any web host.")


def _check_free(folder: Path) -> None:
    """Hidden files, such as a `.git` to publish with, do not count."""
    if not folder.exists() or all(path.name.startswith(".") for path in folder.iterdir()):
        return
    index = folder / "index.html"
    if not (index.is_file() and _MARK.encode() in index.read_bytes()):
        raise Mistake(f"{folder} holds other files. Name an empty folder, or one that this command wrote.")
