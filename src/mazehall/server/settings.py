"""What whoever runs the server has chosen."""

from __future__ import annotations

from urllib.parse import urlsplit

from msgspec import Struct


class Settings(Struct, frozen=True):
    public_url: str | None = None
    #: An address on the local network, for the links that a page opened on `localhost` hands out.
    lan_url: str | None = None
    password: str | None = None
    rate_limits: bool = True
    keep_days: float = 90
    bot_workers: int = 1
    #: Multiplies the time that bots wait before acting.
    bot_pace: float = 1
    #: Seconds without any host after which a player becomes one.
    host_grace: float = 15

    @property
    def expiry_seconds(self) -> float:
        """How often to look for old tables: ten times in the time that they are kept, and at least hourly."""
        return min(3600, max(1, self.keep_days * 86400 / 10)) if self.keep_days else 3600

    @property
    def path_prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")
