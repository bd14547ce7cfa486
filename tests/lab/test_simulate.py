import json
import re
import socket
import statistics
import sys
from xml.etree import ElementTree

import pytest

import mazehall
from mazehall.lab import pools
from mazehall.lab.statistics import Mean, student, wilson

OWN = "tests.lab.own_bots"
SHORT = ("labyrinth", "--option", "cards=1", "--bots", "easy")


@pytest.fixture
def simulate(command):
    return lambda *arguments: json.loads(command("simulate", "--json", "--seed=0", "--workers=1", *arguments))


@pytest.mark.parametrize(
    ("game", "figure", "option"),
    [
        ("labyrinth", "treasures found", "cards=2"),
        ("labyrinth-travel", "treasures found", "push=edge"),
        ("labyrinth-coop", "cards stolen", "tickets=true"),
        ("magic-maze", "flips", "sand=10"),
        ("escape", "challenges", "time_scale=0.5"),
        ("skilltree", "wins_with_", "win_level=2"),
    ],
)
def test_every_game_is_played_out_and_reports_its_own_figures(simulate, game, figure, option):
    results = simulate(game, "--games=2", "--bots=easy", "--option", option)
    assert (results["games"], results["unfinished"], sum(results["reasons"].values())) == (2, 0, 2)
    assert len(results["wins"]) == mazehall.new(game).players
    assert any(name.startswith(figure) for name in results["figures"])


def test_the_counts_are_those_of_the_same_games_played_by_hand(simulate):
    matches = [mazehall.new("labyrinth-coop", players=2, seed=3 * 2**32 + number) for number in range(4)]
    for match in matches:
        while not match.result:
            match.play(seat := match.to_act[0], match.legal(seat)[0])
    results = simulate("labyrinth-coop", "--games=4", "--seed=3", f"--bots={OWN}:Stubborn")
    assert results["mean_turns"] == statistics.mean(match.turns for match in matches)
    assert results["figures"]["cards stolen"]["mean"] == statistics.mean(m.view(0)["stolen"] for m in matches)
    assert results["wins"] == [sum(seat in match.result.winners for match in matches) for seat in (0, 1)]


def test_a_shared_win_counts_for_each_winner(simulate):
    results = simulate("escape", "--games=3", "--option=fail_at=1000")
    assert results["wins"] == [3, 3, 3, 3]
    # What never happened in three games may still be common.
    assert results["figures"]["time_outs"]["interval"] == pytest.approx([0, 0.5615], abs=1e-4)


def test_a_packs_challenges_are_played_and_reported_by_their_titles(simulate, command, tmp_path):
    pack = tmp_path / "cards.csv"
    # Any four cards total 52 at most, and 12 such challenges make half the deck.
    pack.write_text("title,max total\n" + "".join(f"<Easy> {n},52\n" for n in range(12)), encoding="utf-8")
    run = ("escape", "--games=4", "--pack", pack)
    figures = simulate(*run)["figures"]
    rates = {name: figure["mean"] for name, figure in figures.items() if name.startswith("success_at_")}
    own = [name for name in rates if "<Easy>" in name]
    assert {rates[name] for name in own} == {1}
    assert len(own) < len(rates)

    report = tmp_path / "report.html"
    table = command("simulate", "--seed=0", "--workers=1", *run, "--report", report)
    assert own[0].replace("_", " ") in table
    assert "<Easy>" not in report.read_text(encoding="utf-8")


def test_games_stopped_at_the_limit_are_unfinished(simulate):
    results = simulate("labyrinth", "--games=3", "--max-turns=4", "--bots=easy,easy,easy")
    assert (results["unfinished"], results["wins"], results["mean_turns"]) == (3, [0, 0, 0], 4)


def test_results_do_not_depend_on_the_workers_even_with_a_bot_that_prints_and_uses_random(simulate):
    run = ("labyrinth", f"--bots=easy,{OWN}:Chatty", "--games=90", "--compare=cards=1,2", "--max-turns=6")
    assert simulate(*run, "--workers=2") == simulate(*run)


def test_a_dask_cluster_gives_the_same_results(simulate, command):
    from distributed import LocalCluster

    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, processes=False, protocol="tcp://", host="127.0.0.1", **quiet
    ) as cluster:
        there = command(
            "simulate", *SHORT, "--games=20", "--seed=0", "--json", "--cluster", cluster.scheduler_address
        )
        assert sum(len(worker.state.log) for worker in cluster.workers.values())
    assert json.loads(there) == simulate(*SHORT, "--games=20")


def test_a_cluster_that_is_not_there_is_one_line(refusal, monkeypatch):
    monkeypatch.setattr(pools, "CLUSTER_PATIENCE_S", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "Cannot reach" in refusal("simulate", *SHORT, f"--cluster=127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "mazehall[cluster]" in refusal(
            "simulate", *SHORT, f"--cluster=127.0.0.1:{deaf.getsockname()[1]}"
        )


def test_a_comparison_plays_both_values_on_the_same_seeds(simulate):
    run = ("labyrinth", "--bots=easy", "--games=8")
    compare = simulate(*run, "--compare=cards=1,2")["compare"]
    one, two = (simulate(*run, f"--option=cards={cards}") for cards in (1, 2))
    assert [(r["wins"], r["lengths"]) for r in compare["runs"]] == [
        (r["wins"], r["lengths"]) for r in (one, two)
    ]
    assert compare["difference"]["turns"]["mean"] == two["mean_turns"] - one["mean_turns"]
    idle_option = simulate(*run, "--option=cards=1", "--compare=hints=false,true")["compare"]
    assert idle_option["difference"]["turns"] == {"mean": 0, "interval": [0, 0], "games": 8}
    # Wilson's upper end for none in eight is z² / (8 + z²).
    assert idle_option["difference"]["wins"][0]["interval"] == pytest.approx([-0.3244, 0.3244], abs=1e-4)


@pytest.mark.parametrize("games", [1, 6])
def test_the_table_and_the_report_show_the_same_figures(command, tmp_path, games):
    report = tmp_path / "report.html"
    compared = '--compare=characters=["red","blue"],["blue","red"]'
    run = ("labyrinth-coop", f"--games={games}", "--workers=1", f"--bots={OWN}:Stubborn", compared)
    table = command("simulate", *run, "--report", report)
    html = report.read_text(encoding="utf-8")
    plots = [ElementTree.fromstring(svg)[0].text for svg in re.findall("<svg.*?</svg>", html)]
    assert plots[:5] == ["Wins by seat", "Game length", "turns", "cards collected", "cards stolen"]
    cells = re.findall("<td>(.+?)</td>", html.replace("<td></td>", ""))
    assert len(cells) > 15
    assert all(cell in table for cell in cells)
    assert not re.search("<script|src=|href=", html)


def test_bots_that_never_act_or_never_agree_do_not_hang_a_run(simulate):
    assert simulate("labyrinth", "--games=1", f"--bots={OWN}:Idle")["unfinished"] == 1
    five_who_all_play = simulate(
        "escape", "--players=5", "--games=1", "--option=fail_at=5", f"--bots={OWN}:Stubborn"
    )
    assert five_who_all_play["reasons"] == {"deadline": 1}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("chess", "chess"),
        ("labyrinth --players 5", "2 to 4 players"),
        ("labyrinth --games 0", "--games"),
        ("labyrinth --bots genius", "genius"),
        ("labyrinth --players 3 --bots easy,hard", "2 bots for 3 seats"),
        ("labyrinth --option cards", "KEY=VALUE"),
        ("labyrinth --option colour=red", "colour"),
        ("labyrinth --option cards=many", "cards"),
        ("labyrinth --players 4 --option cards=12", "at most 6"),
        ("labyrinth --compare cards=1", "KEY=A,B"),
        ("labyrinth --compare cards=1,1", "different"),
        ("labyrinth --compare cards=1,2 --option cards=3", "both"),
        ("labyrinth --seed " + "9" * 60, "--seed"),
        ("labyrinth --pack cards.csv", "no pack"),
        ("labyrinth --report no/such/folder.html", "Cannot write"),
        ("labyrinth --bots no.such:bot", "No module named"),
        ("labyrinth --bots os:sep", "Cannot load"),
        ("labyrinth --bots os:getcwd", "no method choose"),
        (f"labyrinth --bots {OWN}:needs_more", "depth"),
        (
            f"labyrinth --workers 1 --seed 0 --bots {OWN}:Cheat",
            "seed 0, after 0 turns: a bot's action was refused",
        ),
        (f"labyrinth --workers 1 --bots {OWN}:Broken", "KeyError at own_bots.py, line"),
        (f"labyrinth --workers 1 --bots {OWN}:Quitter", "SystemExit at own_bots.py, line"),
        (f"labyrinth --workers 2 --bots {OWN}:Fatal", "worker process ended"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(refusal, arguments, named):
    assert named in refusal("simulate", *arguments.split())


def test_intervals_agree_with_published_tables():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert [student(freedom) for freedom in (1, 5, 10, 100)] == pytest.approx(
        [12.706, 2.571, 2.228, 1.984], rel=2e-3
    )
    values, mean = [0.1, 7, 2.5, 1e-9, 3], Mean()
    for value in values:
        mean.add(value)
    centre, spread = statistics.mean(values), 2.776 * statistics.stdev(values) / 5**0.5
    assert mean.interval == pytest.approx((centre - spread, centre + spread))


def test_two_packs_are_compared_on_the_same_seeds(simulate, refusal, tmp_path):
    pack = tmp_path / "easy.csv"
    pack.write_text("title,max total\n" + "".join(f"Easy {n},52\n" for n in range(12)), encoding="utf-8")
    run = ("escape", "--games=4")
    compare = simulate(*run, f"--compare=pack=built-in,{pack}")["compare"]
    alone = [simulate(*run), simulate(*run, "--pack", pack)]
    assert (compare["option"], compare["values"]) == ("pack", ["built-in", str(pack)])
    assert [one["figures"] for one in compare["runs"]] == [one["figures"] for one in alone]
    assert "both --pack and --compare" in refusal("simulate", *run, "--pack", pack, f"--compare=pack=,{pack}")
