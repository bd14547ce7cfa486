"""Running the application under uvicorn."""

from __future__ import annotations

import logging
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from sqlalchemy import Engine

from mazehall.cli.listening import allow_many_sockets
from mazehall.server import garbage, guard, limits
from mazehall.server.app import make_app
from mazehall.server.settings import Settings
from mazehall.workshop.extension import WORKSHOPS


class Server(uvicorn.Server):
    def handle_exit(self, *given: Any) -> None:
        """A second Ctrl+C must not skip the storing of clocks. The drain is short anyway."""
        super().handle_exit(*given)
        self.force_exit = False


def run_server(
    settings: Settings,
    database: Engine,
    listeners: list[socket.socket],
    trusted_proxy: str | None,
    when_ready: Callable[[], None],
) -> None:
    config = uvicorn.Config(
        make_app(settings, database, WORKSHOPS),
        ws=guard.MeteredSocket if settings.rate_limits else guard.GuardedSocket,
        ws_max_size=limits.FRAME_BYTES,
        ws_ping_interval=limits.PING_SECONDS,
        ws_ping_timeout=limits.PING_SECONDS,
        ws_per_message_deflate=False,
        proxy_headers=trusted_proxy is not None,
        forwarded_allow_ips=trusted_proxy,
        # Addresses hold table codes, so requests are not logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(guard.is_worth_logging)
    allow_many_sockets()
    when_ready()
    garbage.freeze_what_is_loaded()
    Server(config).run(sockets=listeners)
