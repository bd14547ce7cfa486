"""The trees, cut into rows so that any two can be interleaved, and the table of classes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mazehall.drawing.art import at, box, icon, path
from mazehall.drawing.paper import SOFT, Face, Piece, Say, TextBox, Words, caption, frame, tint
from mazehall.games.skilltree import COLOUR, looks
from mazehall.games.skilltree.cards import Ability, Cards, OwnTree
from mazehall.games.skilltree.printed import known
from mazehall.games.skilltree.trees import TREES, class_key, column_of, row_of
from mazehall.games.skilltree.wording import rules_text

STRIP, CLASS_TABLE, CLASS_LIST = (189, 36), (189, 100), (189, 62)


class Crest(NamedTuple):
    """How a tree is named and drawn."""

    id: str
    name: str
    about: str
    sign: str
    colour: str


def crest(tree: str, cards: Cards, say: Say) -> Crest:
    for own in cards.own_trees:
        if own.id == tree:
            return Crest(tree, say.own(own.name), say.own(own.about), own.picture, own.colour)
    return Crest(
        tree, say(f"skilltree.tree.{tree}.name"), say(f"skilltree.tree.{tree}.about"), *looks.TREES[tree]
    )


def strips(trees: Sequence[Crest], cards: Cards, say: Say) -> list[Piece]:
    return [Piece(_strip(tree, row, cards, say)) for tree in trees for row in range(7, 0, -1)]


def _strip(tree: Crest, row: int, cards: Cards, say: Say) -> Face:
    sign, colour = tree.sign, tree.colour
    art = box(0, 0, 18, 36, tint(colour)) + at(9, 8, icon(sign, 10, colour))
    texts = [
        TextBox(1, 13, 16, 6, [Words(tree.name, 7, True, colour)]),
        caption(9, 23.5, 16, row, 20, colour),
        caption(9, 31, 16, say(f"skilltree_print.{'primary' if row % 2 else 'secondary'}"), 6.5, SOFT),
    ]
    for slot, ability in enumerate(cards.trees[tree.id]):
        if row_of(slot) != row:
            continue
        x = 19.5 + 56 * (column_of(slot) - 1)
        # Links reach the edges of the strip, to meet those of the rows above and below.
        links = ("M0 33.5V36" if row > 1 else "") + ("M0 0v2.5" if row < 7 and slot != 16 else "")
        art += at(x + 27.5, 0, path(links, stroke=colour, stroke_width=2))
        art += box(x + 0.5, 2.5, 54, 31, rx=2.5, stroke=colour, stroke_width=0.4)
        art += at(x + 8.5, 10.5, icon(known(ability.picture, sign), 12, colour))
        name = [Words(say.own(ability.name), 10, True, colour), Words(_costs(ability, say), 7.5, True)]
        kind = say(f"skilltree.form.{ability.kind}.name")
        texts += [
            TextBox(x + 16, 3.7, 37, 13.5, name, "left"),
            TextBox(
                x + 2.5, 18, 50, 14.5, [Words(f"{kind} {rules_text(ability, say.language)}", 8)], "left", True
            ),
        ]
    return Face(art, texts)


def _costs(ability: Ability, say: Say) -> str:
    prices = {"mp": ability.mp, "lp": ability.lp, "cd": ability.cd}
    costs = [
        f"{amount} {say(f'skilltree.{unit}')}" for unit, amount in prices.items() if amount or unit == "mp"
    ]
    return " · ".join(costs + [f"✱{ability.needs}"] * bool(ability.needs))


def class_table(say: Say) -> Piece:
    art = frame(CLASS_TABLE, COLOUR)
    texts = [TextBox(95, 8, 86, 18, [Words(say("skilltree_print.classes"), 13, True, COLOUR)])]
    for row, primary in enumerate(TREES):
        sign, colour = looks.TREES[primary]
        y = 8.5 + 7.5 * row
        art += box(4.5, y - 3.5, 8 + 15.6 * (row + 1), 7, tint(colour), rx=1.5)
        art += at(8.5, y, icon(sign, 5.5, colour)) + at(20.3 + 15.6 * row, 91.5, icon(sign, 6.5, colour))
        for column, secondary in enumerate(TREES[: row + 1]):
            name = say(class_key(primary, secondary))
            texts.append(TextBox(12.8 + 15.6 * column, y - 3.2, 15, 6.4, [Words(name, 6.5)]))
    return Piece(Face(art, texts))


def class_list(own: OwnTree, others: Sequence[Crest], say: Say) -> Piece:
    """The class that a pack's tree makes with each tree, four to a line."""
    art = frame(CLASS_LIST, own.colour) + at(10, 9, icon(own.picture, 8, own.colour))
    heading = say("skilltree_print.classes_with", tree=say.own(own.name))
    texts = [TextBox(16, 5, 166, 8, [Words(heading, 13, True, own.colour)], "left")]
    for number, other in enumerate(others):
        x, y = 5.5 + 44.7 * (number % 4), 14.5 + 8.8 * (number // 4)
        art += box(x, y, 43.7, 8, tint(other.colour), rx=1.5) + at(
            x + 4.5, y + 4, icon(other.sign, 6, other.colour)
        )
        words = [Words(other.name, 6.5, colour=other.colour), Words(say.own(own.classes[other.id]), 8, True)]
        texts.append(TextBox(x + 9, y + 0.3, 34, 7.4, words, "left"))
    return Piece(Face(art, texts))
