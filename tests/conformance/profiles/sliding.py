from msgspec.structs import replace

from tests.conformance.driver import Profile


def other_cards(race, viewer, chance):
    """Deal anew every card that the viewer cannot see, those left in the box included."""
    known = {*(race.cards(viewer) if viewer is not None else ()), *(c for cards in race.found for c in cards)}
    unknown = [card for card in range(16 if len(race.maze.tiles) == 25 else 24) if card not in known]
    chance.shuffle(unknown)
    hands = tuple(tuple(card if card in known else unknown.pop() for card in hand) for hand in race.hands)
    return replace(race, hands=hands)


def other_decks(game, viewer, chance):
    """The team knows an event that is drawn and not yet played, and those that went under the deck."""
    deck = game.event_deck
    top, bottom = int(bool(game.asking) and game.threat.kind in deck), 5 - game.buried
    events = (*deck[:top], *chance.sample(deck[top:bottom], bottom - top), *deck[bottom:])
    return replace(game, deck=tuple(chance.sample(game.deck, len(game.deck))), event_deck=events)


PROFILES = [
    Profile(
        "labyrinth",
        [
            {"players": 2},
            {
                "players": 4,
                "options": {"open_hand": True, "handicap": [1, 3, 5, 3], "first": 2, "finish_round": True},
            },
        ],
        other_cards,
        checked_steps=100,
    ),
    Profile(
        "labyrinth-travel",
        [
            {"players": 2},
            {
                "players": 3,
                "options": {"push": "edge", "handicap": [2, 6, 4], "first": "random", "finish_round": True},
            },
        ],
        other_cards,
        checked_steps=100,
    ),
    Profile(
        "labyrinth-coop",
        [
            {"players": 1},
            {"players": 4, "options": {"tickets": True, "setup_slide": True, "may_lose": 9, "first": 3}},
            {
                "players": 3,
                "options": {
                    "edition": 2,
                    "tickets": True,
                    "may_lose": 9,
                    "characters": ["purple", "yellow", "blue"],
                },
            },
        ],
        other_decks,
        checked_steps=100,
        signals=[{"type": "point", "at": [1, 1]}, {"type": "ask", "when": "danger"}, {"type": "stop"}],
    ),
]
