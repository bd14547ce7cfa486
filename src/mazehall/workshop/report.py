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
    title: str
    situation: str
    question: str
    notes: list[str]


class Played(Struct):
    table: int
    game: int
    people: int
    #: Empty unless the table agreed.
    names: list[str]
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
        return self.say(f"result.{played.progress['result'] or 'unfinished'}")


def as_csv(debrief: Debrief) -> bytes:
    """A row for each note. A discussion without notes, or a game without discussions, still has one."""
    text = io.StringIO()
    # Every text is quoted, so that a spreadsheet that splits on semicolons finds no formula after one.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(debrief.say(f"column.{name}") for name in _COLUMNS.split())
    for played in debrief.games:
        figures = [played.progress[name] for name in ("round", "marker", "met", "challenges")]
        game = [played.table, played.game, played.people, ", ".join(played.names), debrief.result_of(played)]
        talks = [
            [number, talk.title, talk.situation, talk.question, note]
            for number, talk in enumerate(played.talks, 1)
            for note in talk.notes or [""]
        ]
        writer.writerows(map(_as_text, [*game, *figures, *talk]) for talk in talks or [[""] * 5])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
