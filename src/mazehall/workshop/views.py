"""What the facilitator and each participant are shown. Both are built from a spectator's view at most."""

from __future__ import annotations

from msgspec.structs import asdict

from mazehall.engine import Json, Match
from mazehall.games.escape.view import View
from mazehall.server.node import Node
from mazehall.workshop import storage
from mazehall.workshop.holding import free_seats
from mazehall.workshop.model import MOST, Person, Workshop


def public_view(match: Match) -> View:
    view: View = match.typed_view(None)
    return view


def progress(match: Match) -> Json:
    view = public_view(match)
    fates = [room.fate for room in view.path]
    return {
        "result": match.result and match.result.reason,
        "phase": view.phase,
        "round": view.round,
        "marker": min(view.marker, view.options.fail_at),
        "fail_at": view.options.fail_at,
        "tiles": len(view.path),
        "tiles_left": view.tiles_left,
        "met": fates.count("met"),
        "challenges": fates.count("met") + fates.count("failed") + fates.count("timed_out"),
        "discussions": view.discussions,
        "topic": asdict(view.discussed[-1].title) if view.phase == "discussion" else None,
    }


async def dashboard(node: Node, workshop: Workshop) -> Json:
    notes = await node.store.run(lambda db: storage.count_notes(db, workshop.code))
    tables = []
    online: set[str | None] = set()
    seated: set[str | None] = set()
    for number in range(1, workshop.table_count + 1):
        shown: Json = {"number": number, "notes": notes.get(number, 0), "progress": None, "paused": False}
        shown["free"] = 0 if workshop.started else MOST - len(workshop.at(number))
        if workshop.started and (table := await node.table_or_none(workshop.tables[number - 1])):
            seated.update(seat.token for seat in table.room.seats)
            online.update(table.room.seats[seat].token for seat in table.presence.online())
            shown |= {"free": len(free_seats(table.room)), "paused": table.halt is not None}
            shown |= {"progress": table.match and progress(table.match)}
        tables.append(shown)
    people = [
        {"id": p.id, "name": p.name, "field": p.field, "online": p.token in online}
        | {"table": p.table if p.token in seated or not workshop.started else None}
        for p in workshop.people
    ]
    settings = {"options": workshop.options, "content": workshop.content, "spare_seats": workshop.spare_seats}
    return outline(workshop) | settings | {"message": workshop.message, "people": people, "tables": tables}


def outline(workshop: Workshop) -> Json:
    return {
        "code": workshop.code,
        "title": workshop.title,
        "started": workshop.started,
        "paused": workshop.paused,
    }


async def place(node: Node, workshop: Workshop, person: Person) -> Json:
    number = person.table
    mates = workshop.at(number) if number else []
    table = await node.table_or_none(workshop.tables[number - 1]) if number and person.seated else None
    notes = await node.store.run(lambda db: storage.read_notes(db, workshop.code, number)) if table else []
    return outline(workshop) | {
        "name": person.name,
        "people": len(workshop.people),
        "table": number,
        "table_code": table and table.code,
        "seat": table and table.room.seat_of(person.token),
        "mates": [{"name": mate.name, "field": mate.field} for mate in mates],
        "message": {"number": workshop.messages_sent, "text": workshop.message} if workshop.message else None,
        "agrees_to_names": person.agrees_to_names,
        "agreed": sum(mate.agrees_to_names for mate in mates),
        "notes": [
            {
                "id": note.id,
                "discussion": note.discussion,
                "text": note.text,
                "mine": note.author == person.id,
            }
            for note in notes
            if table and note.game == table.log.games
        ],
    }
