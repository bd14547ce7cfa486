"""A TCP proxy on loopback that delays whatever passes through it, as a poor connection does."""

import asyncio
import random
import threading
from contextlib import contextmanager, suppress


@contextmanager
def slow_link(port, shortest_ms, longest_ms):
    """Yields a port that leads to `port`. Each way, chunks stay in order but are late by a random time."""
    chance = random.Random(0)
    loop = asyncio.new_event_loop()

    async def carry(reader, writer):
        queue = asyncio.Queue()

        async def deliver():
            with suppress(ConnectionError):
                while True:
                    due, chunk = await queue.get()
                    await asyncio.sleep(due - loop.time())
                    if not chunk:
                        break
                    writer.write(chunk)
                    await writer.drain()

        delivery = loop.create_task(deliver())
        try:
            with suppress(ConnectionError):
                while chunk := await reader.read(65536):
                    queue.put_nowait((loop.time() + chance.uniform(shortest_ms, longest_ms) / 1000, chunk))
            queue.put_nowait((0, b""))
            await delivery
        finally:
            writer.close()

    async def connect(client_reader, client_writer):
        with suppress(asyncio.CancelledError):
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(carry(client_reader, server_writer), carry(server_reader, client_writer))

    async def shut_down():
        listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(connect, "127.0.0.1", 0), loop).result()
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        asyncio.run_coroutine_threadsafe(shut_down(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
