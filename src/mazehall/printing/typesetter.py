"""Breaking text into lines and writing them, in any script and either direction."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mazehall.drawing.paper import Words
from mazehall.printing.lettering import Lettering
from mazehall.printing.shapes import rgb

POINT = 25.4 / 72
#: French sets a space before some signs and inside guillemets. A line must not break there.
_AT_SPACE = r"(?<= )(?<!« )(?![:;!?»])"
#: Chinese and Japanese have no spaces. They break between any letters, but keep signs with their words.
_WIDE = r"[\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff]"
_AT_WIDE = (
    rf"(?:(?<={_WIDE})|(?={_WIDE}))(?<=[^（「『《〈【“‘(«])(?=[^ ，。、；：？！）」』》〉】”’…ー,.;:?!)»])"
)
_BREAK = re.compile(f"{_AT_SPACE}|{_AT_WIDE}")


def is_right_to_left(text: str) -> bool:
    """A paragraph runs the way of its first letter."""
    ways = (way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL"))
    return next(ways, "L") != "L"


def needs_shaping(text: str) -> bool:
    """Whether some letters run from the right, join, or carry marks. Shaping the rest only costs time."""
    return not text.isascii() and any(
        unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter)[0] == "M"
        for letter in text
    )


class Typesetter(Lettering):
    def __init__(self, fonts: Sequence[Path]) -> None:
        super().__init__(fonts)
        self._widths: dict[tuple[str, bool], float] = {}

    def wrapped(self, words: Words, width: float) -> Iterator[Words]:
        room, space = width / words.size, self.width_of(" ", words.bold)
        words = replace(words, right_to_left=is_right_to_left(words.text))
        line, used = "", 0.0
        for word in self.split(words):
            for part in self._parts(word.rstrip(" "), words.bold, room):
                wide = self.width_of(part, words.bold)
                if line and used + wide > room:
                    yield replace(words, text=line.rstrip(" "))
                    line, used = "", 0
                line, used = line + part, used + wide
            if word.endswith(" "):
                line, used = line + " ", used + space
        if line:
            yield replace(words, text=line.rstrip(" "))

    def width_of(self, text: str, bold: bool) -> float:
        """In millimetres, for each point of size."""
        if (text, bold) not in self._widths:
            if needs_shaping(text):
                self.set_font("Nunito", "B" * bold, 10)
                with self._shaping(is_right_to_left(text)):
                    self._widths[text, bold] = self.get_string_width(text) / 10
            else:
                thousandths = sum(self._font_for(letter, bold).cw[ord(letter)] for letter in text)
                self._widths[text, bold] = thousandths * POINT / 1000
        return self._widths[text, bold]

    def write_line(self, words: Words, x: float, top: float, scale: float = 1) -> None:
        size = words.size * scale
        baseline = top + size * POINT * 0.96
        self.set_text_color(*rgb(words.colour))
        if needs_shaping(words.text):
            self._write_shaped(words, size, x, baseline)
            return
        for family, letters in groupby(words.text, self.family_of):
            run = "".join(letters)
            self.set_font(family, "B" if words.bold and family == "nunito" else "", size)
            self.text(x, baseline, run)
            x += self.width_of(run, words.bold) * size

    def split(self, words: Words) -> list[str]:
        """The pieces between which a line may break, each with the space that follows it."""
        spaced = re.sub(r"[^\S\u00a0\u202f]+", " ", words.text).strip()
        return _BREAK.split(self.printable(spaced)) if spaced else []

    def _parts(self, word: str, bold: bool, room: float) -> Iterator[str]:
        start, used = 0, 0.0
        if self.width_of(word, bold) > room:
            for index, letter in enumerate(word):
                if (used := used + self.width_of(letter, bold)) > room and index > start:
                    yield word[start:index]
                    start, used = index, self.width_of(letter, bold)
        yield word[start:]

    def _font_for(self, letter: str, bold: bool) -> Any:
        family = self.family_of(letter)
        return self.fonts[family + "B" * (bold and family == "nunito")]

    def _write_shaped(self, words: Words, size: float, x: float, baseline: float) -> None:
        # `cell` is far quicker, but cuts a word at each vowel mark, so that its letters do not join.
        has_marks = any(unicodedata.category(letter)[0] == "M" for letter in words.text)
        write = self.multi_cell if has_marks else self.cell
        # The context keeps a fallback font from staying in force.
        with self.local_context(), self._shaping(words.right_to_left):
            self.set_font("Nunito", "B" * words.bold, size)
            # A cell's baseline lies at 0.8 of its height. It is too wide to wrap again.
            self.set_xy(x - self.c_margin, baseline - size * POINT * 0.8)
            write(10 * self.w, size * POINT, words.text, align="L")

    @contextmanager
    def _shaping(self, right_to_left: bool) -> Iterator[None]:
        self.set_text_shaping(direction="rtl" if right_to_left else "ltr")
        yield
        self.set_text_shaping(False)
