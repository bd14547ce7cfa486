"""What each message of a client does, and who may send it."""

from __future__ import annotations

from time import monotonic, perf_counter

from msgspec.structs import replace

from mazehall.server import jobs, limits, metrics
from mazehall.server import messages as m
from mazehall.server.codes import token_hash
from mazehall.server.errors import Refused
from mazehall.server.table import lobby, log
from mazehall.server.table.client import Client
from mazehall.server.table.live import Table
from mazehall.server.table.room import checked_name


def greet(table: Table, client: Client, hello: m.Hello) -> None:
    room = table.room
    given = [token_hash(token) for token in (hello.token, hello.host_token) if token is not None]
    client.token = None if hello.token is None else given[0]
    client.seat = room.seat_of(client.token)
    client.has_host_token = room.host_token in given
    if client.token is not None and client.seat is None and client.token != room.host_token:
        raise Refused(403, "server.wrong_token")
    if client.seat is None and room.locked and not client.has_host_token:
        raise Refused(403, "server.locked")
    if client.seat is None and table.audience.count(None) >= limits.SPECTATORS:
        raise Refused(429, "server.too_many.spectators")
    # A seat's oldest socket makes way, since it is most likely a link that died without closing.
    tabs = [other for other in table.audience.clients if other.seat == client.seat]
    if client.seat is not None and len(tabs) >= limits.SOCKETS_PER_SEAT:
        tabs[0].turn_away(Refused(429, "server.too_many.tabs"))
        table.release(tabs[0])
    table.admit(client)


async def handle(table: Table, client: Client, message: m.Incoming) -> None:
    match message:
        case m.Act():
            await _act(table, client, message)
        case m.Ping():
            client.last_ping = monotonic()
            client.send(m.Pong())
        case m.AskHint():
            await _hint(table, client)
        case m.AskPreview():
            _preview(table, client, message)
        case m.Draw(stroke):
            table.canvas.draw(client.seat, stroke)
            table.audience.tell(message, but=client)
        case m.UndoStroke(count):
            table.canvas.undo(client.seat, count)
            table.audience.tell(m.Drawing(table.canvas.strokes))
        case _:
            async with table.lock:
                await _change(table, client, message)


async def _act(table: Table, client: Client, act: m.Act) -> None:
    arrived = perf_counter()
    async with table.lock:
        seat = _seat_of(client)
        if (seat, act.id) not in table.acknowledged:
            await table.play(_own_seat(table, client), action=act.action, act_id=act.id)
            metrics.ACTION_SECONDS.observe(perf_counter() - arrived)
        client.send(m.Ack(act.id, table.acknowledged[seat, act.id]))


async def _change(table: Table, client: Client, message: m.Incoming) -> None:
    match message:
        case m.Hello():
            raise Refused(400, "server.hello_twice")
        case m.Signal(signal):
            await table.play(_own_seat(table, client), signal={} if signal is None else signal)
        case m.Chat(text):
            await _chat(table, client, text)
        case m.Rename(name):
            await table.change_room(table.room.with_seat(_seat_of(client), name=checked_name(name)))
        case m.Ready(ready):
            await lobby.set_ready(table, _seat_of(client), ready)
        case m.ChangeSeat():
            await _change_seat(table, client, message)
        case _ if not table.is_host(client):
            raise Refused(403, "server.host_only")
        case m.Configure(players, options, content):
            await lobby.configure(table, players, options, content)
        case m.Start(options):
            if options:
                await lobby.configure(table, options=options)
            await lobby.start_gently(table)
        case m.ToLobby():
            await lobby.clear(table)
        case m.Pause() if table.room.workshop:
            raise Refused(403, "workshop.refused.facilitator_pauses")
        case m.Pause(paused):
            await table.change_room(replace(table.room, paused=paused))
        case m.Lock(locked):
            await table.change_room(replace(table.room, locked=locked))


async def _change_seat(table: Table, client: Client, change: m.ChangeSeat) -> None:
    room, number = table.room, change.seat
    if number >= len(room.seats):
        raise Refused(400, "engine.no_such_seat", last=len(room.seats) - 1)
    own = number == client.seat and change.to in ("bot", "person", "free")
    # Any player may unblock a game that is waiting for someone who has gone.
    stands_in = change.to == "bot" and client.seat is not None and table.playing
    gone = table.audience.gone([number], table.hall.absence_seconds)
    if not (table.is_host(client) or own or (stands_in and gone)):
        raise Refused(403, "server.host_only")
    if change.to == "free":
        await lobby.unseat(table, number)
    elif change.to == "level":
        await table.change_room(room.with_seat(number, level=change.level or "normal"))
    elif room.seats[number].token is None:
        raise Refused(409, "server.nobody_there")
    elif change.to == "host":
        await table.change_room(room.with_seat(number, host=True))
    else:
        await table.change_room(room.with_seat(number, away=change.to == "bot"))


async def _chat(table: Table, client: Client, text: str) -> None:
    client.allowance.spend(limits.CHAT)
    if not text.strip() or len(text) > limits.CHAT_CHARS:
        raise Refused(400, "server.bad_chat", limit=limits.CHAT_CHARS)
    if table.playing and (match := table.current()):
        table.rules.check_chat(match.state, client.seat, text)
    name = "" if client.seat is None else table.room.seats[client.seat].name or ""
    await table.store(log.Said(client.seat, name, text))
    table.chat.append(line := m.ChatLine(client.seat, name, text))
    table.audience.tell(line)


async def _hint(table: Table, client: Client) -> None:
    client.allowance.spend(limits.HINTS)
    seat, match = _seat_of(client), table.current()
    if match is None:
        raise Refused(409, "server.not_started")
    table.rules.check_hint(match.state)
    legal = match.legal(seat)
    advice = (
        await table.hall.bot_workers.run(jobs.advise, match.game, match.view(seat), legal) if legal else None
    )
    if not advice:
        raise Refused(409, "engine.not_your_turn")
    client.send(m.Hint(**advice))


def _preview(table: Table, client: Client, asked: m.AskPreview) -> None:
    if table.match is None:
        raise Refused(409, "server.not_started")
    client.send(m.Preview(asked.id, table.match.preview(_seat_of(client), asked.action)))


def _seat_of(client: Client) -> int:
    if client.seat is None:
        raise Refused(403, "server.not_seated")
    return client.seat


def _own_seat(table: Table, client: Client) -> int:
    seat = _seat_of(client)
    if table.room.seats[seat].away:
        raise Refused(409, "server.bot_has_seat")
    return seat
