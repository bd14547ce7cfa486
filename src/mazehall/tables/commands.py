"""What each message of a connection does, and who may send it."""

from __future__ import annotations

import logging
from typing import Any

from msgspec.structs import replace

from mazehall.engine import IllegalAction, Json
from mazehall.games import find_game
from mazehall.tables import alerting, arranging, hurrying, limits, lobby, taking_back
from mazehall.tables import messages as m
from mazehall.tables.codes import token_hash
from mazehall.tables.connection import Connection
from mazehall.tables.errors import Refused, Unavailable
from mazehall.tables.table import Table

logger = logging.getLogger("mazehall")


def greet(table: Table, sender: Connection, hello: m.Hello) -> None:
    room = table.room
    given = [token_hash(token) for token in (hello.token, hello.host_token) if token is not None]
    sender.token = None if hello.token is None else given[0]
    sender.seat = room.seat_of(sender.token)
    sender.has_host_token = room.host_token in given
    sender.in_replay = hello.in_replay
    is_stranger = room.person(sender.token) is None
    if sender.token is not None and not room.knows(sender.token):
        raise Refused(403, "server.wrong_token")
    sender.browser = hello.browser and token_hash(hello.browser)
    if is_stranger and sender.browser in room.kept_out and not sender.has_host_token:
        raise Refused(403, "server.kept_out")
    if is_stranger and room.locked and not sender.has_host_token:
        raise Refused(403, "server.locked")
    if is_stranger and len(table.presence.at(None)) >= limits.SPECTATORS:
        raise Refused(429, "server.too_many.spectators")
    # A seat's oldest connection makes way, since it is most likely a link that died without closing.
    tabs = [tab for tab in table.presence.connections if tab.token == sender.token]
    if not is_stranger and len(tabs) >= limits.CONNECTIONS_PER_SEAT:
        tabs[0].turn_away(Refused(429, "server.too_many.tabs"))
        table.release(tabs[0])
    if sender.in_replay and sender.seat is not None:
        table.readiness.discard(sender.seat)
    if hello.page:
        sender.is_page, sender.last_ping = True, table.services.clock.now()
    if not hello.hidden:
        sender.looked_at = table.services.clock.now()
    try:
        table.admit(sender)
    except Exception:
        table.stop_for_fault()


def spend(table: Table, sender: Connection, rate: limits.Rate) -> None:
    """Counts for the seat, or else for the origin, so that a new connection starts no fresh allowance."""
    is_known = sender.seat is not None or sender.has_host_token
    spender = (table.code, sender.seat) if is_known else sender.origin
    table.services.allowances.of(spender).spend(rate)


async def answer(table: Table, sender: Connection, message: m.Incoming) -> None:
    """Carry out a message, or tell its sender why not. An error in the game stops this table alone."""
    act_id = getattr(message, "id", None)
    table.attendance.dropouts.hear(sender)
    try:
        await _carry_out(table, sender, message)
    except (IllegalAction, Unavailable) as refusal:
        sender.refuse(refusal, act_id)
    except Exception:
        table.stop_for_fault()
        sender.refuse(Unavailable("server.halted.fault", 500), act_id)


async def _carry_out(table: Table, sender: Connection, message: m.Incoming) -> None:
    match message:
        case m.Act():
            await _act(table, sender, message)
        case m.Ping(hidden):
            sender.last_ping = table.services.clock.now()
            sender.looked_at = None if hidden else sender.last_ping
            sender.send(m.Pong())
        case m.HasBoard():
            sender.has_board = True
            async with table.lock:
                table.notice_absence()
        case m.AskHint():
            await _hint(table, sender)
        case m.AskPreview():
            _preview(table, sender, message)
        case m.Draw(stroke):
            table.canvas.draw(sender.seat, stroke)
            table.presence.tell(message, but=sender)
        case m.UndoStroke(count):
            table.canvas.undo(sender.seat, count)
            table.presence.tell(m.Drawing(table.canvas.strokes))
        case _:
            if not isinstance(message, m.Signal | m.Chat):
                spend(table, sender, limits.CHANGES)
            async with table.lock:
                await _change(table, sender, message)


async def _act(table: Table, sender: Connection, act: m.Act) -> None:
    arrived = table.services.clock.now()
    async with table.lock:
        seat = _seat_of(sender)
        if (sender.token, act.id) not in table.log.acknowledged:
            if table.room.seats[seat].away:
                await hurrying.come_back(table, seat)
            await table.play(_own_seat(table, sender), action=act.action, act_id=act.id)
            table.services.monitor.acted(table.services.clock.now() - arrived)
        sender.send(m.Ack(act.id, table.log.acknowledged[sender.token, act.id]))


async def _change(table: Table, sender: Connection, message: m.Incoming) -> None:
    if not isinstance(message, m.ChangeSeat):
        await hurrying.come_back(table, sender.seat)
    match message:
        case m.Hello():
            raise Refused(400, "server.hello_twice")
        case m.Signal(signal):
            await table.play(_own_seat(table, sender), signal={} if signal is None else signal)
        case m.Chat(text):
            await _chat(table, sender, text)
        case m.TakeBack():
            await taking_back.ask(table, _own_seat(table, sender))
        case m.Restart():
            await taking_back.restart(table, _own_seat(table, sender))
        case m.AnswerWish(agrees):
            await taking_back.answer(table, _own_seat(table, sender), agrees)
        case m.Rename(name):
            await lobby.rename(table, sender.token, name)
        case m.Pick():
            await arranging.pick(table, sender, message)
        case m.LeaveBench():
            await arranging.leave_bench(table, sender, message)
        case m.Ready(ready):
            await lobby.set_ready(table, _seat_of(sender), ready)
        case m.ChangeSeat():
            await _change_seat(table, sender, message)
        case m.Alerts(subscription):
            await alerting.subscribe(table, _seat_of(sender), subscription)
        case m.Nudge():
            hurrying.nudge(table, sender)
        case m.StandIn(seat, agrees):
            await hurrying.vote(table, _own_seat(table, sender), seat, agrees)
        case m.Pause(paused):
            await _pause(table, sender, paused)
        case _ if not table.is_host(sender):
            raise Refused(403, "server.host_only")
        case m.Configure(players, options, content):
            await lobby.configure(table, players, options, content)
        case m.Start():
            await arranging.start(table, message)
        case m.ChangeGame(game, options):
            await arranging.change_game(table, game, options)
        case m.Swap(places):
            await arranging.swap(table, *places)
        case m.GiveHints(seat, hints):
            await arranging.give_hints(table, seat, hints)
        case m.ToLobby():
            await lobby.clear(table)
        case m.TurnClock(seconds):
            await hurrying.set_clock(table, seconds)
        case m.Lock(locked):
            await table.change_room(replace(table.room, locked=locked))


async def _pause(table: Table, sender: Connection, paused: bool) -> None:
    as_player = sender.seat is not None and table.playing and table.policy.players_pause
    if not (as_player or table.is_host(sender)):
        raise Refused(403, "server.host_only")
    table.policy.check_pause()
    await table.change_room(replace(table.room, paused=paused, paused_by=sender.seat if paused else None))


async def _change_seat(table: Table, sender: Connection, change: m.ChangeSeat) -> None:
    room, number = table.room, change.seat
    if number >= len(room.seats):
        raise Refused(400, "engine.no_such_seat", last=len(room.seats) - 1)
    own = number == sender.seat and change.to in ("bot", "person", "free")
    # Any player may unblock a game that is waiting for someone who has gone.
    stands_in = change.to == "bot" and sender.seat is not None and table.playing
    gone = table.presence.gone([number])
    if not (table.is_host(sender) or own or (stands_in and gone)):
        raise Refused(403, "server.host_only")
    if change.to in ("free", "out"):
        await lobby.unseat(table, number, keep_out=change.to == "out")
    elif change.to == "level":
        await table.change_room(room.with_seat(number, level=change.level or "normal"))
    elif room.seats[number].token is None:
        raise Refused(409, "server.nobody_there")
    elif change.to == "host":
        await table.change_room(room.with_seat(number, host=True))
    elif change.to == "person" and room.seats[number].is_idle:
        await hurrying.come_back(table, number)
    else:
        await table.change_room(room.with_seat(number, away=change.to == "bot", idle=False))


async def _chat(table: Table, sender: Connection, text: str) -> None:
    spend(table, sender, limits.CHAT)
    if sender.only_watches:
        raise Refused(403, "server.only_watching")
    if not text.strip() or len(text) > limits.CHAT_CHARS:
        raise Refused(400, "server.bad_chat", limit=limits.CHAT_CHARS)
    if table.playing and not table.halt and (match := table.current()):
        table.game.live.check_chat(match.state, sender.seat, text)
    person = table.room.person(sender.token)
    await table.say(sender.seat, (person.name if person else None) or "", text)


async def _hint(table: Table, sender: Connection) -> None:
    spend(table, sender, limits.HINTS)
    seat, match = _seat_of(sender), table.current()
    if match is None:
        raise Refused(409, "server.not_started")
    is_helped = table.room.seats[seat].hints and table.game.lobby.hints_by_seat
    if not (is_helped or table.game.live.gives_hints(match.state)):
        raise IllegalAction("engine.no_hints")
    legal = match.legal(seat)
    workers, view = table.services.bot_workers, match.typed_view(seat)
    try:
        advice = await workers.run(advise, match.game, view, legal) if legal else None
    except Exception:
        logger.exception("A hint of %s failed", match.game)
        raise Unavailable("server.hint_failed") from None
    if not advice:
        raise Refused(409, "engine.not_your_turn")
    sender.send(m.Hint(**advice))


def advise(game: str, view: Any, legal: list[Json]) -> Json | None:
    return find_game(game).new_bot("hard", 0).hint(view, legal)


def _preview(table: Table, sender: Connection, asked: m.AskPreview) -> None:
    if table.match is None:
        raise Refused(409, "server.not_started")
    seat = _seat_of(sender)
    action = table.match.parse_action(seat, asked.action)
    sender.send(m.Preview(asked.id, table.game.live.preview(table.match.state, seat, action)))


def _seat_of(sender: Connection) -> int:
    if sender.seat is None:
        raise Refused(403, "server.not_seated")
    return sender.seat


def _own_seat(table: Table, sender: Connection) -> int:
    seat = _seat_of(sender)
    if table.room.seats[seat].away:
        raise Refused(409, "server.bot_has_seat")
    return seat
