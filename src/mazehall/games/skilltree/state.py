"""A game of Skilltree at a prompt, as immutable plain data."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from mazehall import engine
from mazehall.engine import Action, Edition, Rng
from mazehall.games.skilltree.board import Figure
from mazehall.games.skilltree.cards import Cards, WordedAbility
from mazehall.games.skilltree.editions import EDITIONS, Switches
from mazehall.games.skilltree.revealed import Revealed
from mazehall.games.skilltree.trees import SLOTS

MAX_LP = MAX_MP = 10
PromptName: TypeAlias = Literal[
    "pick", "lay", "learn", "relearn", "roll", "end", "walk", "jump", "travel", "heading", "resolve",
    "opponent", "duel", "bet", "spell", "lasting", "chest", "card", "set_lock", "pick_lock",
    "arena_dice", "arena", "perform", "judge", "answer", "read_mind", "prepare", "cool", "riddle", "over",
]  # fmt: skip


class Options(engine.Options, frozen=True):
    win_level: Annotated[int, Meta(ge=2, le=10)] = 10
    party_quests: bool = True
    mime: bool = True
    exclusive_trees: bool = True
    duel_bets: Literal["win", "chest"] = "win"
    teams: Annotated[int, Meta(ge=0, le=4)] = 0
    #: Seconds for each prompt, or 0 for no limit.
    time_limit: Annotated[int, Meta(ge=0, le=600)] = 0
    #: For each player, or each team.
    figures: Annotated[tuple[Figure, ...], Meta(max_length=4)] = ()
    edition: Edition = 1

    @property
    def switches(self) -> Switches:
        return EDITIONS[self.edition]


class Tally(Struct, frozen=True):
    monsters: int = 0
    quests: int = 0
    chests: int = 0
    duels: int = 0
    deaths: int = 0


class Totals(Struct, frozen=True):
    """Of the whole game."""

    bosses: int = 0
    monster_fights: int = 0
    monster_fights_lost: int = 0
    weapons_bought: tuple[int, ...] = ()


class Hero(Struct, frozen=True):
    """A figure on the board: one player, or a team."""

    seats: tuple[int, ...]
    homeland: int
    space: int
    #: The seat that leads this turn or the next, and that decides for the team.
    leader: int
    homebound: bool = False
    level: int = 1
    lp: int = MAX_LP
    mp: int = MAX_MP
    max_mp: int = MAX_MP
    weapon: int = 0
    half_price: bool = False
    monsters: tuple[int, ...] = ()
    quests: tuple[int, ...] = ()
    tally: Tally = Tally()

    def can_win(self, options: Options) -> bool:
        return self.level >= options.win_level


class Player(Struct, frozen=True):
    """What belongs to one seat."""

    hero: int
    trees: tuple[str, str] | None = None
    abilities: tuple[WordedAbility, ...] = ()
    learnt: tuple[int, ...] = ()
    cooldowns: tuple[int, ...] = (0,) * SLOTS
    auras: tuple[int, ...] = ()
    automatic: bool = True


class Deck(Struct, frozen=True):
    cards: tuple[int, ...]
    discards: tuple[int, ...] = ()


class Ask(Struct, frozen=True):
    """A prompt. The first action on offer to a seat is the harmless one that a time limit takes."""

    name: PromptName
    offers: tuple[tuple[int, tuple[Action, ...]], ...]
    #: Seats that may act, but that nobody waits for.
    optional: tuple[int, ...] = ()

    def to(self, seat: int | None) -> tuple[Action, ...]:
        for asked, actions in self.offers:
            if asked == seat:
                return actions
        return ()

    @property
    def waiting(self) -> list[int]:
        return sorted([seat for seat, _ in self.offers if seat not in self.optional])


class Cast(Struct, frozen=True):
    """An ability of a seat, at work for one side of a fight."""

    seat: int
    ability: int
    side: int = 0


class Hush(Struct, frozen=True):
    """A seat that may not chat, and the key of the reason."""

    seat: int
    reason: str


class Viewer(Struct, frozen=True):
    seat: int | None
    sees_all: bool = False

    def among(self, *seats: int) -> bool:
        return self.sees_all or self.seat in seats


class Underway(Struct, frozen=True):
    """Something that is under way: a turn, in it a fight, in it a chest. `Frame` says how each goes on."""

    def hush(self, state: State) -> Hush | None:
        return None


class State(Struct, frozen=True):
    options: Options
    cards: Cards
    rng: Rng
    board: tuple[str, ...]
    heroes: tuple[Hero, ...]
    players: tuple[Player, ...]
    monsters: Deck
    quests: Deck
    stack: tuple[Underway, ...]
    ask: Ask = Ask("over", ())
    bots: tuple[int, ...] = ()
    turns: int = 0
    #: How many quests have been drawn, which gives each shared drawing a name of its own.
    quests_drawn: int = 0
    #: The walks that a position fixes in advance.
    rolls: tuple[int, ...] = ()
    revealed: Revealed | None = None
    #: The winning seats, and why.
    outcome: tuple[tuple[int, ...], str] | None = None
    #: The time allowed for watching the last step. Bots wait for it too.
    grace_ms: int = 0
    left_ms: int | None = None
    totals: Totals = Totals()

    @property
    def hush(self) -> Hush | None:
        """A deal may interrupt a quest, and does not lift its silence."""
        return next((hush for frame in self.stack if (hush := frame.hush(self))), None)

    @property
    def turns_played(self) -> int:
        """With the turn in which the game was won."""
        return self.turns + bool(self.outcome)
