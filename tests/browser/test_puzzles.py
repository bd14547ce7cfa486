from playwright.sync_api import expect

import mazehall
from mazehall.games.sliding.puzzles import stock
from tests.browser.sliding import TRAVEL, button, perform, plan, play_turn, target
from tests.support.browser import seen, wait_until
from tests.support.screens import SMALL_PHONE, check_screen

LADDER = stock.stored("ladder")


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.tap()


def test_the_ladder_its_helps_the_archive_and_a_missed_treasure(server, open_page):
    number = next(n for n, rung in enumerate(LADDER, 1) if (rung.game, rung.turns) == ("labyrinth", 2))
    page = open_page(SMALL_PHONE, language="fr")
    page.on("dialog", lambda question: question.accept())
    status, ending = page.get_by_role("status"), page.get_by_role("dialog")
    page.goto(server.url)
    expect(page.get_by_role("button", name="Échelle des énigmes")).to_contain_text(f"sur {len(LADDER)}")
    tap(page, "Échelle des énigmes")
    page.get_by_text("En 2 tours").tap()
    tap(page, f"Énigme {number},")

    start = wait_until(page, "s.view")
    button(page, "hint").tap()
    expect(page.locator(".tip")).to_contain_text("Encore 2 tours")
    for way_back in (page.locator(".take-back"), page.get_by_role("button", name="Recommencer")):
        play_turn(page)
        expect(status).to_contain_text("Tour 2")
        way_back.tap()
        expect(status).to_contain_text("Tour 1")
        assert seen(page)["view"] == start["view"]
    play_turn(page)
    button(page, "hint").tap()
    expect(page.locator(".tip")).to_contain_text("Encore un tour")
    check_screen(page, "puzzle")
    tap(page, "Voir la solution")
    solution = mazehall.solve(LADDER[number - 1].position())
    for move, said in zip(solution[1::2], ("Encore 2 tours", "Solution"), strict=True):
        expect(page.locator(".tip")).to_contain_text(said)
        target(page, "walk", move["to"]).tap()
    expect(ending).to_contain_text("ne compte pas aujourd’hui")

    tap(page, f"énigme {number + 1}")
    assert LADDER[number].game == TRAVEL
    wait_until(page, f"s.view && s.info.rung === {number + 1}")
    for _ in range(2):
        play_turn(page)
    expect(ending).to_contain_text("Résolu en 2 tours")
    tap(page, "Échelle des énigmes", "link")
    expect(page.get_by_role("button", name="résolue")).to_have_text([str(number + 1)])
    check_screen(page, "ladder")

    tap(page, "Énigmes du jour")
    expect(page.locator(".week")).to_have_count(4)
    check_screen(page, "archive")
    page.get_by_role("button", name="dim.").last.tap()
    expect(status).to_contain_text("4)")

    table = server.table(people=1, start=True, seed=23, options={"cards": 2})
    socket = table.join(0)
    while not socket.until(lambda s: s.legal or s.result).result:
        stay = {"type": "move", "to": socket.view["pawns"][0]}
        socket.act(stay if stay in socket.legal else socket.legal[0])
    page.goto(f"{server.url}/t/{table.code}/replay")
    tap(page, "Remarque suivante")
    check_screen(page, "missed-treasure")
    tap(page, "Essayer")
    for action in plan(wait_until(page, "s.view?.puzzle")):
        perform(page, action)
    expect(ending).to_contain_text("Résolu en 1 tour")
