"""What every game is built on. Nothing here knows any one game."""

from mazehall.engine.bots import LEVELS, Bot
from mazehall.engine.content import Content
from mazehall.engine.errors import IllegalAction
from mazehall.engine.events import Event, private, public
from mazehall.engine.match import Match
from mazehall.engine.rng import Rng, Stream
from mazehall.engine.rules import Action, Json, Mark, Options, Preset, Result, Rules, Step
from mazehall.engine.sealed import Sealed
from mazehall.engine.setup import Setup

__all__ = [
    "LEVELS",
    "Action",
    "Bot",
    "Content",
    "Event",
    "IllegalAction",
    "Json",
    "Mark",
    "Match",
    "Options",
    "Preset",
    "Result",
    "Rng",
    "Rules",
    "Sealed",
    "Setup",
    "Step",
    "Stream",
    "private",
    "public",
]
