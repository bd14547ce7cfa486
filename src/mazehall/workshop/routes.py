"""The HTTP routes of workshops. Pages ask again every few seconds, so there is no socket to keep."""

from __future__ import annotations

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazehall.engine.record_format import plain
from mazehall.games import find_game
from mazehall.server import limits
from mazehall.server.http import (
    address_of,
    bearer_hash,
    check_password,
    language_of,
    node_of,
    read_body,
    reply,
    spend,
)
from mazehall.server.pages import any_page
from mazehall.server.workers import Overtime
from mazehall.tables.codes import new_code, new_token, token_hash
from mazehall.tables.errors import Refused
from mazehall.tables.room import checked_name
from mazehall.workshop import debrief, jobs, orders, storage, views
from mazehall.workshop.holding import holding, look_up
from mazehall.workshop.model import GAME, MAX_PEOPLE, NOTE_CHARS, Note, Person, Workshop
from mazehall.workshop.orders import checked_text
from mazehall.workshop.report import as_csv

FIELD_CHARS = 60


class NewWorkshop(Struct):
    title: str
    password: str | None = None


class NewPerson(Struct):
    name: str
    field: str = ""


class NewNote(Struct):
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
    discussion: Annotated[int, Meta(ge=1)]
    text: str


class Consent(Struct):
    agrees_to_names: bool


async def create(request: Request) -> Response:
    spend(request, limits.TABLES)
    wanted, token = await read_body(request, NewWorkshop), new_token()
    check_password(request, wanted.password)
    title = checked_text(" ".join(wanted.title.split()), orders.TITLE_CHARS)
    workshop = Workshop(
        _new_workshop_code(), title, orders.today(), token_hash(token), plain(find_game(GAME).rules.options())
    )
    await node_of(request).store.run(lambda db: storage.create(db, workshop))
    return reply({"code": workshop.code, "token": token}, 201)


async def describe(request: Request) -> Response:
    return reply(views.outline(await look_up(*_where(request))))


async def join(request: Request) -> Response:
    spend(request, limits.JOINS)
    wanted, token = await read_body(request, NewPerson), new_token()
    name, field = (
        checked_name(wanted.name),
        checked_text(" ".join(wanted.field.split()), FIELD_CHARS, fewest=0),
    )
    async with holding(*_where(request)) as held:
        workshop = held.workshop
        if len(workshop.people) >= MAX_PEOPLE:
            raise Refused(409, "workshop.refused.full", limit=MAX_PEOPLE)
        person = Person(workshop.joined + 1, name, field, token_hash(token))
        await held.save(replace(workshop, people=(*workshop.people, person), joined=person.id))
    return reply({"id": person.id, "token": token}, 201)


async def show_place(request: Request) -> Response:
    workshop = await look_up(*_where(request))
    return reply(await views.place(node_of(request), workshop, _participant(request, workshop)))


async def give_consent(request: Request) -> Response:
    spend(request, limits.JOINS)
    agrees = (await read_body(request, Consent)).agrees_to_names
    async with holding(*_where(request)) as held:
        person = _participant(request, held.workshop)
        await held.save(held.workshop.with_person(person.id, agrees_to_names=agrees))
    return await show_place(request)


async def add_note(request: Request) -> Response:
    node, wanted = node_of(request), await read_body(request, NewNote)
    text = checked_text(wanted.text, NOTE_CHARS)
    async with holding(*_where(request)) as held:
        workshop = held.workshop
        person = _participant(request, workshop)
        number = person.table if person.seated else None
        table = await node.table_or_none(workshop.tables[number - 1]) if number else None
        if not (
            number
            and table
            and table.match
            and wanted.discussion <= views.public_view(table.match).discussions
        ):
            raise Refused(409, "workshop.refused.no_such_discussion")
        note = Note(person.id, wanted.id, number, table.log.games, wanted.discussion, text)
        await node.store.run(lambda db: storage.add_note(db, workshop.code, note))
    return await show_place(request)


async def remove_note(request: Request) -> Response:
    workshop = await look_up(*_where(request))
    author, note_id = _participant(request, workshop).id, request.path_params["id"].replace("\0", "")
    await node_of(request).store.run(lambda db: storage.remove_note(db, workshop.code, author, note_id))
    return await show_place(request)


async def show_dashboard(request: Request) -> Response:
    workshop = _as_facilitator(request, await look_up(*_where(request)))
    return reply(await views.dashboard(node_of(request), workshop))


async def take_order(request: Request) -> Response:
    shapes: Any = orders.Order
    order = await read_body(request, shapes)
    async with holding(*_where(request)) as held:
        _as_facilitator(request, held.workshop)
        await orders.carry_out(held, order)
    return reply(await views.dashboard(node_of(request), held.workshop))


async def send_debrief(request: Request) -> Response:
    spend(request, limits.UPLOADS)
    node, workshop = node_of(request), _as_facilitator(request, await look_up(*_where(request)))
    gathered = await debrief.gather(node, workshop, language_of(request))
    if request.scope["path"].endswith(".csv"):
        file, kind, name = as_csv(gathered), "text/csv", "debrief.csv"
    else:
        try:
            file, kind, name = (
                await node.file_workers.run(jobs.debrief_pdf, gathered),
                "application/pdf",
                "debrief.pdf",
            )
        except Overtime:
            raise Refused(413, "workshop.refused.too_long_for_pdf") from None
    return Response(file, media_type=kind, headers={"content-disposition": f'attachment; filename="{name}"'})


async def delete(request: Request) -> Response:
    async with holding(*_where(request)) as held:
        await held.save(replace(_as_facilitator(request, held.workshop), pending=("delete",)))
    await node_of(request).store.scrub()
    return reply({"deleted": True})


def _new_workshop_code() -> str:
    """Like BAKU-WIRO-TELA. No table's code has a W, so the page can tell the two apart."""
    code = new_code()
    return f"{code[:5]}W{code[6:]}"


def _where(request: Request) -> tuple[Any, str, str | None]:
    # A room full of phones that still ask after a deleted workshop must not count as guessing.
    # With a token, a workshop that exists answers just like one that does not, so there is nothing to guess.
    polling = bearer_hash(request) is not None and request.scope["path"].endswith(("/me", "/dashboard"))
    return node_of(request), request.path_params["code"], None if polling else address_of(request)


def _participant(request: Request, workshop: Workshop) -> Person:
    token = bearer_hash(request)
    for person in workshop.people:
        if person.token == token:
            return person
    raise Refused(404, "workshop.refused.no_such_workshop")


def _as_facilitator(request: Request, workshop: Workshop) -> Workshop:
    if bearer_hash(request) != workshop.token:
        raise Refused(404, "workshop.refused.no_such_workshop")
    return workshop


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
    Route("/api/workshops/{code}/orders", take_order, methods=["POST"]),
    Route("/api/workshops/{code}/debrief.pdf", send_debrief),
    Route("/api/workshops/{code}/debrief.csv", send_debrief),
]
