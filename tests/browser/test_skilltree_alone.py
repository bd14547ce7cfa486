"""One person with bots: every kind of quest, deals on another's turn, clocks and figures."""

from playwright.sync_api import expect

import mazehall
from mazehall.games.skilltree.cards import QUEST_KINDS, Cards
from mazehall.games.skilltree.second_cards import SECOND_CARDS
from tests.browser.skilltree import SECOND, catch_up, on_screen, play_for, press, sit_down, tap_through
from tests.support.browser import enter, seen, wait_until
from tests.support.screens import LONG_NAMES, SMALL_PHONE, check_screen

CARDS = SECOND_CARDS.built_in_content.parsed(Cards)
#: The bot bets on the last two only, so that its choices change no earlier die.
KINDS = ["mime_monster", "map", "draw_monster", "mime_skill", "mind", "arena", "lock", "boss"]
#: Each walk of the person ends on a quest, and none of the bot's does.
TOUR = {
    "heroes": [
        {"trees": ["light", "storm"], "space": 19, "weapon": 7},
        {"trees": ["shadow", "voodoo"], "space": 29},
    ],
    "rolls": [1, 1, 1, 1, 4, 2, 4, 2, 4, 3, 4, 1, 4, 3, 4],
    "quests": KINDS,
}


def answer_riddle(page, kind):
    """A mime and a map are worked out from what the page says. The rest are guessed in order."""
    answers = page.locator(".st-answers button:enabled")
    clues = page.locator(".st-clues").text_content()
    known = [card.name["fr"] for card in CARDS.monsters if card.mime["fr"] in clues]
    known += [card.aim["fr"] for card in CARDS.quests if card.aim and card.story["fr"] in clues]
    assert len(known) == (kind in ("mime_monster", "map"))
    (answers.get_by_text(known[0], exact=True) if known else answers.first).click()


def test_one_person_with_bots_finishes_all_eight_kinds_of_quest(server, open_page):
    table = server.table("skilltree", 2, 1, True, seed=3, position=TOUR, options=SECOND, bots="easy")
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    bot, met, solved = mazehall.bot("skilltree", "normal", seed=1), [], []
    while True:
        state = wait_until(page, "s.view.prompt.waiting.includes(0) || s.view.revealed?.kind === 'boss'")
        view, quest = state["view"], state["view"]["quest"]
        if view["revealed"] and view["revealed"]["kind"] not in met:
            met.append(view["revealed"]["kind"])
            solved.append(view["heroes"][0]["tally"]["quests"])
        if "boss" in met:
            break
        catch_up(page)
        page.locator(".st-controls [data-act]").first.wait_for()
        if view["prompt"]["name"] == "riddle":
            if quest["card"]["kind"] in ("map", "draw_monster") and not quest["wrong"]:
                check_screen(page, f"skilltree-riddle-{quest['card']['kind']}")
            answer_riddle(page, quest["card"]["kind"])
        elif view["prompt"]["name"] in ("pick_lock", "arena", "arena_dice"):
            tap_through(page, state, bot.choose(view, on_screen(state)))
        else:
            tap_through(page, state, state["legal"][0])
        wait_until(page, f"s.seq > {state['seq']}")
    assert (met, set(met)) == (KINDS, set(QUEST_KINDS))
    assert solved[:2] == [1, 2]


def test_a_trophy_is_traded_on_anothers_turn_and_clocks_are_placed(server, open_page):
    heroes = [
        {"trees": ["mountains", "storm"], "abilities": [0, 1, 2], "space": 10, "weapon": 3},
        {"trees": ["shadow", "voodoo"]},
    ]
    table = sit_down(server, 2, seed=0, position={"heroes": heroes, "rolls": [1]})

    def spend(socket):
        if socket.view["prompt"]["name"] == "cool":
            return None
        uses = [action for action in socket.legal if action["type"] == "use" and "side" not in action]
        return uses[0] if uses and socket.view["fight"] else socket.legal[0]

    before = play_for(table, [0, 1], spend).view["skills"][0]["cooldowns"]
    page = enter(open_page(SMALL_PHONE, "fr"), table, 0)
    check_screen(page, "skilltree-cooling")
    press(page, "cool")
    expect(page.locator(".st-cooling h2")).to_contain_text("1 sablier")
    press(page, "pass")
    assert sum(seen(page)["view"]["skills"][0]["cooldowns"]) == sum(before) - 2
    press(page, "end")

    page.locator(".st-own", has_text="Échanger ou acheter").click()
    check_screen(page, "skilltree-sheet-deals")
    press(page, "trade")
    press(page, "learn")
    view = seen(page)["view"]
    assert (view["heroes"][0]["level"], view["prompt"]["waiting"]) == (4, [1])


def test_a_player_picks_a_figure_by_name(server, open_page):
    table = server.table("skilltree", 3, options=SECOND)
    for name in LONG_NAMES[:2]:
        table.sit(name)
    page = enter(open_page(SMALL_PHONE, "fr"), table, 1)
    choices = page.locator(".st-figure-choice select")
    expect(choices.first).to_be_disabled()
    choices.nth(1).select_option("Tines")
    expect(choices.nth(1)).to_have_value("tines")
    choices.nth(1).scroll_into_view_if_needed()
    check_screen(page, "skilltree-figures")
    table.start()
    heroes = wait_until(page, "s.view")["view"]["heroes"]
    assert [hero["homeland"] for hero in heroes] == ["desert", "forest", "cave"]
