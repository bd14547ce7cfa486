"""How long a prompt may take.

These numbers are rules, not animation timings: they set deadlines, so a record with a time limit replays
alike only while they stay as they are. The page keeps timings of its own, which can be tuned freely.
"""

from __future__ import annotations

from collections.abc import Iterable

from mazehall.engine import Event

#: Miming and drawing take longer than choosing.
SLOW_PROMPTS = {"perform": 4, "answer": 2, "read_mind": 2, "pick": 4, "lay": 2}
#: The time that each kind of event adds to the next prompt, to watch it. Frozen by released records.
RULED_GRACE_MS = {
    "rolled": 600, "walked": 700, "jumped": 500, "restored": 500, "castle": 1500, "died": 1500,
    "thrown": 950, "used": 900, "clashed": 650, "fight_ended": 1400, "bets_revealed": 1800, "chest": 2000,
    "card_given": 1400, "quest": 2000, "tried": 800, "arena_thrown": 800, "quest_ended": 2800,
}  # fmt: skip
LONGEST_GRACE_MS = 10_000


def grace_ms(events: Iterable[Event]) -> int:
    return min(LONGEST_GRACE_MS, sum([RULED_GRACE_MS.get(event.key, 0) for event in events]))


def limit_ms(seconds: int, prompt: str) -> int:
    return 1000 * seconds * SLOW_PROMPTS.get(prompt, 1)
