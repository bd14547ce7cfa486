"""A view of the co-op game as text and as SVG."""

from __future__ import annotations

from mazehall.drawing import art
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding.coop.look import LIVERIES
from mazehall.games.sliding.coop.view import CoopView
from mazehall.games.sliding.look import FOREST


def text(view: CoopView) -> str:
    portals = {colour: cell for colour, cell in view.portals.items() if cell}
    lines = draw.board_text(view, {cell: colour[0].upper() for colour, cell in portals.items()})
    lines.append(f"Spare: {view.spare}")
    for colour, cell in portals.items():
        lines.append(
            f"{colour.title()} portal at {[*cell]}" + (", with its goblin" * (colour in view.goblins))
        )
    return "\n".join([*lines, *draw.seats_text(view, _notes(view)), ", ".join(_tally(view))])


def svg(view: CoopView) -> str:
    liveries, side = [LIVERIES[colour] for colour in view.characters], draw.side_of(view)
    parts = [*draw.board(view, FOREST)]
    parts += [
        draw.on(cell, draw.treasure("castle", token, 38)) for token, cell in enumerate(view.tokens) if cell
    ]
    for colour, cell in view.portals.items():
        if cell:
            lurking = art.at(30, -26, goblin(colour), scale=0.85) if colour in view.goblins else ""
            parts.append(draw.on(cell, portal(colour, view.portal_cards[colour]), lurking))
    parts += [*draw.pawns(view, liveries), *draw.seats(view, liveries, _notes(view))]
    parts += [
        art.label(line, side + 36, 450 + 42 * row, 27, bold=True) for row, line in enumerate(_tally(view))
    ]
    parts.append(draw.spare(view, view.spare, FOREST))
    return art.picture(side + draw.PANEL, side, parts, "Labyrinth Co-op", scale=0.6)


def portal(colour: str, card: int | None = None) -> str:
    return (
        art.disc(43, LIVERIES[colour][0], stroke="#ffffff", stroke_width=4)
        + art.at(0, 0, art.icon("vortex", 62, "#ffffff"), opacity=0.45)
        + ("" if card is None else draw.treasure("castle", card, 46))
        + art.at(-31, 31, art.badge(LIVERIES[colour]))
    )


def goblin(colour: str) -> str:
    return draw.drawing(f"goblin-{colour}", 76)


def _notes(view: CoopView) -> list[str]:
    return [colour + ", ticket" * (colour in view.tickets) for colour in view.characters]


def _tally(view: CoopView) -> list[str]:
    return [f"{view.collected} collected", f"{view.stolen} stolen", f"{view.deck} in the deck"]
