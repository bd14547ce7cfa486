"""Arguments as researchers' programs give them."""

import json
from functools import reduce

import numpy as np
import pytest

import mazehall

DEEP = reduce(lambda inner, _: [inner], range(5000), [])


def in_numpy(value):
    if isinstance(value, dict):
        return {key: in_numpy(part) for key, part in value.items()}
    if isinstance(value, list):
        return [in_numpy(part) for part in value]
    return np.int32(value) if type(value) is int else value


@pytest.mark.parametrize("game", mazehall.games())
def test_numpys_whole_numbers_give_the_same_game_and_a_plain_record(game):
    options = mazehall.new(game, 4).record()["options"]
    records = []
    for given in (lambda value: value, in_numpy):
        match = mazehall.new(game, given(4), given(5), given(options))
        match.set_bots(given([1, 2]))
        for _ in range(12):
            seat = given(match.to_act[0])
            match.play(seat, given(match.legal(seat)[-1]))
            match.advance(given(10))
        records.append(json.dumps([match.record(), match.view(given(1)), match.events(given(1))]))
    assert records[0] == records[1]


def test_environments_take_numpys_numbers_too():
    env = mazehall.gym("labyrinth", np.int64(3), seat=np.int8(2), max_steps=np.int64(1), tick_ms=np.uint8(9))
    env.reset(seed=np.int64(1))
    assert env.step(env.action_masks().argmax())[3] is True


@pytest.mark.parametrize("seat", [True, np.True_, 1.0, np.float32(1), "1", np.array([0, 1])])
def test_what_only_looks_like_a_whole_number_is_no_seat(seat):
    with pytest.raises(ValueError, match="no seat"):
        mazehall.new("labyrinth").view(seat)


def mistakes():
    match, record = mazehall.new("labyrinth"), mazehall.new("labyrinth").record()
    for name in ("game", "players", "seed", "options", "position", "pack"):
        yield lambda name=name: mazehall.new(**{"game": "labyrinth", name: DEEP})
    for name in ("players", "opponents", "seat", "render_mode", "max_steps", "tick_ms", "progress_reward"):
        yield lambda name=name: mazehall.gym("labyrinth", **{name: DEEP})
    for key in record:
        yield lambda key=key: mazehall.load(record | {key: DEEP})
    for key in ("options", "position"):
        yield lambda key=key: mazehall.load(record | {key: {"cards": DEEP}})
        yield lambda key=key: mazehall.new("labyrinth", **{key: {"cards": DEEP}})
    for method in (match.view, match.legal, match.events, match.advance, match.set_bots, mazehall.load):
        yield lambda method=method: method(DEEP)
    yield lambda: mazehall.load(
        record | {"inputs": [{"at": 0, "seat": 0, "action": {"type": "move", "to": DEEP}}]}
    )
    yield lambda: mazehall.bot("labyrinth", DEEP)
    yield lambda: match.play(DEEP, {})
    yield lambda: match.play(0, {"type": "move", "to": DEEP})
    yield lambda: mazehall.join(DEEP, None)


def test_a_deeply_nested_list_is_a_plain_mistake_in_any_argument():
    for mistake in mistakes():
        with pytest.raises(ValueError, match=r"^.{10,300}$"):
            mistake()
