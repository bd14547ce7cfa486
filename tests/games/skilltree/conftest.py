from collections import deque

import pytest

from mazehall.engine import Stream


@pytest.fixture
def dice(monkeypatch):
    """`dice(6, 1)` decides the next dice to be rolled. When those run out, chance takes over again."""
    loaded, fair = deque(), Stream.roll
    monkeypatch.setattr(Stream, "roll", lambda self, sides: loaded.popleft() if loaded else fair(self, sides))
    return lambda *values: loaded.extend(values)
