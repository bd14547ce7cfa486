import pytest
from msgspec.structs import replace

import mazehall
from mazehall.lab.autoplay import play_out, take_turn
from tests.games.escape import positions
from tests.games.escape.positions import (
    DUCK,
    END_TALK,
    FISH,
    MOUSE,
    RABBIT,
    RACCOON,
    REVEAL,
    ROBIN,
    SECOND,
    WIDE_GATE,
    YAK,
    challenged,
    discard,
    play,
    seen,
    stacked,
)


def let_bots_think(match, bots, looks=4):
    for _ in range(looks):
        for seat, bot in bots.items():
            if match.view(None)["phase"] == "challenge":
                take_turn(match, seat, bot)


def bots_in(match, seats):
    match.set_bots(seats)
    return {seat: mazehall.bot("escape", "normal", seed=seat) for seat in seats}


def test_a_person_takes_a_bot_leaders_choices_and_bots_are_not_asked_to_speak():
    match = stacked(5)
    match.set_bots([0, 1, 3])
    assert (match.to_act, seen(match, "leader", "speakers")) == ([2], (0, [2, 4]))
    match.play(2, REVEAL)


def test_a_bot_goes_on_from_a_persons_pick_of_two_cards():
    match = challenged()
    match.play(0, {"type": "play_two", "cards": ["2S", "4S"]})
    match.play(1, discard("JH"))
    let_bots_think(match, bots_in(match, range(4)), looks=6)
    assert len(seen(match, "outcome")["played"]) == 4


def test_with_no_person_the_bot_leader_ends_a_talk_at_once():
    match = challenged(tiles=("empty",))
    bots = bots_in(match, range(4))
    assert bots[0].choose(match.view(0), match.legal(0)) == END_TALK


@pytest.mark.parametrize(("choice", "bots_playing"), [(play("4S"), 3), (discard("10S"), 4)])
@pytest.mark.parametrize("edition", [1, 2])
def test_bots_make_up_the_four_cards_around_a_persons_choice(choice, bots_playing, edition):
    match = challenged(7, options={"edition": edition})
    bots = bots_in(match, range(1, 7))
    let_bots_think(match, bots)
    match.play(0, choice)
    let_bots_think(match, bots)
    assert sum(card["seat"] != 0 for card in seen(match, "outcome")["played"]) == bots_playing


def test_a_bot_answers_what_people_say_and_its_own_phrase_is_true():
    def answer(phrase):
        match = challenged(challenge="The scales")
        for seat, said in ((1, "odd"), (2, "even"), (3, phrase)):
            match.signal(seat, {"type": "say", "phrase": said})
        let_bots_think(match, bots_in(match, [0]))
        return seen(match, "phrases")[0], seen(match, "pick", seat=0)["cards"][0] in ("AS", "7S", "KS")

    assert answer("odd") == ("even", False)
    assert answer("even") == ("odd", True)


@pytest.mark.parametrize("players", range(4, 9))
@pytest.mark.parametrize("told", [True, False], ids=["seated as bots", "taken for people"])
@pytest.mark.parametrize("edition", [1, 2])
def test_bots_always_agree_in_time(players, told, edition):
    match = mazehall.new("escape", players, seed=players, options={"edition": edition})
    bots = [
        mazehall.bot("escape", ("easy", "normal", "hard")[seat % 3], seed=seat) for seat in range(players)
    ]
    if told:
        play_out(match, bots)
    while not match.result:
        for seat in match.to_act:
            take_turn(match, seat, bots[seat])
        match.advance(1000)
    fates = [room["fate"] for room in seen(match, "path")]
    assert "met" in fates
    assert "timed_out" not in fates


def with_hands(players, challenge=WIDE_GATE, **hands):
    """A second-edition challenge in which some characters are down to these cards."""
    match = challenged(players, challenge=challenge, options=SECOND)
    held, piles = list(match.state.hands), list(match.state.piles)
    for name, cards in hands.items():
        seat = getattr(positions, name.upper())
        held[seat], piles[seat] = tuple(cards.split()), tuple(c for c in held[seat] if c not in cards.split())
    match.state = replace(match.state, hands=tuple(held), piles=tuple(piles))
    return match


def actions_of(match, seat):
    return [entry["action"] for entry in match.inputs() if entry.get("seat") == seat and "action" in entry]


def test_a_bot_with_the_wrong_cards_makes_way_for_a_teammate():
    def players(rabbit):
        match = with_hands(5, "The rotten floor", rabbit=rabbit, fish="2H QH")
        let_bots_think(match, bots_in(match, range(5)))
        return {card["seat"] for card in seen(match, "outcome")["played"]}

    assert RABBIT in players("AS 7S 10S JS")
    assert RABBIT not in players("10S JS")


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("bot", "for_me", "expected"),
    [
        (RABBIT, False, {"type": "play_two"}),
        (RABBIT, True, {"type": "lend", "seat": RACCOON}),
        (DUCK, False, {"type": "take_back"}),
        (DUCK, True, {"type": "take_back", "seat": RACCOON}),
        (MOUSE, False, {"type": "extra_time"}),
        (FISH, False, {"type": "swap"}),
        (YAK, False, {"type": "redraw"}),
        (ROBIN, False, {"type": "show"}),
    ],
)
def test_a_bot_uses_its_ability_when_a_person_asks(level, bot, for_me, expected):
    match = with_hands(8, raccoon="5C 6C")
    match.set_bots(set(range(8)) - {RACCOON})
    match.signal(RACCOON, {"type": "ask", "seat": bot, "for_me": for_me})
    let_bots_think(match, {bot: mazehall.bot("escape", level, seed=1)}, looks=2)
    assert any(action.items() >= expected.items() for action in actions_of(match, bot))


def test_a_bot_plays_two_when_that_helps_but_takes_no_persons_place():
    def doubles(bots):
        match = with_hands(4, "The staircase", rabbit="2S 3S 4S")
        for seat in (DUCK, MOUSE, RACCOON):
            match.signal(seat, {"type": "say", "phrase": "low"})
        match.set_bots(bots)
        let_bots_think(match, {RABBIT: mazehall.bot("escape", "normal", seed=1)})
        return seen(match, "intents")[RABBIT] == "play_two"

    assert doubles(range(4))
    assert not doubles([RABBIT])


def test_a_bot_adds_time_while_a_person_hesitates():
    match = with_hands(4)
    bots = bots_in(match, [RABBIT, DUCK, MOUSE])
    let_bots_think(match, bots)
    match.advance(55_000)
    let_bots_think(match, bots)
    assert seen(match, "clock_ms") == 25_000


def test_bots_by_themselves_use_every_other_ability_and_never_run_out_of_time():
    used = set()
    for seed in (6, 7):
        match = mazehall.new("escape", 8, seed, SECOND | {"skip": False, "fail_at": 99})
        play_out(match, [mazehall.bot("escape", "normal", seed=seat) for seat in range(match.players)])
        used |= {entry["action"]["type"] for entry in match.inputs() if "action" in entry}
        assert "timed_out" not in [room["fate"] for room in seen(match, "path")]
    assert used >= {"play_two", "take_back", "nudge", "swap", "redraw", "show", "soften", "lend"}
