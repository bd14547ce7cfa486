"""The games that a test of some optional part applies to."""

from mazehall.games import GAME_IDS, find_game


def games_with(part):
    return [game for game in GAME_IDS if getattr(find_game(game), part)]
