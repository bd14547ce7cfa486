"""The classic game on paper."""

from __future__ import annotations

from mazehall.drawing.art import badge
from mazehall.drawing.paper import Component, Face, Kit, Piece, Say, board_halves
from mazehall.engine import Content
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding import printed
from mazehall.games.sliding.board import TILES
from mazehall.games.sliding.classic import COLOUR
from mazehall.games.sliding.classic.rules import ClassicOptions
from mazehall.games.sliding.look import CASTLE
from mazehall.games.sliding.shifting import CORNERS, FIXED, LOOSE_TILES

LOOK = printed.pale(CASTLE)


def kit(content: Content | None, options: ClassicOptions, say: Say) -> Kit:
    numbers = range(len(draw.hoard("castle")))
    treasures = (draw.treasure("castle", number, 40) for number in numbers)
    homes = {cell: badge(livery, 22) for cell, livery in zip(CORNERS, printed.LIVERIES, strict=True)}
    marks = {cell: homes.get(cell) or next(treasures) for cell in FIXED}
    fixed = [Piece(printed.tile(sides, LOOK, marks[cell], fixed=True)) for cell, sides in FIXED.items()]
    # The treasures that are left go on the six Ts, and then on corners.
    loose = [
        Piece(printed.tile(sides, LOOK, "" if sides == TILES["│"] else next(treasures, "")))
        for sides in reversed(LOOSE_TILES)
    ]
    cards = (printed.treasure_card("castle", number, COLOUR, say) for number in numbers)
    size = (printed.TILE, printed.TILE)
    components = [
        board_halves(say("print.board_halves"), Face(printed.large_board(LOOK, marks))),
        Component(say("sliding_print.loose_tiles"), size, loose),
        Component(say("sliding_print.fixed_tiles"), size, fixed),
        printed.pawns(printed.LIVERIES, say),
        printed.treasure_cards(cards, say),
    ]
    rules = "sliding.classic.rules"
    own = "sliding_print.classic"
    deal = say(f"{own}.deal", count=options.cards) if options.cards else say(f"{own}.deal_all")
    look = say(f"{own}.open_hand" if options.open_hand else f"{own}.top_card")
    variants = [f"{own}.shorter"] * (not options.cards) + [f"{own}.children"] * (not options.open_hand)
    variants += ["sliding_print.finish_round"] * (not options.finish_round)
    sections = [
        say.section("print.goal", f"{rules}.goal"),
        say.section("print.setup", "sliding_print.gluing", f"{own}.setup", deal=deal, look=look),
        say.section(f"{rules}.shift_title", f"{rules}.shift"),
        say.section(f"{rules}.walk_title", f"{rules}.walk"),
        say.section("print.end", f"{rules}.home", *["sliding_print.round_finished"] * options.finish_round),
        say.section("print.variants", *variants),
    ]
    return Kit(COLOUR, say("sliding_print.bring"), sections, components)
