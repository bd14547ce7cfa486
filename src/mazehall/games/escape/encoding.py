"""Escape for a learning agent. Seats are counted from the viewer, and cards by their place in its hand."""

from __future__ import annotations

from array import array
from itertools import combinations
from math import comb
from typing import get_args

from mazehall.encoding import MOST, Encoding, Feature, Layout, Vector, blocks
from mazehall.engine import Json
from mazehall.games.escape.cards import PLAYED, VALUES, Ability, Challenge, Pattern
from mazehall.games.escape.state import BOXES_PER_LINE
from mazehall.games.escape.view import View

SEATS, KING = 8, 13
PHASES = ("introductions", "between", "challenge", "rescue", "chit_chat", "discussion", "over")
TILES = ("chamber", "bridge", "empty", "exit")
INTENTS = ("play", "discard", "play_two")
ABILITIES, PATTERNS = get_args(Ability), get_args(Pattern)


def _blocks(hand: int) -> tuple[dict[str, int], int]:
    return blocks(
        **dict.fromkeys(("reveal", "skip", "end_talk", "extra_time", "redraw", "soften", "pass"), 1),
        choose_point=2,
        play=hand,
        discard=hand,
        show=hand,
        play_two=comb(hand, 2),
        take_back=SEATS,
        lend=SEATS,
        swap=hand * SEATS * 2,
        nudge=PLAYED * 2,
    )


def _layout(hand: int) -> Layout:
    return Layout(
        phase=Feature(len(PHASES)),
        tile=Feature(len(TILES)),
        tiles_seen=Feature(len(TILES), 8),
        boxes_left=Feature(1, MOST),
        past_line=Feature(1, BOXES_PER_LINE - 1),
        penalty=Feature(1, 4),
        seconds=Feature(1, MOST),
        limits=Feature(4, PLAYED * KING),
        total_is=Feature(2),
        odd_cards=Feature(PLAYED + 1),
        pattern=Feature(len(PATTERNS)),
        hand=Feature(hand, KING),
        pick=Feature(hand),
        played=Feature(PLAYED, KING),
        leader=Feature(SEATS),
        hand_sizes=Feature(SEATS, hand),
        starting_hands=Feature(SEATS * hand, KING),
        intents=Feature(SEATS * len(INTENTS)),
        shown=Feature(SEATS, KING),
        abilities=Feature(SEATS * len(ABILITIES)),
    )


class EscapeEncoding(Encoding[View]):
    #: The most cards in a hand.
    hand = 6
    layout = _layout(hand)
    first, actions = _blocks(hand)
    waits = True

    def observe(self, view: View) -> array[int]:
        vector, value = Vector(self.layout), VALUES[view.options.courts]
        vector.choose("phase", view.phase, PHASES)
        vector.choose("tile", view.tile, TILES)
        vector.fill("tiles_seen", [sum(room.tile == tile for room in view.path) for tile in TILES])
        vector.put("boxes_left", view.fail_at - view.marker)
        vector.put("past_line", view.marker % BOXES_PER_LINE)
        vector.put("penalty", view.penalty)
        vector.put("seconds", -(-(view.clock_ms or 0) // 1000))
        if view.phase == "rescue" and view.outcome:
            _observe_challenge(vector, view.outcome.challenge)
            vector.fill("played", [card.value for card in view.outcome.played])
        elif view.challenge:
            _observe_challenge(vector, view.challenge)
        vector.fill("hand", [value[card] for card in view.hand])
        if view.pick:
            vector.fill("pick", [card in view.pick.cards for card in view.hand])
        vector.put("leader", 1, _from_viewer(view.leader, view))
        for seat, character in enumerate(view.characters):
            place = _from_viewer(seat, view)
            vector.put("hand_sizes", view.hand_sizes[seat], place)
            vector.fill("starting_hands", [value[card] for card in character.hand], self.hand * place)
            vector.choose("intents", view.intents[seat], INTENTS, place)
            if (holder := view.holders[seat]) is not None:
                vector.choose("abilities", character.ability, ABILITIES, _from_viewer(holder, view))
        for shown in view.shown:
            vector.put("shown", value[shown.card], _from_viewer(shown.seat, view))
        return vector.values

    def progress(self, view: View) -> int:
        return len(view.path) - view.marker

    def numbers(self, legal: list[Json], view: View) -> list[int]:
        return [self.first[action["type"]] + self._within_block(action, view) for action in legal]

    def may_wait(self, view: View) -> bool:
        return view.phase == "challenge"

    def _within_block(self, action: Json, view: View) -> int:
        hand = view.hand
        match action:
            case {"card": card, "seat": seat, "take": take}:
                return (hand.index(card) * SEATS + _from_viewer(seat, view)) * 2 + int(take == "highest")
            case {"card": card}:
                return hand.index(card)
            case {"cards": [one, other]}:
                return [*combinations(range(self.hand), 2)].index((hand.index(one), hand.index(other)))
            case {"seat": seat}:
                return _from_viewer(seat, view)
            case {"index": int(index), "by": int(by)}:
                return 2 * index + (by == 1)
        return int(action.get("point", 0))


class SecondEncoding(EscapeEncoding):
    version = 1
    hand = 8
    layout = _layout(hand)
    first, actions = _blocks(hand)


def _from_viewer(seat: int, view: View) -> int:
    return (seat - (view.seat or 0)) % len(view.characters)


def _observe_challenge(vector: Vector, challenge: Challenge) -> None:
    vector.fill(
        "limits", [challenge.min_total, challenge.max_total, challenge.min_spread, challenge.max_spread]
    )
    vector.choose("total_is", challenge.total_is, ("odd", "even"))
    vector.choose("odd_cards", challenge.odd_cards, range(PLAYED + 1))
    vector.choose("pattern", challenge.pattern, PATTERNS)
