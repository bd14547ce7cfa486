"""A document that draws the faces of pieces: their shapes, and text that shrinks to fit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from mazehall.drawing.art import box
from mazehall.drawing.paper import Face, Size, TextBox, Words
from mazehall.printing.document import Document
from mazehall.printing.shapes import rgb, shapes_of

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
POINT = 25.4 / 72
LEADING, PARAGRAPH_GAP = 1.25, 0.45
#: French sets a space before some signs and inside guillemets. A line must not break there.
_BREAK = re.compile(r"(?<!«) (?![:;!?»])")
#: A line's words, and how far its top lies below the first line's.
Line = tuple[Words, float]


class Press(Document):
    def __init__(self, title: str, language: str, paper: str) -> None:
        super().__init__(title, language)
        self.paper = PAPERS[paper]
        self.set_auto_page_break(False)
        self._widths: dict[tuple[str, bool], float] = {}

    def new_page(self) -> None:
        self.add_page(format=self.paper)

    def draw(self, art: str, x: float = 0, y: float = 0, scale: float = 1, clip: Size | None = None) -> None:
        unit = self.k * scale
        self._out(f"q {unit:.5f} 0 0 {-unit:.5f} {x * self.k:.3f} {(self.h - y) * self.k:.3f} cm")
        if clip:
            self._out(f"0 0 {clip[0]} {clip[1]} re W n")
        for shape in shapes_of(art):
            if shape.fill_opacity == shape.stroke_opacity == 1:
                self._out(shape.operators)
                continue
            with self.local_context(fill_opacity=shape.fill_opacity, stroke_opacity=shape.stroke_opacity):
                self._out(shape.operators)
        self._out("Q")

    def face(self, face: Face, size: Size, x: float, y: float, scale: float = 1) -> None:
        # Even a white ground is painted, to cover the cut marks of its neighbours.
        self.draw(box(0, 0, *size, face.ground) + face.art, x, y, scale, clip=size)
        for text in face.texts:
            self.text_box(text, x, y, scale)

    def text_box(self, text: TextBox, x: float = 0, y: float = 0, scale: float = 1) -> None:
        lines, height = self.fitted(text)
        top = text.y + (0 if text.from_top else (text.height - height) / 2)
        for words, down in lines:
            spare = text.width - self.width_of(words.text, words.bold) * words.size
            left = text.x + (spare / 2 if text.align == "centre" else 0)
            self.write_line(words, x + left * scale, y + (top + down) * scale, scale)

    def fitted(self, text: TextBox) -> tuple[list[Line], float]:
        """The lines at the largest size that fits, and their height. Only a very long word is split."""
        shrink = 1.0
        while True:
            lines: list[Line] = []
            down = gap = 0.0
            whole_words = True
            for given in text.paragraphs:
                size = given.size * shrink
                words = Words(given.text, size, given.bold, given.colour)
                whole_words &= all(
                    self.width_of(w, words.bold) * size <= text.width for w in self._split(words)
                )
                for line in self.wrapped(words, text.width):
                    lines.append((line, down + gap))
                    down, gap = down + gap + size * POINT * LEADING, 0
                gap = size * POINT * PARAGRAPH_GAP if lines else 0
            if down <= text.height and (whole_words or shrink < 0.7):
                return lines, down
            shrink *= min(0.96, (text.height / down) ** 0.4)

    def wrapped(self, words: Words, width: float) -> Iterator[Words]:
        room, space = width / words.size, self.width_of(" ", words.bold)
        line: list[str] = []
        used = 0.0
        for word in self._split(words):
            for part in self._parts(word, words.bold, room):
                wide = self.width_of(part, words.bold)
                if line and used + wide > room:
                    yield Words(" ".join(line), words.size, words.bold, words.colour)
                    line, used = [], 0
                line.append(part)
                used += wide + space
        if line:
            yield Words(" ".join(line), words.size, words.bold, words.colour)

    def width_of(self, text: str, bold: bool) -> float:
        """In millimetres, for each point of size."""
        if (text, bold) not in self._widths:
            thousandths = sum(self._font_for(letter, bold).cw[ord(letter)] for letter in text)
            self._widths[text, bold] = thousandths * POINT / 1000
        return self._widths[text, bold]

    def write_line(self, words: Words, x: float, top: float, scale: float = 1) -> None:
        size = words.size * scale
        self.set_text_color(*rgb(words.colour))
        for family, letters in groupby(words.text, self._family_of):
            run = "".join(letters)
            self.set_font(family, "B" if words.bold and family == "Nunito" else "", size)
            self.text(x, top + size * POINT * 0.96, run)
            x += self.width_of(run, words.bold) * size

    def _split(self, words: Words) -> list[str]:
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

    def _family_of(self, letter: str) -> str:
        nunito: Any = self.fonts["nunito"]
        return "Nunito" if ord(letter) in nunito.cmap else "DejaVu"

    def _font_for(self, letter: str, bold: bool) -> Any:
        return self.fonts["dejavu" if self._family_of(letter) == "DejaVu" else "nunito" + "B" * bold]
