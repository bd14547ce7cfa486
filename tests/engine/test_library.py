import contextlib
import json
import pickle
from collections import Counter
from hashlib import blake2b
from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazehall
from mazehall.engine import Event, IllegalAction, Private, Rng, Sealed, part
from mazehall.engine.events import seen_by
from mazehall.engine.views import Snapshot
from tests.conformance.driver import profiles, random_walk
from tests.support.junk import JSON, mutated


def test_every_game_runs_the_conformance_suite():
    ids = ["labyrinth", "labyrinth-travel", "labyrinth-coop", "magic-maze", "escape", "skilltree"]
    assert mazehall.games()[:6] == ids
    assert sorted(profile.game for profile in profiles()) == sorted(mazehall.games())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": ["labyrinth"]}, "labyrinth"),
        ({"players": 5}, "2 to 4 players"),
        ({"players": "2"}, "players"),
        ({"seed": "seven"}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"seed": 2**300}, "seed"),
        ({"options": {"open_hands": True}}, "open_hands"),
        ({"options": {"open_hand": "yes"}}, "open_hand"),
        ({"options": {"cards": -1}}, "cards"),
        ({"options": ["cards"]}, "options"),
        ({"position": 3}, "position"),
        ({"game": "labyrinth-coop", "position": {}}, "position"),
    ],
)
def test_a_bad_argument_is_named(arguments, named):
    with pytest.raises(ValueError, match=named):
        mazehall.new(**{"game": "labyrinth"} | arguments)


def test_a_bad_level_seat_or_time_is_named():
    match = mazehall.new("labyrinth")
    with pytest.raises(ValueError, match="expert"):
        mazehall.bot("labyrinth", "expert")
    with pytest.raises(ValueError, match="no seat -1"):
        match.view(-1)
    for ms in (-1, 0.5, None):
        with pytest.raises(ValueError, match="milliseconds"):
            match.advance(ms)


def test_a_number_too_long_to_write_is_an_illegal_action():
    match = mazehall.new("labyrinth", seed=1)
    with pytest.raises(IllegalAction):
        match.play(0, match.legal(0)[0] | {"line": 10**5000})
    assert match.record()["inputs"] == []


def test_without_a_seed_a_long_one_is_drawn_and_recorded_as_a_string():
    seeds = {mazehall.new("labyrinth").record()["seed"] for _ in range(8)}
    assert len(seeds) == 8
    assert 120 < max(int(seed).bit_length() for seed in seeds) <= 128


def test_a_draw_is_keyed_blake2b_of_its_number():
    key = blake2b(b"7/", digest_size=32).digest()
    digests = [blake2b(bytes([n, 0, 0, 0, 0, 0, 0, 0]), key=key, digest_size=16).digest() for n in range(3)]
    stream = Rng.seeded(7).stream()
    first = stream.below(1000)
    resumed = stream.rng().stream()
    assert [first, resumed.below(1000), resumed.below(1000)] == [
        int.from_bytes(d, "little") % 1000 for d in digests
    ]


def test_every_shuffle_is_about_as_likely():
    stream = Rng.seeded(1).stream()
    counts = Counter(stream.shuffled("abcd") for _ in range(12_000))
    # Chi-squared with 23 degrees of freedom, at p = 0.001.
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 49.7


def test_a_sealed_choice_can_change_and_shows_only_who_is_ready():
    sealed = Sealed.among([1, 3]).choose(3, "a").choose(3, "b")
    assert (sealed.ready, sealed.waiting, sealed.complete) == ([3], [1], False)
    assert [sealed.pick_of(seat) for seat in (None, 0, 1, 3)] == [None, None, None, "b"]
    assert sealed.choose(1, 0).reveal() == {1: 0, 3: "b"}
    with pytest.raises(IllegalAction):
        sealed.choose(0, "c")


def test_a_private_event_reaches_only_its_audience():
    class Drew(Event, tag="drew", frozen=True):
        card: int | None

    events = [Drew(None), Private((1,), Drew(3))]
    open_one, secret = ({"key": "drew", "values": {"card": card}} for card in (None, 3))
    assert [seen_by(events, seat) for seat in (None, 0, 1)] == [[open_one], [open_one], [open_one, secret]]


def test_a_part_of_a_view_is_built_once_for_all_viewers_and_again_only_when_its_input_changes():
    built = []

    @part
    def total(numbers):
        built.append(numbers)
        return sum(numbers)

    class View(msgspec.Struct):
        total: int
        turn: int
        seat: int

    rules = SimpleNamespace(view=lambda state, seat: View(total(state[0]), state[1], seat))
    numbers = (1, 2)
    first, second, third = (Snapshot(rules, state) for state in [(numbers, 0), (numbers, 1), ((4, 5), 1)])
    assert [first.since(None, seat) for seat in (0, 1)] == [
        {"total": 3, "turn": 0, "seat": n} for n in (0, 1)
    ]
    assert [second.since(first, seat) for seat in (0, 1)] == [{"turn": 1}] * 2
    assert [third.since(second, seat) for seat in (0, 1)] == [{"total": 9}] * 2
    assert built == [(1, 2), (4, 5)]


def played(game):
    *_, match = random_walk(game, {}, 1, 25)
    return match.record()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda record: record.pop("seed"), "seed"),
        (lambda record: record.update(seed=1), "seed"),
        (lambda record: record.update(format=2), "format"),
        (lambda record: record.update(revision=99), "newer release"),
        (lambda record: record.update(game="chess"), "chess"),
        (lambda record: record.update(clock_ms=record["clock_ms"] + 1), "hash"),
        (lambda record: record["options"].update(hints=True), "hash"),
        (lambda record: record["inputs"].pop(), "cut short or altered"),
        (lambda record: record["inputs"].pop(0), "input 1 of `inputs` is not allowed"),
    ],
)
def test_a_damaged_record_is_refused_with_the_reason(change, named):
    change(record := played("labyrinth"))
    with pytest.raises(ValueError, match=named):
        mazehall.load(record)


@pytest.mark.parametrize("game", mazehall.games())
def test_whatever_is_done_to_a_record_it_loads_the_same_or_is_refused(game):
    record = played(game)
    state = mazehall.load(record).state

    @settings(max_examples=80)
    @given(st.one_of(mutated(json.dumps(record)), JSON))
    def check(damaged):
        with contextlib.suppress(ValueError):
            assert mazehall.load(damaged).state == state

    check()


def test_a_match_that_the_first_release_pickled_still_loads():
    match = mazehall.new("labyrinth", seed=1)
    match.play(0, match.legal(0)[0])
    rules_and_record = pickle.dumps((match.rules, match.record()), protocol=0).removesuffix(b".")
    old = pickle.loads(b"cmazehall.engine.record\nunpickle\n" + rules_and_record + b"R.")
    assert old.record() == match.record()
