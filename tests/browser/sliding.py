"""Playing the sliding games through the page, with a bot's advice on what to tap."""

import mazehall
from tests.support.browser import seen, wait_until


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


def perform(page, view, action, choose=touch):
    match action:
        case {"type": "shift", "side": side, "line": line, "tile": tile}:
            for _ in range(turns_needed(view["spare"], tile)):
                choose(page.locator(".spare"))
            choose(target(page, "gate", f"{side}-{line}").locator(".gate-arrow"))
        case {"type": "push", "lift": lift, "from": start}:
            choose(target(page, "lift", lift))
            choose(target(page, "land", start))
        case {"type": "move" | "jump", "to": to}:
            choose(target(page, "walk", to))
        case {"type": "end"}:
            choose(page.locator(".turn-buttons .button:has(.lucide-check)"))


def play_turn(page, seat=None, level="normal", choose=touch):
    """Plays the turn that this page has, and waits until the server has it."""
    state = seen(page, seat)
    view = state["view"]
    if view.get("asking"):
        choose(page.locator(".ticket-offer .button").first)
        return wait_until(page, f"s.seq > {state['seq']}", seat)
    actions = plan(state, level)
    if actions[-1]["type"] == "shift":
        actions.append({"type": "end"})
    if view.get("deck") == 0 and [actions[0].get("to")] == view["wanted"]:
        # Taking the last card ends the game in mid-turn.
        del actions[1:]
    for action in actions:
        perform(page, view, action, choose)
    return wait_until(page, f"s.view.turns > {view['turns']} || s.result", seat)


MY_TURN = "s.result || (s.legal.length && (s.view.turn === s.info.seat || s.view.asking))"


def play_to_the_end(page, **how):
    while not (state := wait_until(page, MY_TURN))["result"]:
        play_turn(page, **how)
    return state
