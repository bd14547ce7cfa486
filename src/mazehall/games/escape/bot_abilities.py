"""When a bot uses an ability in a challenge, and how."""

from __future__ import annotations

from msgspec import Struct

from mazehall.engine import Json
from mazehall.games.escape.abilities import LENDABLE
from mazehall.games.escape.cards import VALUES, Challenge
from mazehall.games.escape.odds import Range, chances
from mazehall.games.escape.team import starting_values
from mazehall.games.escape.view import View

#: Chances of success below which a challenge is given up, and below which it is worth an ability.
_HOPELESS, _DOUBTFUL = 0.3, 0.55
#: What an ability must add to the chance, as it could serve a later challenge.
_GAIN = 0.2


class Prospect(Struct, frozen=True):
    """A challenge as one bot sees it."""

    view: View
    challenge: Challenge
    me: int
    depth: int
    #: The card that it means to play, if any, and the team's chance.
    card: str | None
    chance: float
    #: The other seats that play, keenest first, and what each may hold.
    mates: list[int]
    ranges: tuple[Range, ...]

    def value(self, card: str) -> int:
        return VALUES[self.view.options.courts][card]


def as_asked(prospect: Prospect, legal: list[Json]) -> Json | None:
    """What a person has asked this bot for, if it still can."""
    view, me = prospect.view, prospect.me
    favour = next((favour for favour in view.asked if favour.seat == me), None)
    if favour is None or view.holders[me] != me:
        return None
    ability = view.characters[me].ability
    if favour.for_me:
        action = {"type": "lend" if ability in LENDABLE else ability, "seat": favour.by}
        return action if action in legal else None
    uses = [action for action in legal if action["type"] == ability]
    return max(uses, key=lambda use: _merit(prospect, use), default=None)


def unasked(prospect: Prospect, legal: list[Json]) -> Json | None:
    """The ability that a doubtful challenge calls for. It never takes a person's card or place."""
    view, chance = prospect.view, prospect.chance
    if chance >= _DOUBTFUL:
        return None
    uses = [action for action in legal if _is_tactful(prospect, action)]
    for kind, least in (("play_two", chance + _GAIN), ("swap", chance + _GAIN), ("take_back", 3)):
        best = max((u for u in uses if u["type"] == kind), key=lambda u: _merit(prospect, u), default=None)
        if best and _merit(prospect, best) >= least:
            return best
    wanted: list[Json] = [{"type": "redraw"}] * (chance < _HOPELESS)
    if prospect.card:
        wanted += [{"type": "show", "card": prospect.card}] * (chance > 0)
    else:
        # A bot that sits out lends to one that has yet to pick, the one with the least choice first.
        waiting = [seat for seat in prospect.mates if seat in view.bots and not view.intents[seat]]
        wanted += [{"type": "lend", "seat": s} for s in sorted(waiting, key=view.hand_sizes.__getitem__)]
    return next((action for action in wanted if action in legal), None)


def _is_tactful(prospect: Prospect, action: Json) -> bool:
    view, mates = prospect.view, prospect.mates
    match action["type"]:
        case "play_two":
            return bool(prospect.card) and "play_two" not in view.intents and mates[-1] in view.bots
        case "swap":
            return bool(prospect.card) and action["seat"] in view.bots and action["seat"] not in mates
    return True


def _merit(prospect: Prospect, use: Json) -> float:
    """To choose among the uses of one ability. For playing two and swapping, it is the chance of success."""
    view, challenge, ranges, depth = prospect.view, prospect.challenge, prospect.ranges, prospect.depth
    match use:
        case {"type": "play_two", "cards": [one, other]}:
            first, second = prospect.value(one), prospect.value(other)
            return chances(challenge, (first,), ((second,), *ranges[:2]), depth)[first]
        case {"type": "swap", "card": card, "seat": seat, "take": take}:
            theirs = starting_values(view, seat)
            ordered = theirs if take == "lowest" else theirs[::-1]
            # The fewer cards are left, the less likely that the extreme one is among them.
            guess = ordered[max(0, len(ordered) - view.hand_sizes[seat]) // 2]
            return chances(challenge, theirs, ranges, depth)[guess] + prospect.value(card) / 1000
        case {"type": "take_back", "seat": int(seat)}:
            plays = seat in prospect.mates or (seat == prospect.me and bool(prospect.card))
            # A bot knows that its own hand is poor, and can only guess at another's.
            return (
                view.pile_sizes[seat] + (seat == prospect.me) - 10 * (not plays) - (view.hand_sizes[seat] > 2)
            )
        case {"type": "show", "card": card}:
            return float(card == prospect.card)
    return 0
