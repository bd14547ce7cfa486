"""A pack's trees: gathering their abilities, and giving them a look and classes where the pack has none."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice

from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.games.skilltree import notation, own_looks
from mazehall.games.skilltree.cards import MOST_OWN_TREES, Text
from mazehall.games.skilltree.trees import SLOTS, TREES, class_key, column_of, row_of
from mazehall.language import CARD_LANGUAGES, in_language, translate, translations
from mazehall.packs import Card, PackError, Problem
from mazehall.packs.limits import MAX_PROBLEMS
from mazehall.packs.names import folded
from mazehall.packs.problems import in_order

#: The kinds of card that make trees.
TREE_KINDS = ("tree", "ability", "class")


class OwnTrees:
    """What a pack's cards say about trees. Raises `PackError` unless every new tree is whole."""

    def __init__(self, cards: list[Card], notices: list[Problem]) -> None:
        self.notices = notices
        self.problems: list[Problem] = []
        #: The id of each tree, by each name that it goes by, folded.
        self.ids = {
            folded(name): tree
            for tree in TREES
            for name in (tree, *translations(f"skilltree.tree.{tree}.name").values())
        }
        #: The card of each new tree. One that only its abilities name gets a card made for it.
        self.new: dict[str, Card] = {}
        self.abilities: dict[str, dict[int, Card]] = {}
        self.classes: dict[frozenset[str], Text] = {}

        trees, abilities, classes = ([card for card in cards if card.kind == kind] for kind in TREE_KINDS)
        for card in trees:
            self._declare(card)
        self.declared = set(self.new)
        for card in abilities:
            self._hang(card)
        self._check_count()
        self.problems += islice(self._gaps(), MAX_PROBLEMS + 1)
        for card in classes:
            self._name_class(card)
        if self.problems:
            raise PackError(*in_order(self.problems))
        for tree in self.new:
            if meant := self._meant(tree, TREES):
                notices.append(self._about(tree, "like_built_in", meant=meant))

    def cards(self) -> tuple[list[Card], list[Card]]:
        """The new trees with nothing left open, and the pack's abilities with their trees named by id."""
        trees = {tree: self._completed(tree, number) for number, tree in enumerate(self.new)}
        abilities = []
        for tree, cards in self.abilities.items():
            for slot, card in cards.items():
                values = card.values | {"place": f"{tree} {_position(slot)}"}
                if tree in trees:
                    values["picture"] = own_looks.picture(card, self.notices) or trees[tree].values["picture"]
                abilities.append(replace(card, values=values))
        return list(trees.values()), abilities

    def _fault(self, card: Card, field: str, key: str, /, **values: object) -> None:
        self.problems.append(_problem(card, field, key, **values))

    def _about(self, tree: str, key: str, /, **values: object) -> Problem:
        card = self.new[tree]
        return _problem(
            card, "name" if tree in self.declared else "place", key, tree=card.values["name"], **values
        )

    def _declare(self, card: Card) -> None:
        field = "id" if card.values["id"] else "name"
        tree = _id_of(card.values["id"] or card.values["name"]["en"])
        names = [tree, *card.values["name"].values()]
        if not folded(tree):
            return self._fault(card, field, "no_letters")
        for name in filter(folded, names):
            if other := self.ids.get(folded(name)):
                key = "built_in_tree" if other in TREES else "tree_twice"
                return self._fault(card, field if name == tree else "name", key, tree=name)
        self.ids |= dict.fromkeys(map(folded, names), tree)
        self.new[tree] = card
        return None

    def _hang(self, card: Card) -> None:
        written, slot = notation.place(card)
        tree = self.ids.setdefault(folded(written), _id_of(written))
        if tree not in TREES and tree not in self.new:
            name = dict.fromkeys(CARD_LANGUAGES, written[0].upper() + written[1:])
            self.new[tree] = replace(card, values={"name": name, "about": None, "picture": "", "colour": ""})
        if earlier := self.abilities.setdefault(tree, {}).get(slot):
            twice = _problem(card, "place", "place_twice", name=earlier.values["name"])
            # Packs that fill a built-in place twice have always been played, with the later card.
            (self.notices if tree in TREES else self.problems).append(twice)
        self.abilities[tree][slot] = card

    def _meant_as_new(self) -> list[str]:
        """A name that only a few abilities use is more likely a slip."""
        return [tree for tree in self.new if tree in self.declared or len(self.abilities[tree]) > SLOTS / 2]

    def _check_count(self) -> None:
        if len(trees := self._meant_as_new()) > MOST_OWN_TREES:
            first_too_many = trees[MOST_OWN_TREES]
            raise PackError(
                self._about(first_too_many, "too_many_trees", total=len(trees), most=MOST_OWN_TREES)
            )

    def _meant(self, tree: str, others: Iterable[str]) -> str | None:
        """The tree that this one may be a mistyping of."""
        if tree in self.declared:
            return None
        wanted = {*others} - {tree}
        names = [name for name, other in self.ids.items() if other in wanted]
        return next((self.ids[name] for name in get_close_matches(folded(tree), names, 1, 0.75)), None)

    def _gaps(self) -> Iterator[Problem]:
        known = [*TREES, *self._meant_as_new()]
        for tree in self.new:
            filled = self.abilities.get(tree, {})
            empty = ", ".join(_position(slot) for slot in range(SLOTS) if slot not in filled)
            if not filled:
                yield self._about(tree, "bare_tree", id=tree)
            elif empty and tree in known:
                yield self._about(tree, "incomplete_tree", has=len(filled), places=empty)
            elif empty and (meant := self._meant(tree, known)):
                yield self._about(tree, "mistyped_tree", has=len(filled), meant=meant)
            elif empty:
                yield self._about(tree, "unknown_tree", has=len(filled), places=empty, trees=", ".join(TREES))

    def _name_class(self, card: Card) -> None:
        for written in card.values["trees"]:
            if folded(written) not in self.ids:
                trees = ", ".join([*self._meant_as_new(), *TREES])
                return self._fault(card, "trees", "class_of_no_tree", tree=written, trees=trees)
        pair = frozenset(self.ids[folded(written)] for written in card.values["trees"])
        if pair <= {*TREES}:
            return self._fault(card, "trees", "built_in_class")
        if pair in self.classes:
            return self._fault(card, "trees", "class_twice", name=self.classes[pair])
        self.classes[pair] = card.values["name"]
        return None

    def _completed(self, tree: str, number: int) -> Card:
        card, abilities = self.new[tree], self.abilities[tree]
        pictures = (abilities[slot].values["picture"] for slot in range(SLOTS))
        first_row = {f"name_{slot + 1}": abilities[slot].values["name"] for slot in range(3)}
        values: Json = {
            "id": tree,
            "name": card.values["name"],
            "about": card.values["about"] or _worded("about", **first_row),
            "picture": own_looks.picture(card, self.notices) or own_looks.usual_picture(pictures, number),
            "colour": own_looks.colour(card, number, self.notices),
            "classes": {other: self._class(tree, other) for other in (*self.new, *TREES)},
        }
        return replace(card, values=values)

    def _class(self, tree: str, other: str) -> Text:
        if given := self.classes.get(frozenset((tree, other))):
            return given
        names = [self.new[one].values["name"] for one in sorted({tree, other} & self.new.keys())]
        if other in TREES:
            return _worded("with_built_in", tree=names[0], pure=translations(class_key(other, other)))
        return _worded("alone" if tree == other else "with_new", tree=names[0], other=names[-1])


def _id_of(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


def _position(slot: int) -> str:
    return f"{row_of(slot)} {column_of(slot)}"


def _problem(card: Card, field: str, key: str, /, **values: object) -> Problem:
    return card.error(field, f"skilltree.pack.{key}", **values).problems[0]


def _worded(key: str, /, **texts: Text) -> Text:
    return {
        language: translate(
            f"skilltree.pack.usual.{key}", language, **{k: in_language(v, language) for k, v in texts.items()}
        )
        for language in CARD_LANGUAGES
    }
