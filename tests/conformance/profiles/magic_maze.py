from msgspec.structs import replace

from tests.conformance.driver import Profile


def disguise(state, viewer, chance):
    shown = 1 if "face_up" in state.rules else 0
    hidden = state.deck[shown:]
    return replace(
        state,
        deck=(*state.deck[:shown], *chance.sample(hidden, len(hidden))),
        face_down=tuple(chance.sample(state.face_down, len(state.face_down))),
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
