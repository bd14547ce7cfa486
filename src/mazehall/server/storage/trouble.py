"""What a failure of the database means: for whoever asked, for the log, and for the node's health."""

from __future__ import annotations

import logging
import sqlite3
from threading import Lock
from time import monotonic

from mazehall.tables.errors import DamagedDatabase, Explained, Refused, StorageError

logger = logging.getLogger("mazehall")
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE = ("XX001", "XX002")
_POSTGRES_UNTRANSLATABLE = "22P05"
_REPEAT_SECONDS = 60


class Trouble:
    def __init__(self) -> None:
        #: Damage does not heal, though most queries may still work.
        self.damage: str | None = None
        self._logged_at: dict[str, float] = {}
        self._lock = Lock()

    def explain(self, error: Exception) -> Explained:
        cause, text = getattr(error, "orig", None) or error, str(StorageError.of(error))
        postgres_code, sqlite_code = getattr(cause, "sqlstate", None), getattr(cause, "sqlite_errorcode", 0)
        if postgres_code == _POSTGRES_UNTRANSLATABLE:
            return Refused(400, "server.unstorable")
        # The higher bytes of SQLite's code only add detail.
        if postgres_code in _POSTGRES_DAMAGE or sqlite_code & 0xFF in _SQLITE_DAMAGE:
            self.damage = text
            self._log(f"The database is damaged, and should be restored from a backup: {text}")
            return DamagedDatabase(text)
        self._log(f"The database failed: {text}")
        return StorageError(text)

    def _log(self, line: str) -> None:
        with self._lock:
            now = monotonic()
            self._logged_at = {old: at for old, at in self._logged_at.items() if now - at < _REPEAT_SECONDS}
            if line not in self._logged_at:
                self._logged_at[line] = now
                logger.error("%s", line)
