"""A server whose metrics count the sockets in its memory, and for which two closed ones are many."""

import gc

from prometheus_client import Gauge

from mazehall import cli
from mazehall.server import garbage
from mazehall.server.guard import GuardedSocket

if __name__ == "__main__":
    garbage._SOCKETS_PER_FULL_COLLECTION = 2
    held = Gauge("held_sockets", "Sockets in memory")
    held.set_function(lambda: sum(type(thing) is GuardedSocket for thing in gc.get_objects()))
    cli.main()
