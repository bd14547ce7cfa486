"""A game's kinds of card and its built-in cards, and how a pack joins or replaces them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from mazehall.engine.content import Content
from mazehall.packs.cards import Card, Kind
from mazehall.packs.examples import EXAMPLES, with_translations, without_examples
from mazehall.packs.problems import PackError, Problem
from mazehall.packs.toml_file import read_toml
from mazehall.packs.values import Findings

MODES = ("join", "replace")


class Pack(Struct, frozen=True):
    """The cards of one file, and notices about what was left out of it."""

    game: str
    cards: list[Card]
    notices: list[Problem]

    def plain(self) -> dict[str, Any]:
        return {"cards": [card.plain() for card in self.cards]}


class ContentFormat:
    """What `Game.cards` holds. `folder` has the built-in cards, as TOML files read in name order."""

    def __init__(self, game: str, kinds: Sequence[Kind], folder: Path) -> None:
        self.game, self.kinds, self.folder = game, tuple(kinds), folder

    @cached_property
    def built_in(self) -> dict[str, list[Card]]:
        findings = Findings()
        for path in sorted(self.folder.rglob("*.toml")):
            read_toml(path.read_text(encoding="utf-8"), self.kinds, findings)
        if findings.problems:
            raise PackError(*findings.problems)
        return self._by_kind(findings.cards)

    @cached_property
    def built_in_content(self) -> Content:
        decks = dict(self.built_in)
        self.reconcile(decks, [], [])
        return Content.of(self.build(decks))

    def content(self, pack: Pack, mode: str = "join") -> tuple[Content, list[Problem]]:
        """The content to play with, and every notice. Kinds that the pack lacks stay as they are."""
        check_mode(mode)
        decks, notices = dict(self.built_in), list(pack.notices)
        given = self._by_kind(pack.cards)
        own: list[Card] = []
        for kind in self.kinds:
            examples = self.examples(kind)
            known = self.built_in[kind.name] + examples[:EXAMPLES]
            cards = without_examples([with_translations(kind, c, known) for c in given[kind.name]], examples)
            if cards:
                decks[kind.name] = self.combine(kind, cards, mode, notices)
            own += cards
        if mode == "replace" and len(own) < len(pack.cards):
            notices.append(Problem("pack.examples", {"count": len(pack.cards) - len(own)}))
        self.reconcile(decks, own, notices)
        return Content.of(self.build(decks)), notices

    def examples(self, kind: Kind) -> list[Card]:
        """The cards whose first few the template shows. A second edition shares the first's template."""
        return self.built_in[kind.name]

    def template_cards(self, kind: Kind) -> list[Card]:
        """What a template holds."""
        return self.examples(kind)[:EXAMPLES]

    @property
    def has_sheets(self) -> bool:
        return any(kind.in_sheets for kind in self.kinds)

    def outline(self, content: Content) -> Any:
        """What a lobby may tell anyone about the content, if it needs to."""
        return None

    def further_problems(self, findings: Findings, mode: str) -> list[Problem]:
        """What `content` would refuse in a file that has mistakes already, so that all are told at once."""
        cards = findings.cards + [card for broken in findings.broken if (card := self.stand_in(broken))]
        try:
            self.content(Pack(self.game, cards, []), mode)
        except PackError as error:
            return list(error.problems)
        return []

    def stand_in(self, broken: Card) -> Card | None:
        """A card to take the place of one with a mistake, if others would be blamed for its absence."""
        return None

    def combine(self, kind: Kind, own: list[Card], mode: str, notices: list[Problem]) -> list[Card]:
        """One kind's deck. A card that is named like a built-in one takes its place."""
        names = {name for card in own for name in _names(kind, card)}
        others = [card for card in self.built_in[kind.name] if not _names(kind, card) & names]
        if mode == "join":
            return own + others
        added = others[: max(0, kind.fewest - len(own))]
        if added:
            notices.append(topped_up(kind, len(own), len(added)))
        return own + added

    def reconcile(self, decks: dict[str, list[Card]], own: list[Card], notices: list[Problem]) -> None:
        """Check the decks against each other, and put right what can be. `own` are the pack's cards."""

    def face(self, card: Card) -> dict[str, Any]:
        """One card as the content holds it."""
        return card.values

    def shown(self, pack: Pack, mode: str) -> list[dict[str, Any]]:
        """Each card of a good pack, as a preview shows it."""
        return [self.face(card) for card in pack.cards]

    def build(self, decks: dict[str, list[Card]]) -> Any:
        """The plain data of the content. Override it to reshape cards or to check them against each other."""
        return {name: [self.face(card) for card in cards] for name, cards in decks.items()}

    def _by_kind(self, cards: Sequence[Card]) -> dict[str, list[Card]]:
        return {kind.name: [card for card in cards if card.kind == kind.name] for kind in self.kinds}


def check_mode(mode: str) -> None:
    if mode not in MODES:
        raise ValueError(f"Unknown pack mode {mode!r:.40}. The modes are: {', '.join(MODES)}.")


def topped_up(kind: Kind, own: int, added: int) -> Problem:
    return Problem("pack.topped_up", {"kind": kind.label, "own": own, "count": added})


def _names(kind: Kind, card: Card) -> set[str]:
    name = card.values[kind.fields[0].name]
    wordings = name.values() if isinstance(name, dict) else [name]
    return {" ".join(str(wording).casefold().split()) for wording in wordings}
