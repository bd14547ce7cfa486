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
from tests.promises.in_browser import visit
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
#: Templates, by the name of their file. That of Skilltree has a whole new tree.
PACKS = ("escape.xlsx", "skilltree.xlsx", "skilltree.toml", "labyrinth-coop.xlsx", "magic-maze.toml")
SECOND = {"edition": 2}
TWO_EDITIONS = ("labyrinth-coop", "magic-maze", "escape", "skilltree")


def shown(match):
    views = [match.view(seat) for seat in (None, *range(match.players))]
    return {"views": views, "result": msgspec.to_builtins(match.result)}


def in_second_edition(table):
    return table | {"options": table.get("options", {}) | SECOND}


def by_bots(game, **table):
    match = mazehall.new(game, seed=1, **table)
    return play_out(match, [mazehall.bot(game, "normal", seat) for seat in range(match.players)])


def records(folder):
    second = [(game, map(in_second_edition, TABLES[game])) for game in TWO_EDITIONS]
    for game, (first, at_random) in [*TABLES.items(), *second]:
        yield by_bots(game, **first)
        *_, match = random_walk(game, at_random, 2, 600)
        yield match
    for name in PACKS[2:]:
        yield by_bots(Path(name).stem, options=SECOND, pack=folder / name)
    yield by_bots("labyrinth", players=2, options={"first": 1, "handicap": [2, 5]})
    yield by_bots("magic-maze", options=SECOND | {"rules": ["two_malls", "cameras", "wired_items"]})


def live_tables(server, folder):
    """Each game and edition, and each game with a pack."""
    for game, (table, _) in TABLES.items():
        yield game, table["players"], {}
    for name in ("escape.xlsx", *PACKS[2:]):
        game, pack = Path(name).stem, (folder / name).read_bytes()
        content = server.http.post(f"/api/packs/{game}?keep&edition=2", content=pack).json()["content"]
        yield game, TABLES[game][0]["players"], {"options": SECOND, "content": content}


def fill(server, folder):
    """A table of each game in mid-play, a finished one, and a workshop with its own cards and a note."""
    tables = []
    for game, players, more in live_tables(server, folder):
        live = server.table(game, players, people=players, start=True, **more)
        sockets = [live.join(seat) for seat in range(players)]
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

    workshop, pack = Workshop(server), folder / "escape.xlsx"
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
    kept = {"packs": {}}
    for name in PACKS:
        run(["pack", "template", Path(name).stem, "-o", str(folder / name)])
        kept["packs"][name] = cards_in(folder / name)
    kept["games"] = [{"record": match.record(), **shown(match)} for match in records(folder)]
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch) / "live.db")
        kept |= fill(server, folder) | {"browser": visit(server)}
        server.stop()
        (folder / "database.db.xz").write_bytes(lzma.compress(Path(server.database).read_bytes()))
    (folder / "kept.json.xz").write_bytes(lzma.compress(msgspec.json.encode(kept)))


def cards_in(pack):
    command = [sys.executable, "-m", "mazehall", "pack", "check", pack, "--json"]
    return msgspec.json.decode(subprocess.run(command, check=True, capture_output=True).stdout)


if __name__ == "__main__":
    freeze(Path(__file__).parent / sys.argv[1])
