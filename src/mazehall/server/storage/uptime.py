"""How long things have been idle, by a clock that may be wrong.

A server cannot tell a long stop from a clock that has jumped ahead. So the database keeps the spans of time
in which a server was seen running, and a gap between two of them counts for little.
"""

from __future__ import annotations

import logging

from sqlalchemy import Connection, delete, func, select, update

from mazehall.server.storage.database import Turn, take_turn
from mazehall.server.storage.schema import uptime

logger = logging.getLogger("mazehall")
DAY = 86400
#: A running server looks at least hourly, and the clocks of nodes may differ a little.
_SAME_SPAN_SECONDS = 2 * 3600
#: The most that one gap counts for, as a share of the time that something is kept.
_GAP_SHARE = 0.1
_SUSPECT_GAP_SECONDS = 7 * DAY


def idle_before(db: Connection, now: int, seconds: float) -> float:
    """What was last stored before this time has been idle for `seconds` at least."""
    take_turn(db, Turn.UPTIME)
    _note(db, now)
    reached, left = now, seconds
    for began, ended in db.execute(select(uptime).order_by(uptime.c.began.desc())).all():
        ended = min(ended, now)
        gap = min(reached - ended, seconds * _GAP_SHARE)
        if left <= gap:
            break
        reached, left = ended, left - gap
        if left <= ended - began:
            break
        reached, left = began, left - (ended - began)
    return reached - left


def _note(db: Connection, now: int) -> None:
    last = _last_seen(db)
    if last is not None and last - now > _SAME_SPAN_SECONDS:
        logger.warning("The clock has gone back by %.1f days. Nothing will expire early.", (last - now) / DAY)
        db.execute(delete(uptime).where(uptime.c.began > now))
        db.execute(update(uptime).where(uptime.c.ended > now).values(ended=now))
        last = _last_seen(db)
    elif last is not None and now - last > _SUSPECT_GAP_SECONDS:
        logger.warning(
            "By the clock, %d days have passed since a server last ran. In case it is wrong, "
            "they count for at most a tenth of the time that idle tables are kept.",
            (now - last) // DAY,
        )
    if last is None or now - last > _SAME_SPAN_SECONDS:
        db.execute(uptime.insert().values(began=now, ended=now))
    elif now > last:
        db.execute(update(uptime).where(uptime.c.ended == last).values(ended=now))


def _last_seen(db: Connection) -> int | None:
    last: int | None = db.scalar(select(func.max(uptime.c.ended)))
    return last
