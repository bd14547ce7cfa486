"""A debrief as a PDF: the results at a glance, then each card with what every table noted on it."""

from __future__ import annotations

from pathlib import Path

from fpdf import FontFace

from mazehall.printing.document import INK, MUTED, Colour, Document
from mazehall.printing.printed import Printed
from mazehall.workshop.report import Debrief, Played, Talk

_VIOLET: Colour = (59, 53, 97)
_WASH: Colour = (244, 241, 250)


def as_pdf(debrief: Debrief, fonts: tuple[Path, ...]) -> Printed:
    return _Pages(debrief, fonts).printed()


class _Pages(Document):
    def __init__(self, debrief: Debrief, fonts: tuple[Path, ...]) -> None:
        super().__init__(debrief.title, debrief.language, fonts)
        self.debrief, self.say = debrief, debrief.say
        self.add_page()
        self._opening()
        self._results()
        self._discussions()
        if self.lost_letters:
            self.paragraph(self.say("lost_letters"), 9, colour=MUTED)

    def footer(self) -> None:
        self.set_y(-15)
        self.style(8, colour=MUTED)
        self.cell(self.epw - 15, 5, self.say("credit"))
        self.cell(15, 5, str(self.page_no()), align="R")

    def _opening(self) -> None:
        debrief = self.debrief
        self.set_fill_color(*_VIOLET)
        self.rect(0, 0, self.w, 8, "F")
        self.paragraph(self.say("heading").upper(), 10, bold=True, colour=_VIOLET)
        self.paragraph(debrief.title, 24, bold=True)
        talks = [talk for played in debrief.games for talk in played.talks]
        counts = {
            "people": debrief.people,
            "tables": debrief.tables,
            "discussions": sum(bool(talk.number) for talk in talks),
            "notes": sum(len(talk.notes) for talk in talks),
        }
        facts = [debrief.day, *(self.say(name, count=count) for name, count in counts.items())]
        self.paragraph("  ·  ".join(facts), colour=MUTED)

    def _heading(self, key: str) -> None:
        self.ln(8)
        self.keep_room(50)
        self.start_section(self.say(key))
        self.paragraph(self.say(key), 16, bold=True, colour=_VIOLET)
        self.ln(2)

    def _results(self) -> None:
        self._heading("results")
        self.style(10)
        self.set_draw_color(210, 204, 222)
        self.set_fill_color(255, 255, 255)
        columns = ("table", "people", "result", "rounds", "marker", "met", "discussions")
        with self.table(
            col_widths=(22, 20, 37, 18, 20, 30, 23),
            borders_layout="HORIZONTAL_LINES",
            headings_style=FontFace(emphasis="BOLD", color=INK, fill_color=_WASH),
            text_align="LEFT",
            line_height=7,
        ) as table:
            table.row([self.say(f"column.{name}").capitalize() for name in columns])
            for played in self.debrief.games:
                table.row([str(cell) for cell in self._figures(played)])
        self.ln(3)
        for played in self.debrief.games:
            if played.names:
                self.paragraph(self.say("named", table=self._name(played), names=", ".join(played.names)), 10)
        for number in sorted({played.table for played in self.debrief.games if not played.progress}):
            self.paragraph(self.say("damaged", table=number), 10)
        self.paragraph(self.say("names_policy"), 9, colour=MUTED)

    def _figures(self, played: Played) -> list[object]:
        name, result, done = self._name(played), self.debrief.result_of(played), played.progress
        if not done:
            return [name, played.people or "", result, "", "", "", ""]
        marker, met = f"{done['marker']} / {done['fail_at']}", f"{done['met']} / {done['challenges']}"
        return [name, played.people, result, done["round"], marker, met, done["discussions"]]

    def _discussions(self) -> None:
        cards = self.debrief.by_card()
        self._heading("cards")
        if not cards:
            self.paragraph(self.say("no_cards"), colour=MUTED)
        for (title, situation), talks in cards.items():
            self.keep_room(48)
            self.line(self.l_margin, self.y, self.w - self.r_margin, self.y)
            self.ln(3)
            self.paragraph(title, 13, bold=True)
            if situation:
                self.paragraph(situation, 10, colour=MUTED)
            for question in dict.fromkeys(talk.question for _, talk in talks):
                self.ln(2)
                self.keep_room(18)
                if situation:
                    self.paragraph(question or self.say("no_question"), 11, bold=True, colour=_VIOLET)
                self._answers([pair for pair in talks if pair[1].question == question])
            self.ln(5)

    def _answers(self, talks: list[tuple[Played, Talk]]) -> None:
        for played, talk in talks:
            for index, note in enumerate(talk.notes or [self.say("no_notes")]):
                self.ln(1)
                self.keep_room(8)
                if index == 0:
                    self.style(9, bold=True, colour=MUTED)
                    self.cell(24, 5.25, self._name(played))
                if talk.notes:
                    self.set_fill_color(*_VIOLET)
                    self.rect(self.l_margin + 24.5, self.y + 2, 1.2, 1.2, "F")
                self.paragraph(note, 10.5, colour=INK if talk.notes else MUTED, indent=27)

    def _name(self, played: Played) -> str:
        return self.say("table", table=played.table) + (f" ({played.game})" if played.game > 1 else "")
