"""A pack's own events, and its choice of the deck."""

import json
import random
from collections import Counter

import pytest
from msgspec.structs import replace

import mazehall
from mazehall import IllegalAction
from mazehall.engine import Content
from mazehall.engine.setup import make_setup
from mazehall.games import GAME_IDS, find_game
from mazehall.packs import PackError, read_pack
from mazehall.packs.template import csv_template, template
from mazehall.packs.toml_writing import toml_template
from mazehall.printing.print_and_play import kit_of
from tests.games.sliding.positions import change, move, shift, shifted
from tests.games.sliding.test_coop import END, PASS, PORTALS, ROWS, coop, roll
from tests.packs.samples import HEADER, as_csv
from tests.packs.samples import ROWS as DISCUSSIONS

COOP = "labyrinth-coop"
COLUMNS = ["name", "copies", "type", "effects", "text"]
COUNTED = ["quake", "whirlwind", "mix-up", "ambush", "raid"]
PLAIN = ["jam", "snare", "lost", "home", "frighten", "nothing"]


def content_of(data, mode="replace", edition=2):
    cards = find_game(COOP).in_edition({"edition": edition}).cards
    data = data if isinstance(data, bytes) else as_csv([COLUMNS, *data])
    return cards.content(read_pack(data, [cards], mode=mode), mode)[0]


def dealt(data, mode="replace", players=2, seed=1, **options):
    game, options = find_game(COOP), {"edition": 2} | options
    content = content_of(data, mode, options["edition"])
    return game.new_match(make_setup(game.rules, players, seed, options, None, content))


def facing(effects, players=1, **how):
    """Seat 0 is top left, the portals run down column 3, and the deck is one card."""
    cards = dealt([["Mine", 1, "", effects]]).state.event_cards
    fresh = {"buried": 0, "threat": None, "has_slid": False}
    return change(coop(players, edition=2, **how), event_cards=cards, event_deck=cards.ids, **fresh)


def play_out(match, seed, look=lambda match: None):
    chance = random.Random(seed)
    for _ in range(2000):
        if match.result:
            return match
        look(match)
        seat = chance.choice(match.to_act)
        match.play(seat, chance.choice(match.legal(seat)))
    raise AssertionError("The game does not end.")


def test_copies_say_what_is_in_the_deck():
    rows = [["JAM", 0], ["séisme", 3], ["Lost"], ["Gale", 2, "", "whirlwind 2"], ["Unused", 0, "", "home"]]
    own = {"quake": 3, "lost": 1, "own1": 2}
    assert Counter(dealt(rows).state.event_deck) == own
    assert Counter(dealt(rows, "join").state.event_deck) == own | {"whirl": 1, "swap": 1, "ambush": 1}
    assert Counter(dealt(rows, "join", edition=1).state.event_deck) == own | {
        "whirl": 1,
        "swap": 1,
        "raid": 1,
    }


def test_an_event_with_a_built_in_name_and_effects_takes_its_place():
    view = dealt([["Jam", 1, "", "snare"]], "join").view(0)
    assert view["event_cards"] == ["quake", "whirl", "swap", "ambush", "own1"]


@pytest.mark.parametrize(
    ("edition", "effects"),
    [
        (1, ["frighten, quake", "frighten, whirlwind", "frighten, mix-up", "raid", "frighten, lost"]),
        (2, ["quake", "whirlwind", "mix-up", "ambush", "jam"]),
    ],
)
def test_the_built_in_events_can_be_written_as_a_pack(edition, effects):
    rows = [[f"Copy {number}", 1, "", written] for number, written in enumerate(effects)]
    for seed in range(8):
        options = {"edition": edition, "tickets": True, "may_lose": 9}
        usual = play_out(mazehall.new(COOP, 2, seed, options), seed)
        copied = play_out(dealt(rows, seed=seed, **options), seed)
        assert copied.record()["inputs"] == usual.record()["inputs"]
        assert (copied.state.maze, copied.state.stolen) == (usual.state.maze, usual.state.stolen)
        assert usual.record()["content"] is None


def test_a_quake_slides_as_many_lines_as_its_amount():
    board = ["─│┌┐└┘├", "┤┬┴─│┌┐", "└┘├┤┬┴─", "│┌┐└┘├┤", "┬┴─│┌┐└", "┘├┤┬┴─│", "┌┐└┘├┤┬"]
    match = facing("quake 2", board=board)
    gates = [(side, line) for side in ("north", "east", "south", "west") for line in (1, 3, 5)]
    once = [shifted(board, *gate, "┼") for gate in gates]
    view = roll(match, "event")
    assert (view["board"], view["spare"]) in [shifted(b, *gate, out) for b, out in once for gate in gates]
    assert (view["board"], view["spare"]) not in once


@pytest.mark.parametrize(("amount", "tile"), [(1, "┐"), (2, "┘"), (3, "└")])
def test_a_whirlwind_turns_as_many_quarters(amount, tile):
    board = roll(facing(f"whirlwind {amount}", board=["┌" * 7] * 7), "event")["board"]
    assert board[::2] == [f"┌┌┌{tile}┌┌┌"] * 4


def test_a_mix_up_swaps_as_many_pairs():
    match = facing("mix-up 3")
    before, after = match.view(0)["tile_ids"], roll(match, "event")["tile_ids"]
    assert sum(one != other for one, other in zip(before, after, strict=True)) == 6


def test_an_ambush_stirs_the_farthest_goblins():
    view = roll(facing("ambush 3", goblins=["red"]), "event")
    assert (view["goblins"], view["stolen_cards"]) == (["blue", "purple"], [2])


def test_a_raid_sends_out_several_goblins_only_if_all_are_at_home():
    view = roll(facing("raid 3"), "event")
    assert (len(view["goblins"]), view["stolen"]) == (3, 0)
    assert roll(facing("raid 3", goblins=["red"]), "event")["goblins"] == ["red"]


@pytest.mark.parametrize(
    ("effects", "goblins", "stolen"), [("frighten, ambush", ["purple"], 0), ("ambush, frighten", [], 1)]
)
def test_effects_happen_in_order(effects, goblins, stolen):
    view = roll(facing(effects, goblins=["blue", "purple"]), "event")
    assert (view["goblins"], view["stolen"]) == (goblins, stolen)


def test_an_effect_starts_from_what_the_last_one_left():
    match = facing("home, ambush")
    match.play(0, move([6, 6]))
    view = roll(match, "event")
    assert (view["pawns"], view["goblins"]) == ([[0, 0]], ["purple"])


def test_a_snare_costs_the_walk_of_one_turn():
    match = facing("snare")
    roll(match, "event")
    assert {action["type"] for action in match.legal(0)} == {"shift", "end"}
    with pytest.raises(IllegalAction, match="no walking"):
        match.play(0, move([0, 1]))
    roll(match, "red")
    assert move([0, 1]) in match.legal(0)


def test_with_a_jam_and_a_snare_the_turn_can_only_be_ended():
    match = facing("jam, snare")
    roll(match, "event")
    assert match.legal(0) == [END]
    with pytest.raises(IllegalAction, match="jammed"):
        match.play(0, shift("north", 1))


def test_blue_stops_one_theft_and_the_rest_of_the_event_follows_from_that():
    match = facing("ambush 2, whirlwind", 2, board=ROWS, goblins=["red", "purple"], tickets=True)
    change(match, turn=1, maze=replace(match.state.maze, pawns=(0, 28)))
    assert roll(match, "event")["omen"]["thieves"] == ["purple", "red"]
    match.play(0, PASS)
    match.play(1, mazehall.bot(COOP, "normal").choose(match.view(1), match.legal(1)))
    view = match.view(0)
    assert (view["stolen_cards"], view["goblins"]) == ([3], ["red"])
    assert [view["board"][row][column] for row, column in PORTALS.values()] == ["│", "│", "│", "─"]


@pytest.mark.parametrize(
    ("effects", "spends"),
    [("quake, ambush", True), ("snare", True), ("frighten, ambush", False), ("snare, frighten", False)],
)
def test_a_bot_spends_yellows_ticket_only_when_a_card_is_at_stake(effects, spends):
    match = facing(effects, goblins=["yellow", "blue", "red", "purple"], tickets=True)
    roll(match, "event")
    assert (mazehall.bot(COOP, "normal").choose(match.view(0), match.legal(0)) != PASS) == spends


def random_rows(chance):
    def effect(verb):
        return f"{verb} {chance.randint(1, 3)}" if verb in COUNTED else verb

    rows = [[name, chance.randint(0, 2)] for name in chance.sample([*COUNTED, "jam", "lost"], 2)]
    for number in range(chance.randint(1, 3)):
        effects = ", ".join(map(effect, chance.sample(COUNTED + PLAIN, chance.randint(1, 3))))
        rows.append([f"Own {number}", chance.randint(1, 4), chance.choice(["mess", "trouble"]), effects])
    return rows[chance.choice([0, 2]) :]


@pytest.mark.parametrize("edition", [1, 2])
def test_any_deck_plays_to_an_end_is_imagined_and_comes_back_from_its_record(edition):
    for seed in range(20):
        chance = random.Random(f"{edition} {seed}")
        rows, mode = random_rows(chance), chance.choice(["join", "replace", "replace"])
        match = dealt(rows, mode, 1 + seed % 4, seed, edition=edition, tickets=True, may_lose=16)
        cards, bot = sorted(match.view(0)["event_cards"]), mazehall.bot(COOP, "easy", seed)

        def look(match, cards=cards, bot=bot):
            seat = match.to_act[0]
            view, legal, world = match.view(seat), match.legal(seat), match.imagine(seat, 1)
            assert (world.view(seat), sorted(world.state.event_deck)) == (view, cards)
            if view["die"] == "event":
                assert bot.choose(view, legal) in [*legal, None]

        record = json.loads(json.dumps(play_out(match, seed, look).record()))
        assert len(match.state.collected + match.state.stolen) == 16
        assert mazehall.load(record).view(0) == match.view(0)


@pytest.mark.parametrize(
    "written", ["Quake x2; JAM", "2 séisme + blocage", "quake (2),jam", "quake: 2, jam 1"]
)
def test_effects_are_read_as_people_write_them(written):
    toml = b'[[event]]\nname = "Mine"\ntype = "trouble"\neffects = ["quake 2", "jam"]'
    assert content_of([["Mine", "", "", written]]) == content_of(toml)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([["Mine", 1, "", "explode"]], r"Row 2, column D \(effects\): “explode” is not an effect.*mix-up"),
        ([["Mine", 1, "", "quake 4"]], "from 1 to 3"),
        ([["Mine", 1, "", "quake -1"]], "from 1 to 3"),
        ([["Mine", 1, "", "quake 1,5"]], "from 1 to 3"),
        ([["Mine", 1, "", "jam 2"]], "takes no amount"),
        ([["Mine", 1, "", "quake, quake"]], "same effect twice"),
        ([["Mine", 1, "", "quake, jam, home, raid"]], "at most 3 effects"),
        ([["Qake", 2]], "“Qake” has no effect.*Quake, Whirlwind"),
        (b"name,name (fr)\nJam,Embuscade", "“Jam” is not the built-in event"),
        ([["Quake", 1, "trouble"]], "keeps its type"),
        ([["Quake", 1], ["Séisme", 2]], "Row 3.*listed twice"),
        ([["Quake", 21], ["Jam", 20]], "41 cards.*limit is 40"),
        ([["Quake", 0]], "would be empty"),
    ],
)
def test_a_mistake_is_told_alone_and_with_its_cause(rows, said):
    with pytest.raises(PackError, match=said) as refusal:
        content_of(rows)
    (problem,) = refusal.value.problems
    assert problem.describe("fr") != problem.describe("en")


def test_a_pack_for_another_game_is_refused_and_this_games_is_told_from_the_others():
    with pytest.raises(PackError):
        content_of(as_csv([HEADER, *DISCUSSIONS]))
    formats = [cards for game in GAME_IDS if (cards := find_game(game).cards)]
    assert read_pack(as_csv([["name", "copies"], ["Jam", 0]]), formats).game == COOP


@pytest.mark.parametrize("events", [[], [{"event": "quake", "copies": 10**9}], [{"event": "x", "copies": 1}]])
def test_a_record_with_a_deck_that_no_pack_could_make_is_refused(events):
    with pytest.raises(ValueError, match="`content` does not belong"):
        mazehall.load(dealt([["Quake"]]).record() | {"content": {"events": events}})


def test_a_table_of_the_first_release_that_names_another_games_cards_has_the_usual_deck():
    setup = make_setup(find_game(COOP).rules, content=Content.of({"discussion": []}))
    assert setup.content is None


@pytest.mark.parametrize("write", [template, toml_template, csv_template])
@pytest.mark.parametrize(("language", "mode", "edition"), [("en", "join", 1), ("fr", "replace", 2)])
def test_the_template_makes_one_deck_in_any_edition_and_mode(write, language, mode, edition):
    view = dealt(write(find_game(COOP).cards, language), mode, edition=edition).view(0)
    assert view["event_cards"] == ["quake", "whirl", "swap", "ambush", "jam", "own1", "own2"]
    assert view["own_events"]["own1"]["name"][language] == {"en": "Stampede", "fr": "Cavalcade"}[language]


def test_each_copy_is_printed_with_what_it_does():
    content = content_of([["Quake", 2], ["<b>Gale</b>", 3, "", "mix-up 2, snare", "Hold on."]])
    kit = kit_of(find_game(COOP), content, "en", {"edition": 2})
    (cards,) = [part.pieces for part in kit.components if part.name == "event cards"]
    assert [card.count for card in cards] == [2, 3]
    assert [words.text for words in cards[1].front.texts[0].paragraphs] == [
        "<b>Gale</b>",
        "Hold on.",
        "2 pairs of loose tiles trade places. No walking this turn.",
        "A trouble: shuffle it back in.",
    ]
    assert "roll for a line and then for a tile" in kit.sections[-1].rules[-1].text


def test_in_an_environment_an_own_event_lights_the_planes_of_its_effects(tmp_path):
    (pack := tmp_path / "deck.csv").write_bytes(as_csv([COLUMNS, ["Mine", 9, "", "mix-up, jam, home"]]))
    env = mazehall.env(COOP, 1, {"edition": 2, "tickets": True}, pack=pack, pack_mode="replace")
    encoding = find_game(COOP).second_edition.encoding()
    for seed in range(20):
        env.reset(seed=seed)
        if env.unwrapped.match.view(0)["asking"]:
            break
    first = encoding.layout.start["omen"]
    planes = env.last()[0]["observation"][0, 0, first : first + 8]
    assert planes.tolist() == [0, 0, 0, 0, 0, 1, 0, 1]
