"""What Windows and macOS do differently, imitated here."""

import asyncio
import io
import mimetypes
import resource
import socket
import sys

import pytest
from starlette.requests import Request

import mazehall
from mazehall.cli.app import run
from mazehall.cli.database import open_or_explain
from mazehall.cli.listening import allow_many_sockets, listen
from mazehall.server.assets import CONTENT_TYPES, send_asset
from mazehall.server.pages import PAGE
from tests.support.games import games_with


def windows_pipe(monkeypatch, encoding="cp1252"):
    """Returns a function that reads what has been printed."""
    pipe = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", pipe)
    return lambda: pipe.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize("game", games_with("artist"))
def test_every_game_prints_into_a_windows_pipe(monkeypatch, game, encoding):
    match = mazehall.new(game, seed=1)
    usual, printed = str(match), windows_pipe(monkeypatch, encoding)
    print(match, end="")
    assert [*map(len, printed().splitlines())] == [*map(len, usual.splitlines())]
    assert printed().count("?") == usual.count("?")


def test_a_piped_board_still_shows_its_corridors(monkeypatch):
    position = {"board": ["┌─┬─┐", "├┼┤└┘", "─────", "│││││", "└─┴─┘"], "pawns": [[0, 1], [3, 3]]}
    printed = windows_pipe(monkeypatch)
    print(mazehall.new("labyrinth-travel", players=2, position=position))
    assert printed().splitlines()[2:7] == [
        "0   r-----0---T---------7",
        "1   >----+----<    L----J",
        "2 -------------------------",
        "3   |    |    |    |1   |",
        "4   L---------^---------J",
    ]


def test_an_environment_renders_into_a_windows_pipe(monkeypatch):
    environment, printed = mazehall.env("labyrinth", render_mode="human"), windows_pipe(monkeypatch)
    environment.reset(seed=1)
    environment.render()
    assert "r--" in printed()


def test_a_command_prints_any_name_into_a_windows_pipe(monkeypatch, tmp_path):
    open_or_explain(database := str(tmp_path / "hall.db")).dispose()
    printed = windows_pipe(monkeypatch)
    assert run(["backup", str(tmp_path / "Łukasz.db"), "--database", database]) == 0
    assert "?ukasz.db" in printed()


def test_the_pages_files_keep_their_types_whatever_the_registry_says(monkeypatch):
    folder = PAGE / "assets"
    samples = {file.suffix: file.relative_to(folder) for file in folder.rglob("*.*")}
    mimetypes.guess_type("loads the system's types")
    for suffix in samples:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/x-wrong")
    assert mimetypes.guess_type("page.js")[0] == "text/x-wrong"
    served = {}
    for suffix, file in samples.items():
        request = Request({"type": "http", "headers": [], "path_params": {"name": file.as_posix()}})
        served[suffix] = asyncio.run(send_asset(request)).headers["content-type"]
    assert served.items() <= CONTENT_TYPES.items()
    assert served[".js"].startswith("text/javascript")
    assert served[".css"].startswith("text/css")


INFINITE = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("limits", "kernel_allows", "expected"),
    [
        ((256, INFINITE), 10240, 10240),
        ((256, INFINITE), 122880, 65536),
        ((50000, INFINITE), 61440, 50000),
        ((1024, 524288), 1 << 20, 524288),
        ((1024, 4096), 1 << 20, 4096),
    ],
)
def test_the_limit_on_open_files_rises_as_far_as_the_system_allows(
    monkeypatch, limits, kernel_allows, expected
):
    now = list(limits)

    def set_limits(_, wanted):
        if not 0 <= wanted[0] <= kernel_allows:
            raise ValueError("current limit exceeds maximum limit")
        now[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(now))
    monkeypatch.setattr(resource, "setrlimit", set_limits)
    allow_many_sockets()
    assert now == [expected, limits[1]]


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6_loopback(), reason="this machine has no IPv6")
def test_listening_on_all_of_ipv6_serves_the_ipv4_that_it_advertises():
    four, six = listen("::", 0)
    with four, six:
        for listener, address in ((four, "127.0.0.1"), (six, "::1")):
            with socket.create_connection((address, four.getsockname()[1]), 5):
                accepted, client = listener.accept()
                accepted.close()
                assert client[0] == address
