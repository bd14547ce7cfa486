"""What the facilitator and each participant are shown. Both are built from a spectator's view at most."""

from __future__ import annotations

from time import time

from mazehall.engine import Json
from mazehall.workshop.games import GameSummary
from mazehall.workshop.holding import HeldWorkshop
from mazehall.workshop.model import MOST, Note, Person, Workshop
from mazehall.workshop.report import Debrief
from mazehall.workshop.rooms import free_seats, may_begin


def outline(workshop: Workshop) -> Json:
    return {
        "code": workshop.code,
        "title": workshop.title,
        "started": workshop.started,
        "paused": workshop.paused,
        "ended": workshop.ended,
        "time_left_ms": workshop.countdown and round(workshop.countdown.left(time()) * 1000),
    }


async def dashboard(held: HeldWorkshop) -> Json:
    workshop, version, tables = held.workshop, held.version, []
    online: set[str | None] = set()
    seated: set[str | None] = set()
    for number in range(1, workshop.table_count + 1):
        shown: Json = {"number": number, "progress": None, "paused": False, "may_begin": False}
        shown["free"] = 0 if workshop.started else MOST - len(workshop.at(number))
        if table := await held.table(number):
            seated.update(seat.token for seat in table.room.seats)
            online.update(table.room.seats[seat].token for seat in table.presence.online())
            shown |= {"free": len(free_seats(table.room)), "paused": table.halt is not None}
            games = await held.reader.games(table) if table.match else []
            shown |= {"progress": games[-1].progress if games else None, "may_begin": may_begin(table)}
        tables.append(shown | {"notes": len(held.notes.get(number, ())), "damaged": held.is_damaged(number)})
    people = [
        {"id": p.id, "name": p.name, "field": p.field, "online": p.token in online}
        | {"table": p.table if p.token in seated or not workshop.started else None}
        | {"namesakes": _namesakes(workshop, p)}
        for p in workshop.people
    ]
    return outline(workshop) | {
        "version": version,
        "options": workshop.options,
        "content": workshop.content,
        "pack_name": workshop.pack_name,
        "spare_seats": workshop.spare_seats,
        "message": workshop.message,
        "people": people,
        "tables": tables,
    }


def _namesakes(workshop: Workshop, person: Person) -> list[Json]:
    """Who a newcomer may be, back on another device."""
    if person.seated:
        return []
    earlier = [other for other in workshop.everyone if other.id in person.namesakes]
    return [{"id": other.id, "name": other.name, "table": other.table} for other in earlier]


async def place(held: HeldWorkshop, person: Person) -> Json:
    workshop, number = held.workshop, person.table
    mates = workshop.at(number) if number else []
    table = await held.table(number) if person.seated else None
    games = await held.reader.games(table) if table else []
    notes = held.notes.get(number, []) if number and person.seated else []
    own_games = [game for game in games if any(sitter.token in person.tokens for sitter in game.sitters)]
    players = workshop.players(sitter for game in own_games for sitter in game.sitters)
    return outline(workshop) | {
        "name": person.name,
        "people": len(workshop.people),
        "table": number,
        "table_code": table and table.code,
        "seat": table and table.room.seat_of(person.token),
        "damaged": held.is_damaged(number),
        "mates": [{"name": mate.name, "field": mate.field} for mate in mates],
        "message": {"number": workshop.messages_sent, "text": workshop.message} if workshop.message else None,
        "agrees_to_names": person.agrees_to_names,
        "agreed": sum(mate.agrees_to_names for mate in mates),
        "consent": {"agreed": sum(player.agrees_to_names for player in players), "of": len(players)},
        "games": [_game(game) for game in games],
        "notes": [_note(note, person) for note in notes if note.game == len(games)],
        "earlier_notes": [_note(note, person) for note in notes if note.game != len(games)],
    }


def _game(game: GameSummary) -> Json:
    discussed = [
        {"title": card.title, "question": None if card.point is None else card.questions[card.point]}
        for card in game.discussed
    ]
    return {"progress": game.progress or None, "discussed": discussed}


def _note(note: Note, reader: Person) -> Json:
    shown = {"id": note.id, "game": note.game, "discussion": note.discussion, "text": note.text}
    return shown | {"mine": note.author in reader.ids}


def notes_by_card(debrief: Debrief) -> list[Json]:
    """For the closing discussion: the cards with the most notes first."""
    cards: list[Json] = [
        {
            "title": title,
            "situation": situation,
            "tables": len({played.table for played, _ in talks}),
            "notes": [
                {"table": played.table, "question": talk.question, "text": text}
                for played, talk in talks
                for text in talk.notes
            ],
        }
        for (title, situation), talks in debrief.by_card().items()
    ]
    return sorted(cards, key=lambda card: -len(card["notes"]))
