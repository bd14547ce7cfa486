"""The `--encoding` flag."""

from __future__ import annotations

from typing import Annotated

import typer

PackEncoding = Annotated[
    str | None,
    typer.Option(
        help="That of a .csv or .toml pack, such as mac-roman or cp1250. Without it, it is guessed."
    ),
]
