"""The numbers of docs/environments.md, on which trained agents depend."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import mazehall
from mazehall.games.magic_maze.campaign import standard_box, tiles_in
from mazehall.games.skilltree import encoding as skilltree
from tests.support.games import games_with

MANUAL = Path(__file__).parents[2] / "docs" / "environments.md"


def look(game, agent="player_0", **arguments):
    env = mazehall.env(game, **arguments)
    env.reset(seed=1)
    observation = env.observe(agent)["observation"]
    return env, {name: observation[..., place] for name, place in env.observation_fields.items()}


@pytest.mark.parametrize("game", games_with("encoding"))
def test_the_manual_gives_each_shape_and_every_field(game):
    env, fields = look(game)
    manual = MANUAL.read_text(encoding="utf-8")
    shape, actions = env.observation_space("player_0")["observation"].shape, env.action_space("player_0").n
    assert f"| `{game}` | `{env.metadata['name']}` | {' × '.join(map(str, shape))} | {actions} |" in manual
    assert set(fields) <= set(re.findall(r"`(\w+)`", manual))


@pytest.mark.parametrize("game", ["labyrinth-coop", "escape", "skilltree"])
def test_the_manual_gives_the_shapes_of_a_second_edition(game):
    env, _ = look(game, options={"edition": 2})
    shape, actions = env.observation_space("player_0")["observation"].shape, env.action_space("player_0").n
    row = f"| `{game}`, edition 2 | `{env.metadata['name']}` | {' × '.join(map(str, shape))} | {actions} |"
    assert row in MANUAL.read_text(encoding="utf-8")


def test_classic_planes_and_numbers():
    position = {"board": ["┌" + "─" * 6] * 7, "spare": "┬", "pawns": [[2, 3], [5, 1]]}
    env, fields = look("labyrinth", "player_1", position=position)
    assert fields["open"][4, 0].tolist() == [0, 1, 1, 0]
    assert fields["open"][4, 1].tolist() == [0, 1, 0, 1]
    assert np.argwhere(fields["pawns"]).tolist() == [[2, 3, 1], [5, 1, 0]]
    assert np.argwhere(fields["homes"]).tolist() == [[0, 0, 1], [6, 6, 0]]
    assert (fields["spare"] == [0, 1, 1, 1]).all()
    assert (fields["turn"] == [0, 1, 0, 0]).all()
    assert (fields["left"] == [12, 12, 0, 0]).all()
    assert env.legal_actions("player_0")[4 * 4 + 1] == {
        "type": "shift",
        "side": "east",
        "line": 3,
        "tile": "├",
    }
    env.step(17)
    assert env.legal_actions("player_0")[48 + 7 * 2 + 5] == {"type": "move", "to": [2, 5]}
    blocked = env.observe("player_0")["observation"][..., env.observation_fields["blocked"]]
    assert np.argwhere(blocked).tolist() == [[3, 0, 0]]


def test_travel_numbers_and_wanted_sides():
    env, fields = look("labyrinth-travel")
    # The tile on [1, 2] is pushed at from [0, 2], [1, 0], [1, 1], [1, 3], [1, 4], [2, 2], [3, 2] or [4, 2].
    assert env.legal_actions("player_0")[8 * 7 + 3] == {"type": "push", "lift": [1, 2], "from": [1, 3]}
    sides = fields["wanted_side"]
    assert [sides[0, :, 0].sum(), sides[:, 4, 1].sum(), sides[4, :, 2].sum(), sides[:, 0, 3].sum()] == [1] * 4


def test_magic_maze_cells_and_numbers():
    env, fields = look("magic-maze", players=2, parallel=True)
    view = env.match.view(0)
    for hero, (row, column) in enumerate(view["heroes"].values()):
        assert fields["hero"].reshape(24, 4, 4, 4)[0, row, column, hero] == 1
    assert fields["kind"].sum() == len(view["cells"])
    assert fields["sand"] == 100
    actions = env.legal_actions("player_0") | env.legal_actions("player_1")
    assert actions.pop(313) is None
    for number, action in actions.items():
        hero, deed = divmod(number, 54)
        assert action["hero"] == ("yellow", "red", "blue", "green")[hero]
        if action["type"] == "move":
            side, further = divmod(deed, 7)
            step = np.array([(-1, 0), (0, 1), (1, 0), (0, -1)][side])
            assert (action["from"] + step * (further + 1)).tolist() == action["to"]


def test_a_tile_names_one_teleport_of_a_colour():
    for tile in tiles_in(standard_box()):
        plan = Counter(square.colour for square in tile.squares if square.kind == "teleport")
        assert max(plan.values(), default=1) == 1


def test_escape_cards_are_places_in_the_hand():
    env, _ = look("escape")
    while env.match.view(0)["phase"] != "challenge":
        env.step(min(env.legal_actions(env.agent_selection)))
    agent = env.agent_selection
    hand = env.match.view(env.agents.index(agent))["hand"]
    assert [env.legal_actions(agent)[9 + place] for place in range(6)] == [
        {"type": "play", "card": c} for c in hand
    ]
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    values = env.observe(agent)["observation"][env.observation_fields["hand"]]
    assert values.tolist() == [ranks.index(card[:-1]) + 1 for card in hand]


def test_skilltree_has_room_for_its_cards_and_no_party_quests():
    env, _ = look("skilltree")
    record = env.match.record()
    assert record["options"]["party_quests"] is False
    assert len(record["content"]["weapons"]) <= skilltree.WEAPONS
    assert max(len(quest.get("ladder") or ()) for quest in record["content"]["quests"]) <= skilltree.RUNGS
    assert env.legal_actions("player_0")[4 + 11 * 1 + 2] == {
        "type": "pick",
        "primary": "storm",
        "secondary": "light",
    }
