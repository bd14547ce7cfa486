"""What a facilitator takes away: who played each game, its result, the cards discussed, and the notes."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.language import in_language, translate
from mazehall.tables.errors import DamagedLog
from mazehall.workshop.games import UNKNOWN, GameSummary, read_games
from mazehall.workshop.holding import HeldWorkshop
from mazehall.workshop.model import Note
from mazehall.workshop.report import Debrief, Played, Talk


async def gather(held: HeldWorkshop, language: str) -> Debrief:
    """From the tables' logs."""
    tables = []
    for code in held.workshop.tables:
        try:
            tables.append(await read_games(held.node, code))
        except DamagedLog:
            tables.append([UNKNOWN])
    return _debrief(held, tables, language)


async def glance(held: HeldWorkshop, language: str) -> Debrief:
    """From the tables in memory, which is cheap enough to repeat as notes come in."""
    tables = [await held.table(number) for number in range(1, len(held.workshop.tables) + 1)]
    return _debrief(held, [await held.reader.games(table) if table else [] for table in tables], language)


def _debrief(held: HeldWorkshop, tables: list[list[GameSummary]], language: str) -> Debrief:
    workshop, played = held.workshop, []
    for table, games in enumerate(tables, 1):
        notes = held.notes.get(table, [])
        # The notes outlast a log that is lost.
        lost = max((note.game for note in notes), default=0) - len(games)
        for number, game in enumerate(games + [UNKNOWN] * lost, 1):
            players = workshop.players(game.sitters)
            names = [player.name for player in players] if all(p.agrees_to_names for p in players) else []
            talks = list(_talks(game, [note for note in notes if note.game == number], language))
            played.append(Played(table, number, len(players), names, game.progress, talks))
    everyone = workshop.players(sitter for games in tables for game in games for sitter in game.sitters)
    return Debrief(workshop.title, workshop.day, language, len(everyone), len(tables), played)


def _talks(game: GameSummary, notes: list[Note], language: str) -> Iterator[Talk]:
    def noted(number: int) -> list[str]:
        return [note.text for note in notes if note.discussion == number]

    for number, card in enumerate(game.discussed, 1):
        question = "" if card.point is None else in_language(card.questions[card.point], language)
        title, situation = in_language(card.title, language), in_language(card.situation, language)
        yield Talk(number, title, situation, question, noted(number))
    for number in sorted({note.discussion for note in notes if note.discussion > len(game.discussed)}):
        yield Talk(number, translate("workshop.debrief.lost_card", language), "", "", noted(number))
    if noted(0):
        yield Talk(0, translate("workshop.debrief.general", language), "", "", noted(0))
