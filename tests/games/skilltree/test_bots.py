"""What the bots work out, and whole games between them."""

import pytest

import mazehall
from mazehall.engine import LEVELS
from mazehall.games.skilltree.actions import ACTIONS
from mazehall.games.skilltree.bots import fighting, odds, puzzles, situation, travel
from mazehall.games.skilltree.quests.lock import feedback
from mazehall.lab.autoplay import play_out, take_turn
from tests.games.skilltree.table import PASS, ROLL, ability, bet, duel, go, hero, monster, quest, table, use


def choice(match, seat, level="hard"):
    return mazehall.bot("skilltree", level, seed=1).choose(match.view(seat), match.legal(seat))


@pytest.mark.parametrize("players", [2, 3, 4, 5, 12])
def test_bot_games_end_with_life_and_mana_in_bounds(players):
    for seed in range(3):
        match = mazehall.new("skilltree", players, seed=seed)
        match.set_bots(range(players))
        bots = [mazehall.bot("skilltree", LEVELS[(seed + seat) % 3], seed=seat) for seat in range(players)]
        while not match.result:
            assert take_turn(match, match.to_act[-1], bots[match.to_act[-1]])
            assert match.turns < 1000
            assert all(0 <= h.lp <= 10 and 0 <= h.mp <= h.max_mp <= 10 for h in match.state.heroes)
        assert mazehall.load(match.record()).state == match.state


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_tries_only_codes_that_fit_every_answer(level):
    match = quest(table(hero(), hero()), "lock", dice=[6, 6, 6], tries=8)
    match.play(1, {"type": "code", "dice": [4, 2, 4]})
    match.play(1, PASS)
    while lock := match.view(0)["quest"]:
        guess = choice(match, 0, level)
        for earlier in lock["tries"]:
            assert feedback(guess["dice"], earlier["dice"]) == feedback([4, 2, 4], earlier["dice"])
        match.play(0, guess)
    assert match.view(0)["heroes"][0]["gold"] == 3


def test_a_bot_plays_the_arena_by_the_odds(dice):
    match = quest(
        table(hero(), hero()), "arena", count=4, ladder=[{"needs": "alike", "size": 4, "reward": "lp"}]
    )
    assert choice(match, 0) == {"type": "take_dice", "d4": 4, "d6": 0}
    dice(2, 3, 2, 1)
    match.play(0, choice(match, 0))
    assert choice(match, 0) == {"type": "rethrow", "keep": [0, 2]}


def test_a_bot_bets_on_the_likeliest_loss():
    assert choice(monster(table(hero(weapon=4), hero()), 1, (4,)), 1) == bet(0)


def test_a_bot_takes_the_killing_blow(dice):
    dice(3, 3)
    match = duel(table(hero(10, [ability("heal 2"), ability("strike 2", mp=3)], lp=8), hero(lp=2)))
    assert choice(match, 0) == use(1)


def test_a_bot_that_can_win_hunts_and_calls_the_duel(dice):
    match = table(hero(10, space=4, weapon=4), hero(space=2))
    dice(3)
    match.play(0, ROLL)
    assert choice(match, 0) == go(2)
    match.play(0, go(2))
    assert choice(match, 0) == {"type": "choose", "option": "duel"}


def test_a_bystander_bot_helps_against_whoever_would_win_the_game():
    match = duel(table(hero(10), hero(), hero(knows=[ability("strike 2")])))
    match.play(2, choice(match, 2))
    assert choice(match, 2) == use(0, side=1)


def test_a_bot_taken_for_a_person_never_fakes_a_party_quest():
    match = quest(table(hero(), hero()), "mime_skill")
    assert (choice(match, 0), choice(match, 1)) == ({"type": "another"}, PASS)


@pytest.fixture(scope="module")
def second_edition_games():
    def played(seed, levels):
        match = mazehall.new("skilltree", len(levels), seed, {"edition": 2})
        return play_out(
            match, [mazehall.bot("skilltree", level, seed=seed + n) for n, level in enumerate(levels)]
        )

    return [
        played(seed, levels) for seed, levels in enumerate([["hard", "normal", "hard"]] * 5 + [LEVELS * 2])
    ]


def actions_in(matches):
    return [step["action"] for match in matches for step in match.record()["inputs"] if "action" in step]


def test_bots_finish_the_second_edition_with_every_action_that_is_not_a_persons(second_edition_games):
    assert all(match.result for match in second_edition_games)
    for_people = {"say", "point", "accept", "another", "solve"}
    known = {action.__struct_config__.tag for action in ACTIONS}
    assert {action["type"] for action in actions_in(second_edition_games)} == known - for_people
    assert any("side" in action for action in actions_in(second_edition_games) if action["type"] == "use")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_vary_their_markers_and_their_bets(level):
    def choices(match, seat):
        bots = [mazehall.bot("skilltree", level, seed=seed) for seed in range(20)]
        return {repr(bot.choose(match.view(seat), match.legal(seat))) for bot in bots}

    opening = mazehall.new("skilltree", 2, 1, {"edition": 2})
    for seat in (0, 1):
        opening.play(seat, opening.legal(seat)[0])
    assert len(choices(opening, 0)) >= {"normal": 5, "hard": 2}[level]
    assert len(choices(monster(table(hero(), hero(), edition=2), 5), 1)) >= 3


def test_a_bot_trades_on_anothers_turn_and_a_hard_one_keeps_its_last_level_for_its_own():
    match = table(hero(), hero(9, monsters=(0,)), edition=2)
    assert (choice(match, 1, "normal")["type"], choice(match, 1, "hard")) == ("trade", None)


@pytest.mark.parametrize("edition", [1, 2])
def test_bots_never_add_floats_with_sum_which_differs_between_pythons(monkeypatch, edition):
    def whole_sum(values, start=0, add=sum):
        total = add(values, start)
        assert not isinstance(total, float)
        return total

    for module in (fighting, odds, puzzles, situation, travel):
        monkeypatch.setattr(module, "sum", whole_sum, raising=False)
    odds.swing.cache_clear()
    match = mazehall.new("skilltree", 3, 77, {"edition": edition})
    assert play_out(match, [mazehall.bot("skilltree", "hard", seed=seat) for seat in range(3)]).result
