"""Random play for any game, and the profile with which a game joins the conformance suite."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

import mazehall
from mazehall.games import find_game


@dataclass
class Profile:
    game: str
    #: Arguments for `mazehall.new`: player counts and options that between them reach all of the rules.
    tables: list[dict]
    #: (state, viewer, random.Random) -> the state with everything changed that the viewer may not know,
    #: apart from `state.rng`, which the suite changes itself.
    disguise: Callable
    #: Steps of random play within which every table ends.
    max_steps: int = 50_000
    #: Steps of random play for the checks that run at every step.
    checked_steps: int = 150
    #: Actions whose values are free, such as a guess. `legal` lists them by an example.
    free_input: tuple[type, ...] = ()
    #: Signals that are well formed, whether or not they are allowed at a given moment.
    signals: list[dict] = field(default_factory=list)

    def in_every_edition(self):
        """The tables by name. Where a game has a second edition and none asks for it, the last plays both."""
        named = {f"{self.game}-{number}": table for number, table in enumerate(self.tables)}
        has_two = "edition" in find_game(self.game).rules.options.__struct_fields__
        if has_two and not any(table.get("options", {}).get("edition") == 2 for table in self.tables):
            last = self.tables[-1]
            named[f"{self.game}-second"] = last | {"options": last.get("options", {}) | {"edition": 2}}
        return named


def profiles():
    names = sorted(path.stem for path in (Path(__file__).parent / "profiles").glob("*.py"))
    return [p for name in names for p in import_module(f"tests.conformance.profiles.{name}").PROFILES]


def random_step(match, chance):
    """Pick from `legal`, and now and then let time pass. Returns (seat, action), or None for time alone."""
    seats = match.to_act
    if not seats or chance.random() < 0.1:
        match.advance(chance.choice([1, 250, 1000, 4000]))
        return None
    seat = chance.choice(seats)
    action = chance.choice(match.legal(seat))
    match.play(seat, action)
    return seat, action


def random_walk(game, table, seed, steps):
    """Yields the one match at its start and after each step."""
    match = mazehall.new(game, seed=seed, **table)
    chance = random.Random(seed)
    yield match
    for _ in range(steps):
        if match.result:
            return
        random_step(match, chance)
        yield match


def viewers(match):
    return [None, *range(match.players)]


def everything_shown(match):
    return [(match.view(seat), match.legal(seat)) for seat in viewers(match)], match.result, match.clock_ms
