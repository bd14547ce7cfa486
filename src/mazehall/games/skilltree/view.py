"""What one viewer may know. Each frame of the stack adds its own part."""

from __future__ import annotations

from typing import Any

import msgspec

from mazehall.engine import Json
from mazehall.games.skilltree import board
from mazehall.games.skilltree.growth import gold_of, price_of
from mazehall.games.skilltree.opening import trees_on_offer
from mazehall.games.skilltree.state import Hero, Player, State, Viewer
from mazehall.games.skilltree.trees import class_of

_encode, _decode = msgspec.json.Encoder().encode, msgspec.json.Decoder().decode


def fresh(value: Any) -> Any:
    """Plain JSON that shares nothing with the state."""
    return _decode(_encode(value))


def view(state: State, viewer: Viewer) -> Json:
    cards, ask = state.cards, state.ask
    picking = ask.name == "pick"
    shown: Json = {
        "seat": viewer.seat,
        "win_level": state.options.win_level,
        "board": state.board,
        "weapons": cards.weapons,
        "catalogue": {tree: cards.trees[tree] for tree in trees_on_offer(state.options)} if picking else None,
        "trees": [_tree(player) for player in state.players],
        "skills": [_skills(player) for player in state.players],
        "heroes": [_hero(state, hero) for hero in state.heroes],
        "hands": [_hand(state, hero) for hero in state.heroes],
        "prompt": {"name": ask.name, "waiting": ask.waiting, "left_ms": state.left_ms},
        "revealed": state.revealed,
        **dict.fromkeys(("turn", "fight", "quest", "chest")),
    }
    for frame in state.stack:
        frame.show(shown, state, viewer)
    plain: Json = fresh(shown)
    return plain


def _class(player: Player) -> str | None:
    return class_of(*player.trees) if player.trees else None


def _tree(player: Player) -> Json | None:
    if not player.trees:
        return None
    primary, secondary = player.trees
    return {
        "primary": primary,
        "secondary": secondary,
        "class": _class(player),
        "abilities": player.abilities,
    }


def _skills(player: Player) -> Json:
    return {
        "hero": player.hero,
        "learnt": player.learnt,
        "cooldowns": player.cooldowns,
        "auras": player.auras,
        "automatic": player.automatic,
    }


def _hero(state: State, hero: Hero) -> Json:
    return {
        "seats": hero.seats,
        "level": hero.level,
        "lp": hero.lp,
        "mp": hero.mp,
        "class": _class(state.players[hero.seats[0]]),
        "max_mp": hero.max_mp,
        "leader": hero.leader,
        "homeland": board.HOMELANDS[hero.homeland],
        "space": hero.space,
        "homebound": hero.homebound,
        "weapon": hero.weapon,
        "gold": gold_of(state.cards, hero),
        "half_price": hero.half_price,
        "prices": [price_of(state.cards, hero, weapon) for weapon in range(len(state.cards.weapons))],
        "tally": hero.tally,
    }


def _hand(state: State, hero: Hero) -> list[Json]:
    held = [("monster", card) for card in hero.monsters] + [("quest", card) for card in hero.quests]
    faces = [state.cards.face(deck, card) for deck, card in held]
    brief = ("kind", "name", "picture", "symbol", "double", "gold")
    return [{key: face[key] for key in brief if key in face} for face in faces]
