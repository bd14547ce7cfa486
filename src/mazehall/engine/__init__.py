"""What every game is built on. Nothing here knows any one game."""

from mazehall.engine.bots import LEVELS, Bot
from mazehall.engine.content import Content
from mazehall.engine.errors import IllegalAction
from mazehall.engine.events import Event, private, public
from mazehall.engine.match import Match
from mazehall.engine.rng import Rng, Stream
from mazehall.engine.rules import Action, Json, Options, Result, Rules, Setup, Step
from mazehall.engine.sealed import Sealed

__all__ = [
    "LEVELS",
    "Action",
    "Bot",
    "Content",
    "Event",
    "IllegalAction",
    "Json",
    "Match",
    "Options",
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
