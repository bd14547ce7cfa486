"""The base of every PDF: A4 in millimetres, with the site's fonts."""

from __future__ import annotations

from pathlib import Path

from fpdf import FPDF

FONTS = Path(__file__).parent.parent / "page" / "fonts"
Colour = tuple[int, int, int]
INK: Colour = (38, 30, 26)
MUTED: Colour = (104, 94, 88)
MISSING = "\ufffd"


class Document(FPDF):
    """Letters that Nunito lacks come from DejaVu Sans. Pass users' text through `printable`."""

    def __init__(self, title: str, language: str = "en") -> None:
        super().__init__(format="A4")
        self.add_font("Nunito", "", FONTS / "Nunito-Regular.ttf")
        self.add_font("Nunito", "B", FONTS / "Nunito-Bold.ttf")
        self.add_font("DejaVu", "", FONTS / "DejaVuSans.ttf")
        self.set_fallback_fonts(["DejaVu"], exact_match=False)
        self._letters = {code for font in self.fonts.values() for code in getattr(font, "cmap", ())}
        #: Whether some letter was in neither font.
        self.lost_letters = False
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

    def printable(self, text: str) -> str:
        shown = "".join(
            letter if letter == "\n" or ord(letter) in self._letters else MISSING for letter in text
        )
        self.lost_letters |= shown != text
        return shown

    def paragraph(
        self, text: str, size: float = 11, bold: bool = False, colour: Colour = INK, indent: float = 0
    ) -> None:
        """Wrapped text across the page, which may run on to the next."""
        self.style(size, bold, colour)
        self.set_x(self.l_margin + indent)
        self.multi_cell(0, size * 0.5, self.printable(text), align="L", new_x="LMARGIN", new_y="NEXT")

    def keep_room(self, millimetres: float) -> None:
        """Turn the page unless this much of it is left."""
        if self.will_page_break(millimetres):
            self.add_page()
