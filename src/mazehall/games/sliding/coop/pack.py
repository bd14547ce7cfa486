"""What a pack holds for the co-op game, and how it becomes the event deck."""

from __future__ import annotations

import re
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mazehall.engine import Edition, Json
from mazehall.games.sliding.coop import deck
from mazehall.games.sliding.coop.editions import BUILT_IN, EDITIONS, MESSES, BuiltIn
from mazehall.language import CARD_LANGUAGES, languages, translate, translations
from mazehall.packs import Card, ContentFormat, Field, Kind, PackError, Problem, only
from mazehall.packs.names import folded
from mazehall.packs.problems import excerpt, in_order

GAME = "labyrinth-coop"
_SAYS = f"{GAME}.pack"
_field = partial(Field, GAME, required=False)
_BETWEEN_EFFECTS = re.compile(r"[;+]|,(?![0-9]+(?!\s*\w))")
#: `quake`, `quake 2`, `quake x2`, `quake: 2`, `quake (2)` or `2 quake`.
_EFFECT = re.compile(
    r"(?:(?P<before>[0-9]+)\s*(?:[x×*]\s*)?)?(?P<verb>\D+?)"
    r"(?(before)|(?:\s*[x×*:=(]?\s*(?P<after>[-−]?[0-9][0-9.,]*)\)?)?)",
    re.IGNORECASE,
)
#: With any of these, an event is a trouble unless it says otherwise.
_HURTS = ("ambush", "raid", *deck.HINDRANCES)


@cache
def _verbs() -> dict[str, str]:
    """Each effect by all its names. The built-in cards have the same ones."""
    return {
        folded(name): verb
        for verb in deck.VERBS
        for name in (verb, *translations(f"{GAME}.name.{verb}").values())
    }


def _effect(card: Card, written: str) -> Json:
    found = _EFFECT.fullmatch(written)
    if not found or not (verb := _verbs().get(folded(found["verb"]))):
        names = {
            language: ", ".join(translate(f"{GAME}.name.{verb}", language).lower() for verb in deck.VERBS)
            for language in languages()
        }
        raise card.error("effects", f"{_SAYS}.no_such_effect", value=excerpt(written), effects=names)
    amount = found["before"] or found["after"] or "1"
    most = deck.MOST_AMOUNT if verb in deck.COUNTED else 1
    if amount not in map(str, range(1, most + 1)):
        key = "bad_amount" if most > 1 else "no_amount"
        raise card.error("effects", f"{_SAYS}.{key}", value=excerpt(written), most=most)
    return {"verb": verb, "amount": int(amount)}


def _effects(card: Card) -> list[Json]:
    """A cell may hold several."""
    written = [part.strip() for cell in card.values["effects"] for part in _BETWEEN_EFFECTS.split(cell)]
    effects = [_effect(card, part) for part in written if part]
    if len(effects) > deck.MOST_EFFECTS:
        raise card.error("effects", f"{_SAYS}.too_many_effects", most=deck.MOST_EFFECTS)
    if len({effect["verb"] for effect in effects}) < len(effects):
        raise card.error("effects", f"{_SAYS}.effect_twice")
    return effects


def _namesake(card: Card) -> BuiltIn | None:
    """The built-in event that a card is named after."""
    verbs = [_verbs().get(folded(name)) for name in card.values["name"].values()]
    return next((name for name in BUILT_IN if name in verbs), None)


def _sort_of(name: BuiltIn) -> str:
    return "mess" if name in MESSES else "trouble"


def _check(card: Card) -> None:
    """Effects are written anew in one spelling, and what was left out is filled in."""
    values = card.values
    if values.get("copies", 1) is None:
        values["copies"] = 1
    if effects := _effects(card):
        values["effects"] = [f"{e['verb']} {e['amount']}".removesuffix(" 1") for e in effects]
        hurts = any(effect["verb"] in _HURTS for effect in effects)
        values["type"] = values["type"] or ("trouble" if hurts else "mess")
        return
    name = _namesake(card)
    strangers = [wording for wording in values["name"].values() if _verbs().get(folded(wording)) != name]
    if strangers or not name:
        names = {
            language: ", ".join(translate(f"{GAME}.name.{name}", language) for name in BUILT_IN)
            for language in languages()
        }
        value = excerpt(strangers[0] if strangers else values["name"]["en"])
        key = "names_differ" if name else "no_effect"
        raise card.error("name", f"{_SAYS}.{key}", value=value, events=names)
    if values["text"] or values["type"] not in (None, _sort_of(name)):
        raise card.error("text" if values["text"] else "type", f"{_SAYS}.built_in_changed", effect=name)
    values["effects"], values["type"] = [], _sort_of(name)


EVENT = Kind(
    GAME,
    "event",
    (
        _field("name", required=True, high=deck.NAME_LETTERS),
        _field("copies", "number", high=deck.MOST_CARDS, aliases=("count", "quantity", "nombre")),
        _field("type", "choice", choices=only("mess", "trouble")),
        _field("effects", "word", high=80, repeat=(0, deck.MOST_EFFECTS), bare_first=True),
        _field("text", high=deck.TEXT_LETTERS, aliases=("description", "story")),
    ),
    check=_check,
)


def _wordings(key: str) -> dict[str, str]:
    return {language: translate(key, language) for language in CARD_LANGUAGES}


def _built_in(name: BuiltIn, copies: int = 1) -> Card:
    values = {"copies": copies, "type": _sort_of(name), "effects": [], "text": None}
    return Card(EVENT.name, {"name": _wordings(f"{GAME}.name.{name}")} | values)


def _example(key: str, sort: str, *effects: str) -> Card:
    name, text = (_wordings(f"{_SAYS}.example.{key}.{part}") for part in ("name", "text"))
    return Card(EVENT.name, {"name": name, "copies": 1, "type": sort, "effects": [*effects], "text": text})


def _names(card: Card) -> set[str]:
    namesake = _namesake(card)
    names = {" ".join(name.casefold().split()) for name in card.values["name"].values()}
    return names | {namesake} if namesake else names


class CoopEvents(ContentFormat):
    """A row names a built-in event, or with effects is a new one. Both say how many copies there are."""

    def __init__(self, edition: Edition) -> None:
        super().__init__(GAME, [EVENT], Path(__file__).parent)
        self.edition = edition

    @cached_property
    def built_in(self) -> dict[str, list[Card]]:
        return {EVENT.name: [_built_in(name) for name in EDITIONS[self.edition].events]}

    def examples(self, kind: Kind) -> list[Card]:
        """Every row is a choice about the deck, so none is passed over as an example."""
        return []

    def template_cards(self, kind: Kind) -> list[Card]:
        """It names all built-in events, and so makes the same deck in either edition and mode."""
        return [
            *(_built_in(name, int(name in EDITIONS[2].events)) for name in BUILT_IN),
            _example("stampede", "trouble", "quake 2", "ambush"),
            _example("lullaby", "mess", "frighten", "snare"),
        ]

    def stand_in(self, broken: Card) -> Card:
        """Or else the deck might be called empty. A name of its own keeps it from any other blame."""
        name = dict.fromkeys(CARD_LANGUAGES, f"\0{id(broken)}")
        return replace(broken, values=_example("lullaby", "mess", "nothing").values | {"name": name})

    def combine(self, kind: Kind, own: list[Card], mode: str, notices: list[Problem]) -> list[Card]:
        named = {_namesake(card) for card in own}
        others = [card for card in self.built_in[kind.name] if _namesake(card) not in named]
        return others + own if mode == "join" else own

    def reconcile(self, decks: dict[str, list[Card]], own: list[Card], notices: list[Problem]) -> None:
        problems: list[Problem] = []
        taken: set[str] = set()
        for card in own:
            if _names(card) & taken:
                value = excerpt(card.values["name"]["en"])
                problems += card.error("name", f"{_SAYS}.name_twice", value=value).problems
            taken |= _names(card)
        count = sum(card.values["copies"] for card in decks[EVENT.name])
        if count > deck.MOST_CARDS:
            problems.append(Problem(f"{_SAYS}.too_many_cards", {"cards": count, "most": deck.MOST_CARDS}))
        if not count:
            problems.append(Problem(f"{_SAYS}.empty_deck"))
        if problems:
            raise PackError(*in_order(problems))

    def face(self, card: Card) -> dict[str, Any]:
        values, effects = card.values, _effects(card)
        own = {"name": values["name"], "text": values["text"], "type": values["type"], "effects": effects}
        return {"event": own if effects else _namesake(card), "copies": values["copies"]}

    def build(self, decks: dict[str, list[Card]]) -> Json:
        """Built-in events come first, in their own order, so that the usual five give the usual deals."""
        faces = [self.face(card) for card in decks[EVENT.name] if card.values["copies"]]
        built_in = [face for name in BUILT_IN for face in faces if face["event"] == name]
        return {"events": built_in + [face for face in faces if face not in built_in]}


CARD_SETS = {edition: CoopEvents(edition) for edition in EDITIONS}
