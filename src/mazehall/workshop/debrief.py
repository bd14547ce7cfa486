"""What a facilitator takes away: each table's results, the cards that it discussed, and its notes."""

from __future__ import annotations

from mazehall.engine import Match
from mazehall.language import in_language
from mazehall.server.node import Node
from mazehall.workshop import storage
from mazehall.workshop.model import GAME, Note, Workshop
from mazehall.workshop.report import Debrief, Played, Talk
from mazehall.workshop.views import progress, public_view


async def gather(node: Node, workshop: Workshop, language: str) -> Debrief:
    notes = await node.store.run(lambda db: storage.read_notes(db, workshop.code))
    games = []
    for number, code in enumerate(workshop.tables, 1):
        for game, past in enumerate(await node.hall.games_at(code), 1):
            match, _ = await node.hall.rebuild(GAME, past)
            own = [note for note in notes if (note.table_number, note.game) == (number, game)]
            people, names = len(workshop.at(number)), workshop.names_at(number)
            games.append(Played(number, game, people, names, progress(match), _talks(match, own, language)))
    return Debrief(workshop.title, workshop.day, language, len(workshop.people), len(workshop.tables), games)


def _talks(match: Match, notes: list[Note], language: str) -> list[Talk]:
    return [
        Talk(
            title=in_language(card.title, language),
            situation=in_language(card.situation, language),
            question="" if card.point is None else in_language(card.questions[card.point], language),
            notes=[note.text for note in notes if note.discussion == number],
        )
        for number, card in enumerate(public_view(match).discussed, 1)
    ]
