"""What the editor on the page asks of Python."""

import random
from contextlib import suppress

import msgspec
import pytest

import mazehall
from benchmarks.magic_maze_malls import explore_from
from mazehall.engine import IllegalAction
from mazehall.games.magic_maze.campaign import SWITCHES
from mazehall.games.magic_maze.drawings import FEATURES, SHOP
from mazehall.games.magic_maze.game import GAME
from mazehall.lab.autoplay import play_out

NAMES = ["<b>Nuit</b>", " \"two\"  'words' \\ ", "=1+1", "商店 🛒", "a\tb\x00", "'''", " "]


def ask(task, **body):
    return msgspec.to_builtins(GAME.drafts[task](body)) if task != "keep" else GAME.drafts[task](body)


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


STOCK = plain(ask("stock"))


def faults(draft):
    verdict = ask("check", draft=draft)
    return [fault for faults in (*verdict["tiles"], *verdict["scenarios"]) for fault in faults]


def scribbled(seed):
    """A set after many random strokes, of which those that the editor finds fault with are undone."""
    chance, draft = random.Random(seed), plain(STOCK["draft"])
    draft["tiles"] += [*chance.sample(STOCK["tiles"][12:23], 2), *STOCK["tiles"][9:12], STOCK["tiles"][23]]
    name = {"en": chance.choice(NAMES), "fr": chance.choice(NAMES)}
    draft["scenarios"][0] |= {"name": name, "lesson": name, "crossed": [2]}
    for _ in range(120):
        changed = plain(draft)
        sketch, scenario = chance.choice(changed["tiles"]), changed["scenarios"][0]
        match chance.randrange(8):
            case 0:
                scenario["rules"] = [*{*scenario["rules"]} ^ {chance.choice(SWITCHES)}]
            case 1 | 2 | 3:
                sketch["signs"][chance.randrange(16)] = chance.choice([*FEATURES, *[SHOP, "  "] * 8])
            case _:
                edge = chance.randrange(24)
                sketch["strokes"] = (
                    sketch["strokes"][:edge] + chance.choice(" |:") + sketch["strokes"][edge + 1 :]
                )
        if not faults(changed):
            draft = changed
    return draft


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_editor_accepts_survives_a_file_and_a_link_and_can_be_won(seed, tmp_path):
    draft = scribbled(seed)
    content, text = ask("keep", draft=draft), ask("export", draft=draft)
    assert draft["tiles"][:9] != STOCK["draft"]["tiles"]
    assert ask("keep", draft=ask("import", text=text)["draft"]) == content
    assert plain(ask("follow", text=ask("link", draft=draft))) == draft

    (path := tmp_path / "set.toml").write_text(text, encoding="utf-8")
    for deal in range(12):
        options = {"edition": 2, "sand": 86_400}
        match = mazehall.new("magic-maze", 4, deal, options, pack=path, pack_mode="replace")
        assert match.setup.content == content
        assert explore_from(match.state, random.Random(deal))[0] is None
    play_out(match, [mazehall.bot("magic-maze", "hard", seat) for seat in range(4)], max_turns=3000)
    assert match.result


def test_a_fault_names_its_cells_and_an_unfinished_set_still_travels():
    draft = plain(STOCK["draft"])
    # The first and second strokes are the two ways out of the top left cell.
    draft["tiles"].append({"signs": ["  "] * 16, "strokes": "||" + " " * 22})
    draft["tiles"][4]["signs"][8] = "  "
    assert [(fault["key"], fault["cells"]) for fault in faults(draft)] == [
        ("mall.fault.out_of_reach", ((0, 0),)),
        ("mall.fault.no_item.yellow", ()),
    ]
    assert faults(ask("import", text=ask("export", draft=draft))["draft"]) == faults(draft)
    for task in ("keep", "try"):
        with pytest.raises(IllegalAction, match="Tile 10 has spaces that heroes cannot reach"):
            ask(task, draft=draft)


def test_a_link_opens_with_the_end_of_its_sentence_stuck_to_it():
    link = ask("link", draft=STOCK["draft"])
    assert plain(ask("follow", text=link + ").")) == STOCK["draft"]


def test_an_empty_file_and_another_games_pack_are_told_apart():
    assert "another game" in ask("import", text='[[discussion]]\ntitle = "A"')["problems"][-1]
    assert ask("import", text="")["problems"] == ["This file holds no Magic Maze tile or scenario."]


def test_a_cut_or_altered_link_is_refused():
    link = ask("link", draft=STOCK["draft"])
    for text in [
        *(link[:length] for length in range(len(link))),
        link + "é",
        link.swapcase(),
        "2" + link[1:],
    ]:
        with pytest.raises(IllegalAction, match="cut short or altered"):
            ask("follow", text=text)
    for at in range(len(link)):
        # A few bits of a packed text mean nothing, and so may change.
        with suppress(IllegalAction):
            assert plain(ask("follow", text=f"{link[:at]}x{link[at + 1 :]}")) == STOCK["draft"]


def test_a_trial_is_the_game_that_the_library_plays(tmp_path):
    (path := tmp_path / "set.toml").write_text(ask("export", draft=STOCK["draft"]), encoding="utf-8")
    match = mazehall.new("magic-maze", 4, 3, {"edition": 2}, pack=path, pack_mode="replace")
    play_out(match, [mazehall.bot("magic-maze", "easy", 12 + seat) for seat in range(4)])
    trial = ask("try", draft=STOCK["draft"], seed=3)
    assert (trial["won"], trial["clock_ms"]) == (match.result.reason == "escaped", match.clock_ms)


def test_a_generated_tile_is_sound_and_keeps_the_spaces_of_its_model():
    for seed, model in enumerate(STOCK["tiles"][:9]):
        draft = plain(STOCK["draft"])
        draft["tiles"][seed] = new = ask("generate", seed=seed, like=model)
        draft["tiles"].append(ask("generate", seed=seed))
        assert (sorted(new["signs"]), faults(draft)) == (sorted(model["signs"]), [])
        assert new["strokes"] != model["strokes"]


def test_the_server_answers_the_editor_and_guards_what_is_stored(start_server):
    server = start_server("--password", "sesame")

    def post(task, **body):
        return server.http.post(f"/api/drafts/magic-maze/{task}", json={"draft": STOCK["draft"], **body})

    assert post("check").json()["scenarios"] == [[]]
    assert (post("keep").status_code, post("paint").status_code) == (403, 404)
    content = post("keep", password="sesame").json()["content"]
    (outline,) = server.http.get(f"/api/outlines/magic-maze/{content}").json()
    assert (outline["tiles"], outline["timers"]) == (9, 4)
    for game in ("escape", "labyrinth", "chess"):
        assert server.http.get(f"/api/outlines/{game}/{content}").status_code == 404

    too_many = post("check", draft=STOCK["draft"] | {"tiles": STOCK["tiles"] * 3})
    assert (too_many.status_code, "<= 48" in too_many.json()["error"]) == (400, True)
    assert post("import", text=" " * 300_000).status_code == 413
    assert post("try", scenario=2).status_code == 400
    mixed = {"game": "magic-maze", "options": {"rules": ["two_malls", "no_teleports"]}, "password": "sesame"}
    assert server.http.post("/api/tables", json=mixed).json()["key"] == "mall.fault.malls_apart"
