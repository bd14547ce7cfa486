"""The first pages: the components, how to make them, and the rules, in two columns."""

from __future__ import annotations

from typing import Any

from mazehall.drawing.art import box, path
from mazehall.drawing.paper import SOFT, STANDEE, Component, Kit, Rule, Say, Section, TextBox, Words, tint
from mazehall.drawing.theme import INK
from mazehall.engine import Rules
from mazehall.printing.press import LEADING, Press
from mazehall.printing.typesetter import POINT

MARGIN, GUTTER, SIZE = 15, 8, 9.5
LINE = SIZE * POINT * LEADING
SIGN, THUMBNAIL = 12.5, 19


def write_rules(press: Press, rules: Rules[Any, Any], kit: Kit, say: Say) -> None:
    press.new_page()
    top = _components(press, kit, _title(press, rules, kit, say))
    columns = _Columns(press, kit.colour, top)
    has_figures = any(component.size == STANDEE for component in kit.components)
    for section in [
        Section(say("print.bring"), [Rule(kit.bring)]),
        say.section("print.making_title", "print.making", *["print.folding"] * has_figures),
        *kit.sections,
        say.section("print.credits_title", f"games.{rules.id}.credit", "print.credits"),
    ]:
        columns.section(section)


def _title(press: Press, rules: Rules[Any, Any], kit: Kit, say: Say) -> float:
    width = press.w - 2 * MARGIN
    press.draw(box(MARGIN, MARGIN, width, 32, tint(kit.colour), rx=4, stroke=kit.colour, stroke_width=0.5))
    length = say(f"games.{rules.id}.length")
    facts = say("print.facts", fewest=rules.players[0], most=rules.players[-1], length=length)
    words = [
        Words(say(f"games.{rules.id}.title"), 28, True, kit.colour),
        Words(say(f"games.{rules.id}.blurb"), 11),
        Words(facts, 9, True, SOFT),
    ]
    press.text_box(TextBox(MARGIN + 5, MARGIN + 1, width - 10, 29, words))
    return MARGIN + 37


def _components(press: Press, kit: Kit, top: float) -> float:
    rows = -(-len(kit.components) // 6)
    across = -(-len(kit.components) // rows)
    width, height = (press.w - 2 * MARGIN) / across, THUMBNAIL + 12
    for index, component in enumerate(kit.components):
        x, y = MARGIN + index % across * width, top + index // across * height
        _thumbnail(press, component, x + width / 2, y, width - 4)
        name = Words(f"{component.count} × {component.name}", 8.5, True)
        press.text_box(TextBox(x + 1, y + THUMBNAIL + 1.5, width - 2, 8.5, [name], from_top=True))
    return top + rows * height + 1


def _thumbnail(press: Press, component: Component, middle: float, top: float, room: float) -> None:
    width, height = component.size
    scale = min(THUMBNAIL / height, room / width, 0.8)
    x, y = middle - width * scale / 2, top + (THUMBNAIL - height * scale) / 2
    press.face(component.pieces[0].front, component.size, x, y, scale)
    press.draw(box(x, y, width * scale, height * scale, stroke=SOFT, stroke_width=0.15))


class _Columns:
    """Fills the left column, then the right, then a new page. A paragraph is never split."""

    def __init__(self, press: Press, colour: str, top: float) -> None:
        self.press, self.colour = press, colour
        self.width = (press.w - 2 * MARGIN - GUTTER) / 2
        self.x: float = MARGIN
        self.y = self.top = top

    def section(self, section: Section) -> None:
        """One without rules gets no heading."""
        for index, rule in enumerate(section.rules):
            indent = SIGN if rule.sign else 0
            paragraphs = Words(rule.name, SIZE, True, self.colour), Words(rule.text, SIZE, False, INK)
            lines = [line for words in paragraphs for line in self.press.wrapped(words, self.width - indent)]
            height = max(len(lines) * LINE, 10 if rule.sign else 0)
            self._make_room(height + (0 if index else 10))
            if not index:
                self._heading(section.heading)
            if rule.sign:
                self.press.draw(rule.sign, self.x + 5, self.y + 5)
            for number, line in enumerate(lines):
                self.press.write_line(line, self.x + indent, self.y + number * LINE)
            self.y += height + 1.5

    def _heading(self, heading: str) -> None:
        self.y += 0 if self.y == self.top else 2
        words = Words(heading, 12, True, self.colour)
        self.press.text_box(TextBox(self.x, self.y, self.width, 6, [words], "left"))
        rule = path(f"M0 0h{self.width}", stroke=tint(self.colour, 0.5), stroke_width=0.3)
        self.press.draw(rule, self.x, self.y + 6.2)
        self.y += 7.5

    def _make_room(self, height: float) -> None:
        if self.y + height <= self.press.h - MARGIN:
            return
        if self.x == MARGIN:
            self.x += self.width + GUTTER
        else:
            self.press.new_page()
            self.x = self.top = MARGIN
        self.y = self.top
