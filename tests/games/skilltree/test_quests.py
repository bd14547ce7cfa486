"""The quests that are not fights."""

from itertools import product

import pytest

import mazehall
from mazehall.games import find_game
from mazehall.games.skilltree.ladder import Rung, best_rung
from mazehall.games.skilltree.quests.deck import QuestDraw
from mazehall.games.skilltree.quests.lock import feedback
from tests.games.skilltree.table import (
    PASS,
    WORDS,
    ability,
    bet,
    choose,
    hero,
    of,
    offered,
    prompt,
    quest,
    say,
    stack_quest,
    stage,
    table,
    told,
    use,
)

LOCK = {"dice": [6, 6, 4], "tries": 3}
MIND = {"question": WORDS, "tries": 2}
MAP = {
    "waypoints": [
        {"place": {"en": "bridge", "fr": "pont"}, "direction": "east"},
        {"landmark": 1, "direction": "north"},
    ]
}
LADDER = [
    {"needs": "alike", "size": 2, "reward": "lp", "amount": 2},
    {"needs": "alike", "size": 3, "reward": "mp"},
]
ARENA = {"count": 3, "ladder": LADDER}
ANOTHER = {"type": "another"}


def three(**options):
    return table(hero(), hero(), hero(), **options)


def seen(match, seat, key):
    return match.view(seat)["quest"][key]


def outcome(match):
    """Whether the card was kept, and who opened a chest."""
    (ended,) = told(match, "quest_ended")
    assert ended["solved"] == bool(of(match, 0, "gold"))
    return ended["solved"], [chest["hero"] for chest in told(match, "chest")]


def code(*values):
    return {"type": "code", "dice": list(values)}


def accept(guess):
    return {"type": "accept", "guess": guess}


@pytest.fixture
def harmless_chests(dice):
    dice(2, 2, 2)


def test_only_the_mime_sees_the_skill_and_the_first_right_guess_wins_a_chest():
    match = quest(three(), "mime_skill", row=3, column=2)
    mimed = {"kind": "ability", "seat": 0, "ability": 7}
    assert [seen(match, seat, "secret") for seat in (0, 1, None)] == [mimed, None, None]
    match.play(1, {"type": "point", "ability": 6})
    assert match.legal(1) == []
    match.play(2, {"type": "point", "ability": 7})
    assert outcome(match) == (True, [2])


@pytest.mark.parametrize("kind", ["mime_monster", "draw_monster"])
def test_a_monster_is_guessed_in_any_language_case_and_spacing(kind):
    match = quest(three(), kind, symbol="wing")
    secret = seen(match, 0, "secret")
    assert (secret["symbol"], seen(match, 1, "secret")) == ("wing", None)
    assert (find_game(match.game).live.canvas(match.state) or [None, None])[1] == (
        0 if kind == "draw_monster" else None
    )
    match.play(1, say(" ".join(secret["name"]["fr"].upper())))
    assert outcome(match) == (True, [1])


@pytest.mark.parametrize(("verdict", "result"), [(accept(1), (True, [2])), (PASS, (False, []))])
def test_the_performer_may_accept_a_near_miss(verdict, result):
    match = quest(three(), "mime_monster")
    match.play(1, say("teapot"))
    match.play(2, say("a big thing"))
    assert prompt(match) == ("judge", [0])
    match.play(0, verdict)
    assert outcome(match) == result


def test_a_team_mate_may_guess_and_wins_the_chest_for_the_team():
    match = quest(table(hero(), hero(), players=5), "mime_skill")
    match.play(2, {"type": "point", "ability": 0})
    assert told(match, "quest_ended")[0]["solved"]
    assert told(match, "chest")[0]["hero"] == 0


@pytest.mark.parametrize(("text", "reason"), [(" \t", "Type something"), ("x" * 61, "malformed")])
def test_a_blank_or_endless_guess_is_refused(text, reason):
    with pytest.raises(mazehall.IllegalAction, match=reason):
        quest(three(), "mime_monster").play(1, say(text))


def test_the_performer_and_the_locksmith_may_not_chat():
    lock = quest(three(), "lock", **LOCK)
    lock.play(1, code(1, 2, 3))
    for match, silent in [(quest(three(), "map", **MAP), 0), (quest(three(), "mime_skill"), 0), (lock, 1)]:
        find_game(match.game).live.check_chat(match.state, 2, "try a six")
        with pytest.raises(mazehall.IllegalAction):
            find_game(match.game).live.check_chat(match.state, silent, "psst")


def draw_map(*legs):
    match = quest(three(), "map", **MAP)
    for number, guesses in enumerate(legs):
        for seat, guess in guesses.items():
            match.play(seat, choose(guess) if number % 2 else say(guess))
        if prompt(match)[0] == "judge":
            match.play(0, PASS)
    return match


@pytest.mark.usefixtures("harmless_chests")
@pytest.mark.parametrize(
    ("second_waypoint", "last_direction", "best"),
    [
        ({1: "no", 2: "pyramid"}, {1: "north"}, [2]),
        ({1: "Pyramide", 2: "pyramid"}, {1: "north"}, [1]),
        ({1: "pyramid", 2: "pyramid"}, {1: "west", 2: "north"}, [1, 2]),
    ],
)
def test_the_best_map_reader_has_most_waypoints_and_then_most_directions(
    second_waypoint, last_direction, best
):
    match = draw_map({1: "bridge", 2: "pont"}, {1: "east"}, second_waypoint, last_direction)
    assert outcome(match) == (True, best)


@pytest.mark.parametrize("legs", [[{1: "no", 2: "no"}], [{1: "bridge", 2: "no"}, {1: "west", 2: "south"}]])
def test_a_waypoint_or_direction_missed_by_all_gives_nobody_anything(legs):
    assert outcome(draw_map(*legs)) == (False, [])


def test_a_guess_at_a_waypoint_is_hidden_from_the_other_guessers_and_may_be_accepted():
    match = draw_map({1: "viaduct"})
    assert [seen(match, seat, "guesses")[0]["said"] for seat in (0, 1, 2, None)] == ["viaduct"] * 2 + [
        None
    ] * 2
    match.play(2, PASS)
    match.play(0, accept(0))
    assert seen(match, 2, "found") == [{"secret": {"en": "bridge", "fr": "pont"}, "finders": [1]}]


def cross_off(secret, guess):
    """The answer as a person gives it, by crossing dice off one at a time."""
    rest = [(a, b) for a, b in zip(secret, guess, strict=True) if a != b]
    unmatched, stars = [a for a, _ in rest], 0
    for _, value in rest:
        if value in unmatched:
            unmatched.remove(value)
            stars += 1
    return len(secret) - len(rest), stars, len(unmatched)


@pytest.mark.parametrize("faces", [(6, 6), (6, 6, 6), (4, 4, 4, 4)])
def test_lock_feedback_counts_each_die_once_for_every_code_and_guess(faces):
    codes = list(product(*(range(1, sides + 1) for sides in faces)))
    assert all(feedback(secret, guess) == cross_off(secret, guess) for secret in codes for guess in codes)
    assert feedback((1, 1, 2, 3), (1, 2, 1, 1)) == (1, 2, 1)


@pytest.mark.parametrize(
    ("players", "named", "setter"),
    [
        (4, "left", 1),
        (4, "opposite", 2),
        (4, "right", 3),
        (3, "opposite", 1),
        (3, "right", 2),
        (2, "right", 1),
    ],
)
def test_the_card_names_the_nearest_player_who_exists(players, named, setter):
    assert seen(quest(table(*[hero()] * players), "lock", player=named, **LOCK), None, "setter") == setter


@pytest.mark.usefixtures("harmless_chests")
@pytest.mark.parametrize(
    ("misses", "result"), [(0, (True, [1])), (1, (True, [2])), (2, (True, [])), (3, (False, [1]))]
)
def test_a_bet_of_one_on_a_lock_means_the_first_try_or_failure(misses, result):
    match = quest(three(), "lock", **LOCK)
    match.play(2, bet(2))
    match.play(1, code(5, 5, 1))
    match.play(1, bet(1))
    assert [seen(match, seat, "secret") for seat in range(3)] == [None, [5, 5, 1], None]
    assert len(offered(match, 0, "code", "dice")) == 6 * 6 * 4
    for _ in range(misses):
        match.play(0, code(1, 5, 2))
        assert told(match, "tried")[0]["attempt"] == {"dice": [1, 5, 2], "hearts": 1, "stars": 1, "clocks": 1}
    if misses < 3:
        match.play(0, code(5, 5, 1))
    assert outcome(match) == result


def test_mind_reading_ignores_case_accents_and_spacing():
    match = quest(three(), "mind", player="right", **MIND)
    match.play(2, say("Crème  brûlée"))
    assert [seen(match, seat, "secret") for seat in range(3)] == [None, None, "Crème brûlée"]
    match.play(0, say("flan"))
    match.play(0, say("CREMEBRULEE"))
    assert outcome(match) == (True, [])


@pytest.mark.parametrize(("verdict", "solved"), [(accept(0), True), (PASS, False)])
def test_a_mind_reader_has_the_cards_guesses_and_the_answerer_judges_near_misses(verdict, solved):
    match = quest(three(), "mind", **MIND)
    for seat, text in [(1, "apple"), (0, "apples"), (0, "pear")]:
        match.play(seat, say(text))
    assert prompt(match) == ("judge", [1])
    match.play(1, verdict)
    assert outcome(match) == (solved, [])


def enter_arena(dice, figure, *values):
    match = quest(table(figure, hero()), "arena", **ARENA)
    assert offered(match, 0, "take_dice", "d4") == [0, 1, 2, 3]
    dice(*values)
    match.play(0, {"type": "take_dice", "d4": 1, "d6": 2})
    return match


@pytest.mark.parametrize(("last", "solved", "after"), [(3, True, (5, 6)), (4, False, (7, 5))])
def test_the_arena_gives_three_throws_and_the_reward_of_the_best_combination(dice, last, solved, after):
    match = enter_arena(dice, hero(lp=5, mp=5), 3, 6, 1, 3, 2, last)
    match.play(0, {"type": "rethrow", "keep": [0]})
    assert [(die["sides"], die["value"]) for die in seen(match, None, "dice")] == [(6, 3), (6, 3), (4, 2)]
    match.play(0, {"type": "rethrow", "keep": [0, 1]})
    assert (outcome(match), of(match, 0, "lp", "mp")) == ((solved, []), after)


def test_dice_abilities_work_on_every_throw_in_the_arena_and_the_weapon_restores(dice):
    knows = [ability("raise_low", kind="companion", mp=4), ability("strike")]
    match = enter_arena(dice, hero(knows=knows, weapon=1), 4, 4, 1, 3)
    assert offered(match, 0, "use", "ability") == [0]
    match.play(0, use(0))
    match.play(0, {"type": "rethrow", "keep": [0, 1]})
    match.play(0, use(0))
    assert (outcome(match), of(match, 0, "mp")) == ((True, []), 10 - 4 + 1 + 1)


@pytest.mark.parametrize(
    ("needs", "size", "enough", "short"),
    [
        ("alike", 3, "2522", "2255"),
        ("pairs", 2, "2525", "2225"),
        ("full_house", 1, "25252", "22225"),
        ("run", 3, "5346", "1245"),
        ("different", 3, "1126", "1166"),
        ("even", 2, "1246", "1235"),
        ("odd", 2, "1236", "1246"),
        ("at_least", 10, "64", "63"),
        ("at_most", 3, "12", "22"),
    ],
)
def test_each_combination_of_the_ladder(needs, size, enough, short):
    rungs = [best_rung([Rung(needs, size, "lp")], [int(value) for value in row]) for row in (enough, short)]
    assert rungs == [0, None]


def deck(match):
    for kind, fields in [
        ("mime_skill", {}),
        ("mime_monster", {}),
        ("map", MAP),
        ("draw_monster", {}),
        ("mind", MIND),
    ]:
        stack_quest(match, kind, **fields)
    return quest(match, "lock", **LOCK)


@pytest.mark.parametrize(("bots", "kind"), [([0], "lock"), ([1, 2], "lock"), ([1], "mime_skill")])
def test_a_party_quest_is_passed_over_unless_two_people_can_play_it(bots, kind):
    match = three()
    match.set_bots(bots)
    assert seen(deck(match), None, "kind") == kind
    assert kind == "lock" or match.to_act == [0, 2]


def test_a_party_quest_is_passed_over_when_a_bot_takes_the_performers_seat():
    match = deck(three())
    match.set_bots([0])
    assert seen(match, None, "kind") == "lock"


def test_one_who_cannot_mime_or_draw_passes_that_quest_for_another_before_any_guess():
    match = deck(three())
    match.play(0, ANOTHER)
    assert seen(match, None, "kind") == "map"
    guessed = match.copy()
    guessed.play(1, say("boat"))
    assert ANOTHER not in guessed.legal(0)
    match.play(0, ANOTHER)
    assert seen(match, None, "kind") == "mind"


@pytest.mark.parametrize(
    ("options", "left_out"),
    [
        ({}, ""),
        ({"mime": False}, "mime_skill mime_monster"),
        ({"party_quests": False}, "mime_skill mime_monster draw_monster map mind"),
    ],
)
def test_options_leave_kinds_of_quest_out_of_the_deck(options, left_out):
    state = mazehall.new("skilltree", 2, options=options).state
    in_deck = {state.cards.quests[card].kind for card in state.quests.cards}
    assert {card.kind for card in state.cards.quests} - in_deck == set(left_out.split())


def test_an_empty_deck_is_rebuilt_from_its_discards_and_with_no_playable_card_nothing_happens():
    match = quest(three(), "mime_skill")
    match.play(0, PASS)
    assert seen(stage(match, lambda play: play.push(QuestDraw(0))), None, "kind") == "mime_skill"
    match.set_bots([0])
    assert (told(match, "no_quest"), prompt(match)) == ([{"hero": 0}], ("roll", [0]))
