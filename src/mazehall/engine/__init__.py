"""What every game is built on. Nothing here knows any one game."""

from mazehall.engine.bots import LEVELS, Bot, GameBot
from mazehall.engine.content import Content
from mazehall.engine.errors import IllegalAction
from mazehall.engine.events import Event, Private, events_in
from mazehall.engine.match import Match
from mazehall.engine.rng import Rng, Stream
from mazehall.engine.rules import Action, Edition, Json, Options, Result, Rules, Setup, Step
from mazehall.engine.sealed import Sealed
from mazehall.engine.views import part

__all__ = [
    "LEVELS",
    "Action",
    "Bot",
    "Content",
    "Edition",
    "Event",
    "GameBot",
    "IllegalAction",
    "Json",
    "Match",
    "Options",
    "Private",
    "Result",
    "Rng",
    "Rules",
    "Sealed",
    "Setup",
    "Step",
    "Stream",
    "events_in",
    "part",
]
