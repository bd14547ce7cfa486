"""The board: deals, where to walk, what to take from a chest, and the hunt for a duel."""

from __future__ import annotations

from functools import cache

from msgspec.structs import replace

from mazehall.engine import Json
from mazehall.games.skilltree import board
from mazehall.games.skilltree.bots import odds
from mazehall.games.skilltree.bots.fighting import worth
from mazehall.games.skilltree.bots.situation import Situation
from mazehall.games.skilltree.chest import HOURGLASS, HOURGLASS_COOL, LAMP_GIFT
from mazehall.games.skilltree.spaces import RESTORING

#: A hard bot with less chance than this heals or arms itself first, until its patience runs out.
CHANCE_TO_HUNT, PATIENCE = 0.35, 45
LAYOUTS_LIKED, AMBUSH_WORTH = 2, 6


@cache
def _distances(start: int) -> dict[int, int]:
    found, queue = {start: 0}, [start]
    for space in queue:
        for near in board.NEIGHBOURS[space]:
            if near not in found:
                found[near] = found[space] + 1
                queue.append(near)
    return found


def duel_chance(seat: Situation, rival: int) -> float:
    """Spare MP counts as spare life."""
    mine, theirs = (
        replace(seat.side(hero), lp=seat.view.heroes[hero].lp + seat.view.heroes[hero].mp // 2)
        for hero in (seat.hero, rival)
    )
    return odds.chance_to_win(mine, theirs)


def _wants_duel(seat: Situation, rival: int) -> bool:
    if not seat.can_win(seat.hero):
        return seat.hard and duel_chance(seat, rival) > 0.8
    assert seat.view.turn
    if not seat.hard or seat.view.turn.number > PATIENCE * len(seat.view.heroes):
        return True
    return duel_chance(seat, rival) > (0.5 if seat.can_win(rival) else CHANCE_TO_HUNT)


def call_duel(seat: Situation) -> Json:
    assert seat.view.prompt.heroes
    rival = next(hero for hero in seat.view.prompt.heroes if hero != seat.hero)
    return {"type": "choose", "option": "duel" if _wants_duel(seat, rival) else "encounter"}


def pick_opponent(seat: Situation) -> Json:
    return max(seat.legal, key=lambda action: duel_chance(seat, action["hero"]))


def _worth_of_marker(seat: Situation, space: int) -> float:
    marker, me = seat.view.board[space], seat.me
    if marker == "cool":
        return 0.4 * seat.cooled_by(1)
    if marker in RESTORING:
        return seat.worth_of(*RESTORING[marker])
    if space == board.castle(board.HOMELANDS.index(me.homeland)) and not seat.can_win(seat.hero):
        return 12
    if marker == "monster":
        return -2 if seat.can_win(seat.hero) or me.lp <= 4 else 3
    return 1 if seat.can_win(seat.hero) else 2


def _chance_to_meet(seat: Situation, space: int, rival: int) -> float:
    """From this space, within a round: the rival walks into it, or ends within a roll of it."""
    figure = seat.view.heroes[rival]
    homeland, ways = board.HOMELANDS.index(figure.homeland), 0
    for roll in range(1, 7):
        path = board.walk_the_lap(figure.space, homeland, figure.homebound, roll, [space])
        gap = _distances(space)[figure.space if figure.can_win else path[-1]]
        ways += min(6, max(0, 7 - gap))
    return ways / 36


def _worth_of_space(seat: Situation, space: int) -> float:
    rivals = {hero: figure.space for hero, figure in enumerate(seat.view.heroes) if hero != seat.hero}
    hunted = [hero for hero in rivals if seat.can_win(seat.hero) and _wants_duel(seat, hero)]
    prey = [rivals[hero] for hero in hunted]
    if space in rivals.values():
        return 20 if space in prey else -1
    nearest = min((_distances(space)[at] for at in prey), default=0)
    ambush = max((_chance_to_meet(seat, space, hero) for hero in hunted if seat.plans), default=0)
    return _worth_of_marker(seat, space) - 0.8 * max(nearest, 2) + AMBUSH_WORTH * ambush


def lay(seat: Situation) -> Json:
    """A hard bot keeps the richer layouts for its own homeland, and gives the poorer to others."""
    if not seat.easy and not seat.switches.resourceful_bots:
        return seat.legal[0]
    if not seat.hard or not seat.view.prompt.spaces:
        return seat.random.pick(seat.legal)
    own = board.HOMELANDS[board.homeland_of(seat.view.prompt.spaces[0])] == seat.me.homeland
    ranked = sorted(seat.legal, key=lambda a: sum(m not in RESTORING for m in a["markers"]), reverse=own)
    return seat.random.pick(ranked[:LAYOUTS_LIKED])


def go(seat: Situation) -> Json:
    ways = seat.offered("go")
    if seat.easy and seat.random.chance(0.5):
        return seat.random.pick(ways)
    return max(ways, key=lambda action: _worth_of_space(seat, action["to"]))


def resolve(seat: Situation) -> Json:
    return seat.legal[_worth_of_marker(seat, seat.me.space) > 0]


def _saves(seat: Situation, weapon: int) -> bool:
    """Gold is scarce, so it waits for a better weapon that is one quest or one level away."""
    me, better = seat.me, weapon + 1
    if better == len(seat.view.weapons) or me.level >= seat.view.win_level - 1:
        return False
    return weapon > 1 and seat.view.weapons[better].level <= me.level + 1 and me.prices[better] <= me.gold + 1


def _may_strike(seat: Situation) -> bool:
    prompt = seat.view.prompt
    return prompt.name in ("roll", "prepare") and seat.number in prompt.waiting


def deal(seat: Situation) -> Json | None:
    """Weapons first, since every purchase is a level."""
    buys, trades, me = seat.offered("buy"), seat.offered("trade"), seat.me
    if seat.easy:
        return seat.random.pick(buys + trades) if buys + trades and seat.random.chance(0.25) else None
    if seat.switches.resourceful_bots:
        if buys and not _saves(seat, buys[-1]["weapon"]):
            return buys[-1]
    elif buys:
        return buys[-1] if seat.can_win(seat.hero) or me.half_price else buys[0]
    if seat.hard and me.level == seat.view.win_level - 1 and not _may_strike(seat):
        # The last level doubles the harm that one takes, so it waits until one can strike first.
        return None
    return max(
        trades, key=lambda trade: (trade["monsters"] + trade["bosses"], -trade["bosses"]), default=None
    )


def _worth_outside(seat: Situation, slot: int) -> float:
    ability, me = seat.ability(slot), seat.me
    amounts = {effect.do: effect.amount for effect in ability.effects}
    hunting = seat.can_win(seat.hero)
    gain = seat.worth_of(amounts.get("heal", 0), amounts.get("mana", 0), amounts.get("cool", 0))
    if hunting:
        gap = min(_distances(me.space)[f.space] for f in seat.view.heroes if f is not me)
        gain += 0.3 * amounts.get("stride", 0) * (gap > 3) + 5 * (0 < gap <= amounts.get("dash", 0))
    else:
        gain += 0.45 * (amounts.get("stride", 0) + amounts.get("dash", 0)) + 0.3 * amounts.get("stroll", 0)
        gain += 1.2 * ("dash" in amounts)
    cost = (0.3 if me.mp >= 8 else 0.6) * ability.mp + ability.lp + 0.15 * ability.cd
    return gain - cost if ability.kind == "spell" else -1


def take_turn(seat: Situation) -> Json:
    if wanted := deal(seat):
        return wanted
    uses = [] if seat.easy else seat.offered("use")
    best = max(uses, key=lambda use: _worth_outside(seat, use["ability"]), default=None)
    return best if best and _worth_outside(seat, best["ability"]) > 0.2 else seat.legal[0]


def open_chest(seat: Situation) -> Json:
    if seat.easy:
        return seat.random.pick(seat.offered("choose"))
    assert seat.view.chest
    heroes, amount = seat.view.heroes, HOURGLASS_COOL if seat.view.chest.face == HOURGLASS else LAMP_GIFT

    def value(action: Json) -> float:
        if action["type"] == "target":
            rival = heroes[action["hero"]]
            return -9 if rival is seat.me else 1.5 + 4 * (rival.lp <= 2) + 2 * seat.can_win(seat.hero)
        if action["type"] == "forget":
            return 1 - worth(seat, seat.ability(action["ability"]))
        if action["option"] == "half_price":
            return 0 if seat.me.half_price else 3
        return seat.worth_of(**{action["option"]: amount})

    return max(seat.legal, key=value)


def pick_card(seat: Situation) -> Json:
    """A monster is a level at once. Past the winning level, gold for a weapon does more."""
    return seat.legal[-1] if seat.can_win(seat.hero) else seat.legal[0]
