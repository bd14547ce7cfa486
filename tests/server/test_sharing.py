"""`mazehall serve --share`, always with a stand-in for the tunnel program."""

import os
import re
import shlex
import signal
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest

from mazehall.cli.errors import Mistake
from mazehall.cli.tunnel import Tunnel, address_in, command_for
from tests.support.server import PATIENCE, eventually
from tests.support.ways_out import Shared, visitor


def password_in(link):
    return parse_qs(urlsplit(link).fragment)["password"][0]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_visitors_can_only_join_and_the_tunnel_ends_with_the_server(start_server, tmp_path):
    shared = Shared(start_server, tmp_path, "--rate-limits", "on")
    assert shared.tunnel["arguments"] == ["tunnel", "--no-autoupdate", "--url", shared.server.url]
    assert "Anyone on the internet" in shared.said
    assert "passes through cloudflared" in shared.said
    assert "▄" in shared.said
    password = password_in(shared.host_link)
    assert len(password) >= 22
    with visitor(shared.url) as client:
        site = client.get("/api/site", headers={"host": "localhost"})
        assert (site.json()["share_url"], site.json()["networks"]) == (shared.url, None)
        assert password not in site.text
        assert client.get("/metrics").status_code == 404
        for path, wanted in {"/api/tables": {"game": "labyrinth"}, "/api/workshops": {"title": "A"}}.items():
            assert client.post(path, json=wanted).status_code == 403
            assert client.post(path, json=wanted | {"password": password}).status_code == 201
        code = shared.server.table(password=password).code
        assert client.post(f"/api/tables/{code}/seats", json={"name": "Ana"}).status_code == 201

        # A visitor's mistakes count against their own address, and not against the host's.
        assert any(client.get("/api/tables/BABA-BABA-BABA").status_code == 429 for _ in range(400))
        assert shared.server.http.get("/api/tables/BABA-BABA-BABA").status_code == 404
    shared.server.process.send_signal(signal.SIGINT)
    assert shared.server.process.wait(PATIENCE) == 0
    assert is_gone(shared.tunnel["pid"])
    assert not re.search("has stopped|Traceback", shared.server.log)


def test_a_tunnel_of_ones_own_that_dies_is_reported_and_the_tables_stay(start_server, tmp_path):
    flags = ["--tunnel", "burrow 'two words' --url http://127.0.0.1:{port}", "--password", "sésame & co"]
    shared = Shared(start_server, tmp_path, *flags, name="burrow")
    assert shared.tunnel["arguments"] == ["two words", "--url", shared.server.url]
    assert password_in(shared.host_link) == "sésame & co"
    assert not shared.server.http.get("/api/site").json()["host_only"]
    table = shared.server.table(people=1, password="sésame & co")
    os.kill(shared.tunnel["pid"], signal.SIGKILL)
    eventually(lambda: "the public link no longer works: burrow ended with status 137" in shared.server.log)
    table.start()


def test_a_killed_server_leaves_no_tunnel_open(start_server, tmp_path):
    flags = ["--tunnel", "burrow --url {url}", "--public-url", "https://games.test/"]
    shared = Shared(start_server, tmp_path, *flags, name="burrow")
    assert shared.url == "https://games.test"
    eventually(lambda: (tmp_path / "run.json").exists() and (tmp_path / "run.json").read_text())
    shared.server.kill()
    eventually(lambda: is_gone(shared.tunnel["pid"]))


def test_a_script_that_will_not_stop_is_ended_with_its_children():
    with Tunnel(["sh", "-c", "trap '' TERM; sleep 100 & echo https://child.test:$!; wait"]) as tunnel:
        child = int(tunnel.address().rpartition(":")[2])
    eventually(lambda: is_gone(child))
    assert tunnel.wait_for_failure() is None


def test_a_tunnel_that_fails_or_stays_silent_says_so():
    failure = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    with (
        Tunnel(["sh", "-c", f"echo {shlex.quote(failure)} >&2; exit 1"]) as tunnel,
        pytest.raises(Mistake, match=f"sh ended with status 1.*{re.escape(failure)}"),
    ):
        tunnel.address()
    with Tunnel(["sleep", "100"]) as tunnel, pytest.raises(Mistake, match=r"no https:// address.*public-url"):
        tunnel.address(patience=0.01)


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("12:00 INF |  https://a-b-c.trycloudflare.com       |\n", "https://a-b-c.trycloudflare.com"),
        ("1f2e.lhr.life tunneled with tls termination, https://1f2e.lhr.life\r\n", "https://1f2e.lhr.life"),
        ("\x1b[32mForwarding from https://x.example\x1b[0m\n", "https://x.example"),
        ('{"url":"https://x.example:8443/"}', "https://x.example:8443"),
        ("Terms (https://www.cloudflare.com/website-terms/), and so on\n", None),
        ("Follow https://news.example/us, or see https://admin.localhost.run/\n", None),
        ("INF Requesting new quick Tunnel on trycloudflare.com...\n", None),
        ("Forwarding to http://127.0.0.1:8000\n", None),
    ],
)
def test_the_public_address_is_told_from_other_links(line, address):
    assert address_in(line) == address


@pytest.mark.parametrize(
    ("command", "complaint"), [("", "needs a command"), ("a 'b", "closing quotation"), ("./none", "'./none'")]
)
def test_a_bad_command_is_named(command, complaint):
    with pytest.raises(Mistake, match=complaint):
        command_for(command, "http://127.0.0.1:1", 1)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [([], "brew install cloudflared"), (["--public-url", "https://games.test"], "drop --public-url")],
)
def test_sharing_that_cannot_work_ends_with_advice(tmp_path, flags, complaint):
    serve = [sys.executable, "-m", "mazehall", "serve", "--share", "--host", "127.0.0.1", "--port", "0"]
    nothing_installed = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    ended = subprocess.run([*serve, *flags], env=nothing_installed, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert complaint in ended.stderr
