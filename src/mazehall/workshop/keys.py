"""A workshop's code, and its facilitator's key."""

from __future__ import annotations

from msgspec.structs import replace
from sqlalchemy import Connection

from mazehall.tables.codes import new_code, token_hash
from mazehall.workshop import storage
from mazehall.workshop.model import Workshop


def new_workshop_code() -> str:
    """Like BAKU-WIRO-TELA. No table's code has a W, so the page can tell the two apart."""
    code = new_code()
    return f"{code[:5]}W{code[6:]}"


def new_key() -> str:
    """Six groups like those of a code, so that it can be written down. That is 75 random bits."""
    return f"{new_code()}-{new_code()}"


def replace_key(db: Connection, code: str) -> tuple[Workshop, str] | None:
    """The workshop and its new key, if there is such a workshop."""
    if not (found := storage.read(db, code)) or "delete" in found[0].pending:
        return None
    (workshop, version), key = found, new_key()
    storage.write(db, replace(workshop, token=token_hash(key)), version)
    return workshop, key
