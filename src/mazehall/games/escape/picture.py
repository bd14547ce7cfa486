"""A view of Escape as text and as SVG."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import shorten, wrap

from mazehall.drawing.art import at, badge, box, disc, icon, label, path, picture, printable, seat_livery
from mazehall.drawing.theme import INK, PAPER, SHAPES
from mazehall.games.escape import COLOUR
from mazehall.games.escape.state import BOXES_PER_LINE
from mazehall.games.escape.view import View

WIDTH, TEAL, RED = 820, COLOUR, "#b3231a"
TILE_ICONS = {"chamber": "dungeon-gate", "bridge": "rope-bridge", "empty": "campfire", "exit": "sunrise"}
#: A longer track is drawn as its last boxes, or as those from the marker on.
MOST_BOXES = 30
_SUITS = {
    "H": SHAPES["heart"],
    "D": SHAPES["diamond"],
    "S": "M0-10C-15 2-6 9-1 4l-2 6h6L1 4C6 9 15 2 0-10z",
    "C": "M-3-2a4.6 4.6 0 1 1 6 0a4.6 4.6 0 1 1-2 6l2 6h-6l2-6a4.6 4.6 0 1 1-2-6z",
}


def text(view: View) -> str:
    track = "".join(
        "|" * _has_line(number) + ("@" if number == _marked(view) else "X" if number == _last(view) else ".")
        for number in _boxes(view)
    )
    rooms = [room.tile + (f" ({room.fate.replace('_', ' ')})" if room.fate else "") for room in view.path]
    lines = [
        f"Deadline {track}  box {view.marker} of {_last(view)}",
        *wrap(
            f"Tiles: {', '.join([*rooms, str(view.tiles_left) + ' to come'])}", 100, subsequent_indent="  "
        ),
        *(line for words in _scene(view) for line in wrap(words, 100)),
    ]
    for seat, character in enumerate(view.characters):
        lines.append(f"Seat {seat}, {character.name.en}: {_note(view, seat)}")
    if view.hand:
        lines.append(f"Your hand: {' '.join(view.hand)}")
    return "\n".join(map(printable, lines))


def svg(view: View) -> str:
    below_team = 350 + 66 * -(-len(view.characters) // 2)
    height = below_team + (110 if view.hand else 10)
    title, *words = _scene(view)
    lines = wrap(" ".join(words), 92, max_lines=4, placeholder="…")
    parts = [
        box(0, 0, WIDTH, height, PAPER, rx=18),
        box(0, 0, WIDTH, 170, "#123c38", rx=18),
        *_track(view),
        *_rooms(view),
        box(20, 186, WIDTH - 40, 146, "#ffffff", rx=14, stroke=TEAL, stroke_width=2),
        label(shorten(title, 60, placeholder="…"), 40, 222, 23, TEAL, bold=True),
        *(label(line, 40, 250 + 22 * row, 16) for row, line in enumerate(lines)),
        *(
            at(20 + 396 * (seat % 2), 346 + 66 * (seat // 2), *_player(view, seat))
            for seat in range(len(view.characters))
        ),
    ]
    picked = view.pick.cards if view.pick else ()
    for index, card in enumerate(view.hand):
        x = WIDTH / 2 + 70 * (index - (len(view.hand) - 1) / 2)
        parts.append(at(x, below_team + (44 if card in picked else 54), playing_card(card)))
    return picture(WIDTH, height, parts, "Escape the Labyrinth", scale=0.85)


def playing_card(card: str) -> str:
    """60 by 84, centred on 0, 0."""
    colour = RED if card[-1] in "HD" else INK
    return (
        box(-30, -42, 60, 84, "#ffffff", rx=8, stroke="#b9a77c", stroke_width=2)
        + label(card[:-1], 0, -6, 30, colour, "middle", bold=True)
        + at(0, 19, path(_SUITS[card[-1]], colour), scale=1.5)
    )


def _last(view: View) -> int:
    return view.fail_at


def _marked(view: View) -> int:
    return min(view.marker, _last(view))


def _boxes(view: View) -> range:
    first = max(0, min(view.marker, _last(view) + 1 - MOST_BOXES))
    return range(first, min(first + MOST_BOXES, _last(view) + 1))


def _has_line(number: int) -> bool:
    return number > 0 and number % BOXES_PER_LINE == 0


def _track(view: View) -> Iterator[str]:
    step = (WIDTH - 40) / len(_boxes(view))
    for index, number in enumerate(_boxes(view)):
        x = 20 + index * step
        fill = RED if number == _last(view) else "#2f7d72" if number < view.marker else "#1d544d"
        yield box(x + 2, 26, step - 4, 40, fill, rx=6)
        if _has_line(number):
            yield box(x - 1.5, 18, 3, 56, "#f0c552")
        if number == _marked(view):
            yield at(x + step / 2, 46, disc(17, "#f0c552"), icon("hourglass", 24, INK))
        else:
            yield label(number, x + step / 2, 51, 14, "#d5ebe6", "middle")


def _rooms(view: View) -> Iterator[str]:
    rooms = [*view.path, *[None] * view.tiles_left]
    step = (WIDTH - 40) / len(rooms)
    for index, room in enumerate(rooms):
        if room is None:
            fill, sign = "#1d544d", icon("sunrise" if index == len(rooms) - 1 else "maze", 30, "#5f9c93")
        else:
            fills = {"met": "#bfe6b8", "failed": "#f5b5ab", "timed_out": "#f5b5ab", "skipped": "#8fa8a3"}
            fill, sign = fills.get(room.fate or "", PAPER), icon(TILE_ICONS[room.tile], 32, INK)
            marks = {
                "met": "M-6 29l4 4 8-8",
                "failed": "M-4 25l8 8m0-8-8 8",
                "timed_out": "M-4 25l8 8m0-8-8 8",
            }
            if room.fate in marks:
                sign += path(marks[room.fate], stroke=fill, stroke_width=3, stroke_linecap="round")
        yield at(20 + (index + 0.5) * step, 116, box(-20, -20, 40, 40, fill, rx=7), sign)


def _player(view: View, seat: int) -> Iterator[str]:
    yield box(0, 0, 384, 58, "#ffe9a3" if seat == view.leader else "#f0e4c6", rx=12)
    yield at(30, 29, badge(seat_livery(seat), 18))
    yield label(f"Seat {seat}, {view.characters[seat].name.en:.26}", 58, 25, 17, bold=True)
    yield label(_note(view, seat), 58, 46, 14)


def _note(view: View, seat: int) -> str:
    ability = view.characters[seat].ability.replace("_", " ")
    intent = view.intents[seat]
    notes = [
        "leads" * (seat == view.leader),
        f"{view.hand_sizes[seat]} in hand",
        "ability spent" if view.holders[seat] is None else f"ability: {ability}",
        intent and f"will {intent.replace('_', ' ')}",
    ]
    return ", ".join(filter(None, notes))


def _scene(view: View) -> list[str]:
    """A heading for what the team is doing, and then its details."""
    match view.phase:
        case "challenge" if challenge := view.challenge:
            return [f"{challenge.title.en} ({-(-(view.clock_ms or 0) // 1000)} s)", challenge.rule.en]
        case "discussion":
            card = view.discussed[-1]
            questions = card.questions if card.point is None else [card.questions[card.point]]
            return [card.title.en, card.situation.en, *(question.en for question in questions)]
        case "chit_chat" if view.chit_chat:
            return ["Chit-chat", view.chit_chat.prompt.en]
        case "introductions":
            return ["Introductions", "Each player speaks, from the leader clockwise."]
        case "over":
            return ["The team has escaped" if view.tile == "exit" else "The deadline has come"]
    heading = "Can anyone save it?" if view.phase == "rescue" else f"After round {view.round}"
    if not (outcome := view.outcome):
        return [heading]
    cards = " ".join(played.card for played in outcome.played) or "no cards in time"
    verdict = "met" if outcome.met else "missed"
    return [heading, f"{outcome.challenge.title.en} was {verdict}, with {cards}."]
