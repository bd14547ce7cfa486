"""Deadlines are rules: records with a time limit depend on every number here."""

import pytest

import mazehall
from mazehall.games.skilltree import time_limit
from tests.games.skilltree.table import ROLL, hero, prompt, table


def test_the_time_that_events_and_prompts_add_is_as_released():
    assert time_limit.RULED_GRACE_MS == {
        "rolled": 600, "walked": 700, "jumped": 500, "restored": 500, "castle": 1500, "died": 1500,
        "thrown": 950, "used": 900, "clashed": 650, "fight_ended": 1400, "bets_revealed": 1800, "chest": 2000,
        "card_given": 1400, "quest": 2000, "tried": 800, "arena_thrown": 800, "quest_ended": 2800,
    }  # fmt: skip
    assert time_limit.LONGEST_GRACE_MS == 10_000
    assert time_limit.SLOW_PROMPTS == {"perform": 4, "answer": 2, "read_mind": 2, "pick": 4, "lay": 2}


def test_a_deadline_is_the_limit_and_the_grace_for_what_just_happened(dice):
    match = table(hero(mp=1), hero(), time_limit=10)
    dice(1)
    match.play(0, ROLL)
    assert prompt(match) == ("roll", [1])
    assert match.deadline_ms == 10_000 + 600 + 700 + 500


@pytest.mark.parametrize("late", [{"clock_ms": 10**12}, {"inputs": [{"at": 10**12, "bots": []}]}])
def test_a_record_in_which_time_runs_out_without_end_is_refused(monkeypatch, late):
    monkeypatch.setattr("mazehall.engine.record.MOST_DEADLINES", 200)
    match = mazehall.new("skilltree", 2, seed=1, options={"time_limit": 1})
    match.advance(199_000)
    assert mazehall.load(match.record()).state == match.state
    with pytest.raises(ValueError, match=r"time runs out more than 2[01]0 times"):
        mazehall.load(match.record() | late)
