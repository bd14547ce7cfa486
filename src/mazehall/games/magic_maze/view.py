"""The table as all see it. Only the order of the tiles and of the solo cards is secret."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.magic_maze.glass import timers_barred
from mazehall.games.magic_maze.grid import HEROES, beyond, corner
from mazehall.games.magic_maze.mall import Laid, Mall
from mazehall.games.magic_maze.reach import working_teleports
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.tiles import Tile

_WHEN_SPENT = {"timer": "used", "ball": "ball_used", "camera": "camera_off"}


def view(state: Heist, seat: int | None) -> Json:
    nudge = state.nudge
    face_up = "face_up" in state.rules and state.deck
    return {
        "seat": seat,
        "scenario": state.options.scenario,
        "rules": list(state.rules),
        "heroes": {hero: cell and [*cell] for hero, cell in zip(HEROES, state.heroes, strict=True)},
        "cards": [list(card) for card in state.cards],
        "face_down": len(state.face_down),
        **floor_plan(state.mall, state.spent),
        "tiles_left": len(state.deck),
        "next_tile": tile_plan(state.deck[0], state.spent) if face_up else None,
        "teleports": [[*space.at] for space in working_teleports(state)],
        "timers_barred": timers_barred(state),
        "second_sight": state.second_sight,
        "stolen": state.stolen,
        "may_talk": state.may_talk,
        "pawn": nudge and nudge.seat,
        "nudge": nudge and {"by": nudge.by, "at_ms": nudge.at_ms},
        "sand_ms": state.sand_ms,
        "glass_ms": state.glass_ms,
        "refills": state.refills,
        "clock_ms": state.clock_ms,
        "flips": [{"at_ms": f.at_ms, "before_ms": f.before_ms, "after_ms": f.after_ms} for f in state.flips],
        "found_at_ms": state.found_at_ms,
        "stolen_at_ms": state.stolen_at_ms,
        "acted_at_ms": state.acted_at_ms,
        "stalled_ms": state.stalled_ms,
        "actions": list(state.actions),
        "bots": list(state.bots),
        "leads": {
            lead.hero: {
                "seat": lead.seat,
                "action": lead.action,
                "from": [*lead.origin],
                "to": [*lead.to],
                "at_ms": lead.at_ms,
            }
            for lead in state.leads
        },
    }


def floor_plan(mall: Mall, spent: tuple[int, ...] = ()) -> Json:
    """All that it takes to draw a mall."""
    squares = mall.squares.values()
    return {
        "cells": [
            {
                "at": [*square.at],
                "open": square.open,
                "kind": _WHEN_SPENT.get(square.kind, square.kind) if square.tile in spent else square.kind,
                "colour": square.colour,
                "escalator": square.escalator and [*square.escalator],
            }
            for square in squares
        ],
        "tiles": [
            {
                "number": laid.tile.number,
                "at": [*corner(laid.slot)],
                "start": laid.tile.is_start,
                "tint": laid.tile.tint,
            }
            for laid in mall.laid
        ],
        "doors": [{"at": [*d.at], "side": d.side, "colour": d.colour} for d in mall.open_doors.values()],
        "passages": [
            [[*square.at], [*beyond(square.at, side)]]
            for square in squares
            for side in square.small
            if side in "ES"
        ],
    }


def tile_plan(tile: Tile, spent: tuple[int, ...] = ()) -> Json:
    """One tile by itself, with its entrance in the south."""
    return floor_plan(Mall((Laid(tile, (0, 0)),)), spent)
