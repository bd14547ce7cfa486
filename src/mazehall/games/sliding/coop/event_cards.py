"""An event card's course: drawing all that it will do, and playing it."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Event, Stream
from mazehall.games.sliding.board import Place
from mazehall.games.sliding.coop.deck import HINDRANCES
from mazehall.games.sliding.coop.effects import strike, take_aim
from mazehall.games.sliding.coop.events import EventPlayed, Scared, Stolen
from mazehall.games.sliding.coop.state import COLOURS, Aim, Colour, Coop, EventTally, Threat
from mazehall.games.sliding.shifting import GATES, GRID

#: What these touch depends on the goblins, and on the portals that goblins empty.
_FOLLOW_GOBLINS = ("whirl", "ambush", "raid")


class Omen(Struct, frozen=True, omit_defaults=True):
    """A threat, as the team sees it."""

    kind: str
    portal: Colour | None
    cells: tuple[Place, ...]
    #: The goblins that steal in this event.
    thieves: tuple[Colour, ...] = ()
    #: It keeps the active player from acting freely while a goblin is out.
    hinders: bool = False


def draw_event(game: Coop, random: Stream, drawn: Threat | None = None) -> Threat:
    """Each effect takes aim at what those before it leave. Of a card `drawn` already, all that can stays."""
    card = game.event_cards.card(game.event_deck[0])
    aims: list[Aim] = []
    foreseen: list[Event] = []
    for index, effect in enumerate(card.effects):
        stays = drawn.aims[index] if drawn and effect.verb not in _FOLLOW_GOBLINS else None
        aims.append(stays or take_aim(game, effect, random))
        game = strike(game, aims[-1], foreseen)
    thieves = tuple(COLOURS.index(event.portal) for event in foreseen if isinstance(event, Stolen))
    portals = [*thieves, *(portal for aim in aims for portal in aim.portals)]
    hinders = any(game.goblins) and any(effect.verb in HINDRANCES for effect in card.effects)
    return Threat(card.id, portals[0] if portals else None, tuple(aims), thieves, hinders)


def play_event(game: Coop, threat: Threat, random: Stream, events: list[Event]) -> Coop:
    told: list[Event] = []
    after, tally = _take_effect(game, threat, random, told), game.tally
    events += told
    thefts = len(after.stolen) - len(game.stolen)
    frightened = any(isinstance(event, Scared) for event in told)
    idle = _in_sight(after) == _in_sight(game)
    counts = tally.played + 1, tally.frightened + frightened, tally.idle + idle, tally.thefts + thefts
    return replace(after, tally=EventTally(*counts))


def _in_sight(game: Coop) -> object:
    return game.maze.tiles, game.maze.pawns, game.portals, game.goblins, game.has_slid, game.has_moved


def _take_effect(game: Coop, threat: Threat, random: Stream, events: list[Event]) -> Coop:
    """A mess goes under the deck; a trouble is shuffled back in."""
    card, omen = game.event_cards.card(threat.kind), omen_of(threat)
    events.append(EventPlayed(game.turn, card.id, omen.portal, omen.cells))
    deck = (*game.event_deck[1:], card.id)
    if card.is_mess:
        game = replace(game, event_deck=deck, buried=min(game.buried + 1, len(deck)))
    else:
        game = replace(game, event_deck=random.shuffled(deck), buried=0)
    for aim in threat.aims:
        game = strike(game, aim, events)
    return game


def omen_of(threat: Threat) -> Omen:
    lines = [cell for aim in threat.aims for gate in aim.gates for cell in GRID.line(*GATES[gate])]
    cells = dict.fromkeys([*lines, *(cell for aim in threat.aims for cell in aim.cells)])
    portal = None if threat.portal is None else COLOURS[threat.portal]
    thieves = tuple(COLOURS[thief] for thief in threat.thieves)
    return Omen(threat.kind, portal, GRID.path(cells), thieves, threat.hinders)
