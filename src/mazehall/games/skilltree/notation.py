"""The short notations of a pack's cells: `2d6+d4`, `raise_low 2`, `alike 3`, `home 1`."""

from __future__ import annotations

import re
from collections.abc import Collection

from mazehall.engine import Json
from mazehall.games.skilltree.cards import BANDS, MOST_LOCK_DICE
from mazehall.games.skilltree.dice import MOST_OF_A_KIND
from mazehall.games.skilltree.effects import VERBS
from mazehall.games.skilltree.ladder import COMBINATIONS, REWARDS, Rung, best_rung
from mazehall.games.skilltree.trees import slot_at
from mazehall.packs import Card
from mazehall.packs.names import folded


def dice(card: Card, written: str, most_of_a_kind: int = MOST_OF_A_KIND) -> list[int]:
    faces: list[int] = []
    for part in re.split(r"[\s+,]+", written.lower()):
        found = re.fullmatch(r"([1-6]?)d([46])", part)
        if not found:
            raise card.error("dice", "skilltree.pack.dice", value=written)
        faces += [int(found[2])] * int(found[1] or 1)
    if max(faces.count(4), faces.count(6)) > most_of_a_kind:
        raise card.error("dice", "skilltree.pack.too_many_dice", most=most_of_a_kind)
    return sorted(faces, reverse=True)


def lock_dice(card: Card) -> list[int]:
    faces = dice(card, card.values["dice"], MOST_LOCK_DICE)
    if not 2 <= len(faces) <= MOST_LOCK_DICE:
        raise card.error("dice", "skilltree.pack.lock_dice", most=MOST_LOCK_DICE)
    return faces


def bands(card: Card) -> list[Json]:
    """A band that is left out is like the one before it."""
    lp, written = card.values["lp"], card.values["dice"]
    return [
        {"lp": lp[min(band, len(lp) - 1)], "dice": dice(card, written[min(band, len(written) - 1)])}
        for band in range(BANDS)
    ]


def _term(card: Card, field: str, written: str, words: Collection[str], most: int) -> tuple[str, int]:
    found = re.fullmatch(r"([a-z_ ]*[a-z](?:[_ ]d[46])?)(?: ([0-9]{1,2}))?", written.lower())
    word, amount = (found[1].replace(" ", "_"), int(found[2] or 1)) if found else ("", 0)
    if word not in words or not 1 <= amount <= most:
        raise card.error(field, "skilltree.pack.term", value=written, words=", ".join(words), most=most)
    return word, amount


def effects(card: Card) -> list[Json]:
    terms = [_term(card, "effects", written, VERBS, 10) for written in card.values["effects"]]
    return [{"do": verb, "amount": amount} for verb, amount in terms]


def ladder(card: Card) -> list[Json]:
    goals, rewards, count = card.values["goals"], card.values["rewards"], card.values["count"]
    if len(goals) != len(rewards):
        raise card.error("rewards", "skilltree.pack.one_each")
    rungs = []
    for goal, reward in zip(goals, rewards, strict=True):
        needs, size = _term(card, "goals", goal, COMBINATIONS, 36)
        gift, amount = _term(card, "rewards", reward, REWARDS, 10)
        if not any(best_rung([Rung(needs, size, gift)], row[:count]) == 0 for row in _BEST_THROWS):
            raise card.error("goals", "skilltree.pack.out_of_reach", value=goal, dice=count)
        rungs.append({"needs": needs, "size": size, "reward": gift, "amount": amount})
    return rungs


#: Whatever can be thrown at all is met by the start of one of these.
_BEST_THROWS = ([6] * 6, [1] * 6, [1, 2, 3, 4, 5, 6], [1, 1, 1, 2, 2, 2])


def waypoints(card: Card) -> list[Json]:
    places, directions = card.values["waypoints"], card.values["directions"]
    if len(places) != len(directions):
        raise card.error("directions", "skilltree.pack.one_each")
    route = []
    for place, direction in zip(places, directions, strict=True):
        landmark = re.fullmatch(r"(?:home|pays) ([1-3])", place["en"].lower())
        route.append(
            {"direction": direction} | ({"landmark": int(landmark[1])} if landmark else {"place": place})
        )
    return route


def place(card: Card) -> tuple[str, int]:
    """An ability's tree, as it is written, and its slot."""
    found = re.fullmatch(r"(.+?)[ ,]+([1-7])[ ,]+([1-3])", card.values["place"])
    if not found or not folded(found[1]) or found.group(2, 3) == ("7", "2"):
        raise card.error("place", "skilltree.pack.place")
    slot = slot_at(int(found[2]), int(found[3]))
    # With the rows below it learnt, every ability must be within reach, whatever the other tree.
    if card.values["needs"] > (below := slot // 3 * 3):
        raise card.error("needs", "skilltree.pack.needs", most=below)
    return found[1], slot
