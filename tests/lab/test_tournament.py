import json
import random
from collections import Counter
from itertools import combinations
from statistics import median

import pytest

from mazehall.lab.ratings import ratings

OWN = "tests.lab.own_bots"


@pytest.fixture
def tournament(command):
    return lambda *flags: json.loads(command("tournament", "--seed=0", "--workers=1", "--json", *flags))


def test_the_ratings_find_a_known_order(tournament):
    order = ["normal", f"{OWN}:mostly_careful", f"{OWN}:seldom_careful"]
    results = tournament("labyrinth", "--bots", ",".join(reversed(order)), "--games=24", "--option=cards=2")
    best, _, worst = rated = results["ratings"]
    assert (results["games"], [one["bot"] for one in rated]) == (24, order)
    assert worst["interval"][1] < best["interval"][0]
    assert [sum(pairing["wins"]) + pairing["draws"] for pairing in results["pairings"]] == [24] * 3


def test_intervals_hold_the_true_ratings():
    true, chance, held = {"a": 1700, "b": 1550, "c": 1450, "d": 1300}, random.Random(1), []
    widths = []
    for _ in range(25):
        decisions = [
            (a, b) if chance.random() < 1 / (1 + 10 ** ((true[b] - true[a]) / 400)) else (b, a)
            for a, b in [*combinations(true, 2)] * 40
        ]
        for one in ratings([*true], Counter(decisions)):
            low, high = one["interval"]
            held.append(low <= true[one["bot"]] <= high)
            widths.append(high - low)
    assert 90 <= sum(held) < 100
    assert median(widths) < 130


def test_three_wins_to_one_are_worth_191_points():
    """400 log10(3), and a standard error of 347 / sqrt(300) for the lead, which the two share."""
    first, second = ratings(["b", "a"], Counter({("a", "b"): 300, ("b", "a"): 100}))
    assert (first["bot"], first["rating"], second["rating"]) == ("a", 1595, 1405)
    assert first["interval"] == pytest.approx([1595.4 - 19.7, 1595.4 + 19.7], abs=1)


def test_each_deal_is_played_from_both_sides_as_simulate_would(tournament, command):
    game = ("labyrinth", "--option=cards=1")
    wins = [
        json.loads(command("simulate", *game, "--games=5", "--seed=0", "--workers=1", "--json", bots))["wins"]
        for bots in ("--bots=easy,normal", "--bots=normal,easy")
    ]
    results = tournament(*game, "--bots=easy,normal", "--games=10")
    assert results["pairings"][0]["wins"] == [wins[0][0] + wins[1][1], wins[0][1] + wins[1][0]]
    assert tournament(*game, "--bots=easy,normal", "--games=10", "--workers=2") == results


def test_a_cooperative_game_compares_whole_teams(tournament, command):
    flags = ("escape", "--games=6", "--max-turns=40")
    won = json.loads(command("simulate", *flags, "--seed=0", "--workers=1", "--json"))["wins"][0]
    results = tournament(*flags, f"--bots={OWN}:Idle,normal")
    assert results["pairings"] == [{"bots": [f"{OWN}:Idle", "normal"], "wins": [0, won], "draws": 6 - won}]
    assert results["ratings"][0]["bot"] == "normal"


def test_the_table_and_the_plot_show_the_ratings(tournament, command, tmp_path):
    flags = ("labyrinth", "--option=cards=1", "--bots=easy,normal", "--games=4")
    table = command("tournament", "--seed=0", "--workers=1", *flags, "--report", tmp_path / "r.html")
    html = (tmp_path / "r.html").read_text(encoding="utf-8")
    for one in tournament(*flags)["ratings"]:
        written = "{} ({} to {})".format(one["rating"], *one["interval"])
        assert (written in table, written in html, "<svg" in html) == (True, True, True)


@pytest.mark.parametrize(
    ("bots", "named"), [("easy", "2 to 32"), ("easy,easy", "different"), ("easy,clever", "clever")]
)
def test_bad_bots_are_one_line(refusal, bots, named):
    assert named in refusal("tournament", "labyrinth", "--bots", bots)


@pytest.mark.parametrize("name", ["simulate", "tournament"])
def test_the_help_names_a_bot_of_ones_own_without_an_emoji(command, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "200")
    assert "package.module:name" in command(name, "--help")
