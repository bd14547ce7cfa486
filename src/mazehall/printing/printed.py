"""A finished PDF. The server imports this without loading what makes PDFs."""

from __future__ import annotations

from msgspec import Struct


class Printed(Struct, frozen=True):
    file: bytes
    #: The letters that no font has.
    lost_letters: str = ""
