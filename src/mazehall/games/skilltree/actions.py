"""Everything that a seat can do. An `ability` is a slot of the seat's own tree."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, field

from mazehall.engine import Action

MAX_TEXT = 60
Typed = Annotated[str, Meta(max_length=MAX_TEXT)]
Faces = Annotated[tuple[int, ...], Meta(max_length=6)]


class Pick(Action, frozen=True, tag="pick"):
    primary: str
    secondary: str


class Lay(Action, frozen=True, tag="lay"):
    """One marker for each space that the prompt names."""

    markers: Annotated[tuple[str, ...], Meta(max_length=9)]


class Learn(Action, frozen=True, tag="learn"):
    ability: int


class Forget(Action, frozen=True, tag="forget"):
    ability: int


class Roll(Action, frozen=True, tag="roll"):
    pass


class End(Action, frozen=True, tag="end"):
    pass


class Pass(Action, frozen=True, tag="pass"):
    pass


class StandBack(Action, frozen=True, tag="stand_back"):
    """Pass for the rest of this fight. In place of a bet, it is no bet too."""


class Go(Action, frozen=True, tag="go"):
    to: int


class Choose(Action, frozen=True, tag="choose"):
    option: str


class Target(Action, frozen=True, tag="target"):
    hero: int


class Use(Action, frozen=True, tag="use"):
    """A bystander names the side that the ability works for."""

    ability: int
    side: int | None = None


class Trade(Action, frozen=True, tag="trade"):
    symbol: str
    monsters: int
    bosses: int


class Buy(Action, frozen=True, tag="buy"):
    weapon: int


class Bet(Action, frozen=True, tag="bet"):
    """On LP lost, on tries, or on the LP left to the `side` that wins a duel (0 and no side for a draw)."""

    value: int = field(name="on")
    side: int | None = None
    step_in: bool = False


class Code(Action, frozen=True, tag="code"):
    """Sets a lock, or tries it."""

    dice: Faces


class TakeDice(Action, frozen=True, tag="take_dice"):
    d4: int
    d6: int


class Rethrow(Action, frozen=True, tag="rethrow"):
    keep: Faces


class Say(Action, frozen=True, tag="say"):
    """A typed guess, or the secret answer of a mind reading."""

    text: Typed


class Point(Action, frozen=True, tag="point"):
    """A guess at a mimed ability: a slot of the performer's tree."""

    ability: int


class Accept(Action, frozen=True, tag="accept"):
    """Counts a near miss as right. `guess` is its place in the list of guesses."""

    guess: int


class Another(Action, frozen=True, tag="another"):
    """Passes a quest that one cannot mime or draw, for another."""


class Solve(Action, frozen=True, tag="solve"):
    """A guess at a riddle: a place in its list of choices."""

    choice: int


class Cool(Action, frozen=True, tag="cool"):
    """Takes one clock off an ability of one's own seat, or of a team-mate's."""

    seat: int
    ability: int


class Automatic(Action, frozen=True, tag="automatic"):
    """A signal: whether this seat's lasting abilities act without asking."""

    on: bool


ROLL, END, PASS, STAND_BACK, ANOTHER = Roll(), End(), Pass(), StandBack(), Another()
DEALS = (Trade, Buy)
#: Free input, which `legal` lists by example.
FREE = (Lay, Say)
ACTIONS = (
    *(Pick, Lay, Learn, Forget, Roll, End, Pass, StandBack, Go, Choose, Target, Use, Trade, Buy, Bet),
    *(Code, TakeDice, Rethrow, Say, Point, Accept, Another, Solve, Cool),
)
