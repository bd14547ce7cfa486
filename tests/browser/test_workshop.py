import csv
import json
import re
from urllib.parse import parse_qsl

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.packs.samples import HEADER, as_csv, as_xlsx
from tests.support.browser import screenshot, seen, wait_until
from tests.support.screens import LONG_NAMES, SMALL_PHONE, TELEVISION, check_screen
from tests.support.server import eventually
from tests.support.workshop import Member, Workshop, play_to_the_end, play_until, started

CARD = [
    "The <i>shared</i> freezer",
    "Two groups share a freezer, and label in two ways.",
    "Who labels?",
    "Why?",
]
CARDS = as_xlsx(
    Discussions=[HEADER, CARD],
    Challenges=[["title", "min total", "pattern"], ["The tower", 30, "pair"]],
    Characters=[["name", "hand", "ability"], ["Archivist Owl", "AS 3H 5D 7C 9S", "show"]],
)
FIELDS = ("History", "Physics", "Nursing", "Law")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def upload(page, name, data):
    page.get_by_label("Upload cards").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def downloaded(page, role, name):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).click()
    return download.value.path()


def test_a_facilitator_runs_a_workshop_from_their_own_cards_to_the_debrief(server, open_page):
    lead, guest = open_page(), open_page(SMALL_PHONE)
    lead.on("dialog", lambda question: question.accept())
    lead.goto(f"{server.url}/w/new")
    lead.get_by_label("Name of the workshop").fill("Coastal futures: kick-off")
    screenshot(lead, "workshop-new")
    press(lead, "Create the workshop")
    code = lead.locator(".code").inner_text()

    assert downloaded(lead, "link", "Download the template").read_bytes().startswith(b"PK")
    upload(lead, "draft.csv", as_csv([HEADER, ["A", "", "C", "D"]]))
    expect(lead.get_by_role("dialog")).to_contain_text("Row 2, column B (situation): This is empty")
    press(lead, "Close")
    upload(lead, "ours.xlsx", CARDS)
    press(lead, "Replace them")
    expect(lead.get_by_role("dialog")).to_contain_text("Too few discussions to last a game (1)")
    expect(lead.locator(".pack-cards h2").first).to_have_text(CARD[0])
    check_screen(lead, "workshop-preview")
    press(lead, "Use these cards")
    expect(lead.locator(".workshop-pack")).to_have_text("ours.xlsx · 3 cards of your own")

    guest.goto(server.url)
    guest.get_by_label("Have a code?").fill(code.lower())
    guest.keyboard.press("Enter")
    guest.get_by_label("Your name").fill("Amara")
    guest.get_by_label("Your field").fill("Oceanography")
    check_screen(guest, "workshop-join")
    press(guest, "Join")
    expect(guest.get_by_text("You are in, Amara")).to_be_visible()
    token = lead.evaluate("code => JSON.parse(localStorage['mazehall.workshops'])[code].token", code)
    workshop = Workshop(server, existing={"code": code, "token": token})
    workshop.order("configure", options={"time_scale": 0.1})
    workshop.crowd(14, FIELDS)
    expect(lead.get_by_text("15 people have joined.")).to_be_visible()
    press(lead, "Split into tables")
    expect(lead.locator(".workshop-table")).to_have_count(3)
    check_screen(lead, "workshop-tables")
    press(lead, "I have saved it")
    lead.get_by_label("Move or remove Amara").select_option("A new table")
    expect(guest.locator(".workshop-number")).to_have_text("Table 4")
    screenshot(guest, "workshop-wait")
    press(lead, "Start all tables")

    expect(guest.get_by_text("You are at table 4.")).to_be_visible()
    press(guest, "Enter the labyrinth")
    # Nobody picks, so the first challenge runs out of time and brings a discussion.
    while not seen(guest)["view"]["discussions"]:
        state = seen(guest)
        if state["view"]["phase"] in ("chit_chat", "between"):
            guest.locator(".esc-buttons .gold").click()
        eventually(lambda state=state: seen(guest)["seq"] > state["seq"])
    press(guest, "1 Who labels?")
    press(guest, "Notes (0)")
    expect(guest.get_by_role("dialog")).to_contain_text(
        "Your table and the facilitator will read these notes"
    )
    guest.get_by_label("What is worth remembering?").fill("Agree on labels first.")
    press(guest, "Add the note")
    expect(guest.locator(".workshop-note")).to_have_text("Agree on labels first.")
    guest.get_by_label("Name our table").click()
    expect(guest.get_by_text("1 of 1 so far")).to_be_visible()
    check_screen(guest, "workshop-notes")
    guest.keyboard.press("Escape")

    workshop.join("Late Lena", "Geography")
    expect(lead.locator(".workshop-topic")).to_have_text(CARD[0])
    lead.get_by_label("Move or remove Late Lena").wait_for()
    check_screen(lead, "workshop-running")
    lead.get_by_label("Move or remove Late Lena").select_option("Table 1")
    expect(lead.get_by_role("heading", name="Latecomers")).to_have_count(0)
    press(lead, "Pause all tables")
    lead.get_by_label("A message to everyone").fill("Coffee in five minutes")
    press(lead, "Send")
    expect(guest.locator(".workshop-message")).to_have_text("Table 4 · Coffee in five minutes")
    expect(guest.locator(".halted")).to_be_visible()
    screenshot(guest, "workshop-paused")

    with downloaded(lead, "button", "CSV").open(encoding="utf-8-sig") as file:
        *_, row = csv.DictReader(file)
    assert (row["names"], row["question"], row["note"]) == ("Amara", "Who labels?", "Agree on labels first.")
    assert "Agree on labels first." in PdfReader(downloaded(lead, "button", "PDF")).pages[0].extract_text()
    press(lead, "Look through the cards")
    expect(lead.get_by_role("dialog")).to_contain_text(CARD[0])
    press(lead, "Close")
    press(lead, "Print and play")
    # Drawing a whole kit is slow, and has tests of its own.
    lead.route("**/api/print/**", lambda route: route.fulfill(body=route.request.url))
    asked = dict(parse_qsl(downloaded(lead, "button", "A4").read_text()))
    assert (asked["content"], asked["workshop"]) == (workshop.get("dashboard").json()["content"], code)
    assert json.loads(asked["options"])["time_scale"] == 0.1
    press(lead, "Delete the workshop and its data")
    expect(guest.get_by_text("There is no table with that code")).to_be_visible()


def test_a_facilitators_message_leaves_the_cards_and_buttons_of_a_challenge_in_reach(server, open_page):
    workshop = Workshop(server)
    workshop.order("configure", options={"time_scale": 10})
    page = open_page(SMALL_PHONE, "fr")
    page.goto(f"{server.url}/w/{workshop.code}")
    page.get_by_label("Votre nom").fill(LONG_NAMES[0])
    page.keyboard.press("Enter")
    eventually(lambda: workshop.get("dashboard").json()["people"])
    others = [workshop.join(name) for name in LONG_NAMES[1:8]]
    workshop.order("split", size=8)
    workshop.order("start")
    for member in others:
        member.connect()
    while not (state := seen(page))["view"]["challenge"]:
        if state["legal"]:
            page.locator(".esc-buttons .gold").click()
        else:
            chair = next(member.socket for member in others if member.socket.sync().legal)
            chair.act(chair.legal[0])
        wait_until(page, f"s.seq > {state['seq']}")
    message = "Il reste dix minutes avant la pause café, puis nous nous retrouvons dans la grande salle. " * 2
    workshop.order("announce", text=message)
    expect(page.locator(".workshop-message")).to_contain_text(message.strip())
    expect(page.get_by_role("button", name="Défausser", exact=True)).to_be_visible()
    check_screen(page, "workshop-message")
    page.get_by_role("button", name="Menu").click()
    press(page, "Règles")
    expect(page.get_by_role("dialog", name="Règles")).to_be_visible()


def has_question(view):
    return view["discussions"] and view["discussed"][0]["point"] is not None


def join(page, workshop, name):
    """Joins on the page, and gives a client that plays the same seat."""
    page.goto(f"{workshop.server.url}/w/{workshop.code}")
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_role("heading", name=workshop.get("dashboard").json()["title"])).to_be_visible()
    page.wait_for_function("() => localStorage['mazehall.workshop-members']?.includes('-')")
    token = page.evaluate(
        "code => JSON.parse(localStorage['mazehall.workshop-members'])[code]", workshop.code
    )
    return Member(workshop, name, workshop.get("dashboard").json()["people"][-1]["id"], token)


def test_an_afternoon_with_latecomers_a_removal_a_lost_dashboard_a_kill_and_an_end_in_mid_game(
    start_server, open_page
):
    server = start_server()
    lead, phone = open_page(), open_page(SMALL_PHONE)
    lead.on("dialog", lambda question: question.accept())
    lead.goto(f"{server.url}/w/new")
    lead.get_by_label("Name of the workshop").fill("Coastal futures")
    press(lead, "Create the workshop")
    saved = downloaded(lead, "button", "Download the key").read_text(encoding="utf-8")
    link, code, key = re.search(r"(http\S+/w/(.+)/lead#key=(\S+))", saved).groups()
    expect(lead).to_have_url(link)
    expect(lead.locator(".workshop-key")).to_have_text(key)
    press(lead, "I have saved it")
    expect(lead).to_have_url(link.partition("#")[0])

    workshop = Workshop(server, existing={"code": code, "token": key})
    workshop.order("configure", spare_seats=False, options={"time_scale": 10, "fail_at": 8, "skip": False})
    first = [*workshop.crowd(3), join(phone, workshop, "Amara")]
    second = [workshop.join(name) for name in ("Ben", "Chloé", "Dev", "Eli")]
    for number, table in enumerate((first, second), 1):
        for member in table:
            workshop.order("move", person=member.id, table=number)
    press(lead, "Start all tables")
    expect(phone.get_by_text("You are at table 1.")).to_be_visible()
    for member in first + second:
        member.connect()

    # A note outlasts its discussion, and then the whole game.
    play_until(first, has_question)
    press(phone, "Notes (0)")
    phone.get_by_label("What is worth remembering?").fill("Agree on")
    play_to_the_end(first)
    wait_until(phone, "s.result")
    phone.keyboard.type(" labels first.")
    press(phone, "Add the note")
    expect(phone.locator(".workshop-note")).to_have_text("Agree on labels first.")
    phone.keyboard.press("Escape")
    press(lead, "Call “five minutes left”")
    workshop.order("announce", text="Coffee is ready")
    expect(phone.locator("dialog:has(.ending-banner) .workshop-notice")).to_have_text(
        [re.compile("minutes? left"), "Coffee is ready"]
    )
    screenshot(phone, "workshop-ending")

    # The browser forgets the dashboard. The key as it was written down opens it, and so does the link.
    for way_back in ("key", "link"):
        lead.evaluate("localStorage.clear()")
        lead.reload()
        lead.get_by_label("Key, or the link").fill("BAKU")
        press(lead, "Open the dashboard")
        expect(lead.get_by_text("That key does not open this workshop.")).to_be_visible()
        if way_back == "key":
            screenshot(lead, "workshop-locked-out")
            lead.get_by_label("Key, or the link").fill(key.lower().replace("-", " "))
            press(lead, "Open the dashboard")
        else:
            lead.evaluate("link => { window.sameTab = true; location.href = link }", link)
        expect(lead.get_by_text("8 people have joined.")).to_be_visible()
    assert lead.evaluate("window.sameTab")

    # Eli is removed after playing for a while, and a latecomer takes that seat.
    play_until(second, lambda view: view["discussions"])
    workshop.order("remove", person=second.pop().id)
    second.append(workshop.join("Late Lena"))
    press(lead, "Seat at table 2")
    # Amara is removed by mistake, joins again on the same phone, and is let back in.
    lead.locator(".workshop-table summary").first.click()
    lead.get_by_label("Move or remove Amara").select_option("Remove")
    press(phone, "Join")
    expect(lead.get_by_role("button", name="Give back Amara’s seat at table 1")).to_be_visible()
    screenshot(lead, "workshop-back")
    press(lead, "Give back Amara’s seat at table 1")
    wait_until(phone, "s.result && s.info.seat === 3")

    server.kill()
    server.start()
    with lead.expect_popup() as opened:
        lead.get_by_role("link", name="Open the projector view").click()
    screen = opened.value
    screen.on("pageerror", lambda error: lead.problems.append(str(error)))
    screen.set_viewport_size(dict(zip(("width", "height"), TELEVISION, strict=True)))
    expect(screen.locator(".workshop-state")).to_have_text(["Missed the deadline", "Discussion"])
    expect(screen.locator(".projector-code")).to_have_text(code)
    screenshot(screen, "workshop-projector")

    press(phone.get_by_role("dialog"), "Write a note")
    phone.get_by_label("About").select_option("General notes")
    phone.get_by_label("What is worth remembering?").fill("Meet again in spring.")
    press(lead, "End the workshop")
    expect(lead.locator(".workshop-state")).to_have_text(["Missed the deadline", "Stopped"])
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("heading", name="The workshop has ended")).to_be_visible()
    phone.get_by_role("region", name="General notes").get_by_role("button", name="Add the note").click()
    expect(phone.locator(".workshop-note")).to_have_text(["Agree on labels first.", "Meet again in spring."])
    for member in first[:3] + second:
        member.consent(True)
    phone.get_by_label("Name our table").click()
    expect(phone.get_by_text("4 of 4 so far")).to_be_visible()
    check_screen(phone, "workshop-closing")

    expect(screen.get_by_role("button", name="General notes")).to_be_visible()
    screen.keyboard.press("ArrowRight")
    expect(screen.locator(".projector-slide li p")).to_have_text("Agree on labels first.")
    check_screen(screen, "workshop-wall")
    lead.get_by_label("CSV for a French spreadsheet").click()
    with downloaded(lead, "button", "CSV").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    assert {(row["table"], row["people"], row["names"], row["result"]) for row in rows} == {
        ("1", "4", "Guest000, Guest001, Guest002, Amara", "Missed the deadline"),
        ("2", "5", "", "Unfinished"),
    }
    assert [row["note"] for row in rows if row["note"]] == ["Agree on labels first.", "Meet again in spring."]
    screenshot(lead, "workshop-ended")


def test_a_lobby_shows_messages_and_starts_from_the_dashboard_and_a_talks_clock_stops_in_a_pause(
    server, open_page
):
    lead, phone = open_page(SMALL_PHONE, "fr"), open_page(SMALL_PHONE)
    workshop, (table,) = started(server, skip=False)
    member = table[0]
    code = member.place["table_code"]
    # As a host could leave it under release 0.1.0.
    member.rewrite_log(lambda log: [*log, {"kind": "lobby"}])
    phone.clock.install()
    phone.goto(f"{server.url}/t/{code}#seat={member.token}")
    workshop.order("announce", text="Back in a moment")
    expect(phone.locator(".lobby .workshop-notice")).to_have_text("Back in a moment")
    screenshot(phone, "workshop-lobby")
    lead.goto(f"{server.url}/w/{workshop.code}/lead#key={workshop.token}")
    press(lead, "Lancer une partie ici")

    wait_until(phone, "s.view")
    for each in table:
        each.connect()
    play_until(table, has_question)
    phone.get_by_role("button", name="Notes (0)").wait_for()
    clock = phone.locator(".esc-suggested")
    clock.wait_for()
    phone.clock.set_system_time(phone.evaluate("Date.now()") / 1000 + 600)
    expect(clock).to_contain_text(re.compile(r"\b1\d:\d\d"))
    workshop.order("pause", paused=True)
    phone.locator(".halted").wait_for()
    phone.clock.set_system_time(phone.evaluate("Date.now()") / 1000 + 1800)
    workshop.order("pause", paused=False)
    expect(clock).to_contain_text(re.compile(r"\b1\d:\d\d"))
