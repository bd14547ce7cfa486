"""A table's log in its store, and what the table remembers of it."""

from __future__ import annotations

from mazehall.tables import entries, limits
from mazehall.tables.errors import Refused
from mazehall.tables.services import Store


class Log:
    def __init__(self, store: Store, code: str, history: entries.History) -> None:
        self.seq = history.seq
        self.games = len(history.games)
        #: In the latest game.
        self.take_backs = history.games[-1].take_backs if history.games else 0
        self.given_back = history.games[-1].given_back if history.games else []
        self.drawn_bytes = history.drawn_bytes
        #: The entry of each action, by its sender's token and id, so that a repeat counts once.
        self.acknowledged = history.acknowledged
        self.lineups = history.lineups
        self.chat = history.chat
        self._lines = history.lines
        self._store = store
        self._code = code

    @property
    def is_full(self) -> bool:
        return self.seq - self._lines.total() >= limits.STEPS_PER_TABLE

    def has_room_for(self, said: entries.Said) -> bool:
        return not self.is_full and self._lines[said.by] < limits.STORED_LINES[said.by]

    def has_room_for_drawing(self, drew: entries.Drew) -> bool:
        return not self.is_full and self.drawn_bytes + len(entries.encode(drew)) <= limits.STORED_DRAWINGS

    async def append(self, *new: entries.Entry) -> None:
        """All or none. Fails with `LostFence` or `StorageError`."""
        if self.is_full:
            raise Refused(429, "server.table_worn_out", limit=limits.STEPS_PER_TABLE)
        await self._store.append(self._code, self.seq + 1, [entries.encode(entry) for entry in new])
        for entry in new:
            self.seq += 1
            entries.note(self.lineups, entry)
            match entry:
                case entries.Played(played, str(act_id)):
                    self.acknowledged[self.lineups.token_at(played.seat), act_id] = self.seq
                case entries.GameBegan():
                    self.games += 1
                    self.take_backs = 0
                    self.given_back = []
                case entries.GaveBack():
                    self.given_back.append(entry)
                case entries.Drew():
                    self.drawn_bytes += len(entries.encode(entry))
                case entries.TookBack():
                    self.take_backs += 1
                case entries.Said():
                    self._lines[entry.by] += 1
