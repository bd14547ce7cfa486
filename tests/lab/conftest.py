import sys

import pytest

from mazehall.cli.app import run


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs the command line in this process, and returns what it printed."""
    monkeypatch.setattr(sys, "path", [*sys.path])

    def succeed(*arguments):
        status, printed = run([*map(str, arguments)]), capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return succeed


@pytest.fixture
def refusal(capsys, command):
    """The one line with which a command is refused."""

    def fail(*arguments):
        status, printed = run([*map(str, arguments)]), capsys.readouterr()
        assert (status, printed.out, printed.err.count("\n")) == (2, "", 1)
        return printed.err

    return fail
