"""An ability's rules text."""

from __future__ import annotations

from mazehall.games.skilltree.cards import Ability
from mazehall.language import translate


def rules_text(ability: Ability, language: str = "en") -> str:
    sentences = ability.worded().sentences
    return " ".join(translate(f"skilltree.{key}", language, count=count) for key, count in sentences)
