"""Magic Maze, with all that goes with its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from mazehall.descriptor import Choices, Game, LivePlay, Lobby, Page, Preset
from mazehall.engine import Content, Edition, IllegalAction
from mazehall.engine.match import Artist
from mazehall.games.magic_maze import COLOUR, grid, inputs, looks, review, talk
from mazehall.games.magic_maze.bots.teammate import Teammate
from mazehall.games.magic_maze.campaign import SCENARIOS, SWITCHES, standard_box
from mazehall.games.magic_maze.editions import EDITIONS
from mazehall.games.magic_maze.making import editor
from mazehall.games.magic_maze.making.pack import MallFormat, Outline
from mazehall.games.magic_maze.plan import WHEN_SPENT
from mazehall.games.magic_maze.rules import MagicMaze
from mazehall.games.magic_maze.state import LOW_SAND_MS, Heist

if TYPE_CHECKING:
    from datetime import date

    from mazehall.drawing.paper import Kit, Say
    from mazehall.encoding import Encoding

RULES = MagicMaze()
#: Alone, most actions only turn a card, so a bot plays that many times faster.
SOLO_HASTE = 4
# With this seed the learner is the explorer, and every hero starts one step from its own door.
TUTORIAL = Preset(
    players=2,
    seed=52,
    options={"sand": 600},
    position={"deck": [5, 6, 7, 8, 9], "refills": inputs.MOST_REFILLS},
    level="hard",
)


class _Live(LivePlay[Heist]):
    def bot_pause(self, state: Heist, seat: int) -> int:
        return inputs.PACES[state.options.pace] // (SOLO_HASTE if state.solo else 1)

    def holds_bots(self, state: Heist) -> bool:
        return talk.bots_must_wait(state)

    def check_chat(self, state: Heist, seat: int | None, text: str) -> None:
        if refusal := talk.silence(state):
            raise IllegalAction(refusal)


def _choices(players: int) -> Choices:
    return {"sand": (60, 90, 120, 150, 180, 240, 300, 420, 600)}


def _facts() -> dict[str, Any]:
    return {
        "HEROES": grid.HEROES,
        "SIDES": get_args(grid.Side),
        "STEP": grid.STEP,
        "DIRECTION": grid.DIRECTION,
        "TILE_SIZE": grid.SIZE,
        "ENTRANCE": {"at": grid.DOOR[grid.ENTRANCE], "side": grid.ENTRANCE},
        "SPENT_KINDS": [*WHEN_SPENT.values()],
        "SWITCHES": SWITCHES,
        "LAST_SCENARIO": SCENARIOS,
        "CAMPAIGNS": {str(edition): _campaign(edition) for edition in EDITIONS},
        **editor.FACTS,
        "LOW_SAND_MS": LOW_SAND_MS,
        "WALL": looks.WALL,
        "FLOOR": looks.FLOOR,
        "LOOKS": looks.LOOKS,
        "SPACE_ICONS": looks.SPACE_ICONS,
        "POWER_ICONS": looks.POWER_ICONS,
    }


def _campaign(edition: Edition) -> dict[str, Any]:
    """For the lobby: where its sentences are, and the tiles, timers and switches of each scenario."""
    outlines = MallFormat(edition).outline(standard_box(edition))
    return {
        "lessons": EDITIONS[edition].lessons,
        "tiles": [outline.tiles for outline in outlines],
        "timers": [outline.timers for outline in outlines],
        "rules": [outline.rules for outline in outlines],
    }


def _in_second_edition(preset: Preset) -> Preset:
    return replace(preset, options=preset.options | {"edition": 2})


def _daily(day: date) -> Preset:
    return Preset(players=2, seed=day.toordinal(), options={"mall": "random"}, level="hard")


def _artist() -> Artist:
    from mazehall.games.magic_maze import picture

    return picture


def _encoding() -> Encoding[Any]:
    from mazehall.games.magic_maze.encoding import HeistEncoding

    return HeistEncoding()


def _second_encoding() -> Encoding[Any]:
    from mazehall.games.magic_maze.encoding import SecondHeistEncoding

    return SecondHeistEncoding()


def _print_kit(content: Content | None, options: Any, say: Say) -> Kit:
    from mazehall.games.magic_maze.print_kit import kit

    return kit(content or standard_box(options.edition), options, say)


_FIRST = Game(
    rules=RULES,
    bot=Teammate,
    lobby=Lobby(_choices, daily_for_groups=True),
    colour=COLOUR,
    cooperative=True,
    page=Page(types=(review.Wait, Outline, *editor.TYPES), facts=_facts, colours=looks.CSS_COLOURS),
    live=_Live(),
    tutorial=TUTORIAL,
    daily=_daily,
    cards=MallFormat(1),
    drafts=editor.TASKS,
    figures=review.figures,
    remarks=review.remarks,
    artist=_artist,
    encoding=_encoding,
    print_kit=_print_kit,
)
GAME = replace(
    _FIRST,
    second_edition=replace(
        _FIRST,
        tutorial=_in_second_edition(TUTORIAL),
        daily=lambda day: _in_second_edition(_daily(day)),
        cards=MallFormat(2),
        encoding=_second_encoding,
    ),
)
