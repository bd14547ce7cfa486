"""Checking that a screen works at the sizes that people's browsers really show."""

import random
from itertools import pairwise
from pathlib import Path

from tests.support.browser import ROOT, screenshot

SMALL_PHONE, ANDROID, PHONE, SIDEWAYS, TABLET, HALF, LAPTOP, TELEVISION = SIZES = [
    (375, 553),
    (360, 640),
    (390, 664),
    (750, 340),
    (820, 1100),
    (960, 900),
    (1366, 650),
    (1920, 1080),
]
#: Sizes are drawn between neighbours of the same shape, since nobody has a phone that is half turned.
FAMILIES = [[SMALL_PHONE, ANDROID, PHONE, TABLET], [SIDEWAYS, LAPTOP, TELEVISION, HALF]]
LONG_NAMES = [
    f"{first} {last}"
    for first in ("Marie-Charlotte", "Maximilien-Gaspard", "Wilhelmina-Odile")
    for last in ("Montmorency", "de Villeneuve", "Beauchamps", "Wolkenstein")
]
SETTLING_MS = 300
MEASURE = (Path(__file__).parent / "measure.js").read_text()
AXE = """axe.run({ resultTypes: ["violations"], preload: false })
  .then(({ violations }) => violations.filter(({ impact }) => ["serious", "critical"].includes(impact)))"""
#: Given three random numbers, a spot on something that can be tapped at the table.
RANDOM_SPOT = """([pick, x, y]) => {
  const sheet = document.querySelector("dialog[open]");
  const choices = sheet
    ? sheet.closest(".table-notes")
      ? [sheet.querySelector(".sheet-head button")]
      : [...sheet.querySelectorAll("button:enabled")]
    : [...document.querySelectorAll(`[data-board], .tabletop :is(button:enabled, [role=button]),
        .note button:enabled`)];
  const shown = choices.filter((node) => node.checkVisibility({ visibilityProperty: true }));
  const box = shown[Math.floor(pick * shown.length)]?.getBoundingClientRect();
  const middle = (part) => 0.1 + 0.8 * part;
  return box && [box.left + box.width * middle(x), box.top + box.height * middle(y)];
}"""


def sizes_between(seed, count=3):
    chance = random.Random(seed)
    neighbours = [pair for family in FAMILIES for pair in pairwise(family)]
    for one, other in chance.sample(neighbours, count):
        part = chance.random()
        yield tuple(round(a + part * (b - a)) for a, b in zip(one, other, strict=True))


def layout_faults(page):
    """What is too small, cut off or covered on the page as it is now: see `measure.js`."""
    return page.evaluate(MEASURE)


def accessibility_faults(page):
    """axe-core's serious and critical findings."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text())
    return [
        (fault["id"], node["html"][:140], node["failureSummary"][:220])
        for fault in page.evaluate(AXE)
        for node in fault["nodes"]
    ]


def lasting(faults_of, page):
    """Parts that measure themselves need a few frames more, and a note may come or go while axe looks."""
    if not faults_of(page):
        return []
    page.wait_for_timeout(SETTLING_MS)
    return faults_of(page)


def check_screen(page, name):
    """What is on screen works at every size, and has no serious fault in light or dark."""
    own_size = page.viewport_size
    faults, scheme = {}, None
    for size in [*SIZES, *sizes_between(name)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        before, scheme = scheme, "dark" if size == LAPTOP else "light"
        # Naming a scheme restyles the whole page, even if it is the same one.
        if scheme != before:
            page.emulate_media(color_scheme=scheme)
        found = lasting(layout_faults, page)
        if size in (SMALL_PHONE, LAPTOP):
            found += lasting(accessibility_faults, page)
        if size in (SMALL_PHONE, SIDEWAYS, TABLET, HALF, LAPTOP, TELEVISION) or found:
            screenshot(page, f"{name}-{size[0]}x{size[1]}")
        if found:
            faults[size] = found
    page.set_viewport_size(own_size)
    assert not faults, "\n".join([name, *(f"{size}: {found}" for size, found in faults.items())])


def tap_at_random(page, seed, taps):
    """A monkey: taps whatever can be tapped at the table, except to leave it or to skip its lessons."""
    chance = random.Random(seed)
    for _ in range(taps):
        spot = page.evaluate(RANDOM_SPOT, [chance.random() for _ in range(3)])
        if spot:
            page.mouse.click(*spot, click_count=chance.choice([1, 1, 2]))
    while page.locator("dialog[open]").count() and not page.locator(".ending-banner").count():
        page.keyboard.press("Escape")
