"""The abilities that are used while the clock runs. Each works once a game."""

from __future__ import annotations

from itertools import combinations

from msgspec.structs import replace

from mazehall.engine import IllegalAction, Json, Private
from mazehall.games.escape import events
from mazehall.games.escape.cards import Ability, in_order, without
from mazehall.games.escape.challenges import check_held, make_pick, running
from mazehall.games.escape.rounds import Log, draw_challenge
from mazehall.games.escape.state import (
    Expedition,
    ExtraTime,
    Lend,
    Pick,
    PlayTwo,
    Redraw,
    Show,
    Swap,
    TakeBack,
    Trade,
    put,
)

EXTRA_MS = 20_000
# These need a choice from a secret hand, so to use one on a teammate is to lend it to them.
LENDABLE = ("play_two", "show", "swap")


def offered(game: Expedition, seat: int) -> list[Json]:
    """Every use of an ability that is open to a seat in a challenge."""
    held = {game.character(owner).ability for owner in game.seats if game.holders[owner] == seat}
    hand, cards = game.hands[seat], dict.fromkeys(game.hands[seat])
    others = [other for other in game.seats if other != seat]
    actions: list[Json] = []
    if "play_two" in held or seat in running(game).doubling:
        actions += [
            {"type": "play_two", "cards": list(pair)} for pair in dict.fromkeys(combinations(hand, 2))
        ]
    if "take_back" in held:
        actions += [{"type": "take_back", "seat": player} for player in game.seats if game.piles[player]]
    if "extra_time" in held:
        actions.append({"type": "extra_time"})
    if "redraw" in held and game.challenges:
        actions.append({"type": "redraw"})
    if "show" in held:
        actions += [{"type": "show", "card": card} for card in cards]
    if "swap" in held:
        actions += [
            {"type": "swap", "card": card, "seat": other, "take": take}
            for card in cards
            for other in others
            for take in ("lowest", "highest")
        ]
    if _may_lend(game, seat):
        actions += [{"type": "lend", "seat": other} for other in others]
    return actions


def play_two(game: Expedition, seat: int, action: PlayTwo, log: Log) -> Expedition:
    """Once it is used, the pick can still be changed for the rest of the challenge."""
    trial = running(game)
    check_held(game, seat, *action.cards)
    if seat not in trial.doubling:
        game = replace(
            _spend(game, seat, "play_two", log), trial=replace(trial, doubling=(*trial.doubling, seat))
        )
    return make_pick(game, seat, Pick(in_order(action.cards), plays=True), log)


def take_back(game: Expedition, seat: int, action: TakeBack, log: Log) -> Expedition:
    game, player = _spend(game, seat, "take_back", log), action.seat
    if player not in game.seats or not game.piles[player]:
        raise IllegalAction("escape.refused.no_pile")
    log.append(events.TookBack(seat=player))
    hand = in_order(game.hands[player] + game.piles[player])
    piles, face_up = put(game.piles, player, ()), put(game.face_up, player, ())
    return replace(game, hands=put(game.hands, player, hand), piles=piles, face_up=face_up)


def extra_time(game: Expedition, seat: int, action: ExtraTime, log: Log) -> Expedition:
    trial = running(game)
    longer = replace(trial, clock_ms=trial.clock_ms + EXTRA_MS, full_ms=trial.full_ms + EXTRA_MS)
    return replace(_spend(game, seat, "extra_time", log), trial=longer)


def redraw(game: Expedition, seat: int, action: Redraw, log: Log) -> Expedition:
    """The new card brings a full clock and fresh picks. What other abilities gave is kept."""
    old = running(game)
    game = _spend(game, seat, "redraw", log)
    if not game.challenges:
        raise IllegalAction("escape.refused.last_challenge")
    game = draw_challenge(replace(game, challenges=(*game.challenges, old.challenge)), log)
    new = running(game)
    return replace(game, trial=replace(old, challenge=new.challenge, picks=new.picks, clock_ms=old.full_ms))


def show(game: Expedition, seat: int, action: Show, log: Log) -> Expedition:
    trial = running(game)
    check_held(game, seat, action.card)
    game = _spend(game, seat, "show", log)
    log.append(events.Showed(seat=seat, card=action.card, round=game.round))
    return replace(game, trial=replace(trial, shown=(*trial.shown, (seat, action.card))))


def swap(game: Expedition, seat: int, action: Swap, log: Log) -> Expedition:
    """Both players pick again, whichever cards moved, so that nothing is given away."""
    trial, other = running(game), action.seat
    check_held(game, seat, action.card)
    _check_teammate(game, seat, other)
    game = _spend(game, seat, "swap", log)
    taken = game.hands[other][0 if action.take == "lowest" else -1]
    hands = put(game.hands, seat, in_order((*without(game.hands[seat], [action.card]), taken)))
    hands = put(hands, other, in_order((*without(hands[other], [taken]), action.card)))
    log.append(events.Swapped(seat=seat, other=other))
    log.append(Private((seat,), events.Received(gave=action.card, got=taken)))
    log.append(Private((other,), events.Received(gave=taken, got=action.card)))
    picks = trial.picks.choose(seat, None).choose(other, None)
    trades = (*game.trades, Trade(game.round, (seat, other), (action.card, taken)))
    return replace(game, hands=hands, trial=replace(trial, picks=picks), trades=trades)


def lend(game: Expedition, seat: int, action: Lend, log: Log) -> Expedition:
    running(game)
    if not _may_lend(game, seat):
        raise IllegalAction("escape.refused.no_ability")
    _check_teammate(game, seat, action.seat)
    log.append(events.Lent(seat=seat, other=action.seat, ability=game.character(seat).ability))
    return replace(game, holders=put(game.holders, seat, action.seat))


def _may_lend(game: Expedition, seat: int) -> bool:
    return game.holders[seat] == seat and game.character(seat).ability in LENDABLE


def _check_teammate(game: Expedition, seat: int, other: int) -> None:
    if other == seat or other not in game.seats:
        raise IllegalAction("escape.refused.no_teammate")


def _spend(game: Expedition, seat: int, ability: Ability, log: Log) -> Expedition:
    running(game)
    for owner in game.seats:
        if game.holders[owner] == seat and game.character(owner).ability == ability:
            log.append(events.AbilityUsed(seat=seat, ability=ability))
            return replace(game, holders=put(game.holders, owner, None))
    raise IllegalAction("escape.refused.no_ability")
