"""The games of a workshop's tables, as a spectator would sum them up."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import asdict

from mazehall.engine import Json, Match
from mazehall.games.escape.view import Discussed, View
from mazehall.server.node import Node
from mazehall.tables import entries
from mazehall.tables.errors import DamagedLog
from mazehall.tables.lineups import Sitter
from mazehall.tables.table import Table
from mazehall.workshop.model import GAME

#: How long a damaged log is left alone. Its owner may mend it meanwhile.
_RETRY_SECONDS = 30


class GameSummary(Struct, frozen=True):
    #: Empty if the game is damaged.
    progress: Json
    discussed: tuple[Discussed, ...]
    sitters: list[Sitter]

    @classmethod
    def of(cls, match: Match, sitters: list[Sitter]) -> GameSummary:
        view: View = match.typed_view(None)
        return cls(_progress(match, view), view.discussed, sitters)


def _progress(match: Match, view: View) -> Json:
    fates = [room.fate for room in view.path]
    return {
        "result": match.result and match.result.reason,
        "phase": view.phase,
        "round": view.round,
        "marker": min(view.marker, view.fail_at),
        "fail_at": view.fail_at,
        "tiles": len(view.path),
        "tiles_left": view.tiles_left,
        "met": fates.count("met"),
        "challenges": fates.count("met") + fates.count("failed") + fates.count("timed_out"),
        "discussions": view.discussions,
        "topic": asdict(view.discussed[-1].title) if view.phase == "discussion" else None,
    }


#: In place of a game of which nothing can be read.
UNKNOWN = GameSummary({}, (), [])


async def read_games(node: Node, code: str) -> list[GameSummary]:
    """Every game in a table's log. Fails with `DamagedLog` if the log cannot be read at all."""
    if not (bodies := await node.store.read(code)):
        return []
    history = await entries.read_history(bodies, node.hall.pacer)
    played = zip(history.games, history.lineups.games, strict=True)
    return [await _summary(node, past, [*lineup.sitters.values()]) for past, lineup in played]


async def _summary(node: Node, past: entries.PastGame, sitters: list[Sitter]) -> GameSummary:
    try:
        match, _ = await node.hall.rebuild(GAME, past)
    except DamagedLog:
        return GameSummary({}, (), sitters)
    return GameSummary.of(match, sitters)


class _Known(Struct):
    stage: object
    games: list[GameSummary]
    #: What the last of them was made from. A table takes a new match with each input.
    match: Match | None = None


class TableReader:
    """Answers the questions that pages keep asking about tables, and reads a log only when it must."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._damaged_at: dict[str, float] = {}
        self._known: dict[str, _Known] = {}

    def is_damaged(self, code: str) -> bool:
        table = self._node.hall.tables.get(code)
        return table.halt == "fault" if table else code in self._damaged_at

    async def table(self, code: str, to_change: bool = False) -> Table | None:
        """None if it is gone or damaged."""
        now = self._node.services.clock.now()
        if code in self._damaged_at and now - self._damaged_at[code] < _RETRY_SECONDS:
            return None
        try:
            table = await (self._node.table_or_none if to_change else self._node.hall.find)(code)
        except DamagedLog:
            self._damaged_at[code] = now
            return None
        self._damaged_at.pop(code, None)
        return table

    async def games(self, table: Table) -> list[GameSummary]:
        """A log that was damaged under a table in memory gives only the game on that table."""
        if not self._knows(table):
            async with table.lock:
                await self._read(table)
        known = self._known[table.code]
        if table.match and table.match is not known.match:
            known.games = [*known.games[:-1], GameSummary.of(table.match, known.games[-1].sitters)]
            known.match = table.match
        return known.games

    def _knows(self, table: Table) -> bool:
        return table.code in self._known and self._known[table.code].stage == _stage(table)

    async def _read(self, table: Table) -> None:
        if self._knows(table):
            return
        try:
            games = await read_games(self._node, table.code)
        except DamagedLog:
            games = []
        self._known[table.code] = _Known(_stage(table), games or [UNKNOWN] * table.log.games)


def _stage(table: Table) -> object:
    """While this stays the same, so do a table's earlier games and who has sat in each."""
    return table.log.games, table.match is None, [seat.token for seat in table.room.seats]
