"""Escape the Labyrinth on paper."""

from __future__ import annotations

from babel.numbers import format_decimal

from mazehall.drawing.art import at, box, disc, icon, path
from mazehall.drawing.paper import (
    CARD,
    SMALL_CARD,
    SOFT,
    WHITE,
    Component,
    Face,
    Kit,
    Piece,
    Rule,
    Say,
    Section,
    Size,
    TextBox,
    Words,
    caption,
    card_back,
    frame,
    tint,
)
from mazehall.drawing.theme import INK, SHAPES
from mazehall.engine import Content
from mazehall.games.escape.cards import (
    PLAYED,
    VALUES,
    Box,
    Challenge,
    Character,
    ChitChat,
    Dealt,
    Discussion,
    in_deck,
)
from mazehall.games.escape.picture import RED, TEAL, TILE_ICONS
from mazehall.games.escape.rounds import CHALLENGE_MS, TILES
from mazehall.games.escape.rules import EscapeRules
from mazehall.games.escape.state import BOXES_PER_LINE, EscapeOptions

AMBER, VIOLET = "#9a5b00", "#64449c"
TILE, WIDE_CARD = (47, 47), (94, 84)
#: The boxes of the track: their side, how many make a row, and the most rows that fit on a sheet.
BOX, ACROSS, MOST_ROWS = 21.5, 8, 9
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
PORTRAITS = {
    "rabbit": "rabbit-head",
    "duck": "duck",
    "mouse": "seated-mouse",
    "raccoon": "raccoon-head",
    "fish": "clownfish",
    "yak": "bison",
    "robin": "sparrow",
    "zebra": "horse-head",
}


def kit(content: Content, options: EscapeOptions, say: Say) -> Kit:
    cards = content.parsed(Box)

    def deck(name: str, size: Size, fronts: list[Face], sign: str, colour: str) -> Component:
        back = card_back(size, say(f"escape_print.{name}.back"), sign, colour)
        return Component(say(f"escape_print.{name}.name"), size, [Piece(front, back) for front in fronts])

    tile_back = card_back(TILE, say("escape_print.tile_back"), "maze", TEAL)
    tiles = [
        Piece(_tile(tile, options, say), tile_back, count) for tile, count in [*TILES.items(), ("exit", 1)]
    ]
    hands = [_playing_card(card, who, options, say) for who in cards.character for card in who.hand]
    core = sorted(cards.character, key=lambda who: who.tier)[:PLAYED]
    cast = [_character(who, who in core, say) for who in cards.character]
    talks = [_discussion(cards.discussion[place], say) for place in in_deck(cards.discussion, options.deck)]
    marker = Face(at(9, 9, disc(8, "#f0c552"), icon("hourglass", 11, INK)))
    components = [
        _track({players: options.last_box(players) for players in EscapeRules.players}, say),
        Component(say("escape_print.tiles"), TILE, tiles),
        Component(say("escape_print.marker"), (18, 18), [Piece(marker)]),
        deck("hand", SMALL_CARD, hands, "card-play", TEAL),
        deck("character", CARD, cast, "locked-door", TEAL),
        deck("challenge", CARD, [_challenge(card, say) for card in cards.challenge], "stopwatch", RED),
        deck("chit_chat", (94, 42), [_chit_chat(card, say) for card in cards.chit_chat], "campfire", AMBER),
        deck("discussion", WIDE_CARD, talks, "conversation", VIOLET),
    ]
    rooms = [
        Rule(_room(tile, options, say), say(f"escape.tile.{tile}"), icon(sign, 9, TEAL))
        for tile, sign in TILE_ICONS.items()
    ]
    rules = "escape.rules"
    sections = [
        say.section("print.goal", f"{rules}.goal.text"),
        say.section("print.setup", "escape_print.setup", "escape.introduce"),
        Section(say(f"{rules}.round.title"), [Rule(say(f"{rules}.round.text")), *rooms]),
        say.section(
            f"{rules}.challenge.title",
            "escape_print.picking",
            f"{rules}.talk",
            "escape_print.miss",
            *["escape_print.skip"] * options.skip,
            "escape_print.after",
        ),
        say.section(f"{rules}.discussion.title", f"{rules}.discussion.text", "escape_print.lines"),
        say.section(f"{rules}.abilities.title", f"{rules}.abilities.text", "escape_print.abilities"),
        say.section("print.end", "escape_print.end" if options.skip else "escape_print.end_unskipped"),
    ]
    return Kit(TEAL, say("escape_print.bring"), sections, components)


def _seconds(tile: str, options: EscapeOptions, say: Say) -> str:
    return format_decimal(round(CHALLENGE_MS[tile] * options.time_scale / 1000, 1), locale=say.language)


def _room(tile: str, options: EscapeOptions, say: Say) -> str:
    if tile in CHALLENGE_MS:
        return say("escape_print.room", seconds=_seconds(tile, options, say))
    return say(f"escape.rules.tile.{tile}")


def _track(ends: dict[int, int], say: Say) -> Component:
    """`ends` has the last box for each number of players. A long track goes on in further pieces."""
    last = max(ends.values())
    rows = min(MOST_ROWS, last // ACROSS + 1)
    size, boxes, each = (188, 30.5 + rows * (BOX + 3)), range(last + 1), rows * ACROSS
    pieces = [Piece(_stretch(boxes[first : first + each], ends, size, say)) for first in boxes[::each]]
    return Component(say("escape_print.track"), size, pieces)


def _stretch(boxes: range, ends: dict[int, int], size: Size, say: Say) -> Face:
    side, last = BOX, max(ends.values())
    art, texts = "", [caption(94, 9, 170, say("escape_print.track_title"), 18, TEAL)]
    for place, number in enumerate(boxes):
        x, y = 8 + place % ACROSS * side, 17 + place // ACROSS * (side + 3)
        losers = [players for players, end in ends.items() if end == number]
        colour = RED if losers else TEAL
        fill = tint(colour, 0.3 if losers else 0.1)
        art += box(x + 1.2, y, side - 2.4, side, fill, rx=2, stroke=colour, stroke_width=0.3)
        if len(losers) == len(ends):
            art += at(x + side / 2, y + 14, icon("locked-door", 11, RED))
        elif losers:
            words = Words(say("escape_print.last_for", players=", ".join(map(str, losers))), 7.5, True, RED)
            texts.append(TextBox(x + 4, y + 8, side - 8, 13, [words]))
        if 0 < number < last and number % BOXES_PER_LINE == 0:
            art += path(f"M{x} {y}v{side}", stroke=VIOLET, stroke_width=1.4, stroke_linecap="round")
            art += at(
                x,
                y + side / 2,
                disc(3.8, WHITE, stroke=VIOLET, stroke_width=0.4),
                icon("conversation", 5, VIOLET),
            )
        texts.append(caption(x + side / 2, y + (4.5 if losers else side / 2), 12, number, 15, colour))
    texts.append(TextBox(8, size[1] - 14, 172, 9, [Words(say("escape_print.penalties"), 9.5)]))
    return Face(frame(size, TEAL) + art, texts)


def _tile(tile: str, options: EscapeOptions, say: Say) -> Face:
    colour = {"empty": AMBER, "exit": TEAL}.get(tile, RED)
    if tile in CHALLENGE_MS:
        note = say("escape_print.seconds", seconds=_seconds(tile, options, say))
    else:
        note = say(f"escape_print.note.{tile}")
    words = [Words(say(f"escape.tile.{tile}"), 13, True, colour), Words(note, 8)]
    return Face(
        frame(TILE, colour) + at(23.5, 16.5, icon(TILE_ICONS[tile], 21, colour)),
        [TextBox(4, 28, 39, 15, words)],
    )


def _portrait(who: Character, size: float, colour: str) -> str:
    return icon(PORTRAITS.get(who.portrait, "mining-helmet"), size, colour)


def _playing_card(card: str, who: Character, options: EscapeOptions, say: Say) -> Face:
    """It shows its value, and whose it is."""
    colour, suit = RED if card[-1] in "HD" else INK, card[-1]
    art = frame(SMALL_CARD, tint(colour, 0.5)) + at(23, 47, _portrait(who, 10, tint(colour, 0.6)))
    texts = [
        caption(8.5, 8, 9, _rank(card, say), 15, colour),
        caption(8.5, 14, 9, SUIT_SIGNS[suit], 16, colour),
        caption(23, 29, 34, VALUES[options.courts][card], 46, colour),
        TextBox(4, 53, 38, 6, [Words(say.own(who.name), 7.5, colour=SOFT)]),
    ]
    return Face(art, texts)


def _rank(card: str, say: Say) -> str:
    return card[:-1] if card[0].isdigit() else say(f"escape.letter.{card[0]}")


def _character(who: Character, is_core: bool, say: Say) -> Face:
    words = [
        Words(say.own(who.name), 13, True, TEAL),
        Words(say.own(who.motto) if who.motto else "", 8, colour=SOFT),
        Words(" ".join(_rank(card, say) + SUIT_SIGNS[card[-1]] for card in who.hand), 11, True),
        Words(say(f"escape.ability.{who.ability}.name"), 10, True, TEAL),
        Words(say(f"escape.ability.{who.ability}.text"), 8.5),
    ]
    art = frame(CARD, TEAL) + at(30, 18.5, disc(13, tint(TEAL)), _portrait(who, 19, TEAL))
    if is_core:
        art += at(8, 8, path(SHAPES["star"], AMBER), scale=0.3)
    return Face(art, [TextBox(5, 33, 50, 46.5, words, from_top=True)])


def _spare(card: Dealt, say: Say) -> Words:
    """For the cards that only top up a pack's deck."""
    return Words(say("escape_print.spare") if card.tier else "", 7.5, colour=SOFT)


def _challenge(card: Challenge, say: Say) -> Face:
    words = [Words(say.own(card.title), 14, True, RED), Words(say.own(card.rule), 13)]
    art = frame(CARD, RED) + at(30, 19, disc(12, tint(RED)), icon("locked-door", 16, RED))
    return Face(art, [TextBox(6, 33, 48, 45, [*words, _spare(card, say)])])


def _chit_chat(card: ChitChat, say: Say) -> Face:
    who = " · ".join(map(say.own, card.characters)) or say("escape.everyone")
    words = [Words(who, 9, True, AMBER), Words(say.own(card.prompt), 11)]
    art = frame((94, 42), AMBER) + at(13, 21, icon("campfire", 14, AMBER))
    return Face(art, [TextBox(23, 5, 65, 32, [*words, _spare(card, say)], "left")])


def _discussion(card: Discussion, say: Say) -> Face:
    words = [Words(say.own(card.title), 14, True, VIOLET), Words(say.own(card.situation), 10)]
    words += [Words(f"{n}. {say.own(question)}", 10, True) for n, question in enumerate(card.questions, 1)]
    return Face(frame(WIDE_CARD, VIOLET), [TextBox(7, 6, 80, 72, [*words, _spare(card, say)], "left")])
