"""Making the cards of a match from the built-in ones and a pack, and checking them against each other."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from mazehall.engine import Edition
from mazehall.games.escape.cards import PLAYED, RANKS, VALUES, Challenge
from mazehall.games.escape.kinds import CHALLENGE, CONDITIONS, DISCUSSION, KINDS, wording
from mazehall.language import CARD_LANGUAGES
from mazehall.packs import Card, ContentFormat, Kind, PackError, Problem
from mazehall.packs.names import folded
from mazehall.packs.problems import in_order

MAX_CHARACTERS = 40
# A track of any length brings at most one discussion for each tile.
_MOST_DISCUSSIONS = 16
_EXTRA, _SPARE = 1, 2

Decks = dict[str, list[Card]]


class EscapeCards(ContentFormat):
    def combine(self, kind: Kind, own: list[Card], mode: str, notices: list[Problem]) -> list[Card]:
        deck = super().combine(kind, own, mode, notices)
        if mode == "join":
            return deck
        if kind is DISCUSSION:
            deck = own + _top_up(super().combine(kind, own, "join", [])[len(own) :], len(own))
        # Cards that only top a deck up lie beneath the pack's own.
        spare = [replace(card, values=card.values | {"tier": _SPARE}) for card in deck[len(own) :]]
        return own + spare

    def reconcile(self, decks: Decks, own: list[Card], notices: list[Problem]) -> None:
        cast, problems = decks["character"], list[Problem]()
        if len(cast) > MAX_CHARACTERS:
            last = [card for card in own if card.kind == "character"][-1]
            problems += last.error("name", "escape.pack.too_many_characters", most=MAX_CHARACTERS).problems
        own_ids = {id(card) for card in own}
        known = _by_name([*self.built_in["character"], *cast])
        decks["chit_chat"] = _addressed(decks["chit_chat"], known, _by_name(cast), notices, problems)
        if len(cast) <= MAX_CHARACTERS:
            decks["challenge"] = _playable(decks["challenge"], cast, own_ids, notices, problems)
        if problems:
            raise PackError(*in_order(problems))

    def stand_in(self, broken: Card) -> Card | None:
        """A character keeps its name for the chit-chats, and can play any value for the challenges."""
        if broken.kind != "character":
            return None
        nameless = {"name": dict.fromkeys(CARD_LANGUAGES, "")}
        hand = " ".join(f"{rank}S" for rank in RANKS)
        values = self.built_in["character"][0].values | nameless | broken.values | {"hand": hand}
        return replace(broken, values=values)

    def face(self, card: Card) -> dict[str, Any]:
        face = dict(card.values)
        if card.kind == "challenge":
            face["rule"] = {language: wording(face, language) for language in CARD_LANGUAGES}
        if card.kind == "character":
            face["tier"] = _tier(card)
            face["hand"] = face["hand"].split()
            del face["core"]
        return face


class SecondCards(EscapeCards):
    """The first edition's discussions are one of its two decks."""

    @cached_property
    def built_in(self) -> Decks:
        decks = ContentFormat(self.game, self.kinds, self.folder).built_in
        talks = {"research": CARDS.built_in["discussion"], "everyday": decks["discussion"]}
        marked = [
            replace(card, values=card.values | {"deck": deck}) for deck in talks for card in talks[deck]
        ]
        return decks | {"discussion": marked}

    def examples(self, kind: Kind) -> list[Card]:
        return CARDS.built_in[kind.name]


def _top_up(built_in: list[Card], own: int) -> list[Card]:
    """Enough of each deck of discussions for a game of any length."""
    decks: dict[str | None, list[Card]] = {}
    for card in built_in:
        decks.setdefault(card.values.get("deck"), []).append(card)
    return [card for deck in decks.values() for card in deck[: max(0, _MOST_DISCUSSIONS - own)]]


def _tier(character: Card) -> int:
    tier: int = character.values.get("tier", 0 if character.values["core"] else _EXTRA)
    return tier


def _by_name(cast: list[Card]) -> dict[str, Any]:
    return {folded(name): card.values["name"] for card in cast for name in card.values["name"].values()}


def _addressed(
    deck: list[Card],
    known: dict[str, Any],
    dealt: dict[str, Any],
    notices: list[Problem],
    problems: list[Problem],
) -> list[Card]:
    """Chit-chats that name characters as their own cards do, in both languages, and no replaced one."""
    addressed, changed = [], 0
    for card in deck:
        names = card.values["characters"]
        for name in names:
            if folded(name["en"]) not in known:
                problems += card.error(
                    "characters", "escape.pack.no_such_character", name=name["en"]
                ).problems
        # A built-in character may have been rewritten under its name in one language only.
        found = (_first_of(dealt, name, known.get(folded(name["en"]), {})) for name in names)
        named = [name for name in found if name]
        changed += len(named) < len(names)
        addressed.append(replace(card, values=card.values | {"characters": named}))
    if changed:
        notices.append(Problem("escape.pack.readdressed", {"count": changed}))
    return addressed


def _first_of(dealt: dict[str, Any], *names: dict[str, str]) -> Any:
    return next((dealt[key] for name in names for key in map(folded, name.values()) if key in dealt), None)


def _playable(
    deck: list[Card], cast: list[Card], own_ids: set[int], notices: list[Problem], problems: list[Problem]
) -> list[Card]:
    """Refuses a pack's challenge that no hands can meet, and leaves out a built-in one."""
    anyone = possible_plays(cast, "ranked")
    last_tier = sorted(map(_tier, cast))[PLAYED - 1]
    first_dealt = [card for card in cast if _tier(card) <= last_tier]
    doubts = {
        "needs_more_players": possible_plays(first_dealt, "ranked"),
        "needs_ranks": possible_plays(cast, "ten"),
    }
    kept = []
    for card in deck:
        challenge = msgspec.convert(card.values | {"rule": card.values["title"]}, Challenge)
        if any(map(challenge.met_by, anyone)):
            kept.append(card)
            doubt = next(
                (key for key, plays in doubts.items() if not any(map(challenge.met_by, plays))), None
            )
            if doubt and len(notices) < 40:
                notices.append(Problem(f"escape.pack.{doubt}", {"title": card.values["title"]}))
        elif id(card) in own_ids:
            condition = next(name for name in CONDITIONS if card.values[name] is not None)
            problems += card.error(condition, "escape.pack.impossible", title=card.values["title"]).problems
        else:
            notices.append(Problem("escape.pack.left_out", {"title": card.values["title"]}))
    if not kept and not own_ids & set(map(id, deck)):
        problems += cast[0].error("hand", "escape.pack.no_challenge").problems
    return list(islice(cycle(kept), max(len(kept), CHALLENGE.fewest)))


def possible_plays(cast: Iterable[Card], courts: str) -> set[tuple[int, ...]]:
    """The values, in order, of every play of one card each from four fresh hands."""
    plays: list[set[tuple[int, ...]]] = [{()}, *(set() for _ in range(PLAYED))]
    for character in cast:
        values = {VALUES[courts][card] for card in character.values["hand"].split()}
        for size in reversed(range(PLAYED)):
            plays[size + 1] |= {tuple(sorted((*play, value))) for play in plays[size] for value in values}
    return plays[PLAYED]


CARDS = EscapeCards("escape", KINDS, Path(__file__).parent / "content")
SECOND_CARDS = SecondCards("escape", KINDS, Path(__file__).parent / "second_content")
CARD_SETS: dict[Edition, ContentFormat] = {1: CARDS, 2: SECOND_CARDS}
