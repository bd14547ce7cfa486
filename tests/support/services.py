"""PostgreSQL, HAProxy and a link that can be made to misbehave: all real, and all on loopback."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import threading
from glob import glob
from itertools import count
from pathlib import Path

import httpx
import psycopg

from tests.support.server import PATIENCE, eventually

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self):
        found = glob("/usr/lib/postgresql/*/bin/initdb") or [shutil.which("initdb")]
        self.programs = Path(max(found)).parent
        self.folder = tempfile.mkdtemp(prefix="mazehall-postgres-")
        # PostgreSQL will not run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self._names = count()
        self._run(
            "initdb", "--username=mazehall", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)

    def new_database(self, encoding="UTF8"):
        server, name = f"postgresql://mazehall@127.0.0.1:{self.port}", f"hall_{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{server}/{name}"


class Proxy:
    """HAProxy on the very file in `deploy/`. It can stand in for a `Server` wherever a table is made."""

    def __init__(self, nodes, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        settings["MAZEHALL_HTTP"] = f"127.0.0.1:{self.port}"
        settings |= {
            f"MAZEHALL_NODE_{number}": f"127.0.0.1:{node.port}" for number, node in enumerate(nodes, 1)
        }
        haproxy = shutil.which("haproxy") or "/usr/sbin/haproxy"
        self.process = subprocess.Popen(
            [haproxy, "-q", "-db", "-f", ROOT / "deploy/haproxy.cfg"], env=settings
        )
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        eventually(self._listens)

    def _listens(self):
        assert self.process.poll() is None
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.kill()
        self.process.wait()


class Wire:
    """Relays connections to a port, and can make the open ones go dead without closing them."""

    def __init__(self, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._target = port
        self._pairs = []
        self._dead = set()
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def connections(self):
        """How many there have been."""
        return len(self._pairs)

    def go_dead(self, replies_only=False):
        for client, server in self._pairs:
            self._dead |= {server} if replies_only else {client, server}

    def cut(self):
        for end in [end for pair in self._pairs for end in pair]:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._target))
                self._pairs.append((client, server))
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
