"""The table of the tutorial: a short game in which the first walks are known."""

from mazehall.engine import Preset

TUTORIAL = Preset(players=2, seed=1)
