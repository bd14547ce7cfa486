"""Playing a match to its end with a bot in every seat."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from mazehall.engine.bots import Bot, GameBot, imagine_parameter
from mazehall.engine.match import Match
from mazehall.games import find_game

IDLE_STEP_MS = 1000
MAX_IDLE_ROUNDS = 1000
#: Bots that keep changing their minds must not hold a clock still for ever.
MAX_ROUNDS_AN_INSTANT = 50


def play_out(match: Match, bots: Sequence[Bot], max_turns: int = 10_000) -> Match:
    """Stops at the result, at `max_turns`, or when no bot will act and time changes nothing."""
    match.set_bots(range(match.players))
    idle_rounds = timed_rounds = 0
    while not match.result and match.turns < max_turns and idle_rounds < MAX_IDLE_ROUNDS:
        acted, before = False, (match.turns, match.deadline_ms)
        for seat in match.to_act:
            if match.turns < max_turns:
                acted |= take_turn(match, seat, bots[seat])
        if match.result:
            break
        timed_rounds = (
            timed_rounds + 1 if match.deadline_ms and (match.turns, match.deadline_ms) == before else 0
        )
        if match.rules.real_time:
            match.advance(find_game(match.game).live.bot_pause(match.state, 0))
        elif not acted or timed_rounds > MAX_ROUNDS_AN_INSTANT:
            match.advance(IDLE_STEP_MS)
        idle_rounds = 0 if acted or match.deadline_ms else idle_rounds + 1
    return match


def take_turn(match: Match, seat: int, bot: Bot) -> bool:
    """Let a bot look at the table once. True if it acted."""
    legal = match.legal(seat)
    if not legal:
        return False
    view = match.typed_view(seat) if isinstance(bot, GameBot) else match.view(seat)
    extras = {}
    if imagine_parameter(bot):
        # Imagining from an imagined match gives the same worlds, and hands the bot no way to the real one.
        extras["imagine"] = partial(match.imagine(seat, 0).imagine, seat)
    action = bot.choose(view, legal, **extras)
    # A user's own bot needs nothing but `choose`.
    if hasattr(bot, "signal") and (signal := bot.signal(view)):
        match.signal(seat, signal)
    if action is not None:
        match.play(seat, action)
    return action is not None
