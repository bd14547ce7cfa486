"""Using an ability: what it costs, and what it does to heroes rather than to dice."""

from __future__ import annotations

from collections.abc import Iterable

from mazehall.games.skilltree.cards import Ability
from mazehall.games.skilltree.effects import ON_HEROES, Effect
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.state import Cast, Hero, Player

KINDS = ("aura", "metamorphosis", "companion", "spell")
MOST_METAMORPHOSES = 2


def is_ready(figure: Hero, player: Player, slot: int, free: bool = False) -> bool:
    """A cost in LP must leave the hero alive."""
    ability = player.abilities[slot]
    return not player.cooldowns[slot] and (free or (ability.mp <= figure.mp and ability.lp < figure.lp))


def has_room(play: Play, seat: int, ability: Ability, lasting: Iterable[Cast]) -> bool:
    """A figure keeps two metamorphoses at most."""
    if ability.kind != "metamorphosis":
        return True
    team = play.heroes[play.players[seat].hero].seats
    kinds = [play.players[cast.seat].abilities[cast.ability].kind for cast in lasting if cast.seat in team]
    return kinds.count("metamorphosis") < MOST_METAMORPHOSES


def pay(play: Play, seat: int, slot: int) -> None:
    player = play.players[seat]
    figure, ability = play.heroes[player.hero], player.abilities[slot]
    play.change(player.hero, mp=figure.mp - ability.mp, lp=figure.lp - ability.lp)
    if ability.kind == "aura":
        play.change(player.hero, max_mp=figure.max_mp - ability.mp)
        play.change_player(seat, auras=(*player.auras, slot))


def start_cooldown(play: Play, seat: int, slot: int) -> None:
    """Comes after the effects, so that no ability cools itself."""
    player = play.players[seat]
    cooldowns = list(player.cooldowns)
    cooldowns[slot] = player.abilities[slot].cd
    play.change_player(seat, cooldowns=tuple(cooldowns))


def affects_heroes(play: Play, effects: Iterable[Effect], friend: int | None, foe: int | None) -> bool:
    return any(_has_target(play, effect.do, friend, foe) for effect in effects if effect.do in ON_HEROES)


def _has_target(play: Play, verb: str, friend: int | None, foe: int | None) -> bool:
    hero = friend if verb in ("mana", "cool") else foe
    if hero is None:
        return False
    figure = play.heroes[hero]
    if verb in ("cool", "jam"):
        return play.is_cooling(hero)
    return figure.mp < figure.max_mp if verb == "mana" else figure.mp > 0


def act_on_heroes(
    play: Play, effects: Iterable[Effect], friend: int | None, foe: int | None, asks: bool = True
) -> None:
    """Monsters have neither MP nor CD."""
    for effect in effects:
        if effect.do == "mana" and friend is not None:
            play.restore(friend, mp=effect.amount)
        elif effect.do == "cool" and friend is not None:
            play.restore(friend, cool=effect.amount, asks=asks)
        elif effect.do == "sap" and foe is not None:
            play.change(foe, mp=max(0, play.heroes[foe].mp - effect.amount))
        elif effect.do == "jam" and foe is not None:
            play.shift_cooldowns(foe, effect.amount)
