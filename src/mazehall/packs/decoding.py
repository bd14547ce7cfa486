"""The text of a file, in whichever encoding it was saved."""

from __future__ import annotations

import codecs
import re

from mazehall.packs.problems import Place, refusal
from mazehall.packs.values import Findings

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes in western Europe: on Windows, on a Mac, and as "CSV (MS-DOS)".
_WESTERN = ("cp1252", "mac_roman", "cp850")
_AT_HOME = re.compile(
    r"[àâäáãåæçèéêëìíîïñòóôöõøœùúûüß]|(?<![a-z])[ÀÂÄÁÅÇÈÉÊÎÍÑÓÔÖØŒÚÜ]|(?<=\w)’|(?<!\w)[‘“«¿¡–—€£]|[”»…°€\xa0](?![a-z])"
)
_UTF8_LETTER = re.compile(rb"\xc3[\xa0-\xbf]|\xe2\x80[\x90-\xa6]")


def decode(data: bytes, findings: Findings) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _UTF8_LETTER.search(data):
            raise refusal("encoding", Place(row=data.count(b"\n", 0, error.start) + 1)) from None
        text = _legacy(data, findings)
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise refusal("null", Place(row=text.count("\n", 0, text.index("\x00")) + 1))
    return text.lstrip("\ufeff")


def _unmarked(data: bytes) -> str:
    start = data[:200].rstrip(b"\x00")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 > min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _legacy(data: bytes, findings: Findings) -> str:
    """A detector errs on short western texts, so it is asked only about those that do not look western."""
    if b"\x00" in data.rstrip(b"\x00"):
        raise refusal("unknown_format")
    readings = [data.decode(encoding, errors="replace") for encoding in _WESTERN]
    text = max(readings, key=lambda reading: len(_AT_HOME.findall(reading)))
    foreign = len(re.findall(r"[^\x00-\x7f]", text))
    if 2 * len(_AT_HOME.findall(text)) >= foreign and not re.search(r"[^\x00-\x7f]{5}|\ufffd", text):
        return text
    if foreign < 8 and "\ufffd" not in readings[0]:
        return readings[0]
    from charset_normalizer import from_bytes

    guess = from_bytes(data).best()
    if guess is None:
        raise refusal("encoding")
    findings.notice("encoding_guessed", Place(), encoding=guess.encoding)
    return str(guess)
