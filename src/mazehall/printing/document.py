"""The base of every PDF: A4 in millimetres, with the site's fonts."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from mazehall.drawing.paper import Words
from mazehall.printing.printed import Printed
from mazehall.printing.typesetter import POINT, Typesetter

Colour = tuple[int, int, int]
INK: Colour = (38, 30, 26)
MUTED: Colour = (104, 94, 88)


class Document(Typesetter):
    """Write users' text with `paragraph`."""

    def __init__(self, title: str, language: str = "en", fonts: Sequence[Path] = ()) -> None:
        super().__init__(fonts)
        # Otherwise "{nb}" in a user's text would become the number of pages.
        self.alias_nb_pages("")
        self.set_title(title)
        self.set_lang(language)
        self.set_creator("Mazehall")
        self.set_margins(20, 20)
        self.set_auto_page_break(True, 22)
        self.style(11)

    def style(self, size: float, bold: bool = False, colour: Colour = INK) -> None:
        self.set_font("Nunito", "B" if bold else "", size)
        self.set_text_color(*colour)

    def printed(self) -> Printed:
        return Printed(bytes(self.output()), self.lost_letters)

    def paragraph(
        self, text: str, size: float = 11, bold: bool = False, colour: Colour = INK, indent: float = 0
    ) -> None:
        """Wrapped text across the page, which may run on to the next."""
        # fpdf2's `multi_cell` loses words where a line without spaces changes font.
        left, height = self.l_margin + indent + self.c_margin, size * 0.5
        width = self.w - self.r_margin - self.c_margin - left
        for part in text.splitlines() or [""]:
            words = Words(part, size, bold, "#" + bytes(colour).hex())
            for line in list(self.wrapped(words, width)) or [replace(words, text="")]:
                self.keep_room(height)
                top, spare = self.y, width - self.width_of(line.text, bold) * size
                self.write_line(
                    line, left + spare * line.right_to_left, top + height / 2 - size * POINT * 0.66
                )
                self.set_y(top + height)
        self.style(size, bold, colour)

    def keep_room(self, millimetres: float) -> None:
        """Turn the page unless this much of it is left."""
        if self.will_page_break(millimetres):
            self.add_page()
