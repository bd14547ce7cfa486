"""Learning abilities, using them, and betting on fights."""

from __future__ import annotations

from collections import defaultdict
from math import fsum

from mazehall.engine import Json
from mazehall.games.skilltree import effects
from mazehall.games.skilltree.actions import Bet
from mazehall.games.skilltree.bots import odds
from mazehall.games.skilltree.bots.situation import Situation
from mazehall.games.skilltree.cards import Ability
from mazehall.games.skilltree.dice import Side
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.trees import is_primary

TYPICAL_ARMS = (6, 6, 4)
#: What one point of an effect that leaves the dice alone is worth, in LP.
ASIDE = {"mana": 0.45, "cool": 0.7, "sap": 0.15, "jam": 0.15, "stride": 0.3, "stroll": 0.3, "dash": 0.45}
THROWS_IN_A_FIGHT, THROWS_FOR_AN_AURA = 3, 6
#: An aura that leaves less than this starves every other ability.
MP_TO_KEEP = 4
#: In LP: winning an encounter in place of a tie.
JUMP_WORTH = 2.5
PAIRS_WEIGHED, SLOTS_IN_REACH = 8, 12


def worth(seat: Situation, ability: Ability) -> float:
    """What an ability is worth to learn."""
    arms = TYPICAL_ARMS if seat.me.level > 3 or seat.hard else (6,)
    usual, timely = odds.swing(ability.effects, ability.when, arms, arms)
    aside = fsum(ASIDE.get(effect.do, 0) * effect.amount for effect in ability.effects) / (
        2 if ability.when else 1
    )
    if ability.kind == "aura":
        gain = (usual + aside) * THROWS_FOR_AN_AURA if seat.me.max_mp - ability.mp >= MP_TO_KEEP else 0
        return gain - 0.8 * ability.mp
    gain = timely + aside if ability.kind == "spell" else (usual + aside) * THROWS_IN_A_FIGHT
    return gain - 0.45 * ability.mp - 0.7 * ability.lp - 0.1 * ability.cd


def pick_trees(seat: Situation) -> Json:
    """A bot that plans takes the best of a few pairs, by the abilities that it is likely to reach."""
    catalogue = seat.view.catalogue
    if not seat.plans or not catalogue:
        return seat.random.pick(seat.legal)

    def promise(pick: Json) -> float:
        trees = [pick["primary" if is_primary(slot) else "secondary"] for slot in range(SLOTS_IN_REACH)]
        return fsum(sorted(worth(seat, catalogue[tree][slot]) for slot, tree in enumerate(trees))[-5:])

    return max([seat.random.pick(seat.legal) for _ in range(PAIRS_WEIGHED)], key=promise)


def learn(seat: Situation) -> Json:
    if seat.easy:
        return seat.random.pick(seat.legal)
    doubt = 0.3 if seat.hard else 1.5
    return max(
        seat.legal,
        key=lambda a: worth(seat, seat.ability(a["ability"])) + doubt * seat.random.below(100) / 100,
    )


def _favourite(seat: Situation, sides: Sides) -> int:
    """The side that this seat wants to win: its own, or else whichever keeps a rival from the game."""
    for place, side in enumerate(sides):
        if side.hero == seat.hero:
            return place
    if sides[1].hero is None:
        return 1
    threats = [side.hero is not None and seat.can_win(side.hero) for side in sides]
    if threats[0] != threats[1]:
        return threats.index(False)
    bet = next(entry.bet for entry in seat.fight.bets if entry.hero == seat.hero)
    return bet.side or 0 if isinstance(bet, Bet) else 0


def _gain(seat: Situation, ability: Ability, mine: Side, theirs: Side, stake: float) -> float:
    gain = 0.0
    if not ability.when or effects.CONDITIONS[ability.when](mine, theirs):
        gambles = any(effect.do.startswith(("reroll", "add")) for effect in ability.effects)
        trials = (8 if seat.hard else 3) if gambles else 1
        after = [effects.act(ability.effects, mine, theirs, seat.random.roll) for _ in range(trials)]
        gain = fsum(odds.lead(*sides, stake) for sides in after) / trials - odds.lead(mine, theirs, stake)
        if seat.plans and seat.fight.kind == "encounter":
            ahead = fsum(odds.upper_hand(*sides) for sides in after) / trials - odds.upper_hand(mine, theirs)
            gain += JUMP_WORTH * ahead
        if mine.hero == seat.hero:
            amounts = {effect.do: effect.amount for effect in ability.effects}
            gain += seat.worth_of(mp=amounts.get("mana", 0), cool=amounts.get("cool", 0))
            gain += 0.25 * amounts.get("sap", 0) * (theirs.hero is not None)
    if ability.kind != "spell":
        ahead = 0.2 if seat.fight.kind == "encounter" else odds.throws_to_go(mine, theirs)
        if ability.kind == "aura" and mine.hero == seat.hero:
            ahead += 2 * THROWS_FOR_AN_AURA if seat.me.max_mp - ability.mp >= MP_TO_KEEP else -ahead / 2
        aside = fsum(ASIDE.get(effect.do, 0) * effect.amount for effect in ability.effects)
        gain += ahead * (odds.swing(ability.effects, ability.when, mine.arms, theirs.arms)[0] + aside / 2)
    return gain


def _is_close(seat: Situation) -> bool:
    return 0.1 < odds.chance_to_win(*seat.fight.sides) < 0.85


def _price_of_mp(seat: Situation, kind: str, fighting: bool) -> float:
    """MP is cheap in a duel or when a life is at stake, and dear when a duel is near."""
    if kind == "duel":
        return 0.25 if fighting else 0
    if seat.plans and kind != "encounter" and _is_close(seat):
        return 0.15 if fighting else 0.35
    duel_is_near = any(hero.level >= seat.view.win_level - 1 for hero in seat.view.heroes)
    return 0.9 if not fighting or (seat.hard and duel_is_near) else 0.45


def _cares(seat: Situation) -> bool:
    """Whether a bystander follows the fight. Against a monster, it pays only if a rival may fall."""
    if seat.fight.kind == "duel":
        return True
    mp_to_spare = not seat.easy and seat.me.mp >= (5 if seat.hard else 8)
    return mp_to_spare and _is_close(seat)


def cast(seat: Situation) -> Json:
    uses, sides, kind = seat.offered("use"), seat.fight.sides, seat.fight.kind
    place = _favourite(seat, sides)
    uses = [use for use in uses if use.get("side", place) == place]
    fighting = sides[place].hero == seat.hero
    if not fighting and seat.switches.open_fights and not _cares(seat):
        return {"type": "stand_back"}
    if seat.easy:
        return seat.random.pick(uses) if uses and seat.random.chance(0.2) else {"type": "pass"}
    price, stake = _price_of_mp(seat, kind, fighting), 8 if kind == "duel" else 1.5 if fighting else 4
    best, best_value = {"type": "pass"}, 0.05
    for use in uses:
        ability = seat.ability(use["ability"])
        gain = _gain(seat, ability, sides[place], sides[1 - place], stake)
        cost = price * (ability.mp + 0.3 * ability.cd) + ability.lp * bool(price)
        if (value := gain - cost) > best_value:
            best, best_value = use, value
    return best


def bet(seat: Situation) -> Json:
    bets = [action for action in seat.offered("bet") if "step_in" not in action]
    if seat.easy:
        return seat.random.pick(bets if seat.fight.kind == "duel" else bets[:6])
    sides = seat.fight.sides
    duel = sides[1].hero is not None
    chances: dict[tuple[int, int | None], float] = defaultdict(float)
    for (first, second), chance in odds.endings(*sides).items():
        if duel:
            chances[first or second, 0 if first else 1 if second else None] += chance
        else:
            chances[sides[0].lp - first, None] += chance
    if seat.switches.resourceful_bots:
        weights = [chances[action["on"], action.get("side")] for action in bets]
        return seat.weighed(bets, [weight * weight for weight in weights] if seat.hard else weights)
    choice = max(bets, key=lambda action: chances[action["on"], action.get("side")])
    # Against a monster, stepping in pays only when it may well send a rival home.
    eager = duel or (seat.hard and seat.me.mp >= 7 and odds.chance_to_win(*sides) < 0.75)
    bolder = {**choice, "step_in": True}
    return bolder if eager and bolder in seat.legal else choice


def take_clock(seat: Situation) -> Json:
    """A hard bot readies what is worth most for each clock. Others take the suggestion."""
    own = [action for action in seat.offered("cool") if action["seat"] == seat.number]
    if not seat.hard or not own:
        return seat.legal[0]
    cooldowns = seat.view.skills[seat.number].cooldowns
    return max(own, key=lambda a: (1 + worth(seat, seat.ability(a["ability"]))) / cooldowns[a["ability"]])
