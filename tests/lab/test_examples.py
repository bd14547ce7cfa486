import os
import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, *arguments):
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    command = [sys.executable, "-X", "utf8", EXAMPLES / name, *arguments]
    return subprocess.check_output(command, encoding="utf-8", env=direct, timeout=240)


def test_the_example_bot_beats_an_easy_one():
    assert "over (home), winners: [0]" in run("write_a_bot.py")


def test_the_example_bot_plays_a_live_table_to_its_end(server):
    printed = run("join_a_table.py", server.url)
    code = re.search(r"/t/(\S+)", printed)[1]
    record = server.http.get(f"/api/tables/{code}/record").json()
    assert sum(entry.get("seat") == 0 for entry in record["inputs"]) > 10
    assert printed.splitlines()[-1] in ("Greedy won.", "Greedy lost.")


def test_finishing_the_round_can_only_help_the_second_player():
    usual, house, change = map(float, re.findall(r"([-+][\d.]+) points", run("house_rule.py", "10")))
    assert house - usual == change <= 0
