"""A heist at one moment."""

from __future__ import annotations

from msgspec import Struct, field

from mazehall.engine import Rng
from mazehall.games.magic_maze.campaign import Switch
from mazehall.games.magic_maze.editions import EDITIONS, Traits
from mazehall.games.magic_maze.grid import HEROES, Cell, Hero, Power
from mazehall.games.magic_maze.inputs import HeistOptions
from mazehall.games.magic_maze.mall import Mall
from mazehall.games.magic_maze.tiles import Tile
from mazehall.language import Text

LOW_SAND_MS = 30_000
CAMERAS_THAT_BAR = 2


def low_sand_ms(glass_ms: int) -> int:
    return min(LOW_SAND_MS, glass_ms // 3)


class Flip(Struct, frozen=True):
    at_ms: int
    before_ms: int
    after_ms: int


class Nudge(Struct, frozen=True):
    """Who put the pawn in front of whom, or stared at whom, and when."""

    seat: int
    by: int
    at_ms: int


class Lead(Struct, frozen=True):
    """The last thing that a person did with a hero. Bots take it as a sign of what is meant."""

    hero: Hero
    seat: int
    action: Power
    origin: Cell = field(name="from")
    to: Cell
    at_ms: int


class Custom(Struct, frozen=True):
    """A heist outside the built-in campaign: one of a pack, or with rules that the table has chosen."""

    #: None for the latter.
    name: Text | None
    lesson: Text | None
    has_next: bool


class Heist(Struct, frozen=True):
    options: HeistOptions
    rules: tuple[Switch, ...]
    rng: Rng
    mall: Mall
    deck: tuple[Tile, ...]
    #: In the order of `HEROES`; None once out.
    heroes: tuple[Cell | None, ...]
    cards: tuple[tuple[Power, ...], ...]
    sand_ms: int
    #: How many actions each seat has played.
    actions: tuple[int, ...]
    #: In solo: the action cards still face down, the top one first, and those turned, the top one last.
    face_down: tuple[Power, ...] = ()
    pile: tuple[Power, ...] = ()
    #: The pile has been turned over since the last shuffle, so the player knows its order.
    turned_over: bool = False
    #: The tiles that have gone back under the deck in everyone's sight.
    returned: tuple[int, ...] = ()
    #: The tiles whose timer, crystal ball or camera is used up. It stays so if the tile is laid again.
    spent: tuple[int, ...] = ()
    #: The mage has had one tile laid, and has not left the crystal ball since.
    second_sight: bool = False
    talking: bool = False
    nudge: Nudge | None = None
    #: Where there is no pawn, bots that follow take a person's stare for it.
    stare: Nudge | None = None
    clock_ms: int = 0
    flips: tuple[Flip, ...] = ()
    stolen_at_ms: int | None = None
    #: When every item and exit was first on the table.
    found_at_ms: int | None = None
    acted_at_ms: int = 0
    #: The sum of the long gaps between actions.
    stalled_ms: int = 0
    bots: tuple[int, ...] = ()
    bots_wait_until_ms: int = 0
    leads: tuple[Lead, ...] = ()
    #: How many more times an empty glass is filled again.
    refills: int = 0
    #: Some of the scenario's tiles were left out, as in the tutorial.
    practice: bool = False
    custom: Custom | None = None

    @property
    def edition(self) -> Traits:
        return EDITIONS[self.options.edition]

    @property
    def glass_ms(self) -> int:
        return self.options.sand * 1000

    @property
    def solo(self) -> bool:
        return len(self.cards) == 1

    @property
    def stolen(self) -> bool:
        return self.stolen_at_ms is not None

    @property
    def may_talk(self) -> bool:
        return self.talking or self.options.talk == "always"

    @property
    def over(self) -> bool:
        return not self.sand_ms or not any(self.heroes)

    def cell_of(self, hero: Hero) -> Cell | None:
        return self.heroes[HEROES.index(hero)]

    def inside(self) -> dict[Hero, Cell]:
        """The heroes who have not left, and their cells."""
        return {hero: cell for hero, cell in zip(HEROES, self.heroes, strict=True) if cell}
