"""An installed Mazehall works far from its checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_pip_install_from_a_git_url_serves_the_page(start_server, tmp_path, monkeypatch):
    """pip builds the wheel, page and all, from the last commit."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    python = tmp_path / "venv/bin/python"
    quiet = {"check": True, "env": os.environ | {"PIP_DISABLE_PIP_VERSION_CHECK": "1"}}
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, f"git+{ROOT.as_uri()}"],
        **quiet,
    )
    (wheel,) = tmp_path.glob("mazehall-*.whl")
    pinned = ["-c", ROOT / "requirements/run.txt"]
    subprocess.run(
        [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", python, *pinned, wheel], **quiet
    )

    monkeypatch.chdir(tmp_path)
    server = start_server(command=[tmp_path / "venv/bin/mazehall"])
    script = re.search(r'src="\./(assets/[^"]+\.js)"', server.http.get("/").text)[1]
    assert "javascript" in server.http.get(f"/{script}").headers["content-type"]
    for game in server.http.get("/api/site").json()["games"]:
        assert server.table(game["id"], game["usual"], people=1, start=True).join(0).view
