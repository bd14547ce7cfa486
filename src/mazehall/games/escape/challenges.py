"""A challenge: secret picks, the reveal, a last chance after a failure, and the penalty."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import IllegalAction
from mazehall.games.escape import events
from mazehall.games.escape.cards import PLAYED, in_order, without
from mazehall.games.escape.rounds import Log, after_tile, move_marker
from mazehall.games.escape.state import (
    Discard,
    Expedition,
    LaidTile,
    Nudge,
    Outcome,
    Pass,
    Pick,
    Play,
    Played,
    Soften,
    Trial,
    put,
)

SOFTENED_BY = 2


def running(game: Expedition) -> Trial:
    if game.trial is None:
        raise IllegalAction("escape.refused.no_challenge")
    return game.trial


def check_held(game: Expedition, seat: int, *cards: str) -> None:
    if any(game.hands[seat].count(card) < cards.count(card) for card in cards):
        raise IllegalAction("escape.refused.not_in_hand")


def may_discard(game: Expedition, seat: int) -> bool:
    """With four players, only while someone else plays two."""
    picks = running(game).picks.picks
    return len(picks) > PLAYED or any(p and len(p.cards) == 2 and s != seat for s, p in enumerate(picks))


def pick_card(game: Expedition, seat: int, action: Play | Discard, log: Log) -> Expedition:
    running(game)
    check_held(game, seat, action.card)
    if isinstance(action, Discard) and not may_discard(game, seat):
        raise IllegalAction("escape.refused.all_play")
    return make_pick(game, seat, Pick((action.card,), isinstance(action, Play)), log)


def make_pick(game: Expedition, seat: int, pick: Pick, log: Log) -> Expedition:
    """The cards are shown as soon as all have picked and exactly four are to be played."""
    trial = running(game)
    picks = trial.picks.choose(seat, pick)
    log.append(events.Picked(seat=seat, plays=pick.plays))
    game = replace(game, trial=replace(trial, picks=picks))
    if not picks.complete:
        return game
    played = tuple(
        Played(player, card, game.value(card))
        for player, chosen in picks.reveal().items()
        if chosen.plays
        for card in chosen.cards
    )
    return _resolve(game, played, log) if len(played) == PLAYED else game


def pass_time(game: Expedition, ms: int, log: Log) -> Expedition:
    trial = running(game)
    game = replace(game, trial=replace(trial, clock_ms=trial.clock_ms - ms))
    return game if ms < trial.clock_ms else _resolve(game, (), log)


def _resolve(game: Expedition, played: tuple[Played, ...], log: Log) -> Expedition:
    trial = running(game)
    met = bool(played) and game.challenge(trial).met_by([card.value for card in played])
    outcome = Outcome(game.round, trial.challenge, played, met, 0 if met else game.penalty)
    cards = [card.card for card in played]
    log.append(
        events.CardsShown(cards=tuple(cards), met=met, round=game.round) if played else events.TimedOut()
    )
    # An ability that was lent and not used goes back to its owner.
    holders = tuple(None if holder is None else owner for owner, holder in enumerate(game.holders))
    game = replace(
        _spend_picks(game, trial, shown=bool(played)), trial=None, outcome=outcome, holders=holders
    )
    if played and not met:
        # Whoever might turn the failure into a success is asked first.
        unspent = [seat for seat in game.clockwise() if holders[seat] is not None]
        nudgers = [seat for seat in unspent if game.character(seat).ability == "nudge" and nudges(game)]
        softeners = [seat for seat in unspent if game.character(seat).ability == "soften"]
        game = replace(game, rescuers=(*nudgers, *softeners))
    return _settle(game, log)


def _spend_picks(game: Expedition, trial: Trial, shown: bool) -> Expedition:
    """Picked cards go to their owner's pile, and an empty hand takes its pile back."""
    hands, piles, face_up = list(game.hands), list(game.piles), list(game.face_up)
    for seat, pick in trial.picks.reveal().items():
        hands[seat], piles[seat] = without(hands[seat], pick.cards), piles[seat] + pick.cards
        if shown and pick.plays:
            face_up[seat] += pick.cards
        if not hands[seat]:
            hands[seat], piles[seat], face_up[seat] = in_order(piles[seat]), (), ()
    return replace(game, hands=tuple(hands), piles=tuple(piles), face_up=tuple(face_up))


def nudges(game: Expedition) -> list[Nudge]:
    """Every way in which counting one played card as 1 more or less meets the challenge."""
    assert game.outcome
    values = tuple(card.value for card in game.outcome.played)
    meets = game.challenge(game.outcome).met_by
    options = [Nudge(index, by) for index in range(PLAYED) for by in (-1, 1)]
    return [nudge for nudge in options if meets(put(values, nudge.index, values[nudge.index] + nudge.by))]


def rescue(game: Expedition, seat: int, action: Nudge | Soften | Pass, log: Log) -> Expedition:
    if game.rescuers[:1] != (seat,):
        raise IllegalAction("escape.refused.not_now")
    outcome = game.outcome
    assert outcome
    game = replace(game, rescuers=game.rescuers[1:])
    if isinstance(action, Pass):
        return _settle(game, log)
    ability = "nudge" if isinstance(action, Nudge) else "soften"
    if game.character(seat).ability != ability:
        raise IllegalAction("escape.refused.no_ability")
    if isinstance(action, Soften):
        outcome = replace(outcome, penalty=max(0, outcome.penalty - SOFTENED_BY))
    elif action in nudges(game):
        card = outcome.played[action.index]
        played = put(outcome.played, action.index, replace(card, value=card.value + action.by))
        outcome = replace(outcome, played=played, met=True, penalty=0)
    else:
        raise IllegalAction("escape.refused.no_help")
    log.append(events.AbilityUsed(seat=seat, ability=ability))
    return _settle(replace(game, outcome=outcome, holders=put(game.holders, seat, None)), log)


def _settle(game: Expedition, log: Log) -> Expedition:
    """The marker moves once nobody is left who could help."""
    outcome = game.outcome
    assert outcome
    assert game.tile
    if game.rescuers and outcome.penalty:
        return replace(game, phase="rescue")
    room = LaidTile(game.tile, "met" if outcome.met else "failed" if outcome.played else "timed_out")
    game = replace(
        game,
        rescuers=(),
        path=(*game.path[:-1], room),
        settled=(*game.settled, outcome),
        may_skip=outcome.met and game.options.skip,
    )
    if outcome.penalty:
        game = move_marker(game, outcome.penalty, log)
    return game if game.phase == "over" else after_tile(game, log)
