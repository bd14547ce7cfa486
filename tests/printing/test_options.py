"""What is printed follows the table's options."""

import pytest

import mazehall
from mazehall.games import find_game
from mazehall.printing.layout import lay_out
from mazehall.printing.print_and_play import kit_of
from tests.packs.samples import as_xlsx, read


def rules_of(game, options, language="en"):
    kit = kit_of(find_game(game), None, language, options)
    return " ".join(
        [kit.bring, *(f"{rule.name} {rule.text}" for part in kit.sections for rule in part.rules)]
    )


def fronts(game, name, options, language="en", content=None):
    (part,) = [c for c in kit_of(find_game(game), content, language, options).components if c.name == name]
    return [[words.text for box in piece.front.texts for words in box.paragraphs] for piece in part.pieces]


@pytest.mark.parametrize(
    ("game", "options", "said", "gone"),
    [
        ("labyrinth", {"cards": 3}, "Deal everyone 3 cards", "all 24"),
        ("labyrinth", {"open_hand": True}, "Look at all of yours", "top one"),
        ("labyrinth", {"finish_round": True}, "Play out the round", "To be fair"),
        ("labyrinth-travel", {"push": "edge"}, "The tiles that slide must", "harder game"),
        ("labyrinth-coop", {"may_lose": 2}, "at most 2 cards", "stole none"),
        ("labyrinth-coop", {"tickets": True, "setup_slide": True}, "each loose column", "To help the team"),
        ("labyrinth-coop", {"edition": 2}, "the corner of its colour", "two take opposite"),
        ("magic-maze", {"sand": 240}, "240 seconds less", "three minutes"),
        ("magic-maze", {"scenario": 4}, "Play scenario 4.", "Choose a scenario"),
        ("magic-maze", {"flip": "onto", "pass_cards": True}, "each flip passes", "or crosses a timer"),
        ("magic-maze", {"talk": "always"}, "talk all the time", "keep silent"),
        ("escape", {"time_scale": 2}, "with 90 seconds", "45 seconds"),
        ("escape", {"skip": False}, "exit is revealed.", "skip"),
        ("skilltree", {"win_level": 5}, "Reach level 5", "level 10"),
        ("skilltree", {"duel_bets": "chest", "teams": 3}, "Form 3 teams", "wins the game too"),
        ("skilltree", {"mime": False, "time_limit": 30}, "30 seconds", "Mime an ability"),
        ("skilltree", {"edition": 2}, "two clocks in all", "2 off each"),
        ("skilltree", {"exclusive_trees": False}, "Reach level 10", "Jugglery"),
    ],
)
def test_the_rules_say_the_chosen_option_and_not_the_usual_one(game, options, said, gone):
    chosen = rules_of(game, options)
    assert said in chosen
    assert gone not in chosen
    assert gone in rules_of(game, {})
    assert rules_of(game, options, "fr") != rules_of(game, {}, "fr")


@pytest.mark.parametrize("last", [1, 23, 24, 71, 72, 1000])
def test_a_track_of_any_length_has_every_box_and_fits_the_paper(last):
    numbers = [
        t for texts in fronts("escape", "deadline track", {"fail_at": last}) for t in texts if t.isdigit()
    ]
    assert numbers == [str(number) for number in range(last + 1)]
    track = kit_of(find_game("escape"), None, "en", {"fail_at": last}).components[0]
    for sheet in lay_out([track], (215.9, 279.4)):
        assert all(10 <= placed.y <= 269.4 - placed.size[1] for placed in sheet)


def test_the_second_editions_track_marks_the_last_box_for_each_number_of_players():
    [texts] = fronts("escape", "deadline track", {"edition": 2})
    marked = {label: int(texts[place + 1]) for place, label in enumerate(texts) if "Last box" in label}
    for players in range(4, 9):
        [end] = [box for label, box in marked.items() if str(players) in label]
        assert end == mazehall.new("escape", players, options={"edition": 2}).view(None)["fail_at"]


def test_only_the_chosen_deck_of_discussions_is_printed():
    titles = [texts[0] for texts in fronts("escape", "discussions", {"edition": 2, "deck": "everyday"})]
    assert (len(titles), titles[0]) == (18, "Clean enough")


def test_the_second_editions_events_are_messes_and_troubles_that_send_no_goblin_home():
    cards = [" ".join(texts) for texts in fronts("labyrinth-coop", "event cards", {"edition": 2})]
    assert ["A trouble" in card for card in cards] == [False] * 3 + [True] * 2
    assert not any("go home" in card for card in cards)


def test_court_cards_show_their_french_letters_and_the_chosen_value():
    def courts(options):
        cards = fronts("escape", "cartes à jouer", options, "fr")
        return {rank: value for rank, _, value, _ in cards if rank.isalpha()}

    assert courts({}) == {"A": "1", "V": "11", "D": "12", "R": "13"}
    assert courts({"courts": "ten"}) == {"A": "1", "V": "10", "D": "10", "R": "10"}


def test_a_hand_copied_from_french_cards_is_read_and_printed_as_it_was_written():
    pack = read(as_xlsx(characters=[["name", "hand", "ability"], ["Zoé", "A♠ V♥ DD R♣", "swap"]]))
    assert pack.cards[0].values["hand"] == "AS JH QD KC"
    content = find_game("escape").cards.content(pack)[0]
    assert ["Zoé", "A♠ V♥ D♦ R♣"] in [c[0:3:2] for c in fronts("escape", "personnages", {}, "fr", content)]


def test_pieces_that_are_switched_off_are_not_printed():
    assert len(fronts("skilltree", "tree rows", {"exclusive_trees": False})) == (11 - 3) * 7
    assert any("Mime" in " ".join(texts) for texts in fronts("skilltree", "quests", {}))
    assert not any("Mime" in " ".join(texts) for texts in fronts("skilltree", "quests", {"mime": False}))


def test_a_random_mall_has_as_many_tiles_with_other_walls():
    standard, random = (
        kit_of(find_game("magic-maze"), None, "en", {"mall": mall}).components[0].pieces
        for mall in ("standard", "random")
    )
    assert sum(one != other for one, other in zip(standard, random, strict=True)) > 20


def test_magic_mazes_second_edition_prints_its_crossed_timers_nooks_and_switches():
    first, second = (rules_of("magic-maze", {"edition": edition}) for edition in (1, 2))
    for words in ("timers of tiles 1, 2, 3.", "the only way to a space", "After the theft, no timer works"):
        assert words in second
        assert words not in first
