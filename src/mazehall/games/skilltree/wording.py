"""An ability's rules text, made from its effects so that it cannot be wrong. The page joins the same keys."""

from __future__ import annotations

from mazehall.games.skilltree.cards import Ability
from mazehall.language import translate


def rules_text(ability: Ability, language: str = "en") -> str:
    sentences = [translate(f"skilltree.when.{ability.when}", language)] if ability.when else []
    sentences += [translate(f"skilltree.effect.{e.do}", language, count=e.amount) for e in ability.effects]
    return " ".join(sentences)
