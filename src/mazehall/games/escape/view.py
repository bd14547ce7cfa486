"""What one viewer may know. Texts carry both languages, as each player chooses their own."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from mazehall.engine import part
from mazehall.games.escape import favours
from mazehall.games.escape.cards import Challenge, Character, ChitChat, Discussion
from mazehall.games.escape.rounds import speakers
from mazehall.games.escape.state import (
    EscapeOptions,
    Expedition,
    Favour,
    LaidTile,
    Outcome,
    Phase,
    Phrase,
    Pick,
    Played,
    Tile,
)

Intent = Literal["play", "play_two", "discard"]


class ShownCard(Struct, frozen=True):
    seat: int
    card: str


class OutcomeView(Struct, frozen=True):
    round: int
    challenge: Challenge
    played: tuple[Played, ...]
    met: bool
    penalty: int


class Discussed(Discussion, frozen=True, kw_only=True):
    point: int | None


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    round: int
    options: EscapeOptions
    fail_at: int
    penalty: int
    characters: tuple[Character, ...]
    bots: tuple[int, ...]
    leader: int
    chair: int
    marker: int
    lines_crossed: int
    tile: Tile | None
    tiles_left: int
    path: tuple[LaidTile, ...]
    may_skip: bool
    hand_sizes: tuple[int, ...]
    pile_sizes: tuple[int, ...]
    holders: tuple[int | None, ...]
    challenge: Challenge | None
    clock_ms: int | None
    full_ms: int | None
    intents: tuple[Intent | None, ...]
    phrases: tuple[Phrase | None, ...]
    shown: tuple[ShownCard, ...]
    asked: tuple[Favour, ...]
    outcome: OutcomeView | None
    rescuer: int | None
    chit_chat: ChitChat | None
    discussions: int
    discussed: tuple[Discussed, ...]
    speakers: tuple[int, ...]
    spoken: tuple[int, ...]
    #: Only one person is at the table, so a discussion is theirs to think over.
    reflecting: bool
    cards_fade: bool
    seat: int | None = None
    hand: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    pick: Pick | None = None
    favours: tuple[Favour, ...] = ()
    #: Only in the replay of a finished game.
    hands: tuple[tuple[str, ...], ...] | None = None


def view(game: Expedition, seat: int | None) -> View:
    if seat is None:
        return _public(game)
    pick = game.trial.picks.pick_of(seat) if game.trial else None
    hand, pile, open_to_ask = game.hands[seat], game.piles[seat], favours.on_offer(game, seat)
    return replace(_public(game), seat=seat, hand=hand, pile=pile, pick=pick, favours=open_to_ask)


def revealed_view(game: Expedition) -> View:
    return replace(_public(game), hands=game.hands)


@part
def _public(game: Expedition) -> View:
    trial, outcome = game.trial, game.outcome
    picks = trial.picks.picks if trial else (None,) * len(game.cast)
    return View(
        phase=game.phase,
        round=game.round,
        options=game.options,
        fail_at=game.fail_at,
        penalty=game.penalty,
        characters=tuple(map(game.character, game.seats)),
        bots=game.bots,
        leader=game.leader,
        chair=game.chair,
        marker=game.marker,
        lines_crossed=game.lines_crossed,
        tile=game.tile,
        tiles_left=len(game.tiles),
        path=game.path,
        may_skip=game.may_skip,
        hand_sizes=tuple(map(len, game.hands)),
        pile_sizes=tuple(map(len, game.piles)),
        holders=game.holders,
        challenge=game.challenge(trial) if trial else None,
        clock_ms=trial.clock_ms if trial else None,
        full_ms=trial.full_ms if trial else None,
        intents=tuple(map(_intent, picks)),
        phrases=game.phrases,
        shown=tuple(ShownCard(*shown) for shown in trial.shown) if trial else (),
        asked=trial.asked if trial else (),
        outcome=_outcome(outcome, game.challenge(outcome)) if outcome else None,
        rescuer=game.rescuers[0] if game.rescuers else None,
        chit_chat=None if game.chit_chat is None else game.box.chit_chat[game.chit_chat],
        discussions=len(game.talked),
        discussed=tuple(_discussed(game.box.discussion[talk.discussion], talk.point) for talk in game.talked),
        speakers=tuple(speakers(game)),
        spoken=game.spoken,
        reflecting=game.switches.talk_follows_people and len(game.cast) - len(game.bots) == 1,
        cards_fade=game.switches.cards_fade,
    )


def _intent(pick: Pick | None) -> Intent | None:
    if pick is None:
        return None
    if not pick.plays:
        return "discard"
    return "play" if len(pick.cards) == 1 else "play_two"


def _outcome(outcome: Outcome, challenge: Challenge) -> OutcomeView:
    return OutcomeView(outcome.round, challenge, outcome.played, outcome.met, outcome.penalty)


@part
def _discussed(card: Discussion, point: int | None) -> Discussed:
    return Discussed(**asdict(card), point=point)
