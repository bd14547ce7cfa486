import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import mazehall
from tests.support.games import games_with

GAMES = games_with("encoding")
TABLES = [
    ("labyrinth", 4, {"open_hand": True, "cards": 2}),
    ("labyrinth-travel", 3, {"push": "edge"}),
    ("labyrinth-coop", 4, {"tickets": True, "may_lose": 15}),
    ("labyrinth-coop", 2, {"tickets": True, "may_lose": 15, "edition": 2}),
    ("magic-maze", 1, {"scenario": 1}),
    ("magic-maze", 3, {"scenario": 20, "mall": "random"}),
    ("magic-maze", 8, {"scenario": 19}),
    ("magic-maze", 4, {"scenario": 20, "sand": 30, "edition": 2}),
    ("escape", 8, {"fail_at": 1000}),
    ("escape", 8, {"edition": 2}),
    ("skilltree", 2, {"win_level": 6}),
    ("skilltree", 5, {"win_level": 5, "edition": 2}),
    ("skilltree", 7, {"win_level": 4, "time_limit": 2}),
]


def episode(env, seed, choose=None):
    """Plays at random to the end. What each step showed, and each agent's last reward and ending."""
    draw = random.Random(0).choice
    env.reset(seed=seed)
    seen, endings = [], {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        seen.append((agent, observation["observation"].tobytes()))
        if terminated or truncated:
            assert not observation["action_mask"].any()
            endings[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            assert reward == 0
            env.step(choose(agent, observation) if choose else draw(observation["action_mask"].nonzero()[0]))
    return seen, endings


def number_of(env, agent, action):
    return next(number for number, meant in env.legal_actions(agent).items() if meant == action)


def started(game, seed=1, **arguments):
    env = mazehall.env(game, **arguments)
    env.reset(seed=seed)
    return env


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_it(game):
    api_test(mazehall.env(game, max_steps=200), num_cycles=150)
    seed_test(lambda: mazehall.env(game), num_cycles=30)
    assert str(mazehall.env(game)) == game.replace("-", "_") + "_v0"


def test_pettingzoo_accepts_the_parallel_form():
    parallel_api_test(mazehall.env("magic-maze", parallel=True, options={"sand": 20}), num_cycles=200)
    parallel_seed_test(lambda: mazehall.env("magic-maze", parallel=True), num_cycles=20)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_its_episode_and_those_after_it(game):
    env = mazehall.env(game, max_steps=40)
    first, following = episode(env, 5), episode(env, None)
    assert (episode(env, np.int64(5)), episode(env, None)) == (first, following)
    assert first != following


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_the_mask_is_exactly_the_legal_list_and_observations_stay_in_bounds(game, players, options):
    env = mazehall.env(game, players, options, max_steps=900, tick_ms=100)
    bots = [mazehall.bot(game, "easy", seed=seat) for seat in range(players)]
    chance = random.Random(players)

    def choose(agent, observation):
        seat, match, menu = env.possible_agents.index(agent), env.match, env.legal_actions(agent)
        assert [action for action in menu.values() if action] == match.legal(seat)
        assert observation["action_mask"].nonzero()[0].tolist() == sorted(menu)
        assert env.observation_space(agent).contains(observation)
        # Bots reach the later parts of a game, which random play seldom does.
        if game in ("magic-maze", "skilltree") and chance.random() < 0.9 and match.legal(seat):
            action = bots[seat].choose(match.view(seat), match.legal(seat))
            if action in menu.values():
                return number_of(env, agent, action)
        return chance.choice(sorted(menu))

    _, endings = episode(env, 3, choose)
    assert sorted(endings) == env.possible_agents
    assert mazehall.load(env.match.record()).view(0) == env.match.view(0)


def test_the_winner_gets_1_and_the_others_minus_1():
    env = mazehall.env("labyrinth", players=2, options={"cards": 1})
    bot = mazehall.bot("labyrinth", "normal", seed=1)

    def choose(agent, observation):
        if agent == "player_0":
            return observation["action_mask"].argmax()
        return number_of(env, agent, bot.choose(env.match.view(1), env.match.legal(1)))

    assert episode(env, 2, choose)[1] == {"player_0": (-1, True, False), "player_1": (1, True, False)}


@pytest.mark.parametrize(("game", "options"), [("magic-maze", {"sand": 3}), ("escape", {"time_scale": 0.1})])
def test_a_team_that_only_waits_runs_out_of_time_together(game, options):
    env = mazehall.env(game, options=options)
    _, endings = episode(env, 1, lambda agent, observation: observation["action_mask"].nonzero()[0][-1])
    assert [*endings.values()] == [(-1, True, False)] * 4


def test_an_episode_is_truncated_at_the_limit():
    seen, endings = episode(mazehall.env("labyrinth", players=3, max_steps=7), 1)
    assert len(seen) == 7 + 3
    assert [*endings.values()] == [(0, False, True)] * 3


@pytest.mark.parametrize("action", [48, 97, -1, None, "0", 0.0, [0], {"type": "move"}])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    env = started("labyrinth")
    with pytest.raises(mazehall.IllegalAction, match="not in the action mask of player_0"):
        env.step(action)
    assert (env.agent_selection, env.match.record()["inputs"]) == ("player_0", [])


@pytest.mark.parametrize(
    ("game", "arguments", "named"),
    [
        ("chess", {}, "chess"),
        ("labyrinth", {"players": 5}, "players"),
        ("labyrinth", {"players": 4, "options": {"cards": 12}}, "cards"),
        ("labyrinth", {"parallel": True}, "parallel"),
        ("labyrinth", {"render_mode": "oil"}, "oil"),
        ("labyrinth", {"max_steps": 0}, "max_steps"),
        ("escape", {"tick_ms": 0.5}, "tick_ms"),
        ("skilltree", {"options": {"party_quests": True}}, "party_quests"),
    ],
)
def test_a_bad_argument_is_named(game, arguments, named):
    with pytest.raises(ValueError, match=named):
        mazehall.env(game, **arguments)


def test_changing_what_it_returns_does_not_change_the_environment():
    env = started("labyrinth")
    env.last()[0]["action_mask"][:] = 0
    env.legal_actions("player_0")[0]["line"] = 2
    assert env.last()[0]["action_mask"][0] == 1
    assert env.legal_actions("player_0")[0]["line"] == 1


def test_stepping_needs_an_episode():
    with pytest.raises(RuntimeError, match="reset"):
        mazehall.env("labyrinth").step(0)


def test_an_observation_does_not_depend_on_a_rivals_cards():
    env = started("labyrinth", options={"open_hand": True})
    own, rivals = (env.observe(agent)["observation"] for agent in env.agents)
    state = env._match.state
    env._match.state = replace(state, hands=(state.hands[0], state.hands[0]))
    env._looks.clear()
    assert np.array_equal(env.observe("player_0")["observation"], own)
    assert not np.array_equal(env.observe("player_1")["observation"], rivals)


def test_an_environment_can_be_pickled_in_mid_episode():
    env = started("labyrinth-coop")
    env.step(48 + 0)
    twin = pickle.loads(pickle.dumps(env))
    assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])


def test_sampling_reaches_every_allowed_action_and_no_other():
    space = mazehall.env("labyrinth").action_space("player_0")
    space.seed(1)
    mask = np.zeros(97, np.int8)
    mask[[0, 40, 96]] = 1
    assert {space.sample(mask) for _ in range(100)} == {0, 40, 96}
    assert space.contains(space.sample())


def test_in_a_tick_the_second_action_on_a_hero_is_refused_and_priority_rotates():
    env = mazehall.env("magic-maze", players=8, parallel=True, tick_ms=250)
    for waited in (0, 1):
        env.reset(seed=1)
        for _ in range(7 * waited):
            env.step({})
        cards = env.match.view(0)["cards"]
        twin = next(seat for seat, card in enumerate(cards) if card[0] == cards[7][0])
        move = next(action for action in env.match.legal(7) if action["type"] == "move")
        agents = [f"player_{twin}", "player_7"]
        *_, infos = env.step({agent: number_of(env, agent, move) for agent in agents})
        assert [agent for agent, info in infos.items() if info["refused"]] == [agents[1 - waited]]
        assert env.match.clock_ms == 250 * (7 * waited + 1)


def test_in_a_tick_a_masked_action_is_refused_but_one_outside_the_space_is_a_mistake():
    env = started("magic-maze", parallel=True)
    move = min(env.legal_actions("player_0"))
    with pytest.raises(ValueError, match="player_1"):
        env.step({"player_0": move, "player_1": 10_000})
    assert (env.match.turns, env.match.clock_ms) == (0, 0)
    *_, infos = env.step({"player_0": move, "player_1": 312})
    assert "not in the action mask" in infos["player_1"]["refused"]
    assert (env.match.turns, env.match.clock_ms) == (1, 500)


@pytest.mark.parametrize("game", GAMES)
def test_it_renders_as_text_and_as_frames_of_one_size(game):
    assert len(started(game, render_mode="ansi").render().splitlines()) > 6
    frame = started(game, render_mode="rgb_array").render()
    assert (frame.shape, frame.dtype) == ((640, 896, 3), np.uint8)
    assert len(np.unique(frame[::8, ::8].reshape(-1, 3), axis=0)) > 20


def test_importing_is_light_and_a_missing_extra_is_one_clear_line():
    code = """
import sys
sys.modules["pettingzoo"] = None
import mazehall
for game in mazehall.games():
    str(mazehall.new(game))
print([*{"numpy", "starlette", "sqlalchemy", "mazehall.server", "fpdf"} & set(sys.modules)])
try:
    mazehall.env("labyrinth")
except ImportError as error:
    print(error)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines() == [
        "[]",
        "This needs pettingzoo, which comes with: pip install 'mazehall[rl]'",
    ]
