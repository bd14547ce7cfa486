"""What must hold for every game that can be imagined."""

import pickle
import random

import pytest
from msgspec.structs import replace

import mazehall
from mazehall.engine import Rng, Rules
from mazehall.games import find_game
from tests.conformance.driver import everything_shown, profiles, random_step, random_walk, viewers

pytestmark = pytest.mark.parametrize(
    ("profile", "table"),
    [
        pytest.param(profile, table, id=name)
        for profile in profiles()
        if type(find_game(profile.game).rules).imagine is not Rules.imagine
        for name, table in profile.in_every_edition().items()
    ],
)


def moments(profile, table, seed, every=3):
    """A match and one of its viewers, now and then in random play."""
    chance = random.Random(seed)
    # Drawing a mall's tiles anew is slow.
    every *= 10 if table.get("options", {}).get("mall") == "random" else 1
    for step, match in enumerate(random_walk(profile.game, table, seed, 4 * profile.checked_steps)):
        if step % every == 0:
            yield match, chance.choice(viewers(match))


def known_to(match, seat):
    facts = match.to_act, match.turns, match.clock_ms, match.deadline_ms, match.result
    return match.view(seat), match.legal(seat), match.events(seat), facts


def insides(world):
    return world.state, world.setup, world.happened, world.inputs()


def test_a_seat_cannot_tell_an_imagined_match_from_the_real_one(profile, table):
    for seed, (match, seat) in enumerate(moments(profile, table, 1)):
        before = match.state
        assert known_to(match.imagine(seat, seed), seat) == known_to(match, seat)
        assert match.state is before


def test_matches_that_a_seat_cannot_tell_apart_give_the_same_world(profile, table):
    chance = random.Random(2)
    for match, seat in moments(profile, table, 2):
        twin = match.copy()
        twin.setup = replace(match.setup, seed=chance.getrandbits(64), position=None)
        twin.state = replace(profile.disguise(match.state, seat, chance), rng=twin.setup.rng)
        world = insides(match.imagine(seat, 7))
        assert insides(twin.imagine(seat, 7)) == world
        assert insides(match.imagine(seat, 8).imagine(seat, 7)) == world


def test_other_seeds_give_other_secrets_and_dice(profile, table):
    match = mazehall.new(profile.game, seed=3, **table)
    states = [match.state, *(match.imagine(0, seed).state for seed in range(6))]
    assert len({state.rng.stream().below(1 << 64) for state in states}) == len(states)
    secrets = [replace(state, rng=Rng.seeded(0)) for state in states]
    assert sum(secrets.count(state) == 1 for state in secrets) >= 4


def test_an_imagined_match_can_be_played_on_from_any_moment(profile, table):
    chance = random.Random(4)
    for match, seat in moments(profile, table, 4, every=7):
        world = match.imagine(seat, 4)
        for _ in range(10):
            if not world.result:
                random_step(world, chance)
        assert world.to_act == [seat for seat in range(world.players) if world.legal(seat)]


def test_an_imagined_match_can_be_pickled_and_played_to_its_end_but_has_no_record(profile, table):
    *_, match = random_walk(profile.game, table, 5, 20)
    world, chance = pickle.loads(pickle.dumps(match.imagine(0, 5))), random.Random(5)
    assert everything_shown(world) == everything_shown(match.imagine(0, 5))
    for _ in range(profile.max_steps):
        if world.result:
            break
        random_step(world, chance)
    assert world.result
    assert known_to(world.imagine(0, 6), 0) == known_to(world, 0)
    with pytest.raises(ValueError, match="imagined match has no record"):
        world.copy().record()
