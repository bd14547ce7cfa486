"""Playing the sliding games through the page, with a bot's advice on what to tap."""

import mazehall
from tests.support.browser import seen, wait_until
from tests.support.screens import LONG_NAMES

CLASSIC, TRAVEL, COOP = GAMES = ["labyrinth", "labyrinth-travel", "labyrinth-coop"]
#: If nobody moves at a co-op table of four, every holder is asked about a ticket before a card is lost.
TICKETS_SEED = 8


def button(page, name):
    return page.locator(f'.turn-buttons [name="{name}"]')


def target(page, kind, name):
    name = name if isinstance(name, str) else f"{name[0]},{name[1]}"
    return page.locator(f'.maze .{kind}[data-name="{name}"]')


def touch(locator):
    """By finger on a small screen and by mouse on a large one."""
    if locator.page.viewport_size["width"] < 900:
        locator.tap()
    else:
        locator.click()


def plan(state, level="normal"):
    """The actions of a good turn."""
    bot = mazehall.bot(state["info"]["game"], level, seed=state["seq"])
    return bot.hint(state["view"], state["legal"])["actions"]


def turns_needed(glyph, wanted):
    for ring in ("│─", "┌┐┘└", "┬┤┴├", "┼"):
        if glyph in ring:
            return (ring.index(wanted) - ring.index(glyph)) % len(ring)
    raise AssertionError(glyph)


def perform(page, action, choose=touch):
    match action:
        case {"type": "shift", "side": side, "line": line, "tile": tile}:
            for _ in range(turns_needed(page.locator(".spare").get_attribute("data-name"), tile)):
                choose(page.locator(".spare"))
            choose(target(page, "gate", f"{side}-{line}").locator(".gate-arrow"))
        case {"type": "push", "lift": lift, "from": start}:
            choose(target(page, "lift", lift))
            choose(target(page, "land", start))
        case {"type": "move" | "jump", "to": to}:
            choose(target(page, "walk", to))
        case {"type": "end"}:
            choose(button(page, "end"))


def play_turn(page, seat=None, level="normal", choose=touch):
    """Plays the turn that this page has, and waits until the server has it."""
    state = seen(page, seat)
    view = state["view"]
    if view.get("asking"):
        choose(button(page, "spend"))
        return wait_until(page, f"s.seq > {state['seq']}", seat)
    actions = plan(state, level)
    if actions[-1]["type"] == "shift":
        actions.append({"type": "end"})
    if view.get("deck") == 0 and [actions[0].get("to")] == view["wanted"]:
        # Taking the last card ends the game in mid-turn.
        del actions[1:]
    for action in actions:
        perform(page, action, choose)
    return wait_until(page, f"s.view.turns > {view['turns']} || s.result", seat)


MY_TURN = "s.result || (s.legal.length && (s.view.turn === s.info.seat || s.view.asking))"


def play_to_the_end(page, **how):
    while not (state := wait_until(page, MY_TURN))["result"]:
        play_turn(page, **how)
    return state


def full_table(server, game, seed, players=4, **options):
    """A started table of people with long names, and a socket for each, which keeps them online."""
    edition = {"edition": 2} if game == COOP else {}
    table = server.table(game, players, seed=seed, options=edition | options)
    for name in LONG_NAMES[3 : 3 + players]:
        table.sit(name)
    table.start()
    return table, [table.join(seat).until(lambda socket: socket.view) for seat in range(players)]


def idle(socket):
    """The action that does least."""
    stay = {"type": "move", "to": socket.view["pawns"][socket.view["turn"]]}
    return next(a for a in ({"type": "pass"}, {"type": "end"}, stay, socket.legal[0]) if a in socket.legal)


def clever(socket):
    bot = mazehall.bot(socket.info["game"], "normal", seed=socket.view["turns"])
    return bot.choose(socket.view, socket.legal)


def advance(sockets, holds=lambda view: False, choose=idle):
    """Plays every seat through its socket, until the view `holds` or the game is over."""
    while not holds(view := sockets[0].sync().view) and not sockets[0].result:
        seat = view["characters"].index(view["asking"]) if view.get("asking") else view["turn"]
        assert sockets[seat].act(choose(sockets[seat].sync()))["type"] == "ack"
    return view
