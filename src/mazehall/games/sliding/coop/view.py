"""What the team sees: everything but the order of the two decks."""

from __future__ import annotations

from mazehall.engine import Json
from mazehall.games.sliding.coop.die import FACES
from mazehall.games.sliding.coop.events import shown_threat
from mazehall.games.sliding.coop.jumping import jumps
from mazehall.games.sliding.coop.state import COLOURS, Coop
from mazehall.games.sliding.maze import homes_of
from mazehall.games.sliding.shifting import CORNERS, GRID


def routes(game: Coop, seat: int | None) -> list[Json]:
    if seat != game.turn or game.has_moved or game.asking or game.over:
        return []
    maze = game.maze
    over_walls = jumps(maze, maze.pawns[seat]) if game.holder("red") == seat else {}
    return maze.routes(seat) + [{"type": "jump", "path": maze.path(way)} for way in over_walls.values()]


def view(game: Coop, seat: int | None) -> Json:
    maze, players = game.maze, len(game.maze.pawns)
    characters = game.options.characters[:players]
    open_cells = sorted(cell for cell in game.portals if cell is not None)
    return {
        **maze.shown(),
        "pawns": maze.path(maze.pawns),
        "turn": game.turn,
        "wanted": [] if seat is None else maze.path(open_cells),
        "routes": routes(game, seat),
        "seat": seat,
        "homes": maze.path([CORNERS[home] for home in homes_of(players)]),
        "characters": [*characters],
        "portals": dict(zip(COLOURS, map(_place, game.portals), strict=True)),
        "portal_cards": dict(zip(COLOURS, game.held, strict=True)),
        "goblins": [colour for colour, out in zip(COLOURS, game.goblins, strict=True) if out],
        "tokens": [*map(_place, game.tokens)],
        "collected": len(game.collected),
        "stolen": len(game.stolen),
        "collected_cards": [*game.collected],
        "stolen_cards": [*game.stolen],
        "deck": len(game.deck),
        "may_lose": game.options.may_lose,
        "doomed": game.doomed,
        "die": FACES[game.face],
        "omen": game.threat and shown_threat(game.threat),
        "asking": game.asking,
        "tickets": [*game.tickets],
        "quiet": [*game.quiet],
        "has_slid": game.has_slid,
        "has_moved": game.has_moved,
        "turns": game.turns,
    }


def _place(cell: int | None) -> list[int] | None:
    return None if cell is None else GRID.place(cell)
