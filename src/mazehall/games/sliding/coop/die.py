"""The maze's part of a turn: the die, and the tickets that can answer it."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Event
from mazehall.games.sliding.coop.event_cards import draw_event, play_event
from mazehall.games.sliding.coop.events import Rolled
from mazehall.games.sliding.coop.portals import goblin_acts
from mazehall.games.sliding.coop.state import COLOURS, Colour, Coop, Face, Threat

FACES: tuple[Face, ...] = (*COLOURS, "event", "event")


def roll(game: Coop, events: list[Event]) -> Coop:
    random = game.rng.stream()
    face = random.below(len(FACES))
    events.append(Rolled(game.turn, FACES[face]))
    threat = Threat("event") if FACES[face] == "event" else _goblin_threat(game, face)
    return go_on(replace(game, face=face, threat=threat, rng=random.rng()), events, after=None)


def _goblin_threat(game: Coop, face: int) -> Threat:
    """If the rolled colour's portal is closed, the goblin of the next open colour acts."""
    portal = next(p % 4 for p in range(face, face + 4) if game.portals[p % 4] is not None)
    return Threat("theft" if game.goblins[portal] else "goblin", portal)


def scarable(game: Coop) -> list[int]:
    """The goblins that blue's ticket could send home."""
    seat = game.holder("blue")
    if seat is None or not any(game.goblins):
        return []
    reach = game.maze.reach(game.maze.pawns[seat])
    return [portal for portal, cell in enumerate(game.portals) if game.goblins[portal] and cell in reach]


def go_on(game: Coop, events: list[Event], after: Colour | None) -> Coop:
    """Ask the next holder who has a say, in the order blue, purple, yellow; then let the threat happen."""
    threat = game.threat
    assert threat is not None
    if threat.aims:
        return _go_on_with_card(game, threat, events, after)
    if threat.kind == "theft" and threat.portal is not None:
        if not game.goblins[threat.portal]:
            threat = Threat("goblin", threat.portal)
            game = replace(game, threat=threat)
        elif after is None and threat.portal in scarable(game):
            return replace(game, asking="blue")
    if after in (None, "blue") and _wants_asking(game, "purple", threat.kind == "theft"):
        return replace(game, asking="purple")
    if threat.portal is not None:
        return replace(goblin_acts(game, threat.portal, events), asking=None)
    random = game.rng.stream()
    threat = draw_event(game, random)
    game = replace(game, threat=threat, rng=random.rng())
    if _wants_asking(game, "yellow", threat.portal is not None or threat.hinders):
        return replace(game, asking="yellow")
    return _go_on_with_card(game, threat, events, "yellow")


def _go_on_with_card(game: Coop, threat: Threat, events: list[Event], after: Colour | None) -> Coop:
    """An event that yellow has let pass may be a theft, which blue could still prevent."""
    if after == "yellow" and (thieves := [thief for thief in threat.thieves if thief in scarable(game)]):
        return replace(game, threat=replace(threat, portal=thieves[0]), asking="blue")
    random = game.rng.stream()
    return replace(play_event(game, threat, random, events), asking=None, rng=random.rng())


def go_on_after_scare(game: Coop, events: list[Event]) -> Coop:
    """With a goblin sent home, an event's effects may fall otherwise."""
    if game.threat and game.threat.aims:
        random = game.rng.stream()
        game = replace(game, threat=draw_event(game, random, game.threat), rng=random.rng())
    return go_on(game, events, after="blue")


def _wants_asking(game: Coop, colour: Colour, danger: bool) -> bool:
    seat = game.holder(colour)
    return seat is not None and not game.doomed and (danger or seat not in game.quiet)
