"""A debrief as plain data, and as CSV. It is written in a worker process."""

from __future__ import annotations

import csv
import io
from typing import Any

from msgspec import Struct

from mazehall.engine import Json
from mazehall.language import translate

_COLUMNS = (
    "table game people names result rounds marker met challenges discussion card situation question note"
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


class Talk(Struct):
    #: Counts from 1. The notes on no discussion have 0.
    number: int
    title: str
    situation: str
    question: str
    notes: list[str]


class Played(Struct):
    table: int
    game: int
    #: All who sat in this game.
    people: int
    #: Empty unless all of them agreed.
    names: list[str]
    #: Empty if the table's log is damaged.
    progress: Json
    talks: list[Talk]


class Debrief(Struct):
    title: str
    day: str
    language: str
    people: int
    tables: int
    games: list[Played]

    def say(self, key: str, /, **values: Any) -> str:
        return translate(f"workshop.debrief.{key}", self.language, **values)

    def result_of(self, played: Played) -> str:
        return self.say(f"result.{played.progress.get('result', 'damaged') or 'unfinished'}")

    def by_card(self) -> dict[tuple[str, str], list[tuple[Played, Talk]]]:
        """By title and situation: the cards that were discussed most come first, and general notes last."""
        cards: dict[tuple[str, str], list[tuple[Played, Talk]]] = {}
        for played in self.games:
            for talk in played.talks:
                cards.setdefault((talk.title, talk.situation), []).append((played, talk))
        return dict(sorted(cards.items(), key=lambda card: -sum(bool(talk.number) for _, talk in card[1])))


def as_csv(debrief: Debrief, separator: str = ",") -> bytes:
    """A row for each note. A discussion without notes, or a game without discussions, still has one."""
    text = io.StringIO()
    # Every text is quoted, so that a spreadsheet that expects the other separator finds no formula.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(debrief.say(f"column.{name}") for name in _COLUMNS.split())
    for played in debrief.games:
        figures = [played.progress.get(name, "") for name in ("round", "marker", "met", "challenges")]
        people = played.people if played.progress or played.people else ""
        game = [played.table, played.game, people, ", ".join(played.names), debrief.result_of(played)]
        talks = [
            [talk.number or "", talk.title, talk.situation, talk.question, note]
            for talk in played.talks
            for note in talk.notes or [""]
        ]
        writer.writerows(map(_as_text, [*game, *figures, *talk]) for talk in talks or [[""] * 5])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
