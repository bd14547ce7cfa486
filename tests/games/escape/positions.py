"""Matches whose decks and cast are stacked for a test."""

from msgspec.structs import replace

import mazehall

# Seat 0 leads. With eight players the seats hold these characters, in this order.
RABBIT, DUCK, MOUSE, RACCOON, FISH, YAK, ROBIN, ZEBRA = range(8)
REVEAL, SKIP, END_TALK, PASS = ({"type": name} for name in ("reveal", "skip", "end_talk", "pass"))
SECOND = {"edition": 2}
WIDE_GATE, KEYHOLE = "The wide gate", "The keyhole"  # Totals of 10 to 20, and of 15 to 18.


def stacked(players=4, tiles=("chamber",) * 6, challenge=WIDE_GATE, cast=None, options=None, **changes):
    match = mazehall.new("escape", players=players, seed=1, options=options)
    game, cast = match.state, tuple(cast or range(players))
    top = [card.title.en for card in game.box.challenge].index(challenge)
    stack = {
        "cast": cast,
        "hands": tuple(game.box.character[place].hand for place in cast),
        "tiles": (*tiles, "exit"),
        "challenges": (top,) * 11 + ((top + 1) % 12,),
        "leader": 0,
    }
    match.state = replace(game, **stack | changes)
    return match


def challenged(players=4, **how):
    match = stacked(players, **how)
    match.play(0, REVEAL)
    return match


def play(card):
    return {"type": "play", "card": card}


def discard(card):
    return {"type": "discard", "card": card}


def pick(match, cards):
    """One card for each seat in turn. A card in brackets is discarded, and a dash picks nothing."""
    for seat, card in enumerate(cards.split()):
        if card != "-":
            match.play(seat, discard(card[1:-1]) if card[0] == "(" else play(card))


def finish_discussion(match):
    chair = match.view(None)["chair"]
    match.play(chair, {"type": "choose_point", "point": 0})
    match.play(chair, END_TALK)


def seen(match, *keys, seat=None):
    view = match.view(seat)
    return view[keys[0]] if len(keys) == 1 else tuple(view[key] for key in keys)


def types(match, seat):
    return {action["type"] for action in match.legal(seat)}
