"""Why an action that was not on offer is refused."""

from __future__ import annotations

from mazehall.engine import Action, IllegalAction
from mazehall.games.skilltree.actions import Buy, Learn, Pick, Use
from mazehall.games.skilltree.growth import gold_of, price_of
from mazehall.games.skilltree.opening import trees_on_offer
from mazehall.games.skilltree.state import State
from mazehall.games.skilltree.trees import BELOW, SLOTS

_SIMPLE = ("go", "trade", "bet", "code", "target", "choose")


def refusal(state: State, seat: int, action: Action) -> IllegalAction:
    offered = state.ask.to(seat)
    if not offered:
        return IllegalAction("engine.not_your_turn")
    player, name = state.players[seat], state.ask.name
    figure, tag = state.heroes[player.hero], action.__struct_config__.tag
    match action:
        case Pick() if name == "pick":
            known = {action.primary, action.secondary} <= set(trees_on_offer(state.cards, state.options))
            return _because("tree_taken" if known else "no_such_tree")
        case Use(slot) if slot not in player.learnt:
            return _because("not_learnt")
        case Use(slot) if player.cooldowns[slot]:
            return _because("cooling", cd=player.cooldowns[slot])
        case Use(slot) if player.abilities[slot].mp > figure.mp:
            return _because("mana", mp=player.abilities[slot].mp)
        case Use():
            return _because("no_effect")
        case Learn(slot) if name == "learn" and slot in range(SLOTS) and slot not in player.learnt:
            linked = BELOW[slot] is None or BELOW[slot] in player.learnt
            return _because("needs", needs=player.abilities[slot].needs) if linked else _because("link")
        case Buy(weapon) if name in ("roll", "end", "prepare") and weapon in range(len(state.cards.weapons)):
            if weapon <= figure.weapon:
                return _because("not_better")
            if state.cards.weapons[weapon].level > figure.level:
                return _because("weapon_level", level=state.cards.weapons[weapon].level)
            if (price := price_of(state.cards, figure, weapon)) > gold_of(state.cards, figure):
                return _because("gold", price=price)
    if any(type(offer) is type(action) for offer in offered):
        return _because(tag if tag in _SIMPLE else "choose")
    types = dict.fromkeys(str(offer.__struct_config__.tag) for offer in offered)
    return _because("not_now", types=", ".join(types))


def _because(key: str, /, **values: object) -> IllegalAction:
    return IllegalAction(f"skilltree.refused.{key}", **values)
