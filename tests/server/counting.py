"""A server that is quick to let tables go, and whose metrics count the objects that it still holds."""

import gc
import sys
import threading

from prometheus_client import Gauge
from websockets.server import ServerProtocol

from mazehall import cli
from mazehall.server import hall
from mazehall.server.table import upkeep
from mazehall.server.table.live import Table
from mazehall.server.wire import SocketProtocol


class Knot:
    """Refers to itself, and is let go only once it is old."""

    def __init__(self):
        self.itself = self
        threading.Timer(3, id, [self]).start()


if __name__ == "__main__":
    upkeep.IDLE_SECONDS = 1
    hall._FULL_COLLECTION_SECONDS = float(sys.argv.pop(1))
    held = Gauge("held", "Objects in memory", ["kind"])
    for kind in (Table, SocketProtocol, ServerProtocol, Knot):
        held.labels(kind.__name__).set_function(lambda k=kind: sum(type(o) is k for o in gc.get_objects()))
    # What exists before the server starts is frozen, and so hidden from the collector.
    start = hall.Hall.__init__
    hall.Hall.__init__ = lambda *given: Knot() and start(*given)
    cli.main()
