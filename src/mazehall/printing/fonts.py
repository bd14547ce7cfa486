"""Fonts for the letters that the site's own lack: those that someone names, and those of the system."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import uharfbuzz  # type: ignore[import-untyped,unused-ignore]
from find_system_fonts_filename import (  # type: ignore[import-untyped,unused-ignore]
    FindSystemFontsFilenameException,
    get_system_fonts_filename,
)

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_COLOURED = {"COLR", "CBDT", "sbix", "SVG "}


class FontFile:
    """Of a collection, the first font."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path)))
        self._font = uharfbuzz.Font(self._face)

    def prints(self) -> bool:
        """Whether it has plain outlines, and all that a PDF says about a font."""
        tables = set(self._face.table_tags)
        outlined = bool(tables & {"glyf", "CFF "}) and not tables & _COLOURED
        return self.path.suffix.lower() in _ENDINGS and outlined and tables >= {"OS/2", "post", "name"}

    def among(self, letters: Iterable[str]) -> set[str]:
        return {letter for letter in letters if self._font.get_nominal_glyph(ord(letter))}

    def merit(self) -> tuple[bool, bool, int]:
        """Upright type of a usual weight, without serifs, and with many letters, so that few fonts mix."""
        name = self.path.stem.lower()
        styled = any(style in name for style in ("bold", "black", "light", "thin", "italic", "oblique"))
        return not styled, "serif" not in name, self._face.glyph_count


def named_font(path: Path) -> FontFile:
    """Raises `ValueError` for a file that cannot serve."""
    try:
        path.open("rb").close()
    except OSError as error:
        raise ValueError(f"Cannot read the font {path}: {error.strerror}.") from None
    if not (font := FontFile(path)).prints():
        raise ValueError(f"{path} is not a one-colour font in a {', '.join(_ENDINGS)} file.")
    return font


def installed_fonts() -> list[FontFile]:
    """The best first."""
    try:
        paths = sorted(map(Path, get_system_fonts_filename()))
    except FindSystemFontsFilenameException:
        # A bare container has no fontconfig, and so no fonts.
        return []
    # Apple's LastResort draws a box for every letter that there is.
    fonts = [FontFile(path) for path in paths if path.is_file() and path.stem != "LastResort"]
    return sorted(filter(FontFile.prints, fonts), key=FontFile.merit, reverse=True)
