"""Telling whether a typed line names the value of a card, in English or French. It sees only the text."""

from __future__ import annotations

import re
import unicodedata

_ENGLISH_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_FRENCH_UNITS = "un|une|deux|trois|quatre|cinq|six|sept|huit|neuf"
_SUIT = r"(?:hearts?|spades?|clubs?|diamonds?|coeurs?|piques?|trefles?|carreaux?)\b"
_END = r"(?= *(?:[.,;!?]|$))"

# Numbers above 13 are totals and may be said. They go first, with sayings that only look like values.
_HARMLESS = re.compile(
    rf"""\b(?:
        (?:twenty|thirty|forty|fifty)[- ](?:{_ENGLISH_UNITS})
      | (?:vingt|trente|quarante|cinquante)[- ](?:et[- ])?(?:{_FRENCH_UNITS})
      | dix[- ](?:sept|huit|neuf) | quoi\ de\ neuf | rien\ de\ neuf
    )\b""".replace("[- ]", r"[-\ ]"),
    re.VERBOSE,
)
_VALUES = [
    r"(?<!\d)0*(?:[1-9]|1[0-3])(?!\d)",
    r"\b(?:two|three|four|five|six|sixe|seven|eight|nine|ten|eleven|twelve|thirteen|dozen)s?\b",
    r"\b(?:ace|deuce|jack|knave|queen|king)s?\b",
    r"\b(?:deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze|treize|valet|dame|reine|roi)s?\b",
    # "One", "un" and "as" are everyday words, and count only where they stand for a card.
    r"\b(?:a|my|your|number|value|worth) ones?\b(?!-)",
    rf"(?:\b(?:is|than|be|(?<!the )only)|'s) one{_END}",
    rf"\b(?:play|discard)(?:ing)? the one{_END}",
    rf"\b(?:one|as|un) (?:of|de) {_SUIT}",
    r"^\W*(?:one|un|as)\W*$",
    r"\b(?:un|mon|ton|son|le|mes|des|les|aucun) as\b|(?<!tu )\b[ld]'as\b(?!-)",
    rf"\b(?:un|le|mon|ton|numero|valeur|vaut) un\b(?! peu)|\bc'est un{_END}",
    r"\b(?:an?|my|the|have|got|play|playing|un|une|mon|ma|le|la) [jqk]\b(?!')",
    rf"\b(?:an|my|un|mon) a{_END}",
    r"\b[jqk][shdc]\b|\b[ajqk] ?[♠-♧]",
    "[\U0001f0a1-\U0001f0de\U0001f51f]",
]
_VALUE = re.compile("|".join(_VALUES))


def names_a_value(text: str) -> bool:
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").casefold().replace("œ", "oe"))
    plain = "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in letters
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )
    spaced = " ".join(plain.replace("_", " ").split())
    return bool(_VALUE.search(_HARMLESS.sub("many", spaced)) or re.fullmatch(r"\W*[JQK]\W*", text))
