"""Magic Maze on paper."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from mazehall.drawing.art import at, disc, icon, path
from mazehall.drawing.paper import (
    SOFT,
    STANDEE,
    WHITE,
    Component,
    Face,
    Kit,
    Piece,
    Rule,
    Say,
    Section,
    caption,
    card_back,
    frame,
    standee,
)
from mazehall.engine import Content
from mazehall.engine.rng import Rng
from mazehall.games.magic_maze import COLOUR
from mazehall.games.magic_maze import picture as draw
from mazehall.games.magic_maze.campaign import SWITCHES, Box, Scenario, tiles_in, tiles_of
from mazehall.games.magic_maze.choosing import at_random, chosen_scenario, custom_of
from mazehall.games.magic_maze.deal import ACTIONS, cards_for
from mazehall.games.magic_maze.editions import EDITIONS
from mazehall.games.magic_maze.grid import DOOR, ENTRANCE, HEROES, SIZE, Power
from mazehall.games.magic_maze.inputs import HeistOptions
from mazehall.games.magic_maze.looks import ALARM, FLOOR, SHOP
from mazehall.games.magic_maze.plan import PlanDoor, tile_plan
from mazehall.games.magic_maze.tiles import Tile

CELL = 21
TILE, ACTION_CARD = (SIZE * CELL, SIZE * CELL), (63, 41)
#: Shops and floors are paler than on a screen, to spare the ink.
_PALER = {SHOP: "#e3dcee", FLOOR: WHITE}


def kit(content: Content, options: HeistOptions, say: Say) -> Kit:
    tiles, chosen = tiles_in(content), chosen_scenario(content, options)
    # Rules that cannot be played are not printed either.
    tiles_of(content, chosen)
    if options.mall == "random":
        # Always the same mall, so that a lost tile can be printed again.
        random = Rng.seeded(0).stream()
        tiles = tuple(at_random(tile, chosen, random) for tile in tiles)
    back = card_back(TILE, say("games.magic-maze.title"), "present", COLOUR)
    cards = [_action_card(card, str(players), say) for players in (2, 3) for card in cards_for(players)]
    cards += [
        _action_card(card, "8" if seat == 8 else f"{max(4, seat)}–8", say)
        for seat, card in enumerate(cards_for(8), 1)
    ]
    solo_back = card_back(ACTION_CARD, say("magic.rules.solo.name"), "card-draw", COLOUR)
    solo = [Piece(_action_card([action], "1", say).front, solo_back) for action in ACTIONS]
    heroes = [standee(at(0, 0, draw.token(hero), scale=0.38), draw.COLOURS[hero]) for hero in HEROES]
    cross = path("M4 4l9 9m0-9L4 13", stroke=ALARM, stroke_width=2.5, stroke_linecap="round")
    used_up = sum(len(tile.all("timer", "ball", "camera")) for tile in tiles)
    components = [
        Component(say("magic_print.tiles"), TILE, [Piece(_tile(tile), back) for tile in tiles]),
        Component(say("magic_print.cards"), ACTION_CARD, cards),
        Component(say("magic_print.solo_cards"), ACTION_CARD, solo),
        Component(say("magic_print.heroes"), STANDEE, heroes),
        Component(say("magic_print.pawn"), (40, 124), [_pawn()]),
        Component(say("magic_print.crosses"), (17, 17), [Piece(Face(cross), count=used_up)]),
    ]
    bring = "magic_print.bring" if options.sand == HeistOptions().sand else "magic_print.bring_timer"
    return Kit(COLOUR, say(bring, seconds=options.sand), _sections(content, options, say), components)


def _tile(tile: Tile) -> Face:
    plan, entrance = tile_plan(tile, ()), ""
    if not tile.is_start:
        row, column = DOOR[ENTRANCE]
        # A door is drawn as a gap in the wall, whatever its colour.
        plan = replace(plan, doors=(*plan.doors, PlanDoor((row, column), ENTRANCE, HEROES[0])))
        entrance = at((column + 0.5) * CELL, SIZE * CELL - 2.5, path("M0-2.5 4 1.5h-8z", COLOUR))
    floor = draw.floor(plan)
    for colour, paler in _PALER.items():
        floor = floor.replace(colour, paler)
    art = at(0, 0, floor, scale=CELL / draw.UNIT) + entrance + at(3.2, 3.2, disc(2.7, WHITE))
    return Face(art, [caption(3.2, 3.2, 5, tile.number, 8, COLOUR)])


def _action_card(actions: Sequence[Power], players: str, say: Say) -> Piece:
    step = min(22, 56 / len(actions))
    art = frame(ACTION_CARD, COLOUR)
    texts = [caption(31.5, 6.5, 54, say("magic_print.players", players=players), 8, SOFT)]
    for index, action in enumerate(actions):
        x = 31.5 + step * (index - (len(actions) - 1) / 2)
        art += at(x, 20.5, draw.power(action, min(19, step - 2), COLOUR))
        texts.append(caption(x, 34, step - 0.5, say(f"magic.power.{action}"), 10))
    return Piece(Face(art, texts))


def _pawn() -> Piece:
    """Twice the size of a hero."""
    shout = disc(9, ALARM) + path("M0-5.5v6M0 5v.1", stroke=WHITE, stroke_width=2.8, stroke_linecap="round")
    return Piece(Face(at(0, 0, standee(shout, ALARM).front.art, scale=2)))


def _listed(numbers: list[int], say: Say) -> str:
    """As “1 to 9, 25”. A run of three is no shorter that way."""
    run = sum(number == place for place, number in enumerate(numbers, 1))
    if run <= 3:
        return ", ".join(map(str, numbers))
    return ", ".join([say("magic_print.run", last=run), *map(str, numbers[run:])])


def _scenario(number: int, scenario: Scenario, content: Content, lessons: str, say: Say) -> Rule:
    numbers = [tile.number for tile in tiles_of(content, scenario)]
    second = numbers.pop() if "two_malls" in scenario.rules else None
    listed = _listed(numbers, say)
    sentences = [say.own(scenario.lesson)] if scenario.lesson else []
    sentences.append(
        say("magic_print.two_starts" if second else "magic_print.scenario", tiles=listed, start=second)
    )
    if scenario.crossed:
        tiles = ", ".join(map(str, scenario.crossed))
        sentences.append(say("magic_print.crossed", count=len(scenario.crossed), tiles=tiles))
    if scenario.rules:
        sentences.append(", ".join(say(f"magic.rule.{name}.name") for name in scenario.rules) + ".")
    name = say.own(scenario.name) if scenario.name else say(f"{lessons}.{number}.name")
    return Rule(" ".join(sentences), f"{number}. {name}")


def _sections(content: Content, options: HeistOptions, say: Say) -> list[Section]:
    listed = list(content.parsed(Box).scenario)
    listed[options.scenario - 1] = chosen_scenario(content, options)

    def rule(name: str, sign: str = "", text: str = "") -> Rule:
        return Rule(say(text or f"magic.rules.{name}.text"), say(f"magic.rules.{name}.name"), sign)

    moves = [rule("move", draw.power("north", 9, COLOUR))]
    moves += [rule(name, draw.power(name, 9, COLOUR)) for name in ("explore", "teleport", "escalator")]
    heist = [
        rule("theft", icon("broadsword", 9, COLOUR)),
        rule("exit", icon("exit-door", 9, COLOUR)),
        rule(
            "timer",
            icon("hourglass", 9, ALARM),
            "magic_print.timer" if options.flip == "over" else "magic_print.timer_onto",
        ),
    ]
    signs = {"crystal_ball": icon("crystal-ball", 9, COLOUR), "cameras": icon("cctv-camera", 9, COLOUR)}
    twists = [
        Rule(say(f"magic.rule.{name}.text"), say(f"magic.rule.{name}.name"), signs.get(name, ""))
        for name in SWITCHES
        if any(name in scenario.rules for scenario in listed)
    ]
    if any(square.is_nook for tile in tiles_in(content) for square in tile.squares):
        twists.insert(0, Rule(say("magic_print.nooks")))
    lessons = EDITIONS[options.edition].lessons
    scenarios = [_scenario(number, each, content, lessons, say) for number, each in enumerate(listed, 1)]
    chosen, silent = scenarios[options.scenario - 1], options.talk == "rules"
    opening = (
        say("magic_print.chosen", name=chosen.name, text=chosen.text)
        if options.scenario > 1 or custom_of(content, options)
        else say("magic_print.choose")
    )
    passing = [Rule(say("magic_print.always_pass"))] * options.pass_cards
    talk = rule("talk") if silent else Rule(say("magic_print.free_talk"))
    return [
        say.section("print.goal", "magic.rules.story"),
        say.section("print.setup", "magic_print.setup", *["magic_print.hush"] * silent, scenario=opening),
        Section(
            say("magic.rules.actions"),
            [Rule(say("magic.rules.cards")), *passing, *moves, Rule(say("magic_print.laying"))],
        ),
        Section(say("magic.rules.heist"), heist),
        Section(say("magic.rules.silence"), [talk, rule("pawn"), rule("stare")]),
        say.section("print.end", "magic_print.end"),
        say.section("magic.rules.solo.name", "magic_print.solo"),
        Section(say("magic_print.twists"), [Rule(say("magic_print.twists_help")), *twists]),
        Section(say("magic.rules.campaign"), scenarios),
    ]
