"""Secret bets. A team places one, through its leader, so the seats of these `Sealed` choices are heroes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from msgspec.structs import replace

from mazehall.engine import Action, Sealed
from mazehall.games.skilltree import events
from mazehall.games.skilltree.abilities import is_ready
from mazehall.games.skilltree.actions import PASS, STAND_BACK, Bet, Pass, StandBack
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.revealed import BetKind, OpenLock, Revealed
from mazehall.games.skilltree.shown import View, Wager
from mazehall.games.skilltree.state import State, Viewer

#: A pass is a pick too: no bet.
Stake: TypeAlias = Bet | Pass | StandBack
Bets: TypeAlias = Sealed[Stake]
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
    """`bolder` says which heroes could step in."""
    return tuple(
        (play.heroes[hero].leader, stakes(play, wagers, bool(bolder and bolder(hero))))
        for hero in bets.waiting
    )


def stakes(play: Play, wagers: tuple[Bet, ...], could_step_in: bool) -> tuple[Stake, ...]:
    """One who could step in may waive that now, or in a closed fight ask for it."""
    more = (STAND_BACK,) if play.switches.open_fights else stepping_in(wagers)
    return (PASS, *wagers, *(more if could_step_in else ()))


def place(play: Play, bets: Bets, seat: int, action: Stake) -> None:
    hero = play.players[seat].hero
    play.update(bets=bets.choose(hero, action))
    play.tell(events.BetPlaced(hero))


def helpers(play: Play, bets: Bets) -> tuple[int, ...]:
    """The bystanders who are asked after each throw."""
    if play.switches.open_fights:
        return tuple(hero for hero, bet in bets.reveal().items() if bet != STAND_BACK)
    return tuple(hero for hero, bet in bets.reveal().items() if isinstance(bet, Bet) and bet.step_in)


def settle(play: Play, bets: Bets, kind: BetKind, right: Bet, secret: OpenLock | None = None) -> list[int]:
    """Lays the bets open, and returns the heroes who were right."""
    placed = tuple(
        (hero, bet, (bet.value, bet.side) == (right.value, right.side))
        for hero, bet in bets.reveal().items()
        if isinstance(bet, Bet)
    )
    play.revealed = Revealed(kind, placed, secret)
    if placed:
        play.tell(events.BetsRevealed(kind, placed))
    return [hero for hero, _, was_right in placed if was_right]


def give_chests(play: Play, heroes: list[int]) -> None:
    play.push(*(Chest(hero, play.heroes[hero].leader) for hero in heroes))


def sealed(bets: Bets) -> tuple[Wager, ...]:
    return tuple([Wager(hero, bet is not None) for hero, bet in zip(bets.seats, bets.picks, strict=True)])


def confided(wagers: tuple[Wager, ...], bets: Bets, state: State, viewer: Viewer) -> tuple[Wager, ...]:
    """With the bet of the viewer's own team."""
    return tuple(
        [
            Wager(wager.hero, True, bet) if bet and viewer.among(*state.heroes[wager.hero].seats) else wager
            for wager, bet in zip(wagers, bets.picks, strict=True)
        ]
    )


def confide_in_fight(view: View, bets: Bets, state: State, viewer: Viewer) -> View:
    assert view.fight
    return replace(view, fight=replace(view.fight, bets=confided(view.fight.bets, bets, state, viewer)))
