"""Secret bets. A team places one, through its leader, so the seats of these `Sealed` choices are heroes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from msgspec.structs import replace

from mazehall.engine import Action, Json, Sealed
from mazehall.games.skilltree.abilities import is_ready
from mazehall.games.skilltree.actions import PASS, Bet
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.state import Revealed, State, Viewer

#: A pass is a pick too: no bet.
Bets: TypeAlias = Sealed[Action]
Offers: TypeAlias = tuple[tuple[int, tuple[Action, ...]], ...]


@cache
def stepping_in(wagers: tuple[Bet, ...]) -> tuple[Bet, ...]:
    return tuple(replace(wager, step_in=True) for wager in wagers)


def can_step_in(play: Play, hero: int, free: bool) -> bool:
    figure = play.heroes[hero]
    return any(
        player.abilities[slot].works_in_fights
        and (slot in player.auras or is_ready(figure, player, slot, free))
        for player in [play.players[seat] for seat in figure.seats]
        for slot in player.learnt
    )


def offers(
    play: Play, bets: Bets, wagers: tuple[Bet, ...], bolder: Callable[[int], bool] | None = None
) -> Offers:
    """`bolder` says which heroes may ask, with their bet, for the chance to step in."""
    return tuple(
        (play.heroes[hero].leader, (PASS, *wagers, *(stepping_in(wagers) if bolder and bolder(hero) else ())))
        for hero in bets.waiting
    )


def place(play: Play, bets: Bets, seat: int, action: Action) -> None:
    hero = play.players[seat].hero
    play.update(bets=bets.choose(hero, action))
    play.tell("bet_placed", hero=hero)


def helpers(bets: Bets) -> tuple[int, ...]:
    return tuple(hero for hero, bet in bets.reveal().items() if isinstance(bet, Bet) and bet.step_in)


def settle(play: Play, bets: Bets, kind: str, right: Bet, secret: object = None) -> list[int]:
    """Lays the bets open, and returns the heroes who were right."""
    placed = tuple(
        (hero, bet, (bet.value, bet.side) == (right.value, right.side))
        for hero, bet in bets.reveal().items()
        if isinstance(bet, Bet)
    )
    play.revealed = Revealed(kind, placed, secret)
    if placed:
        play.tell("bets_revealed", kind=kind, bets=placed)
    return [hero for hero, _, was_right in placed if was_right]


def give_chests(play: Play, heroes: list[int]) -> None:
    play.push(*(Chest(hero, play.heroes[hero].leader) for hero in heroes))


def shown(bets: Bets, state: State, viewer: Viewer) -> list[Json]:
    return [
        {
            "hero": hero,
            "ready": bet is not None,
            "bet": bet if viewer.among(*state.heroes[hero].seats) else None,
        }
        for hero, bet in zip(bets.seats, bets.picks, strict=True)
    ]
