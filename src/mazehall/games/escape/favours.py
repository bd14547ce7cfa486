"""A person asks a bot to use its ability."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import IllegalAction
from mazehall.games.escape import abilities, events
from mazehall.games.escape.challenges import running
from mazehall.games.escape.rounds import Log
from mazehall.games.escape.state import Ask, Expedition, Favour


def on_offer(game: Expedition, seat: int) -> tuple[Favour, ...]:
    """What a seat may ask for now. Public facts decide it, so it tells nothing of a bot's hand."""
    if not (game.trial and game.switches.favours) or seat in game.bots:
        return ()
    favours = []
    for bot in game.bots:
        if game.holders[bot] != bot:
            continue
        ability = game.character(bot).ability
        if ability == "take_back":
            ways = [False] * any(game.piles) + [True] * bool(game.piles[seat])
        elif ability == "play_two":
            ways = [for_me for for_me, player in ((False, bot), (True, seat)) if len(game.hands[player]) > 1]
        elif ability in abilities.LENDABLE:
            ways = [False, True]
        else:
            ways = [False] * (ability == "extra_time" or (ability == "redraw" and bool(game.challenges)))
        favours += [Favour(bot, seat, for_me) for for_me in ways]
    return tuple(favours)


def ask(game: Expedition, seat: int, signal: Ask, log: Log) -> Expedition:
    """The bot obliges at its next look. A later request to the same bot replaces an earlier one."""
    trial, favour = running(game), Favour(signal.seat, seat, signal.for_me)
    if favour not in on_offer(game, seat):
        raise IllegalAction("escape.refused.no_favour")
    log.append(events.Asked(seat=seat, other=favour.seat, ability=game.character(favour.seat).ability))
    others = [earlier for earlier in trial.asked if earlier.seat != favour.seat]
    return replace(game, trial=replace(trial, asked=(*others, favour)))
