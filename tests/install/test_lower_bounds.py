"""Mazehall runs on the oldest versions that `pyproject.toml` allows."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[2]
LOWEST = ROOT / "requirements/lowest.txt"
#: Something from each dependency that serving a table does not need.
TOUR = """
import distributed, psycopg, pywebpush
import mazehall
from mazehall.cli.app import run

for command in (
    "serve --help",
    "pack template escape -o cards.xlsx --language fr",
    "pack check cards.xlsx",
    "tournament labyrinth --bots easy,normal --games 2 --option cards=1 --workers 1",
    "print labyrinth-travel -o travel.pdf",
):
    assert run(command.split()) == 0, command
environment = mazehall.env("labyrinth", render_mode="rgb_array")
environment.reset(seed=1)
assert environment.render().any()
"""


def test_the_lowest_pins_are_the_lower_bounds():
    """If this fails, run `scripts/pin`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]

    def versions(lines):
        return {
            (need.name, Version(min(need.specifier, key=str).version)) for need in map(Requirement, lines)
        }

    bounds = versions(line for group in groups for line in group)
    assert bounds - versions(LOWEST.read_text().splitlines()) == set()


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="the oldest packages are built for Python 3.11")
def test_the_oldest_allowed_packages_serve_print_and_draw(start_server, tmp_path, monkeypatch):
    uv, python = [sys.executable, "-m", "uv", "--quiet"], tmp_path / "venv/bin/python"
    subprocess.run([*uv, "venv", "--python", sys.executable, tmp_path / "venv"], check=True)
    subprocess.run([*uv, "pip", "install", "--python", python, "-r", LOWEST], check=True)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "src"))
    subprocess.run([python, "-c", TOUR], cwd=tmp_path, check=True)
    server = start_server(command=[python, "-m", "mazehall"])
    socket = server.table(people=2, start=True).join(0)
    assert socket.act(socket.until(lambda s: s.legal).legal[0])["type"] == "ack"
    assert server.http.get("/api/qr?url=a").status_code == 200
    assert server.metrics()["mazehall_tables"] == 1
