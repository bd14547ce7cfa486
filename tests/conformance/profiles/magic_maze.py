from msgspec.structs import replace

from tests.conformance.driver import Profile


def disguise(state, viewer, chance):
    shown = 1 if "face_up" in state.rules else 0
    hidden = [tile for tile in state.deck[shown:] if tile.number not in state.returned]
    deck = (*state.deck[:shown], *chance.sample(hidden, len(hidden)), *state.deck[shown + len(hidden) :])
    cards = state.face_down
    return replace(
        state, deck=deck, face_down=cards if state.turned_over else tuple(chance.sample(cards, len(cards)))
    )


PROFILES = [
    Profile(
        "magic-maze",
        tables=[
            {"players": 4},
            {"players": 1, "options": {"scenario": 18, "flip": "onto", "sand": 90}},
            {"players": 6, "options": {"scenario": 19, "talk": "always"}},
            {"players": 3, "options": {"scenario": 19, "mall": "random", "sand": 60, "edition": 2}},
        ],
        disguise=disguise,
        checked_steps=100,
        signals=[{"type": "stare", "seat": 0}, {"type": "pawn", "seat": 1}],
    )
]
