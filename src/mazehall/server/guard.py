"""Cutting off a socket whose other end has stopped reading, or floods it with frames.

ASGI has no way to abort a connection, and closing one waits for its last bytes to be read, which may be
never. So uvicorn is given a protocol class that adds to the callbacks of `asyncio.Protocol`. It uses no
other method or attribute of its base.
"""

from __future__ import annotations

import asyncio
import logging
from typing import cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from mazehall.server import limits
from mazehall.server.frames import FrameMeter
from mazehall.tables.clock import Clock
from mazehall.tables.errors import Refused
from mazehall.tables.limits import Allowance


class GuardedSocket(WebSocketsSansIOProtocol):
    __stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.__transport = cast(asyncio.Transport, transport)
        super().connection_made(transport)
        # Any byte that the system will not take then counts as a stall.
        self.__transport.set_write_buffer_limits(0)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Pings are answered whether or not anyone reads the pongs.
        if self.__stall and self.__transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.cut_off()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.__stall = asyncio.get_running_loop().call_later(limits.STALL_SECONDS, self.cut_off)

    def resume_writing(self) -> None:
        self.__end_stall()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.__end_stall()
        super().connection_lost(exc)

    def cut_off(self) -> None:
        self.__transport.abort()

    def __end_stall(self) -> None:
        if self.__stall:
            self.__stall.cancel()
            self.__stall = None


class MeteredSocket(GuardedSocket):
    """For a server with rate limits."""

    __meter: FrameMeter | None = None

    def data_received(self, data: bytes) -> None:
        try:
            if self.__meter:
                self.__meter.count(data)
            else:
                # The first bytes are the request to open the socket, which uvicorn hands over whole.
                self.__meter = FrameMeter(Allowance(Clock()))
        except Refused:
            self.cut_off()
        else:
            super().data_received(data)


def is_worth_logging(record: logging.LogRecord) -> bool:
    """A filter for uvicorn's log, which any stranger could fill by sending frames that are not UTF-8."""
    return not (record.exc_info and record.exc_info[0] is UnicodeDecodeError and "UTF-8" in str(record.msg))
