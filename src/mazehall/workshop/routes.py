"""The HTTP routes of workshops. Pages ask again, so there is no socket to keep but that of a table."""

from __future__ import annotations

import asyncio
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.engine import Json
from mazehall.server import limits
from mazehall.server.http import check_password, language_of, node_of, read_body, reply, run_job, spend
from mazehall.server.pages import any_page
from mazehall.server.printing import pdf_reply
from mazehall.server.workers import Overtime
from mazehall.tables.codes import new_token, token_hash
from mazehall.tables.errors import Refused, bad_input
from mazehall.tables.names import checked_name
from mazehall.workshop import cards, debrief, jobs, keys, orders, people, storage, views
from mazehall.workshop.access import (
    as_anyone,
    as_facilitator,
    as_participant,
    facilitator_holding,
    participant_holding,
)
from mazehall.workshop.holding import holding
from mazehall.workshop.model import NOTE_CHARS, Note, Workshop
from mazehall.workshop.report import Debrief, as_csv
from mazehall.workshop.text import checked_line, checked_text

TITLE_CHARS = 80
FIELD_CHARS = 60
SEPARATORS = {"comma": ",", "semicolon": ";"}


class NewWorkshop(Struct):
    title: str
    password: str | None = None
    options: Json = {}


class NewPerson(Struct):
    name: str
    field: str = ""


class NewNote(Struct):
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
    text: str
    discussion: Annotated[int, Meta(ge=1)] | None = None
    game: Annotated[int, Meta(ge=1)] | None = None


class Consent(Struct):
    agrees_to_names: bool


async def create(request: Request) -> Response:
    spend(request, limits.TABLES)
    wanted, key = await read_body(request, NewWorkshop), keys.new_key()
    check_password(request, wanted.password)
    title, options = checked_line(wanted.title, TITLE_CHARS), orders.checked_options(wanted.options)
    workshop = Workshop(keys.new_workshop_code(), title, orders.today(), token_hash(key), options)
    await node_of(request).store.run(lambda db: storage.create(db, workshop))
    return reply({"code": workshop.code, "token": key}, 201)


async def describe(request: Request) -> Response:
    return reply(views.outline((await as_anyone(request)).workshop))


async def join(request: Request) -> Response:
    spend(request, limits.JOINS)
    wanted, token = await read_body(request, NewPerson), new_token()
    name, field = checked_name(wanted.name), checked_line(wanted.field, FIELD_CHARS, fewest=0)
    async with holding(node_of(request), (await as_anyone(request)).workshop.code) as held:
        await held.save(people.joined(held.workshop, name, field, token_hash(token)))
        return reply({"id": held.workshop.joined, "token": token}, 201)


async def show_place(request: Request) -> Response:
    return reply(await views.place(*await as_participant(request)))


async def give_consent(request: Request) -> Response:
    spend(request, limits.JOINS)
    agrees = (await read_body(request, Consent)).agrees_to_names
    async with participant_holding(request) as (held, person):
        await held.save(held.workshop.with_person(person.id, agrees_to_names=agrees))
    if person.table:
        held.nudge(person.table)
    return await show_place(request)


async def add_note(request: Request) -> Response:
    wanted = await read_body(request, NewNote)
    text, discussion = checked_text(wanted.text, NOTE_CHARS), wanted.discussion or 0
    async with participant_holding(request) as (held, person):
        if not (person.seated and person.table):
            raise Refused(409, f"workshop.refused.{'no_such_discussion' if discussion else 'no_table'}")
        table = await held.table(person.table)
        had = [len(game.discussed) for game in (await held.reader.games(table) if table else [])] or [0]
        game = wanted.game or len(had)
        if game > len(had) or discussion > had[game - 1]:
            raise Refused(409, "workshop.refused.no_such_discussion")
        note = Note(person.id, wanted.id, person.table, game, discussion, text)
        await held.change_notes(lambda db: storage.add_note(db, held.workshop.code, note))
    return await show_place(request)


async def remove_note(request: Request) -> Response:
    note_id = request.path_params["id"].replace("\0", "")
    async with participant_holding(request) as (held, person):
        await held.change_notes(lambda db: storage.remove_note(db, held.workshop.code, person.ids, note_id))
    return await show_place(request)


async def show_dashboard(request: Request) -> Response:
    return reply(await views.dashboard(await as_facilitator(request)))


async def show_notes(request: Request) -> Response:
    return reply(
        views.notes_by_card(await debrief.glance(await as_facilitator(request), language_of(request)))
    )


async def show_cards(request: Request) -> Response:
    held = await as_facilitator(request)
    content = await held.content()
    return reply(await asyncio.to_thread(cards.decks, content, held.workshop.options, language_of(request)))


async def take_order(request: Request) -> Response:
    shapes: Any = orders.Order
    order = await read_body(request, shapes)
    async with facilitator_holding(request) as held:
        await orders.carry_out(held, order)
    held.nudge()
    return reply(await views.dashboard(held))


async def send_csv(request: Request) -> Response:
    if not (separator := SEPARATORS.get(request.query_params.get("separator", "comma"))):
        raise bad_input(ValueError(f"`separator` must be one of: {', '.join(SEPARATORS)}"))
    headers = {"content-disposition": 'attachment; filename="debrief.csv"'}
    return Response(as_csv(await _debrief(request), separator), media_type="text/csv", headers=headers)


async def send_pdf(request: Request) -> Response:
    gathered = await _debrief(request)
    try:
        printed = await run_job(request, jobs.debrief_pdf, gathered, node_of(request).settings.fonts)
    except Overtime:
        raise Refused(413, "workshop.refused.too_long_for_pdf") from None
    return pdf_reply(printed, "debrief.pdf")


async def delete(request: Request) -> Response:
    async with facilitator_holding(request) as held:
        await held.save(replace(held.workshop, pending=("delete",)))
    await node_of(request).store.scrub()
    return reply({"deleted": True})


async def _debrief(request: Request) -> Debrief:
    held = await as_facilitator(request)
    spend(request, limits.UPLOADS)
    return await debrief.gather(held, language_of(request))


ROUTES = [
    Route("/w/{rest:path}", any_page),
    Route("/api/workshops", create, methods=["POST"]),
    Route("/api/workshops/{code}", describe),
    Route("/api/workshops/{code}", delete, methods=["DELETE"]),
    Route("/api/workshops/{code}/people", join, methods=["POST"]),
    Route("/api/workshops/{code}/me", show_place),
    Route("/api/workshops/{code}/consent", give_consent, methods=["POST"]),
    Route("/api/workshops/{code}/notes", add_note, methods=["POST"]),
    Route("/api/workshops/{code}/notes/{id}", remove_note, methods=["DELETE"]),
    Route("/api/workshops/{code}/dashboard", show_dashboard),
    Route("/api/workshops/{code}/notes", show_notes),
    Route("/api/workshops/{code}/cards", show_cards),
    Route("/api/workshops/{code}/orders", take_order, methods=["POST"]),
    Route("/api/workshops/{code}/debrief.pdf", send_pdf),
    Route("/api/workshops/{code}/debrief.csv", send_csv),
]
