"""Skilltree on paper."""

from __future__ import annotations

from mazehall.drawing.art import at, icon, path
from mazehall.drawing.paper import (
    SMALL_CARD,
    STANDEE,
    Component,
    Face,
    Kit,
    Piece,
    Rule,
    Say,
    Section,
    board_halves,
    caption,
    card_back,
    tint,
)
from mazehall.engine import Content
from mazehall.games.skilltree import COLOUR
from mazehall.games.skilltree.cards import QUEST_KINDS, Cards
from mazehall.games.skilltree.looks import MARKERS, QUEST_ICONS
from mazehall.games.skilltree.opening import quests_left_out, trees_on_offer
from mazehall.games.skilltree.printed import decks, realm, trees
from mazehall.games.skilltree.state import Options
from mazehall.games.skilltree.trees import SLOTS

LANDS = range(4)
#: By edition, the sections that have a paragraph of its own.
_OWN_PARAGRAPHS = {1: ("levels", "trees"), 2: ("levels", "trees", "fights")}


def kit(content: Content, options: Options, say: Say) -> Kit:
    cards = content.parsed(Cards)
    monster_back = card_back(SMALL_CARD, say("skilltree.marker.monster"), MARKERS["monster"][0], COLOUR)
    quest_back = card_back(decks.QUEST_CARD, say("skilltree.marker.quest"), *MARKERS["quest"])
    tick = path("M3 5.8l1.8 1.8L8.2 3.6", stroke="#22773f", stroke_width=1.2, stroke_linecap="round")
    sand, blue = MARKERS["cool"]
    cooldowns = [
        Piece(
            Face(at(3.4, 5.5, icon(sand, 5.5, blue)), [caption(8, 5.5, 4, cd, 11, blue)], tint(blue)),
            count=count,
        )
        for cd, count in ((1, 36), (3, 20))
    ]
    offered = [trees.crest(tree, cards, say) for tree in trees_on_offer(cards, options)]
    parts = {
        "strips": (trees.STRIP, trees.strips(offered, cards, say)),
        "hero_sheets": (
            realm.HERO_SHEET,
            [realm.hero_sheet(land, options.win_level, cards, say) for land in LANDS],
        ),
        "markers": (realm.MARKER, realm.markers(say)),
        "figures": (STANDEE, [realm.figure(land) for land in LANDS]),
        "counters": (realm.COUNTER, [realm.counters(land) for land in LANDS]),
        "ticks": (realm.COUNTER, [Piece(Face(tick), count=SLOTS * len(LANDS))]),
        "cooldowns": (realm.COUNTER, cooldowns),
        "class_table": (trees.CLASS_TABLE, [trees.class_table(say)]),
        "class_lists": (trees.CLASS_LIST, [trees.class_list(own, offered, say) for own in cards.own_trees]),
        "weapons": (SMALL_CARD, [Piece(decks.weapon(card, say)) for card in cards.weapons]),
        "monsters": (SMALL_CARD, [Piece(decks.monster(card, say), monster_back) for card in cards.monsters]),
        "quests": (
            decks.QUEST_CARD,
            [
                Piece(decks.quest(card, say), quest_back)
                for card in cards.quests
                if card.kind not in quests_left_out(options)
            ],
        ),
    }
    components = [board_halves(say("print.board_halves"), realm.realm(say))]
    components += [
        Component(say(f"skilltree_print.parts.{name}"), *part) for name, part in parts.items() if part[1]
    ]
    return Kit(COLOUR, say("skilltree_print.bring"), _sections(options, offered, say), components)


def _sections(options: Options, offered: list[trees.Crest], say: Say) -> list[Section]:
    def paragraph(key: str) -> Rule:
        if key == "duels.3" and options.duel_bets == "chest":
            return own("chest_bets")
        return Rule(say(f"skilltree.rules.{key}", level=options.win_level))

    def shared(name: str, paragraphs: int, *more: Rule) -> Section:
        rules = [paragraph(f"{name}.{number + 1}") for number in range(paragraphs)]
        if name in _OWN_PARAGRAPHS[options.edition]:
            rules.append(paragraph(f"{name}.edition_{options.edition}"))
        return Section(say(f"skilltree.rules.{name}.title"), [*rules, *more])

    def own(name: str) -> Rule:
        return Rule(say(f"skilltree_print.{name}"))

    spaces = [
        Rule(say(f"skilltree_print.space.{name}"), sign=realm.sign(name, 4.6))
        for name in ("lp3", "mp3", "cool", "quest", "monster", "chest")
    ]
    forms = [
        Rule(say(f"skilltree.form.{form}.help")) for form in ("aura", "metamorphosis", "companion", "spell")
    ]
    quests = [
        Rule(
            say(f"skilltree_print.quest.{kind}"),
            say(f"skilltree.quest.{kind}"),
            icon(QUEST_ICONS[kind], 9, decks.VIOLET),
        )
        for kind in QUEST_KINDS
        if kind not in quests_left_out(options)
    ]
    chests = [Rule(f"{face}. {say(f'skilltree.chest.{face}.effect')}") for face in range(1, 7)]
    choices = [Rule(tree.about, tree.name, icon(tree.sign, 9, tree.colour)) for tree in offered]
    clock = [Rule(say("skilltree_print.time_limit", seconds=options.time_limit))] * bool(options.time_limit)
    teams = [Rule(say("skilltree_print.team_count", count=options.teams))] * (options.teams > 1)
    finer = [own("second_quests")] * options.switches.stars_repeat
    finer += [own("rare_bosses")] * (options.switches.rare_bosses and not options.party_quests)
    return [
        shared("goal", 1),
        say.section("print.setup", "skilltree_print.setup"),
        shared("lap", 2, *spaces, own("limits"), *clock),
        shared("levels", 2, own("buying")),
        shared("trees", 2, own("marking"), *forms),
        shared("fights", 3, own("monsters")),
        shared("quests", 0, own("drawing"), *quests, *finer),
        shared("chests", 1, *chests),
        shared("encounters", 2, own("ties")),
        shared("duels", 3),
        shared("teams", 1, *teams, own("teams")),
        Section(say("skilltree_print.trees"), choices),
    ]
