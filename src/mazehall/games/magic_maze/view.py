"""The table as all see it. Only the order of the tiles and of the solo cards is secret."""

from __future__ import annotations

from typing import Literal

from msgspec.structs import asdict, replace

from mazehall.engine import part
from mazehall.games.magic_maze import talk
from mazehall.games.magic_maze.campaign import Switch
from mazehall.games.magic_maze.glass import items_wired, timers_barred, timers_left, unspent, working_timers
from mazehall.games.magic_maze.grid import HEROES, WARRIOR, Cell, Hero, Power
from mazehall.games.magic_maze.plan import Plan, floor_plan, tile_plan
from mazehall.games.magic_maze.reach import working_teleports
from mazehall.games.magic_maze.state import Custom, Flip, Heist, Lead, Nudge

Task = Literal["explore", "cameras", "unwire", "steal", "steal_swapped", "find_exit", "escape"]


class View(Plan, frozen=True, kw_only=True):
    seat: int | None
    scenario: int
    rules: tuple[Switch, ...]
    custom: Custom | None
    practice: bool
    task: Task
    heroes: dict[Hero, Cell | None]
    cards: tuple[tuple[Power, ...], ...]
    face_down: int
    tiles_left: int
    next_tile: Plan | None
    teleports: tuple[Cell, ...]
    timers: tuple[Cell, ...]
    #: After a move that enters none of these, the longer moves that were legal can be finished.
    halts: tuple[Cell, ...]
    timers_barred: bool
    timers_left: int
    second_sight: bool
    stolen: bool
    may_talk: bool
    silence: str | None
    talk_breaks: bool
    signals: tuple[talk.SignalName, ...]
    pawn: int | None
    nudge: Nudge | None
    stare: Nudge | None
    sand_ms: int
    glass_ms: int
    refills: int
    clock_ms: int
    flips: tuple[Flip, ...]
    found_at_ms: int | None
    stolen_at_ms: int | None
    acted_at_ms: int
    stalled_ms: int
    actions: tuple[int, ...]
    bots: tuple[int, ...]
    bots_follow: bool
    #: The table holds its bots until a person acts or urges one of them.
    bots_wait: bool
    leads: dict[Hero, Lead]


def view(state: Heist, seat: int | None) -> View:
    return replace(_shared(state), seat=seat)


@part
def _shared(state: Heist) -> View:
    timers = tuple(square.at for square in working_timers(state))
    exits = tuple(square.at for square in state.mall.all("exit")) if state.stolen else ()
    return View(
        **asdict(floor_plan(state.mall, state.spent)),
        seat=None,
        scenario=state.options.scenario,
        rules=state.rules,
        custom=state.custom,
        practice=state.practice,
        task=_task(state),
        heroes=dict(zip(HEROES, state.heroes, strict=True)),
        cards=state.cards,
        face_down=len(state.face_down),
        tiles_left=len(state.deck),
        next_tile=tile_plan(state.deck[0], state.spent) if "face_up" in state.rules and state.deck else None,
        teleports=tuple(square.at for square in working_teleports(state)),
        timers=timers,
        halts=timers + exits,
        timers_barred=timers_barred(state),
        timers_left=timers_left(state),
        second_sight=state.second_sight,
        stolen=state.stolen,
        may_talk=state.may_talk,
        silence=talk.silence(state),
        talk_breaks=talk.has_breaks(state),
        signals=talk.signals(state),
        pawn=state.nudge.seat if state.nudge else None,
        nudge=state.nudge,
        stare=state.stare,
        sand_ms=state.sand_ms,
        glass_ms=state.glass_ms,
        refills=state.refills,
        clock_ms=state.clock_ms,
        flips=state.flips,
        found_at_ms=state.found_at_ms,
        stolen_at_ms=state.stolen_at_ms,
        acted_at_ms=state.acted_at_ms,
        stalled_ms=state.stalled_ms,
        actions=state.actions,
        bots=state.bots,
        bots_follow=state.edition.bots_follow,
        bots_wait=bool(state.bots) and talk.bots_must_wait(state),
        leads={lead.hero: lead for lead in state.leads},
    )


def _task(state: Heist) -> Task:
    """What the team should be doing now."""
    if timers_barred(state) and unspent(state, "timer") and timers_left(state) and state.cell_of(WARRIOR):
        return "cameras"
    exits = {square.colour for square in state.mall.all("exit")}
    exits_found = None in exits or len(exits) == len(HEROES)
    if state.stolen:
        return "escape" if exits_found else "find_exit"
    if len(state.mall.all("item")) < len(HEROES) or not exits_found:
        return "explore"
    if items_wired(state):
        return "unwire"
    return "steal_swapped" if "swapped_items" in state.rules else "steal"
