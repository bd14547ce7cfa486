"""The co-op game for a learning agent."""

from __future__ import annotations

from mazehall.encoding import Encoding, Feature, Layout, blocks
from mazehall.engine import Json
from mazehall.games.sliding.coop.editions import EDITIONS, MESSES
from mazehall.games.sliding.coop.state import CARDS, COLOURS
from mazehall.games.sliding.coop.view import CoopView
from mazehall.games.sliding.encoding import BOARD, FIRST_MOVE, OPEN_SIDES, SHIFTS, Planes, from_viewer
from mazehall.games.sliding.shifting import GRID

_ROLLS = ("goblin", "theft", "event")
_FIRST, _ACTIONS = blocks(
    shift=FIRST_MOVE, move=49, jump=49, scare=4, end=1, **{"pass": 1}, cancel_roll=1, cancel_event=1
)


def _layout(**more: Feature) -> Layout:
    return Layout(
        (7, 7),
        **BOARD,
        spare=Feature(4),
        portals=Feature(4),
        goblins=Feature(),
        tokens=Feature(),
        done=Feature(2),
        cards=Feature(4, CARDS),
        character=Feature(4),
        tickets=Feature(4),
        omen=Feature(len(_ROLLS) + 5),
        omen_cells=Feature(),
        **more,
    )


class CoopEncoding(Encoding[CoopView]):
    layout = _layout()
    actions = _ACTIONS
    waits = True
    #: The effects that have a plane. A pack's event lights each of those that it has.
    events = EDITIONS[1].events

    def observe(self, view: CoopView) -> bytearray:
        portals, threat = view.portals, view.omen if view.asking else None
        planes = Planes(
            self.layout,
            view,
            spare=OPEN_SIDES[view.spare],
            done=[view.has_slid, view.has_moved],
            cards=[view.collected, view.stolen, view.deck, view.may_lose],
            character=[colour == from_viewer(view, view.characters)[0] for colour in COLOURS],
            tickets=[colour in view.tickets for colour in COLOURS],
            omen=[kind in view.verbs_of(threat.kind) for kind in _ROLLS + self.events] if threat else [],
            **self.more_facts(view),
        )
        for index, colour in enumerate(COLOURS):
            if place := portals[colour]:
                planes.mark("portals", place, index)
                if colour in view.goblins:
                    planes.mark("goblins", place)
        for cell in filter(None, view.tokens):
            planes.mark("tokens", cell)
        if threat:
            for cell in filter(None, [*threat.cells, portals[threat.portal] if threat.portal else None]):
                planes.mark("omen_cells", cell)
        return planes.values

    def more_facts(self, view: CoopView) -> dict[str, list[bool]]:
        return {}

    def progress(self, view: CoopView) -> int:
        return view.collected - view.stolen

    def numbers(self, legal: list[Json], view: CoopView) -> list[int]:
        return [*map(_number, legal)]

    def may_wait(self, view: CoopView) -> bool:
        """Blue may spend its ticket in another's turn, but need not."""
        return view.seat != view.turn and not view.asking


class SecondEncoding(CoopEncoding):
    version = 1
    events = EDITIONS[2].events
    layout = _layout(buried=Feature(len(MESSES)))

    def more_facts(self, view: CoopView) -> dict[str, list[bool]]:
        return {"buried": [mess in view.buried for mess in MESSES]}


def _number(action: Json) -> int:
    match kind := action["type"]:
        case "shift":
            return SHIFTS[action["side"]][action["line"]][action["tile"]]
        case "move" | "jump":
            return _FIRST[kind] + GRID.cell_at(action["to"])
        case "scare":
            return _FIRST[kind] + COLOURS.index(action["goblin"])
    return _FIRST[kind]
