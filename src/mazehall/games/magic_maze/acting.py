"""Playing one action. Actions count in the order in which they arrive."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from mazehall.engine import Event, IllegalAction
from mazehall.games.magic_maze import exploring, glass, talk
from mazehall.games.magic_maze.events import CameraBroken, CardTurned, Left, Moved, Stolen
from mazehall.games.magic_maze.grid import DIRECTION, MAGE, WARRIOR, Cell, Hero, Power, side_towards
from mazehall.games.magic_maze.inputs import Escalator, Explore, HeroAction, Move, Scry, Teleport, TurnCard
from mazehall.games.magic_maze.reach import corridor, obstacle, working_teleports
from mazehall.games.magic_maze.state import Heist, Lead

#: A gap between two actions counts as a stall from this length on.
STALL_MS = 5000


def act(state: Heist, seat: int, action: HeroAction | TurnCard, events: list[Event]) -> Heist:
    state = _note_action(talk.fall_silent(state, seat), seat)
    if isinstance(action, TurnCard):
        return _turn_card(state, events)
    if (cell := state.cell_of(action.hero)) != action.origin:
        raise IllegalAction("magic.refused.hero_moved" if cell else "magic.refused.hero_out")
    if isinstance(action, Explore | Scry):
        _check_card(state, seat, "explore")
        return exploring.explore(_forget_lead(state, action.hero), seat, action, events)
    assert isinstance(action, Move | Teleport | Escalator)
    name = _name_on_card(action)
    _check_card(state, seat, name)
    path = _path(state, action)
    for step in path:
        if refusal := obstacle(state, action.origin, step):
            raise IllegalAction(refusal)
    return _travel(
        state, Lead(action.hero, seat, name, action.origin, action.to, state.clock_ms), path, events
    )


def _note_action(state: Heist, seat: int) -> Heist:
    gap = state.clock_ms - state.acted_at_ms
    return replace(
        state,
        actions=(*state.actions[:seat], state.actions[seat] + 1, *state.actions[seat + 1 :]),
        acted_at_ms=state.clock_ms,
        stalled_ms=state.stalled_ms + (gap if gap >= STALL_MS else 0),
    )


def _turn_card(state: Heist, events: list[Event]) -> Heist:
    """An empty deck is the pile turned over, unshuffled."""
    if not state.solo:
        raise IllegalAction("magic.refused.solo_only")
    if not state.face_down:
        state = replace(state, face_down=state.pile, pile=(), turned_over=True)
    top = state.face_down[0]
    events.append(CardTurned(card=top))
    return replace(state, face_down=state.face_down[1:], pile=(*state.pile, top), cards=((top,),))


def _name_on_card(action: Move | Teleport | Escalator) -> Power:
    if not isinstance(action, Move):
        return "teleport" if isinstance(action, Teleport) else "escalator"
    if (side := side_towards(action.origin, action.to)) is None:
        raise IllegalAction("magic.refused.not_straight")
    return DIRECTION[side]


def _check_card(state: Heist, seat: int, name: Power) -> None:
    if name not in state.cards[seat]:
        raise IllegalAction(f"magic.refused.not_on_card.{name}")


def _path(state: Heist, action: Move | Teleport | Escalator) -> Sequence[Cell]:
    """The cells that the hero would enter, if no other hero were in the mall."""
    if isinstance(action, Teleport):
        if not any(
            space.at == action.to and space.colour == action.hero for space in working_teleports(state)
        ):
            raise IllegalAction(
                "magic.refused.teleports_off" if state.stolen else "magic.refused.no_teleport"
            )
        return [action.to]
    if isinstance(action, Escalator):
        if state.mall.squares[action.origin].escalator != action.to:
            raise IllegalAction("magic.refused.no_escalator")
        return [action.to]
    cells = corridor(state, action.hero, action.origin, side_towards(action.origin, action.to) or "")
    if action.to not in cells:
        raise IllegalAction("magic.refused.wall")
    return cells[: cells.index(action.to) + 1]


def _travel(state: Heist, move: Lead, path: Sequence[Cell], events: list[Event]) -> Heist:
    hero = move.hero
    events.append(Moved(seat=move.seat, hero=hero, action=move.action, origin=move.origin, to=move.to))
    state = _place(state, move.origin, move.to)
    if move.seat not in state.bots:
        state = replace(state, leads=(*_forget_lead(state, hero).leads, move))
    if hero == MAGE:
        state = replace(state, second_sight=False)

    crossed = [state.mall.squares[cell] for cell in (path if state.options.flip == "over" else path[-1:])]
    timers = [space for space in crossed if space.kind == "timer" and space.tile not in state.spent]
    if timers and glass.working_timers(state):
        state = glass.flip(_forget_lead(state, hero), hero, timers, events)
    return _arrive(state, hero, move.to, events) if state.sand_ms else state


def _arrive(state: Heist, hero: Hero, cell: Cell, events: list[Event]) -> Heist:
    space = state.mall.squares[cell]
    if space.kind == "camera" and hero == WARRIOR and space.tile not in state.spent:
        events.append(CameraBroken(at=cell))
        return replace(_forget_lead(state, hero), spent=(*state.spent, space.tile))
    if (
        space.kind == "item"
        and not state.stolen
        and _all_at_their_items(state)
        and not glass.items_wired(state)
    ):
        events.append(Stolen())
        return replace(state, stolen_at_ms=state.clock_ms, leads=())
    if space.kind == "exit" and state.stolen and space.colour in (None, hero):
        events.append(Left(hero=hero, at=cell))
        return exploring.after_leaving(_forget_lead(_place(state, cell, None), hero), events)
    return state


def _all_at_their_items(state: Heist) -> bool:
    own = "swapped_items" not in state.rules
    spaces = {hero: state.mall.squares[cell] for hero, cell in state.inside().items()}
    return all(space.kind == "item" and (space.colour == hero) == own for hero, space in spaces.items())


def _place(state: Heist, origin: Cell, to: Cell | None) -> Heist:
    return replace(state, heroes=tuple(to if cell == origin else cell for cell in state.heroes))


def _forget_lead(state: Heist, hero: Hero) -> Heist:
    """Once a hero has done what it was led to do, the last move says nothing about the next."""
    return replace(state, leads=tuple(lead for lead in state.leads if lead.hero != hero))
