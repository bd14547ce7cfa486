"""What whoever runs the server has chosen."""

from __future__ import annotations

from pathlib import Path
from urllib.parse import urlsplit

from msgspec import Struct


class Settings(Struct, frozen=True):
    public_url: str | None = None
    #: The port, if the home network can reach it: a page opened on `localhost` then invites people there.
    home_port: int | None = None
    password: str | None = None
    #: The password was made up for the host's link, so nobody should be asked to type it.
    host_only: bool = False
    #: Off behind a tunnel, whose visitors arrive from this very machine.
    metrics: bool = True
    #: The sites whose pages may show ours in a frame.
    allow_frames: tuple[str, ...] = ()
    #: Push services to trust beside those of the browsers, as scheme, host and port.
    push_services: tuple[str, ...] = ()
    rate_limits: bool = True
    keep_days: float = 90
    bot_workers: int = 1
    #: Multiplies the time that bots wait before acting.
    bot_pace: float = 1
    #: Seconds without any host after which a player becomes one.
    host_grace: float = 15
    #: For the letters in PDFs that the site's own font lacks.
    fonts: tuple[Path, ...] = ()

    @property
    def expiry_seconds(self) -> float:
        """How often to look for old tables: ten times in the time that they are kept, and at least hourly."""
        return min(3600, max(1, self.keep_days * 86400 / 10)) if self.keep_days else 3600

    @property
    def path_prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")
