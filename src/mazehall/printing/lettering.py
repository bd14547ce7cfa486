"""A PDF that finds a font for each letter, and knows which letters have none."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from fpdf import FPDF

from mazehall.printing.fonts import FontFile, installed_fonts, named_font

FONTS = Path(__file__).parent.parent / "page" / "fonts"
MISSING = "\ufffd"


class Lettering(FPDF):
    """Letters that Nunito lacks come from `fonts`, then DejaVu Sans, then the system's fonts."""

    def __init__(self, fonts: Sequence[Path]) -> None:
        super().__init__(format="A4")
        self.add_font("Nunito", "", FONTS / "Nunito-Regular.ttf")
        self.add_font("Nunito", "B", FONTS / "Nunito-Bold.ttf")
        self.add_font("DejaVu", "", FONTS / "DejaVuSans.ttf")
        self._named = [named_font(path) for path in fonts]
        self._loaded: set[Path] = set()
        self._fallbacks = ["DejaVu"]
        self.set_fallback_fonts(self._fallbacks, exact_match=False)
        self._nunito = {chr(code) for code in getattr(self.fonts["nunito"], "cmap", ())}
        self._seen = {"\n", *self._nunito}
        self._stand_ins: dict[int, str] = {}

    @property
    def lost_letters(self) -> str:
        """The letters so far that no font has."""
        return "".join(chr(code) for code, shown in self._stand_ins.items() if shown == MISSING)

    def printable(self, text: str) -> str:
        """Finds fonts for the text, and marks each letter that has none."""
        if new := set(text) - self._seen:
            self._seen |= new
            spaces = {letter for letter in new if letter.isspace()}
            unseen = {letter for letter in new - spaces if unicodedata.category(letter) in ("Cf", "Cc")}
            for letter in sorted(self._find_fonts(new - spaces - unseen)):
                self._stand_ins[ord(letter)] = MISSING
            for letter in self._lacking(spaces | unseen):
                self._stand_ins[ord(letter)] = " " if letter in spaces else ""
        return text.translate(self._stand_ins)

    def family_of(self, letter: str) -> str:
        """For a letter of a `printable` text."""
        return "nunito" if letter in self._nunito else self.get_fallback_font(letter) or "dejavu"

    def _find_fonts(self, letters: set[str]) -> set[str]:
        """Returns the letters that are still without one. A font is loaded only when it is needed."""
        wanted = {letter for letter in letters if letter.isalpha()} | self._lacking(letters)
        for font in self._named:
            if found := font.among(wanted):
                self._load(font, self._fallbacks.index("DejaVu"))
                wanted -= found
        while (lacking := self._lacking(letters)) and self._installed:
            best = max(self._installed, key=lambda font: len(font.among(lacking)))
            if not (best.among(lacking) and self._load(best, len(self._fallbacks))):
                break
        return lacking

    def _lacking(self, letters: set[str]) -> set[str]:
        return {letter for letter in letters if not self.get_fallback_font(letter)}

    @cached_property
    def _installed(self) -> list[FontFile]:
        return installed_fonts()

    def _load(self, font: FontFile, place: int) -> bool:
        """Returns whether it is new."""
        if font.path in self._loaded:
            return False
        self._loaded.add(font.path)
        self._fallbacks.insert(place, family := f"extra{len(self._loaded)}")
        self.add_font(family, "", font.path)
        self.set_fallback_fonts(self._fallbacks, exact_match=False)
        return True
