"""What differs between the editions, beside their cards."""

from __future__ import annotations

from msgspec import Struct

from mazehall.engine import Edition


class Switches(Struct, frozen=True, kw_only=True):
    #: Cards and gold can be used at any time outside a fight, not only around one's own roll.
    deals_any_time: bool
    #: Except on the CD space, "−N CD" is N clocks in all, not N from each ability.
    clocks_in_all: bool
    #: Bystanders are asked once the dice are thrown, without having said so with a bet.
    open_fights: bool
    #: At a lock, a value that is anywhere in the code earns a star, however often it is tried.
    stars_repeat: bool
    #: The arena ends by itself as soon as the top of the ladder is thrown.
    arena_ends_at_top: bool
    #: A person alone among bots plays party quests as riddles.
    riddles: bool
    #: Bosses keep their share of the quests where party quests are passed over.
    rare_bosses: bool
    #: Figures come in the order of `FIGURES` unless they are chosen.
    named_figures: bool
    #: How many of `board.LAYOUTS` are suggested.
    layouts: int
    #: Bots vary their markers and bets, and save for weapons. Hard ones plan more, and normal ones less.
    resourceful_bots: bool


EDITIONS: dict[Edition, Switches] = {
    1: Switches(
        deals_any_time=False,
        clocks_in_all=False,
        open_fights=False,
        stars_repeat=False,
        arena_ends_at_top=True,
        riddles=False,
        rare_bosses=False,
        named_figures=False,
        layouts=3,
        resourceful_bots=False,
    ),
    2: Switches(
        deals_any_time=True,
        clocks_in_all=True,
        open_fights=True,
        stars_repeat=True,
        arena_ends_at_top=False,
        riddles=True,
        rare_bosses=True,
        named_figures=True,
        layouts=6,
        resourceful_bots=True,
    ),
}
