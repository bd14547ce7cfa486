"""The rules that the second edition adds. Its cards are in test_content.py, and its bots in test_bots.py."""

import pytest

import mazehall
from mazehall import IllegalAction
from mazehall.games import find_game
from mazehall.packs.template import template
from tests.games.escape.positions import (
    DUCK,
    MOUSE,
    RABBIT,
    RACCOON,
    REVEAL,
    SECOND,
    challenged,
    pick,
    seen,
    stacked,
)


def ask(seat, for_me=False):
    return {"type": "ask", "seat": seat, "for_me": for_me}


def test_the_first_edition_is_the_default_and_keeps_its_track():
    for players in (4, 8):
        match = mazehall.new("escape", players, options={"skip": False})
        assert (seen(match, "fail_at"), match.record()["options"]["fail_at"]) == (22, 22)
        assert set(seen(match, "hand_sizes")) == {6}


@pytest.mark.parametrize("players", range(4, 9))
def test_the_track_is_longer_without_skipping_unless_its_length_is_given(players):
    def length(**options):
        return seen(mazehall.new("escape", players, options=SECOND | options), "fail_at")

    assert length() < length(skip=False)
    assert length(fail_at=22) == length(fail_at=22, skip=False) == 22


def test_the_team_loses_on_the_last_box_of_its_own_track():
    ends = {seen(stacked(players, options=SECOND), "fail_at"): players for players in range(4, 9)}
    assert len(ends) > 1
    for end, players in ends.items():
        assert challenged(players, options=SECOND, marker=end - 2).result is None
        assert challenged(players, options=SECOND, marker=end - 1).result.reason == "deadline"


def test_the_core_hands_never_come_down_to_one_card_together():
    sizes = seen(stacked(options=SECOND), "hand_sizes")
    assert max(sum(challenge % size == 0 for size in sizes) for challenge in range(1, 13)) == 1


def test_each_deck_of_discussions_is_dealt_whole_and_alone():
    def titles(**options):
        game = mazehall.new("escape", options=options).state
        return sorted(game.box.discussion[place].title.en for place in game.discussions)

    everyday = titles(edition=2, deck="everyday")
    assert titles(edition=2) == titles()
    assert len(everyday) == 18
    assert not set(everyday) & set(titles())
    with pytest.raises(ValueError, match="`deck` needs `edition` 2"):
        titles(deck="everyday")


@pytest.mark.parametrize("deck", ["research", "everyday"])
@pytest.mark.filterwarnings("ignore:.*built-in")
def test_a_packs_discussions_join_or_head_the_chosen_deck(tmp_path, deck):
    pack = tmp_path / "ours.csv"
    pack.write_text("title,situation,question 1,question 2\nOurs,It rained.,Why?,How?\n", encoding="utf-8")

    def dealt(mode):
        game = mazehall.new("escape", options=SECOND | {"deck": deck}, pack=pack, pack_mode=mode).state
        return [game.box.discussion[place].deck for place in game.discussions]

    assert (len(dealt("join")), set(dealt("join"))) == (19, {None, deck})
    assert dealt("replace") == [None] + [deck] * 15


@pytest.mark.filterwarnings("ignore")
def test_the_templates_untouched_examples_change_nothing(tmp_path):
    (tmp_path / "cards.xlsx").write_bytes(template(find_game("escape").cards, "en"))
    match = mazehall.new("escape", options=SECOND, pack=tmp_path / "cards.xlsx", pack_mode="replace")
    assert match.state.box == mazehall.new("escape", options=SECOND).state.box


@pytest.mark.parametrize(("options", "speakers"), [({}, []), (SECOND, [1, 2])])
def test_a_chit_chat_that_names_only_bots_goes_to_the_people(options, speakers):
    # The first card names Rabbit and Robin.
    match = stacked(tiles=("empty",), options=options, chit_chats=(0,))
    match.set_bots([RABBIT, RACCOON])
    match.play(DUCK, REVEAL)
    assert seen(match, "speakers") == speakers
    match.set_bots([RACCOON])
    assert seen(match, "speakers") == [RABBIT]


def test_exactly_one_person_reflects():
    match = stacked(options=SECOND)
    for bots, reflecting in (([1, 2, 3], True), ([2, 3], False), ([0, 1, 2, 3], False)):
        match.set_bots(bots)
        assert seen(match, "reflecting") is reflecting


def test_a_person_may_ask_a_bot_only_for_an_ability_that_it_could_use_now():
    match = stacked(options=SECOND, bots=(RABBIT, DUCK, RACCOON))
    with pytest.raises(IllegalAction, match="No challenge"):
        match.signal(MOUSE, ask(RABBIT))
    match.play(MOUSE, REVEAL)
    offers = [(favour["seat"], favour["for_me"]) for favour in seen(match, "favours", seat=MOUSE)]
    assert offers == [(RABBIT, False), (RABBIT, True)]
    # No pile to take back, no miss to mend, a person, nobody; and a bot that asks.
    for seat, other in ((MOUSE, DUCK), (MOUSE, RACCOON), (MOUSE, MOUSE), (MOUSE, 9), (DUCK, RABBIT)):
        with pytest.raises(IllegalAction, match="cannot be asked"):
            match.signal(seat, ask(other))
    match.signal(MOUSE, ask(RABBIT))
    match.signal(MOUSE, ask(RABBIT, for_me=True))
    assert seen(match, "asked") == [{"seat": RABBIT, "by": MOUSE, "for_me": True}]
    match.advance(60_000)
    assert seen(match, "asked") == []


def test_nobody_is_asked_in_the_first_edition():
    with pytest.raises(IllegalAction, match="cannot be asked"):
        challenged(bots=(MOUSE,)).signal(RABBIT, ask(MOUSE))


def test_the_figures_count_challenges_without_a_choice_or_without_a_way():
    def shares(*hands):
        match = challenged(options=SECOND, hands=tuple(tuple(hand.split()) for hand in hands))
        pick(match, " ".join(hand.split()[0] for hand in hands))
        figures = find_game("escape").figures(match.state)
        return [
            figures[f"share_of_challenges_{name}"] for name in ("with_one_card_each", "that_no_cards_meet")
        ]

    # The total must be from 10 to 20.
    assert shares("4S", "5H", "6D", "5C") == [1, 0]
    assert shares("4S", "5H", "6D", "6C") == [1, 1]
    assert shares("KS 3S", "5H", "6D", "6C") == [0, 0]
    assert shares("KS 4S", "5H", "6D", "6C") == [0, 1]
