"""A real `mazehall serve` on loopback, and a client for it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import count

import httpx
from sqlalchemy import NullPool, create_engine, select
from websockets.sync.client import connect

from mazehall.server.storage.database import database_url
from mazehall.server.storage.schema import entries

PATIENCE = 30
_act_ids = count()


def eventually(check, seconds=PATIENCE):
    """The first true value of `check()`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return value


class Server:
    """Bots do not pause and rate limits are off, unless the flags say otherwise."""

    def __init__(self, database, *flags, command=(sys.executable, "-m", "mazehall")):
        self.database = str(database)
        self.command = [*command, "serve", "--host", "127.0.0.1", "--database", self.database]
        self.command += ["--bot-pace", "0", "--rate-limits", "off", *flags]
        self.port = 0
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.start()

    def start(self):
        """Also after `kill` or `stop`, on the same port and database."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MAZEHALL_")}
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            env=environment,
        )
        found = re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert found, self.log
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        assert self.http.get("/healthz").status_code == 200

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        return self._reap()

    def _reap(self):
        self.http.close()
        status = self.process.wait(PATIENCE)
        self.process.stdout.close()
        return status

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def metrics(self):
        samples = re.findall(r"^([^#\s]+) (\S+)$", self.http.get("/metrics").text, re.MULTILINE)
        return {name: float(value) for name, value in samples}

    def table(self, game="labyrinth", players=2, people=0, start=False, seed=None, position=None, **more):
        """A table with this many `people` seated. `more` goes into the request: options, bots, preset."""
        reply = self.http.post("/api/tables", json={"game": game, "players": players, **more})
        assert reply.status_code == 201, reply.text
        table = Table(self, **reply.json())
        if seed is not None:
            self._fix_deal(table.code, seed, position)
        for number in range(people):
            table.sit(f"Player {number}")
        if start:
            table.start()
        return table

    def _fix_deal(self, code, seed, position):
        """No route lets a client choose the deal, so write it into the log before the table is loaded."""
        engine = create_engine(database_url(self.database), poolclass=NullPool)
        with engine.begin() as db:
            entry = json.loads(db.scalar(select(entries.c.body).where(entries.c.code == code)))
            entry["room"] |= {"seed": str(seed), "position": position}
            db.execute(entries.update().where(entries.c.code == code).values(body=json.dumps(entry)))


class Table:
    def __init__(self, server, code, host_token):
        self.server = server
        self.code = code
        self.host_token = host_token
        self.path = f"/api/tables/{code}"
        self.tokens = []

    def sit(self, name):
        reply = self.server.http.post(f"{self.path}/seats", json={"name": name})
        assert reply.status_code == 201, reply.text
        self.tokens.append(reply.json()["token"])
        return reply.json()

    def start(self):
        reply = self.server.http.post(f"{self.path}/start", headers=bearer(self.host_token))
        assert reply.status_code == 200, reply.text

    def socket_url(self, port=None):
        return f"ws://127.0.0.1:{port or self.server.port}{self.path}/socket"

    def join(self, seat=None, host=False, port=None):
        """A socket that has said hello and had its first state: a seat's, the host's or a spectator's."""
        socket = Socket(self.socket_url(port))
        hello = {"token": self.host_token if host else None}
        if seat is not None:
            hello = {"token": self.tokens[seat], "host_token": hello["token"]}
        socket.send(type="hello", **hello)
        socket.next("table")
        return socket


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Socket:
    """Keeps the whole `view`, the last `state` and `info`, and all `frames`, as messages are read."""

    def __init__(self, url, **options):
        # The client's own pings would draw on `random` in a thread, which disturbs Hypothesis.
        usual = {"proxy": None, "max_queue": None, "close_timeout": 0.2, "ping_interval": None}
        self.connection = connect(url, **usual | options).__enter__()
        self.frames = []
        self.view = self.state = self.info = None

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def read(self, timeout=PATIENCE):
        message = json.loads(self.connection.recv(timeout))
        self.frames.append(message)
        if message["type"] == "state":
            self.state = message
            self.view = None if message["view"] is None else (self.view or {}) | message["view"]
        elif message["type"] == "table":
            self.info = message
        return message

    def next(self, *types):
        while (message := self.read())["type"] not in types:
            pass
        return message

    def until(self, holds):
        """Read until `holds(self)`."""
        while not holds(self):
            self.read()
        return self

    def sync(self):
        """Read all that the server has sent so far."""
        self.send(type="preview", id="sync", action=None)
        while self.read().get("id") != "sync":
            pass
        self.frames.pop()
        return self

    def act(self, action, id=None):
        """The `ack` or the `refused` that answers it."""
        id = id or f"act {next(_act_ids)}"
        self.send(type="act", id=id, action=action)
        while (answer := self.next("ack", "refused"))["id"] != id:
            pass
        return answer

    @property
    def legal(self):
        return self.state["legal"]

    @property
    def result(self):
        return self.state["result"]

    def close(self):
        self.connection.close()


def play_to_the_end(socket):
    """For one person among bots, who takes whatever is legal first."""
    while not socket.until(lambda s: s.legal or s.result).result:
        socket.act(socket.legal[0])
    return socket.result
