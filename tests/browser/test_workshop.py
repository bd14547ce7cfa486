import csv

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.packs.samples import HEADER, as_csv, as_xlsx
from tests.support.browser import screenshot, seen, wait_until
from tests.support.screens import LONG_NAMES, SMALL_PHONE, check_screen
from tests.support.server import eventually
from tests.support.workshop import Workshop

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
    expect(lead.get_by_text("Playing with uploaded cards.")).to_be_visible()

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
