"""Whatever a release offered or stored still works. The folders beside this file are never changed."""

import json
import lzma
from pathlib import Path

import pytest

import mazehall
from tests.promises.freeze import cards_in, shown
from tests.promises.surface import surface
from tests.support.server import Table
from tests.support.workshop import Workshop

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.txt"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def kept(release):
    return json.loads(lzma.decompress((release / "kept.json.xz").read_bytes()))


def as_then(now, then):
    """`now` without the keys that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_nothing_public_has_gone(release):
    promised = (release / "surface.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(set(promised) - set(surface())) == []


def test_every_record_loads_to_the_game_that_it_was(release):
    for game in kept(release)["games"]:
        record = game.pop("record")
        assert as_then(shown(mazehall.load(record)), game) == game, record["game"]


def test_every_pack_reads_as_it_did_and_can_be_played(release):
    for name, cards in kept(release)["packs"].items():
        # Release 0.1.0 named only the game.
        pack = release / (name if "." in name else f"{name}.xlsx")
        assert as_then(cards_in(pack), cards) == cards
        assert mazehall.new(pack.stem, pack=pack).to_act


def test_the_database_opens_whole(release, start_server, tmp_path):
    (tmp_path / "old.db").write_bytes(lzma.decompress((release / "database.db.xz").read_bytes()))
    server, then = start_server("--keep-days", "0", database=tmp_path / "old.db"), kept(release)
    for old in then["tables"]:
        table = Table(server, old["code"], old["host"])
        table.tokens = old["tokens"]
        socket = table.join(0, host=True)
        assert as_then(socket.view, old["view"]) == old["view"]
        assert socket.info["host"]
        assert table.join(old["last"]["seat"]).act({}, id=old["last"]["id"])["type"] == "ack"
    record = server.http.get(f"/api/tables/{then['finished']['code']}/record").json()
    assert shown(mazehall.load(record)) == shown(mazehall.load(then["finished"]["record"]))
    assert "A note to keep." in Workshop(server, existing=then["workshop"]).get("debrief.csv").text
