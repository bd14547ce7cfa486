"""What the mall editor asks, each with the JSON that it sends."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, convert

from mazehall.engine import Content, IllegalAction, Match, Rng
from mazehall.engine.setup import make_setup
from mazehall.games.magic_maze import drawings, grid
from mazehall.games.magic_maze.bots.teammate import Teammate
from mazehall.games.magic_maze.campaign import MAX_SCENARIOS, MAX_TILES
from mazehall.games.magic_maze.drawings import Sketch, sketch_of, tile_of
from mazehall.games.magic_maze.generator import redraw
from mazehall.games.magic_maze.inputs import PACES
from mazehall.games.magic_maze.making import links
from mazehall.games.magic_maze.making.kinds import scenario_card, tile_card
from mazehall.games.magic_maze.making.pack import SMALLEST_MALL, MallFormat
from mazehall.games.magic_maze.making.tile_set import (
    LESSON_LENGTH,
    NAME_LENGTH,
    OwnScenario,
    TileSet,
    Verdict,
    spaces_of,
    tile_faults,
)
from mazehall.games.magic_maze.rules import MagicMaze
from mazehall.language import languages
from mazehall.packs import PackError, Problem, read_pack

T = TypeVar("T")
FORMAT = MallFormat(2)
#: A set with dozens of timers could keep bots busy for hours.
LONGEST_TRIAL_MS = 15 * 60 * 1000
_Seed = Annotated[int, Meta(ge=0, le=2**53)]


class _Draft(Struct):
    draft: TileSet
    language: str = "en"
    scenario: int = 1
    seed: _Seed = 0


class _Text(Struct):
    text: str
    language: str = "en"


class _Model(Struct):
    seed: _Seed
    like: Sketch | None = None


class Stock(Struct):
    """The built-in tiles, and the set that a new draft begins as."""

    tiles: list[Sketch]
    draft: TileSet


class Trial(Struct):
    won: bool
    #: It was stopped, and is neither won nor lost.
    too_long: bool
    clock_ms: int


class Imported(Struct):
    draft: TileSet | None
    problems: list[str]


def _stock(_: Any) -> Stock:
    return Stock(FORMAT.sketches, TileSet(tuple(FORMAT.sketches[:SMALLEST_MALL]), (OwnScenario(),)))


def _generate(asked: _Model) -> Sketch:
    """Another maze around the spaces of a tile, or of a built-in one that no scenario has a need of."""
    random = Rng.seeded(asked.seed).stream()
    if asked.like is None:
        spare = [tile for tile in spaces_of(FORMAT.sketches) if not tile.is_start]
        spare = [tile for tile in spare if not tile.all("item", "exit", "ball", "camera")]
        return sketch_of(redraw(random.pick(spare), random))
    if tile_faults(1, asked.like):
        raise IllegalAction("mall.mend_first")
    model = tile_of(1, asked.like)
    if (tile := redraw(model, random)) is model:
        raise IllegalAction("mall.no_other_maze")
    return sketch_of(tile)


def _playable(asked: _Draft) -> Content:
    for fault in asked.draft.verdict().faults:
        raise IllegalAction(fault.key, **fault.values)
    return asked.draft.content()


def _try(asked: _Draft) -> Trial:
    """One game of four easy bots, which stand in for people."""
    rules, options = MagicMaze(), {"edition": 2, "scenario": asked.scenario}
    match = Match(rules, make_setup(rules, 4, asked.seed, options, content=_playable(asked)))
    bots = [Teammate("easy", 4 * asked.seed + seat) for seat in range(4)]
    match.set_bots(range(4))
    while not match.result and match.clock_ms < LONGEST_TRIAL_MS:
        for seat in match.to_act:
            if (legal := match.legal(seat)) and (action := bots[seat].choose(match.typed_view(seat), legal)):
                match.play(seat, action)
        if not match.result:
            match.advance(PACES["steady"])
    won = bool(match.result and match.result.winners)
    return Trial(won, not match.result, match.clock_ms)


def _export(asked: _Draft) -> str:
    from mazehall.packs.toml_writing import as_toml

    cards = [*map(tile_card, asked.draft.tiles), *map(scenario_card, asked.draft.scenarios)]
    return as_toml(FORMAT, cards, _known(asked.language))


def _import(asked: _Text) -> Imported:
    try:
        return Imported(FORMAT.draft(read_pack(asked.text.encode(), [FORMAT], "set.toml", "utf-8")), [])
    except PackError as error:
        # The usual words for an empty pack speak of a spreadsheet's rows.
        problems = [Problem("mall.file.empty") if p.key == "pack.no_cards" else p for p in error.problems]
        if all(problem.key == "pack.unknown_kind" for problem in problems):
            problems = [problems[0], Problem("mall.file.other_game")]
        return Imported(None, [problem.describe(_known(asked.language)) for problem in problems])


def _known(language: str) -> str:
    return language if language in languages() else "en"


def _task(shape: type[T], do: Callable[[T], Any]) -> Callable[[Any], Any]:
    return lambda body: do(convert(body, shape))


TASKS: Mapping[str, Callable[[Any], Any]] = {
    "stock": _stock,
    "check": _task(_Draft, lambda asked: asked.draft.verdict()),
    "generate": _task(_Model, _generate),
    "try": _task(_Draft, _try),
    "keep": _task(_Draft, _playable),
    "export": _task(_Draft, _export),
    "import": _task(_Text, _import),
    "link": _task(_Draft, lambda asked: links.write(asked.draft)),
    "follow": _task(_Text, lambda asked: links.read(asked.text)),
}
TYPES = (Stock, Trial, Imported, Verdict)
FACTS = {
    "SIGNS": drawings.FEATURES,
    "SHOP": drawings.SHOP,
    "STROKES": {"way": drawings.WAY, "wall": drawings.WALL, "passage": drawings.PASSAGE},
    "EDGES": drawings.EDGES,
    "DOORS": grid.DOOR,
    "MOST": {"tiles": MAX_TILES, "scenarios": MAX_SCENARIOS, "name": NAME_LENGTH, "lesson": LESSON_LENGTH},
}
