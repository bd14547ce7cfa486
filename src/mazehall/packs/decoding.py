"""The text of a file, in whichever encoding it was saved."""

from __future__ import annotations

import codecs

from mazehall.packs.problems import Place, excerpt, refusal

#: What spreadsheets and editors save, other than Unicode. Each has a sentence `pack.encodings.<name>`.
LEGACY = (
    "cp1252", "mac-roman", "cp850", "cp1250", "cp1257", "cp1254", "cp1251", "cp1253",
    "cp1255", "cp1256", "cp1258", "cp874", "cp932", "gb18030", "big5hkscs", "cp949",
)  # fmt: skip
UNICODE = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip
# Python has these too, but no file is saved in them. Some are very slow, and some give broken text.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text and its encoding, which is guessed unless it is named. Raises `PackError`."""
    if encoding is None:
        # A browser's Python lacks it, and always names the encoding.
        import chardet

        encoding = chardet.detect(
            data, include_encodings=UNICODE + LEGACY, max_bytes=len(data) + 1, compat_names=False
        )["encoding"]
    if encoding is None:
        raise refusal("unknown_format")
    try:
        return data.decode(encoding).lstrip("\ufeff"), encoding
    except UnicodeDecodeError as error:
        row = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise refusal("encoding", Place(row=row), encoding=encoding) from None


def known_encoding(name: str) -> str:
    """Python's name for an encoding that a person has named. Raises `PackError`."""
    try:
        encoding = codecs.lookup(name).name
        "a".encode(encoding)  # Refuses the codecs that are not for text.
    except (LookupError, TypeError, ValueError):
        encoding = None
    if encoding is None or encoding in _NOT_FOR_FILES:
        raise refusal("unknown_encoding", name=excerpt(name), names=", ".join(("utf-8", "utf-16", *LEGACY)))
    return encoding
