"""A view of the classic game as text and as SVG."""

from __future__ import annotations

from mazehall.drawing import art
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding.classic.view import ClassicView
from mazehall.games.sliding.look import CASTLE


def text(view: ClassicView) -> str:
    blocked = view.blocked
    barred = f" (not from the {blocked.side} on line {blocked.line})" if blocked else ""
    seats = draw.seats_text(view, draw.race_notes(view))
    return "\n".join([*draw.board_text(view), f"Spare: {view.spare}{barred}", *seats])


def svg(view: ClassicView) -> str:
    liveries, side = draw.race_liveries(view), draw.side_of(view)
    *laid, on_spare = (_printed(view, view.treasures[tile]) for tile in view.tile_ids)
    parts = [
        *draw.board(view, CASTLE, view.blocked),
        *(draw.on(divmod(cell, 7), printed) for cell, printed in enumerate(laid) if printed),
        *(draw.on(home, art.badge(livery, 23)) for home, livery in zip(view.homes, liveries, strict=True)),
        *(draw.on(cell, draw.ring()) for cell in view.wanted if not view.cards),
        *draw.pawns(view, liveries),
        *draw.seats(view, liveries, draw.race_notes(view)),
        draw.spare(view, view.spare, CASTLE, on_spare),
    ]
    return art.picture(side + draw.PANEL, side, parts, "Labyrinth", scale=0.6)


def _printed(view: ClassicView, treasure: int | None) -> str:
    if treasure is None:
        return ""
    return (draw.ring() if treasure in view.cards else "") + draw.treasure("castle", treasure)
