"""One seat against bots, and what all environments offer a learner."""

import copy
import pickle
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import mazehall

TWO_EDITIONS = [game for game in mazehall.games() if "edition" in mazehall.new(game).record()["options"]]
EDITIONS = [(game, None) for game in mazehall.games()] + [(game, {"edition": 2}) for game in TWO_EDITIONS]


def as_a_bot_would(env, bot, seat=0):
    menu = env.legal_actions()
    choice = bot.choose(env.match.view(seat), [action for action in menu.values() if action])
    return next((number for number, action in menu.items() if action == choice), min(menu))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("game", "options"), EDITIONS)
def test_gymnasium_accepts_it_and_the_agent_always_has_a_move(game, options):
    env, chance = (
        mazehall.gym(game, options=options, opponents="easy", seat=1, max_steps=60),
        random.Random(1),
    )
    check_env(env, skip_render_check=True)
    env.reset(seed=2)
    over = False
    while not over:
        observation, _, terminated, truncated, info = env.step(chance.choice(env.action_masks().nonzero()[0]))
        assert (observation in env.observation_space, info) == (True, {})
        over = terminated or truncated
    acted = {entry["seat"] for entry in env.match.record()["inputs"] if "action" in entry}
    assert acted >= {0, 1}
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_an_action_outside_the_mask_costs_a_step_and_changes_nothing():
    env = mazehall.gym("labyrinth", max_steps=2)
    first, _ = env.reset(seed=1)
    masked = env.action_masks().argmin()
    observation, reward, terminated, truncated, info = env.step(masked)
    assert ((observation == first).all(), reward, terminated, truncated) == (True, 0, False, False)
    assert "not in the action mask" in info["refused"]
    assert env.step(masked)[3]


@pytest.mark.parametrize("seed", range(3))
def test_an_episodes_rewards_add_up_to_its_treasures_and_its_result(seed):
    env = mazehall.gym("labyrinth", 3, ["easy", "normal"], {"cards": 3}, seat=2, progress_reward=0.25)
    env.reset(seed=seed)
    bot, total, terminated = mazehall.bot("labyrinth", seed=seed), 0, False
    while not terminated:
        _, reward, terminated, _, _ = env.step(as_a_bot_would(env, bot, 2))
        total += reward
    match = env.match
    assert total == 0.25 * len(match.view(2)["found"][2]) + (1 if 2 in match.result.winners else -1)


PROGRESS = {
    "labyrinth-coop": lambda view: view["collected"] - view["stolen"],
    "magic-maze": lambda view: (
        len(view["tiles"]) - 1 + view["stolen"] + [*view["heroes"].values()].count(None)
    ),
    "escape": lambda view: len(view["path"]) - view["marker"],
    "skilltree": lambda view: view["heroes"][0]["level"],
}


@pytest.mark.parametrize("game", PROGRESS)
def test_progress_is_rewarded_in_each_game(game):
    env, bot = mazehall.gym(game, progress_reward=1, max_steps=120), mazehall.bot(game, seed=1)
    env.reset(seed=1)
    start, rewards, over = PROGRESS[game](env.match.view(0)), [], False
    while not over:
        _, reward, terminated, truncated, _ = env.step(as_a_bot_would(env, bot))
        rewards.append(reward)
        over = terminated or truncated
    result = env.match.result
    final = 0 if result is None else 1 if 0 in result.winners else -1
    assert sum(rewards) - final == PROGRESS[game](env.match.view(0)) - start
    assert max(rewards) > 0


def test_an_agent_among_others_is_given_each_reward_once():
    env, given = (
        mazehall.env("labyrinth", 2, {"cards": 2}, progress_reward=0.5),
        {"player_0": 0, "player_1": 0},
    )
    env.reset(seed=1)
    bot = mazehall.bot("labyrinth", seed=1)
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        given[agent] += reward
        menu = env.legal_actions(agent)
        choice = None if terminated else bot.choose(env.match.view(int(agent[-1])), [*menu.values()])
        env.step(next((number for number, action in menu.items() if action == choice), None))
    found, winners = env.match.view(0)["found"], env.match.result.winners
    assert [*given.values()] == [0.5 * len(found[seat]) + (1 if seat in winners else -1) for seat in (0, 1)]


@pytest.mark.parametrize("game", mazehall.games())
def test_the_state_is_every_seats_observation(game):
    env = mazehall.env(game)
    env.reset(seed=1)
    assert env.state() in env.state_space
    assert np.array_equal(env.state()[1], env.observe("player_1")["observation"])


@pytest.mark.parametrize("make", [mazehall.env, mazehall.gym])
def test_copies_deal_their_own_games_unless_the_original_was_seeded(make):
    def next_deals(env):
        copies = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        for one in copies:
            one.reset()
        return {one.match.record()["seed"] for one in copies}

    env = make("labyrinth")
    assert [len(next_deals(env)), len(next_deals(env))] == [3, 3]
    env.reset(seed=1)
    assert len(next_deals(env)) == 1


def test_an_info_holds_no_none_and_refused_can_still_be_read():
    env = mazehall.env("magic-maze", parallel=True)
    for infos in (env.reset(seed=1)[1], env.step({})[4]):
        assert (infos["player_0"], infos["player_0"]["refused"]) == ({}, None)


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"opponents": "clever"}, "clever"),
        ({"opponents": ["easy"] * 2}, "opponents"),
        ({"seat": 2}, "no seat"),
    ],
)
def test_bad_opponents_are_refused_at_once(given, named):
    with pytest.raises(ValueError, match=named):
        mazehall.gym("labyrinth", 2, **given)


def test_opponents_that_never_play_are_named_by_reset():
    env = mazehall.gym("labyrinth", 2, opponents="tests.lab.own_bots:Idle", seat=1)
    with pytest.raises(RuntimeError, match="before the agent had a move"):
        env.reset(seed=1)
