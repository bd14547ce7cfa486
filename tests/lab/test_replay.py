import json
import random

import pytest

import mazehall


@pytest.fixture
def text():
    position = {"board": ["─" * 5] * 5, "pawns": [[0, 0], [4, 4]]}
    match = mazehall.new("labyrinth-travel", players=2, seed=7, position=position)
    match.play(0, {"type": "push", "lift": [2, 1], "from": [2, 4]})
    match.advance(61_500)
    match.play(0, {"type": "move", "to": [0, 1]})
    return json.dumps(match.record(), ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_is_told_step_by_step(command, tmp_path, text, encoding):
    (file := tmp_path / "record.json").write_text(text, encoding=encoding)
    lines = [" ".join(line.split()) for line in command("replay", file).splitlines()]
    assert lines[0].startswith("labyrinth-travel for 2, seed 7")
    assert "1. 0:00.0 seat 0 plays push: lift [2, 1], from [2, 4]" in lines
    assert "2. 1:01.5 seat 0 plays move: to [0, 1]" in lines
    assert "moved: seat 0, path [[0, 0], [0, 1]]" in lines
    assert lines[-1] == "The game is not finished."
    assert command("replay", file, "--boards").count("Seat 1 at [4, 4]") == 3


@pytest.mark.parametrize("game", mazehall.games())
def test_every_game_replays(command, tmp_path, game):
    match, choose = mazehall.new(game, seed=1), random.Random(1).choice
    match.set_bots([1])
    while not match.result and len(match.inputs()) < 60:
        match.play(seat := choose(match.to_act), choose(match.legal(seat)))
    match.advance(10**7)
    (file := tmp_path / "record.json").write_text(json.dumps(match.record()))
    printed = command("replay", file)
    assert printed.count(" plays ") >= len(match.inputs()) - 1
    assert str(match) in printed
    assert ("won (" in printed.splitlines()[-1]) == bool(match.result)


def without_last_input(text):
    record = json.loads(text)
    return json.dumps(record | {"inputs": record["inputs"][:-1]})


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda text: text[:-20], "cut short"),
        (without_last_input, "hash"),
        (lambda text: text.replace('"to": [0, 1]', '"to": [0, 2]'), "altered"),
        (lambda text: text.replace('"to": [0, 1]', '"to": [3, 3]'), "input 2"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "format"),
        (lambda text: text + " " * (16 << 20), "too large"),
        (lambda text: "", "not JSON"),
        (lambda text: "[" * 100_000, "not JSON"),
        (lambda text: "[1, 2]", "Bad record"),
        (lambda text: b"%PDF\xff\xfe\x00", "not JSON"),
    ],
)
def test_a_spoilt_file_is_refused_before_anything_is_printed(refusal, tmp_path, text, spoil, named):
    spoilt = spoil(text)
    (file := tmp_path / "r").write_bytes(spoilt if isinstance(spoilt, bytes) else spoilt.encode())
    assert named in refusal("replay", file).removeprefix(f"mazehall: {file}")


def test_what_is_not_a_file_is_refused(refusal, tmp_path):
    assert "Cannot read" in refusal("replay", tmp_path)
    assert "Cannot read" in refusal("replay", tmp_path / "missing.json")
