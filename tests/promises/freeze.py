"""Keeps what this release writes and offers, for all later ones to be tested against.

python -m tests.promises.freeze VERSION
"""

import lzma
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

import mazehall
from mazehall.cli.app import run
from mazehall.lab.autoplay import play_out
from tests.conformance.driver import random_walk
from tests.promises.surface import surface
from tests.support.server import Server, play_to_the_end
from tests.support.workshop import Workshop, play_until

#: The first is played by bots and the second at random, so that between them they meet most rules.
TABLES = {
    "labyrinth": [{"players": 4}, {"players": 3, "options": {"open_hand": True, "finish_round": True}}],
    "labyrinth-travel": [{"players": 4}, {"players": 2, "options": {"push": "edge"}}],
    "labyrinth-coop": [{"players": 2}, {"players": 4, "options": {"tickets": True, "setup_slide": True}}],
    "magic-maze": [{"players": 4, "options": {"scenario": 5}}, {"players": 1, "options": {"mall": "random"}}],
    "escape": [{"players": 5}, {"players": 8}],
    "skilltree": [{"players": 2}, {"players": 5}],
}
PACKS = ("escape", "skilltree")


def shown(match):
    views = [match.view(seat) for seat in (None, *range(match.players))]
    return {"views": views, "result": msgspec.to_builtins(match.result)}


def records():
    for game, (by_bots, at_random) in TABLES.items():
        match = mazehall.new(game, seed=1, **by_bots)
        yield play_out(match, [mazehall.bot(game, "normal", seat) for seat in range(match.players)])
        *_, match = random_walk(game, at_random, 2, 600)
        yield match


def fill(server, pack):
    """A table of each game in mid-play, a finished one, and a workshop with its own cards and a note."""
    tables = []
    for game, (table, _) in TABLES.items():
        live = server.table(game, table["players"], people=table["players"], start=True)
        sockets = [live.join(seat) for seat in range(table["players"])]
        sockets[0].send(type="chat", text="Bonne chance !")
        for step in range(12):
            socket = next(socket for socket in sockets if socket.sync().legal)
            socket.act(socket.legal[0], id=f"step {step}")
        host = live.join(0, host=True)
        host.send(type="pause", paused=True)
        host.until(lambda s: s.state.get("paused"))
        last = {"seat": sockets.index(socket), "id": f"step {step}"}
        tables.append(
            {
                "code": live.code,
                "host": live.host_token,
                "tokens": live.tokens,
                "view": host.view,
                "last": last,
            }
        )
    finished = server.table(people=1, start=True, options={"cards": 1})
    play_to_the_end(finished.join(0))

    workshop = Workshop(server)
    content = server.http.post("/api/packs/escape?keep", content=pack.read_bytes()).json()["content"]
    members = workshop.crowd(4)
    workshop.order("configure", spare_seats=False, options={"time_scale": 10}, content=content)
    workshop.order("start")
    for member in members:
        member.connect()
    play_until(members, lambda view: view["discussions"])
    members[0].note(1, "A note to keep.")
    return {
        "tables": tables,
        "finished": {"code": finished.code, "record": server.http.get(f"{finished.path}/record").json()},
        "workshop": {"code": workshop.code, "token": workshop.token},
    }


def freeze(folder):
    folder.mkdir()
    (folder / "surface.txt").write_text("\n".join(surface()) + "\n", encoding="utf-8")
    kept = {"games": [{"record": match.record(), **shown(match)} for match in records()], "packs": {}}
    for game in PACKS:
        run(["pack", "template", game, "-o", str(pack := folder / f"{game}.xlsx")])
        kept["packs"][game] = cards_in(pack)
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch) / "live.db")
        kept |= fill(server, folder / "escape.xlsx")
        server.stop()
        (folder / "database.db.xz").write_bytes(lzma.compress(Path(server.database).read_bytes()))
    (folder / "kept.json.xz").write_bytes(lzma.compress(msgspec.json.encode(kept)))


def cards_in(pack):
    command = [sys.executable, "-m", "mazehall", "pack", "check", pack, "--json"]
    return msgspec.json.decode(subprocess.run(command, check=True, capture_output=True).stdout)


if __name__ == "__main__":
    freeze(Path(__file__).parent / sys.argv[1])
