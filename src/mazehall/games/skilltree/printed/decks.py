"""The faces of monsters, quests and weapons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from mazehall.drawing.art import at, box, disc, icon
from mazehall.drawing.paper import SMALL_CARD, SOFT, Face, Say, TextBox, Words, caption, frame, tint
from mazehall.drawing.theme import INK
from mazehall.games.skilltree.cards import Band, Monster, Quest, Weapon
from mazehall.games.skilltree.looks import MARKERS, QUEST_ICONS, SYMBOLS
from mazehall.games.skilltree.printed import known
from mazehall.games.skilltree.trees import column_of, slot_at

QUEST_CARD = (63, 63)
VIOLET, STEEL = MARKERS["quest"][1], "#44566b"
_LEVELS = ("1–3", "4–6", "7–9", "10+")


def monster(card: Monster, say: Say) -> Face:
    sign, colour = SYMBOLS[card.symbol]
    art = (
        frame(SMALL_CARD, colour)
        + at(23, 17, icon(known(card.picture, sign), 22, colour))
        + at(7, 7, icon(sign, 6, colour))
    )
    stripes, table = _bands(card.bands, 4, 39, 38, colour, say)
    name = TextBox(4, 28.5, 38, 9.5, [Words(say.own(card.name), 11, True, colour)])
    return Face(art + stripes, [name, *table])


def quest(card: Quest, say: Say) -> Face:
    art = frame(QUEST_CARD, VIOLET) + at(
        10, 10, icon(known(card.picture, QUEST_ICONS[card.kind]), 11, VIOLET)
    )
    art += at(54.5, 8.5, disc(4.2, "#ffe38a", stroke="#b57a00", stroke_width=0.5))
    heading = [Words(say(f"skilltree.quest.{card.kind}"), 7, True, SOFT)]
    heading.append(Words(say.own(card.name), 9.5, True, VIOLET))
    texts = [TextBox(17, 3.7, 32.5, 13.5, heading, "left"), caption(54.5, 8.5, 7, card.gold, 12)]
    story = Words(say.own(card.story), 9.5)
    if card.kind == "boss":
        sign, colour = SYMBOLS[card.symbol]
        art += "".join(at(55, 53 - 8 * n, icon(sign, 7, colour)) for n in range(1 + card.double))
        stripes, table = _bands(card.bands, 5, 39, 44, VIOLET, say)
        return Face(art + stripes, [*texts, TextBox(5, 18, 53, 19.5, [story], "left", True), *table])
    if card.symbol:
        art += at(54.5, 55, icon(SYMBOLS[card.symbol][0], 7, SYMBOLS[card.symbol][1]))
    task = [Words(line, 9.5, True, VIOLET) for line in _task(card, say)]
    return Face(art, [*texts, TextBox(5, 18, 53, 33 if card.symbol else 41, [story, *task], "left", True)])


def _task(card: Quest, say: Say) -> list[str]:
    player = say(f"skilltree_print.player.{card.player}")
    match card.kind:
        case "mime_skill":
            column = column_of(slot_at(card.row, card.column))
            return [say("skilltree_print.task.mime_skill", row=card.row, column=column)]
        case "map":
            legs = [
                (say.own(leg.place) if leg.place else say("skilltree_print.landmark", number=leg.landmark))
                + f" → {say(f'skilltree.direction.{leg.direction}')}"
                for leg in card.waypoints
            ]
            aim = [say("skilltree_print.task.aim", aim=say.own(card.aim))] if card.aim else []
            return [say("skilltree_print.task.map"), *legs, *aim]
        case "lock":
            row = ", ".join(f"d{faces}" for faces in card.dice)
            return [say("skilltree_print.task.lock", player=player, dice=row, tries=card.tries)]
        case "mind":
            question = say.own(card.question) if card.question else ""
            return [question, say("skilltree_print.task.mind", player=player, tries=card.tries)]
        case "arena":
            rungs = [
                say(f"skilltree.arena.needs.{rung.needs}", count=rung.size)
                + f" → {say(f'skilltree.gain.{rung.reward}', count=rung.amount)}"
                for rung in reversed(card.ladder)
            ]
            return [say("skilltree_print.task.arena", count=card.count), f"★ {rungs[0]}", *rungs[1:]]
    which = "skilltree_print.task.symbol" if card.symbol else "skilltree_print.task.any"
    return [f"{say(which)} {say(f'skilltree_print.task.{card.kind}')}"]


def weapon(card: Weapon, say: Say) -> Face:
    amounts = {"lp": card.lp, "mp": card.mp, "cool": card.cool}
    gains = ", ".join(
        say(f"skilltree.gain.{gain}", count=amount) for gain, amount in amounts.items() if amount
    )
    words = [
        Words(say.own(card.name), 12, True, STEEL),
        Words(_dice(card.dice), 11, True),
        Words(say("skilltree_print.price", gold=card.price, level=card.level), 8),
        Words(say("skilltree.restores", gains=gains) if gains else "", 8),
    ]
    art = frame(SMALL_CARD, STEEL) + at(23, 16, icon(known(card.picture, "broadsword"), 20, STEEL))
    return Face(art, [TextBox(4.5, 28, 37, 31, words, from_top=True)])


def _dice(dice: Sequence[int]) -> str:
    return " + ".join(f"{count}d{faces}" for faces, count in sorted(Counter(dice).items(), reverse=True))


def _bands(
    bands: Sequence[Band], x: float, top: float, width: float, colour: str, say: Say
) -> tuple[str, list[TextBox]]:
    """A line for each band of hero levels: the monster's LP and dice."""
    stripes, texts = "", []
    for row, (levels, band) in enumerate(zip(_LEVELS, bands, strict=True)):
        y = top + 5 * row + 2.5
        stripes += "" if row % 2 else box(x, y - 2.5, width, 5, tint(colour), rx=1)
        texts += [
            caption(x + 0.12 * width, y, 0.22 * width, levels, 7.5, SOFT),
            caption(x + 0.38 * width, y, 0.28 * width, f"{band.lp} {say('skilltree.lp')}", 8, INK),
            caption(x + 0.76 * width, y, 0.46 * width, _dice(band.dice), 8, INK),
        ]
    return stripes, texts
