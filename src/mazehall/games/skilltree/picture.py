"""A view of Skilltree as text and as SVG."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mazehall.drawing.art import at, badge, box, disc, icon, label, path, picture, printable, seat_livery
from mazehall.drawing.theme import INK, PAPER
from mazehall.games.skilltree import board
from mazehall.games.skilltree.looks import CENTRES, LOOP_RADIUS, MARKERS, RING_RADIUS, TRIBES, point_of
from mazehall.games.skilltree.shown import HeroView, View

SIDE, PANEL = 1000, 440
_LAND_COLOURS = ("#e3c07b", "#8f8aa8", "#c08e72", "#7fae6b")


def text(view: View) -> str:
    def spaces(first: int, count: int) -> str:
        return " ".join(f"{space:>2} {_occupied(view, space):<11}" for space in range(first, first + count))

    lines = [f"{'' if first else 'ring':<10}{spaces(first, 4)}" for first in range(0, board.RING, 4)]
    for land, name in enumerate(board.HOMELANDS):
        lines += [
            f"{name:<10}{spaces(board.castle(land), 4)}",
            f"{'':<10}{spaces(board.castle(land) + 4, 4)}",
        ]
    for number, hero in enumerate(view.heroes):
        lines.append(f"Hero {number}: {_title(hero)}, {hero.lp} LP, {hero.mp} MP, {_belongings(view, hero)}")
    return "\n".join(printable(line).rstrip() for line in [*lines, *_scene(view)])


def svg(view: View) -> str:
    parts = [
        box(0, 0, SIDE + PANEL, SIDE, PAPER, rx=32),
        at(SIDE / 2, SIDE / 2, realm(view.board), *_figures(view)),
        *(at(SIDE + 24, 24 + 182 * number, *_sheet(view, number)) for number in range(len(view.heroes))),
    ]
    top = 60 + 182 * len(view.heroes)
    parts += [label(f"{line:.40}", SIDE + 28, top + 34 * row, 21) for row, line in enumerate(_scene(view))]
    return picture(SIDE + PANEL, SIDE, parts, "Skilltree", scale=0.55)


def realm(markers: Sequence[str]) -> str:
    """The board, 1000 across and centred on 0, 0."""
    parts = [box(-500, -500, SIDE, SIDE, "#3a2f28", rx=32)]
    for land, (tribe, colour) in enumerate(zip(TRIBES, _LAND_COLOURS, strict=True)):
        parts.append(at(0, 0, box(-488, -488, 484, 484, colour, rx=24), turn=90 * land))
        road = disc(LOOP_RADIUS, stroke=PAPER, stroke_width=26)
        parts.append(at(*CENTRES[land], road, at(0, 0, icon(tribe, 130, INK), opacity=0.35)))
    parts.append(disc(RING_RADIUS, "#4f7f8c", stroke=PAPER, stroke_width=26))
    parts.append(at(0, 0, icon("magic-swirl", 220, PAPER), opacity=0.3))
    parts += [at(*point_of(space), marker(name)) for space, name in enumerate(markers)]
    return "".join(parts)


def marker(name: str) -> str:
    if name not in MARKERS:
        return disc(33, PAPER, stroke="#b9a77c", stroke_width=3, stroke_dasharray="8 7")
    sign, colour = MARKERS[name]
    size = 1.25 if name == "castle" else 1
    amount = (
        at(24, 24, disc(15, PAPER), label(name[-1], 0, 8, 23, INK, "middle", True))
        if name[-1].isdigit()
        else ""
    )
    return at(
        0, 0, disc(36, colour, stroke=PAPER, stroke_width=4), icon(sign, 46, "#ffffff"), amount, scale=size
    )


def _figures(view: View) -> Iterator[str]:
    spaces = [hero.space for hero in view.heroes]
    for number, space in enumerate(spaces):
        x, y = point_of(space)
        shift = 44 * (spaces[:number].count(space) - (spaces.count(space) - 1) / 2)
        livery = seat_livery(view.heroes[number].seats[0])
        pin = path("M0 0-25-34a31 31 0 1 1 50 0z", "#ffffff", stroke=INK, stroke_width=4)
        yield at(x + shift, y - 4, pin, at(0, -52, badge(livery, 26)))


def _sheet(view: View, number: int) -> Iterator[str]:
    hero, width = view.heroes[number], PANEL - 48
    yield box(0, 0, width, 168, "#ffe9a3" if view.turn and view.turn.hero == number else "#f0e4c6", rx=18)
    yield at(36, 34, badge(seat_livery(hero.seats[0]), 22))
    name = hero.class_name or "No class yet"
    yield label(f"{name if len(name) < 16 else name[:14] + '…'}, level {hero.level}", 70, 43, 25, bold=True)
    for y, name, amount in ((68, "lp", hero.lp), (98, "mp", hero.mp)):
        colour = MARKERS[f"{name}3"][1]
        yield label(f"{amount} {name.upper()}", 84, y + 19, 21, anchor="end", bold=True)
        for point in range(10):
            yield box(96 + 28 * point, y, 24, 22, colour if point < amount else "#dccdaa", rx=5)
    yield label(f"{_seats(hero)}, {_belongings(view, hero)}"[:42], 18, 151, 19)


def _occupied(view: View, space: int) -> str:
    heroes = "".join(str(number) for number, hero in enumerate(view.heroes) if hero.space == space)
    name = "." if view.board[space] == board.EMPTY else view.board[space]
    return f"{name}<{heroes}>" if heroes else name


def _seats(hero: HeroView) -> str:
    return f"seat{'s' * (len(hero.seats) > 1)} {' '.join(map(str, hero.seats))}"


def _title(hero: HeroView) -> str:
    return f"{_seats(hero)}, {hero.class_name or 'no class yet'}, level {hero.level}"


def _belongings(view: View, hero: HeroView) -> str:
    return f"{view.weapons[hero.weapon].name['en']}, {hero.gold} gold"


def _scene(view: View) -> list[str]:
    """What is under way, in short lines."""
    lines = []
    if quest := view.quest:
        lines.append(f"Quest: {quest.card.name['en']}")
    if fight := view.fight:
        lines.append(f"Fight: {fight.kind}, throw {fight.throw}")
        for side in fight.sides:
            name = fight.monster.name["en"] if fight.monster and side.hero is None else f"Hero {side.hero}"
            dice = " ".join(str(die.value) for die in side.dice)
            lines.append(f"{name}: {side.lp} LP" + (f", dice {dice}" if dice else ""))
    if waiting := view.prompt.waiting:
        lines.append(f"Waiting for {list(waiting)}: {view.prompt.name.replace('_', ' ')}")
    return lines
