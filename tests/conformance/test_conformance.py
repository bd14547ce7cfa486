"""What must hold for every game."""

import contextlib
import copy
import json
import pickle
import random

import msgspec
import pytest
from msgspec.structs import replace

import mazehall
from mazehall.engine import LEVELS, Private, Rng
from mazehall.engine.views import Snapshot
from mazehall.games import find_game
from mazehall.lab.autoplay import play_out, take_turn
from mazehall.tables.connection import encode
from tests.conformance.driver import everything_shown, profiles, random_step, random_walk, viewers

JUNK_VALUES = [None, True, -1, 99, 10**30, 1.5, "", "junk", "\ud800", [], [99, 99], [-1, -1], [[0]], {"a": 1}]
JUNK_ACTIONS = [*JUNK_VALUES, {}, {"type": "junk"}, {"type": None}, {"type": ["move"]}, {1: 2}, object()]

pytestmark = pytest.mark.parametrize(
    ("profile", "table"),
    [
        pytest.param(profile, table, id=name)
        for profile in profiles()
        for name, table in profile.in_every_edition().items()
    ],
)


def checked_walk(profile, table, seed):
    return random_walk(profile.game, table, seed, profile.checked_steps)


def test_random_play_ends_the_game(profile, table):
    *_, match = random_walk(profile.game, table, 1, profile.max_steps)
    assert match.result is not None
    assert set(match.result.winners) <= set(range(match.players))
    assert match.result.reason
    assert match.to_act == []
    assert not any(match.legal(seat) for seat in viewers(match))
    assert everything_shown(mazehall.load(match.record())) == everything_shown(match)


def test_a_seed_repeats_and_another_differs(profile, table):
    def history(seed):
        return [everything_shown(match) for match in checked_walk(profile, table, seed)]

    assert history(2) == history(2) != history(3)


def test_a_record_loads_to_the_same_match_at_every_step(profile, table):
    for match in checked_walk(profile, table, 4):
        record = match.record()
        loaded = mazehall.load(json.loads(json.dumps(record)))
        assert loaded.state == match.state
        assert loaded.record() == record


def test_what_is_shown_is_plain_json_with_steady_keys(profile, table):
    keys = set()
    for match in checked_walk(profile, table, 5):
        for seat in viewers(match):
            shown = [match.view(seat), match.legal(seat), match.events(seat)]
            assert json.loads(json.dumps(shown)) == shown
            keys.add(frozenset(shown[0]))
    assert len(keys) == 1


def test_a_table_sends_exactly_the_keys_of_a_view_that_changed(profile, table):
    chance = random.Random(12)
    earlier = []
    for match in random_walk(profile.game, table, 12, 300):
        views = [match.view(seat) for seat in viewers(match)]
        earlier.append((now := Snapshot(match.rules, match.state), views))
        for before, old_views in [*earlier[-3:], chance.choice(earlier)]:
            sent = json.loads(encode([now.since(before, seat) for seat in viewers(match)]))
            assert sent == [
                {key: value for key, value in view.items() if value != old[key]}
                for view, old in zip(views, old_views, strict=True)
            ]


def test_views_and_events_have_the_types_that_the_page_is_given(profile, table):
    for match in checked_walk(profile, table, 13):
        rules = match.rules
        for view in [*map(match.typed_view, viewers(match)), rules.revealed_view(match.state)]:
            assert msgspec.json.decode(msgspec.json.encode(view), type=rules.view_type) == view
        for event in (event.event if isinstance(event, Private) else event for event in match.happened):
            assert type(event) in rules.events
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


def test_to_act_names_the_seats_with_a_legal_action_and_each_is_accepted(profile, table):
    chance = random.Random(6)
    for match in checked_walk(profile, table, 6):
        assert match.to_act == [seat for seat in range(match.players) if match.legal(seat)]
        for seat in match.to_act:
            legal = match.legal(seat)
            assert len({json.dumps(action) for action in legal}) == len(legal)
            for action in chance.sample(legal, min(5, len(legal))):
                match.copy().play(seat, action)


def test_junk_is_refused_with_a_sentence_and_changes_nothing(profile, table):
    chance = random.Random(7)
    seen = []
    for match in checked_walk(profile, table, 7):
        before = (match.state, match.inputs())
        for seat in match.to_act:
            seen.append(chance.choice(match.legal(seat)))
            for stranger in (-1, match.players, None, "0", True):
                with pytest.raises(mazehall.IllegalAction):
                    match.play(stranger, seen[-1])
            for junk in [*chance.sample(JUNK_ACTIONS, 3), {**seen[-1], "extra": 1}]:
                with pytest.raises(mazehall.IllegalAction, match=r"\w \w"):
                    match.play(seat, junk)
        assert (match.state, match.inputs()) == before


def test_an_altered_or_stale_action_is_refused_unless_it_is_legal(profile, table):
    chance = random.Random(8)
    seen = []
    for match in checked_walk(profile, table, 8):
        seen += [chance.choice(match.legal(seat)) for seat in match.to_act]
        for _ in range(8 if seen else 0):
            seat, action = chance.randrange(match.players), dict(chance.choice(seen))
            if chance.random() < 0.5:
                action[chance.choice(list(action))] = chance.choice(JUNK_VALUES)
            trial = match.copy()
            try:
                trial.play(seat, action)
            except mazehall.IllegalAction as refusal:
                assert refusal.reason != refusal.key  # noqa: PT017
                assert trial.state is match.state
            else:
                offered = [match.parse_action(seat, legal) for legal in match.legal(seat)]
                accepted = match.parse_action(seat, action)
                if isinstance(accepted, profile.free_input):
                    assert type(accepted) in map(type, offered)
                else:
                    assert accepted in offered


def test_changing_what_a_viewer_may_not_know_changes_nothing_sent_to_them(profile, table):
    chance = random.Random(9)
    disguises = 0
    for match in checked_walk(profile, table, 9):
        if match.result:
            break
        for viewer in viewers(match):
            twin = match.copy()
            twin.state = profile.disguise(match.state, viewer, chance)
            disguises += twin.state != match.state
            assert_events_tell_no_more_than_views(match.copy(), twin.copy(), viewer, chance)
            twin.state = replace(twin.state, rng=Rng.seeded(chance.getrandbits(64)))
            assert twin.view(viewer) == match.view(viewer)
            assert twin.legal(viewer) == match.legal(viewer)
            assert twin.to_act == match.to_act
    assert disguises


def assert_events_tell_no_more_than_views(match, twin, viewer, chance):
    played = random_step(match, chance)
    if played and played[1] in twin.legal(played[0]):
        twin.play(*played)
        if twin.view(viewer) == match.view(viewer):
            assert twin.events(viewer) == match.events(viewer)


def test_a_step_that_may_be_taken_back_turns_out_the_same_whatever_is_hidden(profile, table):
    live, chance, checked = find_game(profile.game).live, random.Random(17), 0
    match = mazehall.new(profile.game, seed=17, **table)
    for _ in range(3 * profile.checked_steps if live.takes_back else 0):
        before = match.copy()
        played = not match.result and random_step(match, chance)
        if not (played and live.tells_nothing(before.state, match.state, match.happened)):
            continue
        for viewer in viewers(match):
            twin = before.copy()
            disguised = profile.disguise(before.state, viewer, chance)
            twin.state = replace(disguised, rng=Rng.seeded(chance.getrandbits(64)))
            if played[1] not in twin.legal(played[0]):
                continue
            twin.play(*played)
            # In other hands the same walk may find a treasure. That it found none cannot be untold.
            if not finds_a_treasure(twin):
                assert (twin.view(viewer), twin.events(viewer)) == (match.view(viewer), match.events(viewer))
                checked += 1
    assert bool(checked) == live.takes_back


def finds_a_treasure(match):
    return any(event["key"] == "found" for event in match.events(None))


def test_the_seed_is_in_nothing_that_is_shown(profile, table):
    seed = 918273645546372819918273645546372819
    for match in checked_walk(profile, table, seed):
        shown = json.dumps([(match.view(seat), match.events(seat)) for seat in viewers(match)])
        assert str(seed) not in shown
        assert match.state.rng.key.hex() not in shown


def test_copies_and_what_is_handed_out_are_independent_of_the_match(profile, table):
    def empty(value):
        if isinstance(value, list | dict):
            for part in value.values() if isinstance(value, dict) else value:
                empty(part)
            value.clear()

    chance = random.Random(10)
    for step, match in enumerate(checked_walk(profile, table, 10)):
        if step % 10 == 0 and not match.result:
            before = copy.deepcopy((everything_shown(match), match.record()))
            random_step(match.copy(), chance)
            empty([[match.view(seat), match.legal(seat), match.events(seat)] for seat in viewers(match)])
            empty([match.record(), match.to_act])
            assert (everything_shown(match), match.record()) == before


def test_time_passes_the_same_in_one_stride_or_in_many(profile, table):
    for step, match in enumerate(checked_walk(profile, table, 11)):
        if step % 10 == 0:
            whole, pieces = match.copy(), match.copy()
            whole.advance(70_000)
            for ms in (1, 0, 999, 44_000, 25_000):
                pieces.advance(ms)
            assert (whole.state, whole.clock_ms) == (pieces.state, match.clock_ms + 70_000)


def test_signals_and_changes_of_bots_are_recorded(profile, table):
    chance = random.Random(12)
    for match in checked_walk(profile, table, 12):
        if not match.result and chance.random() < 0.1:
            match.set_bots(chance.sample(range(match.players), chance.randint(0, match.players)))
        for signal in profile.signals:
            with contextlib.suppress(mazehall.IllegalAction):
                match.signal(chance.randrange(match.players), signal)
    assert mazehall.load(match.record()).state == match.state


@pytest.mark.parametrize("level", LEVELS)
def test_bots_play_legally_and_repeat_even_when_pickled_between_turns(profile, table, level):
    def play(carry):
        match = mazehall.new(profile.game, seed=13, **table)
        bots = [mazehall.bot(profile.game, level, seed=seat) for seat in range(match.players)]
        for _ in range(12):
            for seat in match.to_act:
                bots[seat] = carry(bots[seat])
                take_turn(match, seat, bots[seat])
            match.advance(1000)
        return match.inputs()

    inputs = play(lambda bot: bot)
    assert inputs
    assert inputs == play(lambda bot: pickle.loads(pickle.dumps(bot)))


def test_a_bot_can_take_over_at_every_step_of_anybodys_play(profile, table):
    for seed in (15, 16):
        chance = random.Random(seed)
        for match in random_walk(profile.game, table, seed, profile.checked_steps):
            if not match.to_act:
                continue
            seat, taken = chance.choice(match.to_act), match.copy()
            taken.set_bots([seat])
            bot = mazehall.bot(profile.game, chance.choices(LEVELS, (6, 6, 1))[0], seed=seed)
            # Some bots only speak at their first look.
            for _ in range(2):
                take_turn(taken, seat, bot)


def test_bots_finish_a_game(profile, table):
    match = mazehall.new(profile.game, seed=14, **table)
    bots = [mazehall.bot(profile.game, "normal", seed=seat) for seat in range(match.players)]
    assert play_out(match, bots).result is not None
    assert bots[0].choose(match.view(0), match.legal(0)) is None
    assert pickle.loads(pickle.dumps(match)).state == match.state
