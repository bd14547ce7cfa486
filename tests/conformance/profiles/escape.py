from msgspec.structs import replace

from mazehall.games.escape.cards import in_order
from tests.conformance.driver import Profile


def disguise(state, viewer, chance):
    """Shuffles every deck, and deals each other player's cards afresh between hand, pile and pick."""

    def shuffled(items):
        return tuple(chance.sample(items, len(items)))

    hands, piles, trial = list(state.hands), list(state.piles), state.trial
    for seat in state.seats:
        if seat != viewer:
            cards, size = shuffled(hands[seat] + piles[seat]), len(hands[seat])
            hands[seat], piles[seat] = in_order(cards[:size]), cards[size:]
            if trial and (pick := trial.picks.pick_of(seat)):
                other = replace(pick, cards=cards[: len(pick.cards)])
                trial = replace(trial, picks=trial.picks.choose(seat, other))
    # A challenge that was redrawn is known to lie under the deck.
    unseen = len({*state.challenges} - {faced.challenge for faced in state.faced})
    return replace(
        state,
        hands=tuple(hands),
        piles=tuple(piles),
        trial=trial,
        tiles=(*shuffled(state.tiles[:-1]), "exit"),
        challenges=shuffled(state.challenges[:unseen]) + state.challenges[unseen:],
        trades=tuple(t if viewer in t.seats else replace(t, cards=("AS", "AS")) for t in state.trades),
        faced=tuple(replace(faced, hands=tuple(hands)) for faced in state.faced),
        discussions=shuffled(state.discussions),
        chit_chats=shuffled(state.chit_chats),
    )


PROFILES = [
    Profile(
        "escape",
        tables=[
            {"players": 4},
            {"players": 8, "options": {"courts": "ten", "time_scale": 0.2, "fail_at": 40}},
            {"players": 6, "options": {"edition": 2, "deck": "everyday"}},
        ],
        disguise=disguise,
        checked_steps=120,
        signals=[{"type": "say", "phrase": "low"}, {"type": "spoke", "seat": 1}, {"type": "ask", "seat": 1}],
    )
]
