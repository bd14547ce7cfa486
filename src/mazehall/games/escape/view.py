"""What one viewer may know. Texts carry both languages, as each player chooses their own."""

from __future__ import annotations

from typing import Any

import msgspec

from mazehall.engine import Json
from mazehall.games.escape.rounds import speakers
from mazehall.games.escape.state import Expedition, Outcome, Pick, Talked

_encode, _decode = msgspec.json.Encoder().encode, msgspec.json.Decoder().decode


def view(game: Expedition, seat: int | None) -> Json:
    trial = game.trial
    picks = trial.picks.picks if trial else (None,) * len(game.cast)
    shown: Json = {
        "phase": game.phase,
        "round": game.round,
        "seat": seat,
        "options": game.options,
        "penalty": game.penalty,
        "characters": [game.character(player) for player in game.seats],
        "bots": game.bots,
        "leader": game.leader,
        "chair": game.chair,
        "marker": game.marker,
        "lines_crossed": game.lines_crossed,
        "tile": game.tile,
        "tiles_left": len(game.tiles),
        "path": game.path,
        "may_skip": game.may_skip,
        "hand": [] if seat is None else game.hands[seat],
        "pile": [] if seat is None else game.piles[seat],
        "hand_sizes": [len(hand) for hand in game.hands],
        "pile_sizes": [len(pile) for pile in game.piles],
        "holders": game.holders,
        "challenge": trial and game.challenge(trial),
        "clock_ms": trial and trial.clock_ms,
        "full_ms": trial and trial.full_ms,
        "pick": trial and trial.picks.pick_of(seat),
        "intents": [_intent(pick) for pick in picks],
        "phrases": game.phrases,
        "shown": [{"seat": player, "card": card} for player, card in trial.shown] if trial else [],
        "outcome": game.outcome and _outcome(game, game.outcome),
        "rescuer": game.rescuers[0] if game.rescuers else None,
        "chit_chat": None if game.chit_chat is None else game.box.chit_chat[game.chit_chat],
        "discussions": len(game.talked),
        "discussed": [_discussed(game, talked) for talked in game.talked],
        "speakers": speakers(game),
        "spoken": game.spoken,
        "hands": None,
    }
    return _plain(shown)


def revealed_view(game: Expedition) -> Json:
    return view(game, None) | {"hands": [list(hand) for hand in game.hands]}


def _intent(pick: Pick | None) -> str | None:
    if pick is None:
        return None
    return "discard" if not pick.plays else "play" if len(pick.cards) == 1 else "play_two"


def _outcome(game: Expedition, outcome: Outcome) -> Json:
    return msgspec.structs.asdict(outcome) | {"challenge": game.challenge(outcome)}


def _discussed(game: Expedition, talked: Talked) -> Json:
    return msgspec.structs.asdict(game.box.discussion[talked.discussion]) | {"point": talked.point}


def _plain(shown: dict[str, Any]) -> Json:
    plain: Json = _decode(_encode(shown))
    return plain
