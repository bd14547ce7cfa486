"""The puzzle editor, its links, and the ways into it."""

import json

from playwright.sync_api import expect

import mazehall
from tests.browser.sliding import CLASSIC, TRAVEL, button, perform, play_turn, target
from tests.support.browser import seen, wait_until
from tests.support.offline import press, static_site
from tests.support.screens import LAPTOP, SMALL_PHONE, TABLET, check_screen
from tests.support.server import Server

TITLE = "<img src=x> Le très long couloir de Mamé"
#: Every row is a corridor of its own, and the spare is straight too.
CORRIDORS = {"tiles": "─" * 50, "pawn": 14, "goal": 20, "blocked": None, "edge_only": False, "title": ""}


def tool(page, name):
    return page.locator(f'.puzzle-palette [name="{name}"]')


def draft_of(page, game=CLASSIC):
    return json.loads(page.evaluate(f"localStorage['mazehall.puzzleDraft.{game}']"))


def begin_with(page, draft, game=CLASSIC):
    kept = json.dumps(json.dumps(draft))
    page.context.add_init_script(f"localStorage['mazehall.puzzleDraft.{game}'] ??= {kept}")


def shared_link(page, share="Share"):
    press(page, share)
    return page.get_by_role("dialog").get_by_role("textbox").input_value()


def test_a_puzzle_is_made_and_a_second_person_solves_it_from_its_link(server, open_page):
    maker = open_page(TABLET, "fr")
    begin_with(maker, CORRIDORS)
    status = maker.get_by_role("status")
    maker.goto(server.url)
    press(maker, "Créer")
    maker.get_by_role("link", name="Créer une énigme").first.tap()
    expect(status).to_have_text("Cette énigme se résout en 1 tour.")

    tool(maker, "treasure").tap()
    target(maker, "place", [6, 6]).tap()
    expect(status).to_contain_text("Les quatre coins sont des maisons")
    expect(maker.locator(".maze .fault")).to_be_visible()
    target(maker, "place", [3, 6]).tap()
    expect(status).to_contain_text("Cette énigme se résout en 2 tours")
    tool(maker, "corner").tap()
    target(maker, "place", [3, 6]).tap()
    press(maker, "Annuler")
    tool(maker, "junction").tap()
    for _ in range(2):
        target(maker, "place", [0, 1]).tap()
    maker.get_by_label("Titre").fill(TITLE)
    maker.reload()
    made = CORRIDORS | {"tiles": "─┤" + "─" * 48, "goal": 27, "title": TITLE}
    expect(status).to_contain_text("Cette énigme se résout en 2 tours")
    assert draft_of(maker) == made
    check_screen(maker, "puzzle-editor")
    link = shared_link(maker, "Partager")

    friend = open_page(SMALL_PHONE)
    own = CORRIDORS | {"title": "Mine"}
    begin_with(friend, own)
    friend.goto(link[:-3])
    expect(friend.get_by_text("cut short or altered")).to_be_visible()
    friend.goto(link)
    view = wait_until(friend, "s.view")["view"]
    assert ("".join(view["board"]) + view["spare"], view["puzzle"]) == (made["tiles"], {"par": 2})
    expect(friend.get_by_role("heading", name=TITLE)).to_be_visible()
    button(friend, "hint").tap()
    expect(friend.locator(".tip")).to_contain_text("2 turns to go")
    check_screen(friend, "shared-puzzle")
    play_turn(friend)
    press(friend, "Start again")
    wait_until(friend, "s.view.turns === 0")
    position = {"board": view["board"], "spare": "─", "pawns": [[2, 0]] * 2, "goal": [3, 6]}
    for action in mazehall.solve(position):
        perform(friend, action)
    ending = friend.get_by_role("dialog")
    expect(ending).to_contain_text("Solved in 2 turns. The fewest possible is 2.")

    ending.get_by_role("link", name="Open in the puzzle editor").tap()
    expect(friend.get_by_label("Title")).to_have_value(TITLE)
    press(friend, "Board and drafts")
    press(friend, "Mine")
    assert draft_of(friend) == own
    friend.goto(link.replace("/puzzle/", "/make/puzzle/")[:-1])
    expect(friend.get_by_role("dialog")).to_contain_text("cut short or altered")
    assert draft_of(friend) == own


def test_the_editor_works_by_keyboard_and_by_dragging_and_shares_nothing_unsolved(server, open_page):
    page = open_page(LAPTOP)
    begin_with(page, CORRIDORS)
    page.goto(f"{server.url}/make/puzzle")
    target(page, "place", [0, 0]).wait_for()
    for key in ("3", "ArrowRight", "Enter", "Enter", "Enter", "6", "Enter"):
        page.keyboard.press(key)
    assert draft_of(page) == CORRIDORS | {"tiles": "┘" + "─" * 49, "pawn": 0}
    press(page, "Share")
    expect(page.get_by_role("alert")).to_contain_text("Only a puzzle with a known solution is shared.")
    expect(page.get_by_role("status")).to_contain_text("No solution within 4 turns.")
    page.keyboard.press("Control+z")
    target(page, "place", [0, 0]).drag_to(target(page, "place", [0, 2]))
    target(page, "place", [2, 6]).drag_to(target(page, "place", [2, 3]))
    assert draft_of(page) == CORRIDORS | {"tiles": "──┘" + "─" * 47, "goal": 17}


def test_a_new_deal_keeps_the_draft_that_was_worked_on(server, open_page):
    page = open_page(SMALL_PHONE)
    begin_with(page, own := CORRIDORS | {"title": "Mine"})
    page.goto(f"{server.url}/make/puzzle")
    for _ in range(2):
        press(page, "Board and drafts")
        press(page, "Deal a new board")
        expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    press(page, "Board and drafts")
    expect(page.locator(".earlier-draft")).to_have_count(1)
    press(page, "Mine")
    assert draft_of(page) == own


def test_a_guest_without_the_password_is_offered_their_own_device(tmp_path, open_page):
    server = Server(tmp_path / "tables.db", "--password", "sesame")
    try:
        page = open_page(SMALL_PHONE)
        page.on("dialog", lambda question: question.dismiss())
        download = page.get_by_role("button", name="Download")
        begin_with(page, CORRIDORS)
        page.goto(f"{server.url}/make/puzzle")
        page.goto(shared_link(page))
        expect(download).to_be_visible()
        page.goto(f"{server.url}/make/mall")
        press(page, "Play with bots")
        expect(download).to_be_visible()
    finally:
        server.stop()


def test_a_position_of_a_replay_is_played_on_from_either_seat_and_opens_in_the_editor(server, open_page):
    match = mazehall.new(TRAVEL, 2, seed=4, options={"push": "edge"})
    while match.turns < 5:
        seat = match.to_act[0]
        match.play(seat, mazehall.bot(TRAVEL, seed=1).choose(match.view(seat), match.legal(seat)))
    view, record = match.view(1), json.dumps(match.record()).encode()
    page = open_page(SMALL_PHONE, "fr")

    def open_last_step():
        page.goto(f"{server.url}/replay")
        page.set_input_files("input[type=file]", {"name": "game.json", "mimeType": "", "buffer": record})
        page.get_by_role("slider").fill("10")
        press(page, "Jouer ou créer à partir d’ici")

    open_last_step()
    page.get_by_label("Votre place").wait_for()
    check_screen(page, "replay-position")
    press(page, "Continuer la partie")
    state = wait_until(page, "s.legal?.length")
    assert any(view["found"])
    assert (state["view"] | {"tile_ids": None}, state["legal"]) == (view | {"tile_ids": None}, match.legal(1))
    play_turn(page)
    wait_until(page, "s.view.turns > 6")

    open_last_step()
    press(page, "Ouvrir dans l’éditeur")
    expect(page.get_by_role("status")).to_contain_text("Cette énigme se résout")
    draft = draft_of(page, TRAVEL)
    assert (draft["tiles"], draft["edge_only"]) == ("".join(view["board"]), True)
    assert ([*divmod(draft["pawn"], 5)], draft["goal"]) == (view["pawns"][1], view["cards"][0])
    check_screen(page, "travel-editor")


def test_with_no_server_a_puzzle_is_made_and_its_link_is_played(tmp_path, open_page):
    page = open_page(SMALL_PHONE)
    with static_site(tmp_path) as address:
        page.goto(address)
        page.locator(f'.box[data-game="{TRAVEL}"]').tap()
        page.get_by_role("link", name="Make your own puzzle").tap()
        press(page, "Download")
        tool(page, "crossing").tap(timeout=90_000)
        for cell in ([0, 0], [0, 1]):
            target(page, "place", cell).tap()
        tool(page, "pawn").tap()
        target(page, "place", [0, 1]).tap()
        target(page, "wall-treasure", "0").tap()
        expect(page.get_by_role("status")).to_have_text("This puzzle can be solved in 1 turn.")
        link = shared_link(page)
        assert link.startswith(f"{address}?at=puzzle/{TRAVEL}#")
        page.goto(link)
        assert "".join(wait_until(page, "s.view")["view"]["board"]) == draft_of(page, TRAVEL)["tiles"]
        play_turn(page)
        assert seen(page)["result"]["reason"] == "solved"
