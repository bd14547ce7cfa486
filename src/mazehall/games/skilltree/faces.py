"""What anyone may read on a monster or quest card."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias, TypeVar, get_args

from msgspec import UNSET, Struct, UnsetType

from mazehall.games.skilltree.cards import Cards, Monster, Quest, QuestKind, Text
from mazehall.games.skilltree.ladder import Rung


class MonsterFace(Struct, frozen=True, tag_field="kind", tag="monster"):
    name: Text
    picture: str
    symbol: str


class _QuestFace(Struct, frozen=True, tag_field="kind"):
    name: Text
    story: Text
    gold: int


class MimeSkillFace(_QuestFace, frozen=True, tag="mime_skill"): ...


class MimeMonsterFace(_QuestFace, frozen=True, tag="mime_monster"):
    symbol: str


class DrawMonsterFace(_QuestFace, frozen=True, tag="draw_monster"):
    symbol: str


class MapFace(_QuestFace, frozen=True, tag="map"): ...


class LockFace(_QuestFace, frozen=True, tag="lock"):
    dice: tuple[int, ...]
    tries: int


class MindFace(_QuestFace, frozen=True, tag="mind"):
    question: Text | None
    tries: int


class ArenaFace(_QuestFace, frozen=True, tag="arena"):
    count: int
    ladder: tuple[Rung, ...]


class BossFace(_QuestFace, frozen=True, tag="boss"):
    picture: str
    symbol: str
    double: bool


QuestFace: TypeAlias = (
    MimeSkillFace | MimeMonsterFace | DrawMonsterFace | MapFace | LockFace | MindFace | ArenaFace | BossFace
)
Beast: TypeAlias = MonsterFace | BossFace
Face = TypeVar("Face", bound=MonsterFace | QuestFace)
_QUEST_FACES = {shape.__struct_config__.tag: shape for shape in get_args(QuestFace)}


class HeldCard(Struct, frozen=True):
    """A card in a hand, with only what counts there."""

    kind: Literal["monster", QuestKind]
    name: Text
    picture: str | UnsetType = UNSET
    symbol: str | UnsetType = UNSET
    double: bool | UnsetType = UNSET
    gold: int | UnsetType = UNSET


def face_as(shape: type[Face], card: Monster | Quest) -> Face:
    return shape(*[getattr(card, name) for name in shape.__struct_fields__])


def quest_face(quest: Quest) -> QuestFace:
    face: QuestFace = face_as(_QUEST_FACES[quest.kind], quest)
    return face


def face_of(cards: Cards, deck: str, card: int) -> MonsterFace | QuestFace:
    return face_as(MonsterFace, cards.monsters[card]) if deck == "monster" else quest_face(cards.quests[card])


def held(card: Monster | Quest) -> HeldCard:
    if isinstance(card, Monster):
        return HeldCard("monster", card.name, card.picture, card.symbol)
    face = quest_face(card)
    trophy: dict[str, Any] = {name: getattr(face, name, UNSET) for name in ("picture", "symbol", "double")}
    return HeldCard(card.kind, card.name, gold=card.gold, **trophy)
