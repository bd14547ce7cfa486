"""The co-op game on paper. A common die stands in for the game's own."""

from __future__ import annotations

from collections import Counter

from mazehall.drawing.art import at, badge, disc, icon
from mazehall.drawing.paper import (
    SMALL_CARD,
    SOFT,
    STANDEE,
    Component,
    Face,
    Kit,
    Piece,
    Rule,
    Say,
    Section,
    TextBox,
    Words,
    board_halves,
    caption,
    card_back,
    frame,
    standee,
    tint,
)
from mazehall.engine import Content
from mazehall.games.sliding import picture as draw
from mazehall.games.sliding import printed
from mazehall.games.sliding.coop import COLOUR
from mazehall.games.sliding.coop.deck import VERBS, Deck, EventCard, OwnEvent, deck_of
from mazehall.games.sliding.coop.editions import EDITIONS, Switches
from mazehall.games.sliding.coop.look import EVENT_ICONS, LIVERIES, NAMES
from mazehall.games.sliding.coop.picture import goblin, portal
from mazehall.games.sliding.coop.rules import TOKEN_PLACES
from mazehall.games.sliding.coop.state import CARDS, COLOURS, CoopOptions
from mazehall.games.sliding.look import FOREST
from mazehall.games.sliding.shifting import CORNERS, FIXED, LINES, LOOSE_TILES

LOOK = printed.pale(FOREST)
EVENT_INK = "#8a4a12"
#: The effects that need a die or a ruling.
NEED_STEPS = ("quake", "swap", "ambush", "raid", "lost")


def kit(content: Content | None, options: CoopOptions, say: Say) -> Kit:
    switches, deck = EDITIONS[options.edition], deck_of(content, options.edition)
    events = [_event(card, deck.ids.count(card.id), switches, say) for card in deck.cards]
    corners = zip(CORNERS, COLOURS, strict=True) if switches.own_corners else ()
    homes = {cell: badge(LIVERIES[colour], 22) for cell, colour in corners}
    size = (printed.TILE, printed.TILE)
    loose = [Piece(printed.tile(sides, LOOK), count=count) for sides, count in Counter(LOOSE_TILES).items()]
    fixed = [
        Piece(printed.tile(sides, LOOK, homes.get(cell, ""), fixed=True)) for cell, sides in FIXED.items()
    ]
    tokens = [Piece(Face(at(7.5, 7.5, draw.treasure("castle", number, 11)))) for number in range(CARDS)]
    portals = [Piece(Face(at(11, 11, portal(colour), scale=0.22))) for colour in COLOURS]
    goblins = [standee(at(0, 0, goblin(colour), scale=0.22), LIVERIES[colour][0]) for colour in COLOURS]
    components = [
        board_halves(say("print.board_halves"), _board(homes)),
        Component(say("sliding_print.loose_tiles"), size, loose),
        Component(say("sliding_print.fixed_tiles"), size, fixed),
        Component(say("sliding_print.coop.tokens"), (15, 15), tokens),
        printed.pawns([LIVERIES[colour] for colour in COLOURS], say),
        Component(say("sliding_print.coop.goblins"), STANDEE, goblins),
        Component(say("sliding_print.coop.portals"), (22, 22), portals),
        printed.treasure_cards((printed.treasure_card("castle", n, COLOUR, say) for n in range(CARDS)), say),
        Component(say("sliding_print.coop.events"), SMALL_CARD, events),
        Component(say("sliding_print.coop.lairs"), SMALL_CARD, [_lair(colour, say) for colour in COLOURS]),
        Component(
            say("sliding_print.coop.tickets"),
            (46, 30),
            [_ticket(colour, switches, say) for colour in COLOURS],
        ),
    ]
    own, rules = "sliding_print.coop", "sliding.coop.rules"
    corner = say(f"{own}.own_corner" if switches.own_corners else f"{own}.any_corner")
    setup = [f"{own}.setup_slide"] * options.setup_slide + [f"{own}.with_tickets"] * options.tickets
    variants = [f"{own}.loss_variant"] * (not options.may_lose) + [f"{own}.tickets_variant"] * (
        not options.tickets
    )
    sections = [
        say.section("print.goal", f"{rules}.goal"),
        say.section("print.setup", "sliding_print.gluing", f"{own}.setup", *setup, corner=corner),
        say.section(f"{own}.opening_title", f"{own}.opening"),
        say.section(f"{rules}.die_title", f"{own}.die"),
        say.section(f"{rules}.turn_title", f"{own}.turn"),
        say.section(
            "print.end", f"{own}.may_lose" if options.may_lose else f"{own}.end", count=options.may_lose
        ),
        say.section("print.variants", *variants),
        *_how_to_play(deck, switches, say),
    ]
    return Kit(COLOUR, say(f"{own}.bring"), sections, components)


def _board(homes: dict[int, str]) -> Face:
    """Its lines are numbered for the die, and rings show where the tokens start."""
    ring = disc(7, stroke=COLOUR, stroke_width=0.5, stroke_dasharray="1.5 1")
    rings = "".join(at(*printed.middle_of(*place), ring) for place in TOKEN_PLACES)
    ends = [(-0.62, line + 0.25) for line in LINES] + [(line + 0.25, -0.62) for line in LINES]
    numbers = [caption(*printed.middle_of(*end), 6, face, 13, COLOUR) for face, end in enumerate(ends, 1)]
    return Face(printed.large_board(LOOK, homes) + rings, numbers)


def _event(card: EventCard, copies: int, switches: Switches, say: Say) -> Piece:
    after = "sliding_print.coop.under" if card.is_mess else "sliding_print.coop.shuffled"
    name = say.own(card.own.name) if card.own else say(f"labyrinth-coop.name.{card.id}")
    text = _own_words(card.own, say) if card.own else _built_in_words(card, switches, say)
    words = [Words(name, 12, True, EVENT_INK), *text, Words(say(after), 7.5, True)]
    picture = EVENT_ICONS[card.effects[0].verb if card.own else card.id]
    art = frame(SMALL_CARD, EVENT_INK) + at(23, 11, icon(picture, 12, EVENT_INK))
    back = card_back(SMALL_CARD, say("sliding_print.coop.event_back"), "vortex", EVENT_INK)
    return Piece(Face(art, [TextBox(4.5, 18, 37, 41, words)]), back, copies)


def _built_in_words(card: EventCard, switches: Switches, say: Say) -> list[Words]:
    return [Words(" ".join(_steps(effect.verb, switches, say) for effect in card.effects), 7.5)]


def _own_words(event: OwnEvent, say: Say) -> list[Words]:
    """There is no room for how to roll for each effect, which the rules tell."""
    rule = " ".join(say(f"labyrinth-coop.effect.{e.verb}", count=e.amount) for e in event.effects)
    story = [Words(say.own(event.text), 7, colour=SOFT)] if event.text else []
    return [*story, Words(rule, 7.5)]


def _steps(verb: str, switches: Switches, say: Say) -> str:
    """How people at a table carry out an effect."""
    if verb == "frighten":
        return say("sliding_print.coop.frighten")
    differ = [say("sliding_print.coop.differ")] * (switches.swaps_differ and verb == "swap")
    return " ".join([say(f"sliding_print.coop.event.{verb}.text"), *differ])


def _how_to_play(deck: Deck, switches: Switches, say: Say) -> list[Section]:
    used = {effect.verb for card in deck.cards if card.own for effect in card.effects}
    if not used:
        return []
    lines = [say("labyrinth-coop.print.order")]
    for verb in VERBS:
        if verb in used and verb in NEED_STEPS:
            # The steps for goblins begin by saying what they are for.
            purpose = [] if verb in ("ambush", "raid") else [say(f"labyrinth-coop.effect.{verb}", count=1)]
            lines.append(" ".join([*purpose, _steps(verb, switches, say)]))
    return [Section(say("labyrinth-coop.print.title"), [*map(Rule, lines)])]


def _lair(colour: str, say: Say) -> Piece:
    shade = LIVERIES[colour][0]
    art = frame(SMALL_CARD, shade, tint(shade)) + at(23, 20, portal(colour), scale=0.28)
    face = say("sliding_print.coop.face", number=[*LIVERIES].index(colour) + 1)
    words = [Words(face, 15, True), Words(say("sliding_print.coop.lair"), 8)]
    return Piece(Face(art, [TextBox(5, 35, 36, 23, words)]))


def _ticket(colour: str, switches: Switches, say: Say) -> Piece:
    title = NAMES[colour] if switches.own_corners else say(f"sliding.coop.ticket_name.{colour}")
    words = [Words(title, 11, True)]
    words.append(Words(say(f"sliding.coop.ticket.{colour}"), 7.5))
    art = frame((46, 30), LIVERIES[colour][0]) + at(9, 15, badge(LIVERIES[colour], 5))
    return Piece(Face(art, [TextBox(15.5, 4, 26.5, 22, words, "left")]))
