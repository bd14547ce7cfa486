"""Table codes, which people read aloud, and tokens, which only devices hold."""

from __future__ import annotations

import re
import secrets
from hashlib import sha256

_CONSONANTS = "BDFGHJKLMNPRSTVZ"
_VOWELS = "AEIOU"
#: Begins the code of each table that a browser hosts. No server makes such a code.
LOCAL_GROUP = "LOCL"
_NOT_A_LETTER = re.compile(r"[^A-Z]")


def _group() -> str:
    return "".join(secrets.choice(letters) for letters in (_CONSONANTS, _VOWELS) * 2)


def new_code(beside: str | None = None) -> str:
    """Like BAKU-MIRO-TELA. A proxy hashes on the first group, so codes made `beside` another share a node."""
    return f"{beside[:4] if beside else _group()}-{_group()}-{_group()}"


def watch_code(code: str, secret: str) -> str:
    """Like a code, and on the same node. Without the table's `secret`, it tells nothing more of `code`."""
    numbers = sha256(f"watch {code} {secret}".encode()).digest()
    pools = (_CONSONANTS, _VOWELS) * 4
    letters = "".join(pool[number % len(pool)] for pool, number in zip(pools, numbers, strict=False))
    return f"{code[:4]}-{letters[:4]}-{letters[4:]}"


def tidy_code(typed: str) -> str:
    """The code as it is stored, whatever its case and punctuation."""
    letters = _NOT_A_LETTER.sub("", typed[:40].upper())
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
