"""What the puzzle editor asks, and playing on from a position of a replay."""

import json
import random
import string

import pytest

import mazehall
from mazehall.engine import IllegalAction
from mazehall.games.sliding.puzzles import draft as drafts
from mazehall.games.sliding.puzzles import editing
from mazehall.tables.drafts import do_task
from mazehall.tables.errors import Refused
from mazehall.tables.replays import build_replay
from tests.games.sliding.second_solver import can_be_solved, is_solution

CLASSIC, TRAVEL = GAMES = ["labyrinth", "labyrinth-travel"]
TILES = "│─┌┐└┘├┤┬┴┼"
TITLES = ["", "Mum's maze", "<b>é</b> & #1 %20?", "迷宮 🐉", "x" * 40, " \n"]
OPEN = {"tiles": "┼" * 50, "pawn": 8, "goal": 16}


def ask(game, task, body):
    return json.loads(json.dumps(do_task(game, task, json.dumps(body).encode())))


def random_draft(game, draw):
    """A dealt board, after the kind of changes that the editor's tools make."""
    draft = ask(game, "deal", draw.randrange(2**32))["draft"]
    tiles = list(draft["tiles"])
    for place in draw.sample(range(len(tiles)), draw.randrange(12)):
        tiles[place] = draw.choice(TILES)
    if game == CLASSIC:
        own = {
            "pawn": draw.randrange(49),
            "goal": draw.randrange(50),
            "blocked": draw.choice([None, *range(12)]),
        }
    else:
        own = {"pawn": draw.randrange(25), "goal": draw.randrange(16), "edge_only": draw.random() < 0.3}
    return draft | own | {"tiles": "".join(tiles), "title": draw.choice(TITLES)}


@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_editor_accepts_survives_its_link_and_is_solved_in_the_turns_stated(game):
    draw, stated = random.Random(21), set()
    for _ in range(25):
        draft = random_draft(game, draw)
        opened = ask(game, "read", ask(game, "write", draft)["code"])
        assert opened["draft"] == draft
        if not (turns := ask(game, "check", draft)["turns"]):
            continue
        match, actions = mazehall.new(game, options=opened["options"], position=opened["position"]), []
        for _ in range(turns):
            for action in mazehall.bot(game, seed=0).hint(match.view(0), match.legal(0))["actions"]:
                match.play(0, action)
                actions.append(action)
        assert match.result.reason == "solved"
        assert is_solution(opened["position"], actions)
        # The second solver knows only the travel game's usual pushes.
        assert draft["edge_only"] or not can_be_solved(opened["position"], turns - 1)
        stated.add(turns)
    assert {1, 2} <= stated


@pytest.mark.parametrize("game", GAMES)
def test_a_dealt_board_has_a_solution_and_seldom_one_of_one_turn(game):
    turns = [ask(game, "check", ask(game, "deal", seed)["draft"])["turns"] for seed in range(50)]
    assert None not in turns
    assert turns.count(1) < 10


@pytest.mark.parametrize(
    ("game", "code", "draft"),
    [
        (
            CLASSIC,
            "aezaqmim7777777777777777777777777777777777777777yoexjq5jkjvcfay",
            OPEN | {"goal": 49, "blocked": 11, "edge_only": False, "title": "Été"},
        ),
        (
            TRAVEL,
            "aemrqdybljwds7pl6wtmhf66x5ngadr3uy3a",
            {
                "tiles": (TILES * 3)[:25],
                "pawn": 24,
                "goal": 15,
                "blocked": None,
                "edge_only": True,
                "title": "",
            },
        ),
    ],
)
def test_a_link_that_someone_has_kept_still_opens(game, code, draft):
    for typed in (code, code.upper(), f"{code}).", f"{code}%20"):
        assert ask(game, "read", typed)["draft"] == draft


@pytest.mark.parametrize("game", GAMES)
def test_a_link_that_is_cut_or_altered_anywhere_is_refused(game):
    draw = random.Random(3)
    code = ask(game, "write", random_draft(game, draw))["code"]
    letters = string.ascii_lowercase + string.digits
    damaged = [code[:end] for end in range(len(code))] + [code[1:], f"{code}a", code * 2]
    damaged += [
        code[:at] + draw.choice(letters.replace(old, "")) + code[at + 1 :] for at, old in enumerate(code)
    ]
    damaged += [code[:-1] + last for last in letters.replace(code[-1], "")]
    damaged += [ask(other, "deal", 1)["code"] for other in GAMES if other != game]
    for text in damaged:
        with pytest.raises(IllegalAction, match="cut short or altered"):
            ask(game, "read", text)


def test_a_link_of_a_later_layout_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(drafts, "LAYOUT", 2)
        code = ask(CLASSIC, "write", OPEN)["code"]
    with pytest.raises(IllegalAction, match="newer Mazehall"):
        ask(CLASSIC, "read", code)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({}, {"turns": 1}),
        ({"goal": 48}, {"fault": "on_home"}),
        ({"goal": 8}, {"fault": "under_pawn"}),
        # The corner never slides, and opens only off the board.
        ({"tiles": "┘" + "┼" * 49, "pawn": 0}, {"none_within": 4}),
    ],
)
def test_the_editor_is_told_the_fault_or_the_fewest_turns(change, said):
    assert ask(CLASSIC, "check", OPEN | change) == {"fault": None, "turns": None, "none_within": 0} | said


def test_a_search_that_gives_up_claims_only_the_turns_that_it_has_tried(monkeypatch):
    """No tile opens north. One turn is 192 pushes, and two are far more than 1,000."""
    monkeypatch.setattr(editing, "TABLE_EFFORT", 1000)
    assert ask(TRAVEL, "check", {"tiles": "─" * 25, "pawn": 0, "goal": 0})["none_within"] == 1


@pytest.mark.parametrize(
    ("game", "task", "body", "said"),
    [
        (TRAVEL, "check", OPEN, "`tiles` must be 25"),
        (CLASSIC, "check", OPEN | {"tiles": "x" * 50}, "`tiles` must be 50"),
        (CLASSIC, "check", OPEN | {"pawn": 49}, "`pawn` must be below 49"),
        (CLASSIC, "write", OPEN | {"goal": 50}, "`goal` below 50"),
        (CLASSIC, "write", OPEN | {"blocked": 12}, "blocked"),
        (CLASSIC, "write", OPEN | {"edge_only": True}, "for the travel game"),
        (CLASSIC, "write", OPEN | {"title": "x" * 41}, "at most 40"),
        (CLASSIC, "read", None, "str"),
        (CLASSIC, "deal", "one", "int"),
        (CLASSIC, "from_view", {}, "board"),
        (CLASSIC, "from_view", mazehall.new(CLASSIC, seed=1).view(0), "all revealed"),
        (TRAVEL, "play_on", mazehall.new(TRAVEL, seed=1).view(0), "all revealed"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(game, task, body, said):
    with pytest.raises((Refused, IllegalAction), match=said):
        ask(game, task, body)


def finished(match):
    bots = [mazehall.bot(match.game, "normal", seat) for seat in range(match.players)]
    while not match.result:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal(seat)))
    return match


def revealed_views(match):
    view = {}
    frames = json.loads(build_replay(json.dumps(match.record()).encode(), None, True))["frames"]
    return [view := view | frame["view"] for frame in frames]


def seen_by(match, seat):
    """Tiles are numbered afresh, so treasures are compared by place."""
    view = match.view(seat)
    by_place = [view["treasures"][tile] for tile in view["tile_ids"]] if "treasures" in view else None
    return view | {"tile_ids": None, "treasures": by_place}, match.legal(seat)


RACES = [
    (CLASSIC, 3, {"cards": 2, "first": "random", "finish_round": True, "open_hand": True}),
    (CLASSIC, 2, {"handicap": [3, 4], "first": 1}),
    (TRAVEL, 3, {"handicap": [2, 6, 3], "finish_round": True, "push": "edge"}),
]


@pytest.mark.parametrize(("game", "players", "options"), RACES)
def test_every_position_of_a_replay_is_played_on_as_it_stood_and_opens_in_the_editor(game, players, options):
    played = finished(mazehall.new(game, players, seed=4, options=options))
    views, inputs = revealed_views(played), played.record()["inputs"]
    original = mazehall.new(game, players, seed=4, options=options)
    for step, view in enumerate(views):
        made = ask(game, "from_view", view)
        assert made["position"]["board"] == view["board"]
        assert made["position"]["pawns"][0] == view["pawns"][view["turn"]]
        if original.result:
            break
        again = mazehall.new(game, players, seed=step, options=options, position=ask(game, "play_on", view))
        for seat in range(players):
            assert seen_by(again, seat) == seen_by(original, seat)
            assert again.imagine(seat, seed=1).view(seat) == again.view(seat)
        if view["hands"][view["turn"]] and view["phase"] == "slide" and game == CLASSIC:
            goal = made["position"]["goal"]
            assert goal == "spare" or goal in original.view(view["turn"])["wanted"]
        if options.get("finish_round"):
            # No card is face down here, so the same moves lead to the same end.
            for later in inputs[step:]:
                again.play(later["seat"], later["action"])
            assert (again.result, again.turns) == (played.result, played.turns)
        original.play(inputs[step]["seat"], inputs[step]["action"])
    assert step == len(inputs) > 20


@pytest.mark.parametrize("game", GAMES)
def test_a_game_taken_up_in_mid_turn_has_a_record_and_a_replay_of_its_own(game):
    view = revealed_views(finished(mazehall.new(game, 2, seed=4, options={"handicap": [3, 3]})))[5]
    match = finished(mazehall.new(game, 2, seed=1, position=ask(game, "play_on", view)))
    assert mazehall.load(match.record()).result == match.result
    assert [revealed_views(match)[0][key] for key in ("phase", "board")] == ["move", view["board"]]


@pytest.mark.parametrize(
    ("game", "change", "said"),
    [
        (CLASSIC, {"turn": 2}, "2 seats"),
        (CLASSIC, {"left": [1]}, "2 seats"),
        (CLASSIC, {"cards": [[0], [0]]}, "one deck"),
        (CLASSIC, {"cards": [[24], [0]]}, "one deck"),
        (CLASSIC, {"left": [12, 13]}, "one deck"),
        (CLASSIC, {"finished": [0]}, "no card left"),
        (CLASSIC, {"treasures": None}, "each treasure"),
        (CLASSIC, {"treasures": [*range(24), *[None] * 26]}, "no home"),
        (TRAVEL, {"cards": [[0, 1, 2, 3], [4, 5, 6, 7]]}, "wall by wall"),
    ],
)
def test_progress_that_no_game_could_have_made_is_refused(game, change, said):
    position = ask(game, "play_on", revealed_views(mazehall.new(game, seed=1))[0])
    with pytest.raises(ValueError, match=said):
        mazehall.new(game, position=position | {"progress": position["progress"] | change})
