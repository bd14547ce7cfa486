"""Skilltree on one device, and over a slow link."""

import json
import random
import subprocess
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import mazehall
from tests.browser.skilltree import (
    HEROES,
    PASS,
    before_quests,
    catch_up,
    play_for,
    press,
    record,
    say,
    sit_down,
    step,
)
from tests.support.browser import ROOT, enter, seen, wait_until
from tests.support.screens import LONG_NAMES, SMALL_PHONE, check_screen
from tests.support.slow_link import slow_link

KINDS = ["mime_skill", "mime_monster", "draw_monster", "map", "lock", "mind", "arena", "boss"]
SECRETS = ".st-secret, .st-own-bet"


@pytest.fixture
def tablet(server, open_page):
    """Three people on one device, of whom the first has just drawn a quest."""

    def begin(kind):
        page = enter(open_page(SMALL_PHONE, "fr"), before_quests(server, kind, players=3), [0, 1, 2])
        # Notes every secret that is ever in the page, with whoever has the device then.
        page.evaluate(
            """(secrets) => {
              window.exposed = new Set();
              new MutationObserver(() => {
                if (!document.querySelector(secrets)) return;
                const asked = document.querySelector(".device-note .secret .lucide-eye-off");
                exposed.add(asked ? document.querySelector(".device-note span").textContent : "unasked");
              }).observe(document.body, { subtree: true, childList: true, characterData: true });
            }""",
            SECRETS,
        )
        press(page, "roll")
        catch_up(page)
        return page

    return begin


def assert_seen_only_by(page, *seats):
    assert set(page.evaluate("[...exposed]")) == {f"{LONG_NAMES[seat]} a l’appareil" for seat in seats}


def comes_to(page, seat, *hidden):
    """The device asks for this seat by itself, and none of the `hidden` words is in the page."""
    catch_up(page)
    expect(page.locator(".device-note")).to_contain_text(f"{LONG_NAMES[seat]} a l’appareil")
    expect(page.locator(SECRETS)).to_have_count(0)
    html = page.evaluate("document.body.outerHTML")
    assert [words for words in hidden if words in html] == []


def claim(page, seat, *hidden):
    comes_to(page, seat, *hidden)
    page.locator(".hand-over button").click()


def peek(page):
    page.locator(".device-note .secret").click()
    words = page.locator("dialog .st-secret b").first.inner_text()
    page.get_by_role("dialog").get_by_role("button", name="Cacher").click()
    return words


def assert_solved(page):
    assert wait_until(page, "!s.view.quest")["view"]["heroes"][0]["gold"] > 0


def test_the_device_goes_round_the_opening(server, open_page):
    page = enter(open_page(SMALL_PHONE, "fr"), sit_down(server, 2), [0, 1])
    for seat in (0, 1):
        comes_to(page, seat)
        press(page, "pick")
    comes_to(page, 1)
    page.locator(".pass-on").click()
    for seat in (0, 0, 1, 1):
        comes_to(page, seat)
        press(page, "lay")
    expect(page.locator(".st-branches")).to_be_visible()


def test_a_mimed_skill_is_peeked_at_and_then_one_of_twenty(tablet):
    page = tablet("mime_skill")
    page.locator(".device-note .secret").click()
    check_screen(page, "skilltree-shared-peek")
    page.keyboard.press("Escape")
    secret = peek(page)
    page.locator(".pass-on").click()
    comes_to(page, 1)
    check_screen(page, "skilltree-shared-mime-skill")
    press(page, "pass")
    comes_to(page, 2)
    page.locator(".st-twenty").get_by_role("button", name=secret, exact=True).click()
    press(page, "point")
    assert_solved(page)
    assert_seen_only_by(page, 0)


@pytest.mark.parametrize("kind", ["mime_monster", "draw_monster"])
def test_a_monster_is_not_in_the_page_while_the_others_guess(tablet, kind):
    page = tablet(kind)
    secret = peek(page)
    comes_to(page, 0, secret)
    if kind == "draw_monster":
        page.locator(".st-canvas").click()
        check_screen(page, "skilltree-shared-draw")
    page.locator(".pass-on").click()
    for seat in (1, 2):
        comes_to(page, seat, secret)
        expect(page.locator(".st-canvas path")).to_have_count(int(kind == "draw_monster"))
        say(page, f"bestiole {seat}")
    comes_to(page, 0, secret)
    expect(page.locator("[data-act=pass]")).to_have_text("Aucune n’est assez proche")
    press(page, "accept")
    assert_solved(page)
    assert_seen_only_by(page, 0)


def test_a_map_goes_back_to_its_artist_for_each_leg_and_guesses_stay_private(tablet):
    page = tablet("map")
    for leg in range(seen(page)["view"]["quest"]["legs"]):
        comes_to(page, 0)
        secret = peek(page)
        page.locator(".pass-on").click()
        if leg % 2:
            comes_to(page, 1)
            page.get_by_role("button", name=secret, exact=True).click()
            continue
        claim(page, 1, secret)
        say(page, secret)
        comes_to(page, 2, secret)
        if not leg:
            check_screen(page, "skilltree-shared-hand-over")
        claim(page, 2, secret)
        say(page, "zzz")
        claim(page, 0, secret, "zzz")
        expect(page.locator(".st-guesses")).to_contain_text("zzz")
        press(page, "pass")
    assert_solved(page)
    assert_seen_only_by(page, 0)


def test_the_code_of_a_lock_and_the_bets_are_gone_during_the_tries(tablet):
    page = tablet("lock")
    setter = seen(page)["view"]["quest"]["setter"]
    for seat in (1, 2):
        claim(page, seat)
        if seat == setter:
            page.locator(".st-dials button").first.click()
            press(page, "code")
        press(page, "bet")
    comes_to(page, 0)
    assert not page.locator(".st-die[aria-label$=' 2']").count()
    press(page, "code")
    comes_to(page, 0)
    page.locator(".st-dials button").first.click()
    press(page, "code")
    assert_solved(page)
    assert "unasked" not in page.evaluate("[...exposed]")
    assert f"{LONG_NAMES[0]} a l’appareil" not in page.evaluate("[...exposed]")


def test_an_answer_is_typed_alone_and_gone_while_the_mind_is_read(tablet):
    page = tablet("mind")
    claim(page, seen(page)["view"]["quest"]["answerer"])
    say(page, "Clafoutis")
    comes_to(page, 0, "Clafoutis")
    say(page, "flan")
    comes_to(page, 0, "Clafoutis")
    say(page, "clafoutis")
    assert_solved(page)
    assert_seen_only_by(page)


def test_the_arena_has_no_secret_and_asks_for_nobody(tablet):
    page = tablet("arena")
    press(page, "take_dice")
    expect(page.locator("[data-act=rethrow]")).to_be_visible()
    expect(page.locator(".hand-over, .device-note .secret")).to_have_count(0)
    assert_seen_only_by(page)


def test_bets_on_a_boss_are_secret_and_the_fight_is_shown_before_the_device_moves_on(tablet):
    page = tablet("boss")
    claim(page, 1)
    step(page, 2)
    check_screen(page, "skilltree-shared-bet")
    press(page, "bet")
    claim(page, 2)
    press(page, "stand_back")
    comes_to(page, 0)
    press(page, "stand_back")
    comes_to(page, 1)
    record(page, ".st-caption h2, .device-note .note-text")
    page.locator("[data-act=stand_back]").click()
    wait_until(page, "recorded.some((line) => line.startsWith('Victoire'))")
    assert [line for line in page.evaluate("recorded") if "appareil" in line] == [
        f"{LONG_NAMES[1]} a l’appareil"
    ]
    assert_seen_only_by(page)


def test_the_last_bet_does_not_cut_the_fight_short(server, open_page):
    heroes = [{"trees": ["light", "storm"], "space": 10, "mp": 0, "weapon": 3}, HEROES[1]]
    table = sit_down(server, 2, position={"heroes": heroes, "rolls": [1]})
    page = enter(open_page(SMALL_PHONE, "fr", motion=True), table, [0, 1])
    press(page, "roll")
    claim(page, 1)
    record(page, ".st-caption h2, .device-note .note-text")
    page.locator("[data-act=stand_back]").click()
    wait_until(page, f"recorded.includes('{LONG_NAMES[0]} a l’appareil')")
    assert [line.split()[0] for line in page.evaluate("recorded")][-2:] == ["Victoire", "Marie-Charlotte"]


def views_with_secrets():
    """What a seat and a spectator see, wherever the two differ, in random play of each kind of quest."""
    for kind in KINDS:
        for seed in range(6):
            position = {"heroes": HEROES, "rolls": [1], "quests": [kind]}
            match, chance = (
                mazehall.new("skilltree", 5, seed, {"teams": 4, "edition": 2}, position),
                random.Random(seed),
            )
            for _ in range(15):
                seat = chance.choice(match.to_act)
                match.play(seat, chance.choice(match.legal(seat)))
                public = match.view(None)
                views = [view for view in map(match.view, range(5)) if view | {"seat": None} != public]
                yield from ((view, public) for view in views)


def test_a_concealed_view_is_what_a_spectator_gets(tmp_path):
    views, public = zip(*views_with_secrets(), strict=True)
    assert {(view["quest"] or view["fight"])["kind"] for view in views} >= set(KINDS) - {"arena"}
    module = tmp_path / "conceal.mjs"
    bundle = ["node_modules/.bin/rolldown", "src/games/skilltree/conceal.ts", "--file", module]
    subprocess.run(bundle, cwd=ROOT / "web", check=True, capture_output=True)
    script = f"""import {{ conceal }} from "{module.as_uri()}";
        import {{ readFileSync }} from "node:fs";
        console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(conceal)));"""
    node = ["node", "--input-type=module", "--eval", script]
    concealed = subprocess.run(node, input=json.dumps(views).encode(), check=True, capture_output=True).stdout
    assert json.loads(concealed) == list(public)


@pytest.mark.parametrize(
    ("kind", "button", "spent"),
    [
        ("lock", "[data-act=code]", "tries.length"),
        ("mind", ".st-say button", "guesses.length"),
        ("arena", "[data-act=rethrow]", "throw - 1"),
    ],
)
def test_a_double_tap_over_a_slow_link_spends_one(server, open_page, kind, button, spent):
    table = before_quests(server, kind, players=3)
    player = table.join(0)
    player.act({"type": "roll"})
    words = {"type": "say", "text": "secret"}
    play_for(table, [1, 2], lambda socket: words if kind == "mind" else socket.legal[-1])
    if kind == "arena":
        player.act(player.sync().legal[0])
    assert PASS in player.sync().legal
    with slow_link(server.port, 100, 100) as port:
        far = SimpleNamespace(**vars(table) | {"server": SimpleNamespace(url=f"http://127.0.0.1:{port}")})
        page = enter(open_page(SMALL_PHONE), far, 0)
        if kind == "mind":
            page.locator(".st-say .field").fill("flan")
        page.locator(button).hover()
        # Timed in the page, where a busy machine stretches no gap. The last tap comes after the answer.
        page.evaluate(
            """async (selector) => {
              const box = document.querySelector(selector).getBoundingClientRect();
              const spot = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
              const tap = (ms) => new Promise((done) => setTimeout(() => {
                const how = { ...spot, bubbles: true, cancelable: true, detail: 1 };
                const click = new MouseEvent("click", how);
                done(document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(click));
              }, ms));
              await Promise.all([0, 120, 280].map(tap));
            }""",
            button,
        )
        wait_until(page, f"s.view.quest.{spent} > 0")
        press(page, "pass")
        page.goto("about:blank")
    events = [event["key"] for frame in player.sync().frames for event in frame.get("events", [])]
    key, before = {"lock": ("tried", 0), "mind": ("guessed", 0), "arena": ("arena_thrown", 1)}[kind]
    assert events.count(key) == before + 1
