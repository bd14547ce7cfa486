"""Draw a map: waypoints one by one, each followed by a direction, and last the aim."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import ANOTHER, PASS, Accept, Another, Choose, Say
from mazehall.games.skilltree.cards import DIRECTIONS, Text
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.faces import MapFace
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.common import with_quest
from mazehall.games.skilltree.quests.party import SAY, Performance, matches, near_misses, typed
from mazehall.games.skilltree.revealed import Guess, Leg, Revealed
from mazehall.games.skilltree.shown import MapView, View
from mazehall.games.skilltree.state import Ask, State, Viewer

COMPASS = tuple(Choose(direction) for direction in DIRECTIONS)


class TreasureMap(Performance, frozen=True):
    #: Waypoints and directions by turns.
    route: tuple[Text | str, ...]
    found: tuple[Leg, ...] = ()
    guesses: tuple[Guess, ...] = ()

    @classmethod
    def begin(cls, play: Play, hero: int, card: int) -> None:
        landmarks = play.cards.landmarks[play.heroes[hero].homeland]
        route: list[Text | str] = []
        for waypoint in play.cards.quests[card].waypoints:
            route += [waypoint.place or landmarks[waypoint.landmark - 1], waypoint.direction]
        aim = play.cards.quests[card].aim
        play.push(cls(hero, card, (*route, aim) if aim else tuple(route)))

    @property
    def secret(self) -> Text | str:
        return self.route[len(self.found)]

    @property
    def at_waypoint(self) -> bool:
        return len(self.found) % 2 == 0

    def run(self, play: Play) -> Ask | None:
        if self.has_lost_its_people(play):
            self.pass_over(play)
            return None
        performer, guessers = self.performer(play), self.still_to_guess(play, self.guesses)
        if guessers and (self.at_waypoint or not any(guess.right for guess in self.guesses)):
            guessing = (PASS, SAY) if self.at_waypoint else (PASS, *COMPASS)
            own = (performer, (PASS,) if self.found or self.guesses else (PASS, ANOTHER))
            return Ask("perform", (own, *((seat, guessing) for seat in guessers)), optional=(performer,))
        if self.at_waypoint and (judging := near_misses(self.guesses)):
            return Ask("judge", ((performer, (PASS, *judging)),))
        self.close_leg(play)
        return None

    def answer(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Another):
            return self.pass_over(play)
        if isinstance(action, Accept):
            judged = [replace(g, right=True) if n == action.guess else g for n, g in enumerate(self.guesses)]
            return play.update(guesses=tuple(judged))
        if seat == self.performer(play):
            return self.close_leg(play)
        guess = Guess(seat, None)
        if isinstance(action, Say) and isinstance(self.secret, dict):
            guess = Guess(seat, typed(action), matches(action.text, self.secret.values()))
        elif isinstance(action, Choose):
            guess = Guess(seat, action.option, action.option == self.secret)
        play.tell(events.Guessed(seat, None))
        return play.update(guesses=(*self.guesses, guess))

    def close_leg(self, play: Play) -> None:
        finders = tuple(guess.seat for guess in self.guesses if guess.right)
        found = (*self.found, Leg(self.secret, finders))
        play.tell(events.LegClosed(self.secret, finders))
        if finders and len(found) < len(self.route):
            return play.update(found=found, guesses=())
        play.revealed = Revealed("map", (), found, self.guesses)
        self.conclude(play, solved=bool(finders))
        if finders:
            best = {play.players[seat].hero: seat for seat in _best_guessers(found)}
            play.push(*(Chest(hero, seat) for hero, seat in best.items()))
        return None

    def show(self, view: View, state: State) -> View:
        heading, guesses = self.heading(MapFace, state), self.guesses_known_to(None)
        return replace(view, quest=MapView(*heading, len(self.route), self.found, self.at_waypoint, guesses))

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        if viewer.among(self.performer(state)):
            return with_quest(view, secret=self.secret, guesses=self.guesses)
        return with_quest(view, guesses=self.guesses_known_to(viewer.seat))

    def guesses_known_to(self, seat: int | None) -> tuple[Guess, ...]:
        """Each guesser can score a waypoint, so those guesses stay between them and the performer."""
        if not self.at_waypoint:
            return self.guesses
        return tuple(
            [Guess(guess.seat, guess.said if guess.seat == seat else None) for guess in self.guesses]
        )


def _best_guessers(found: tuple[Leg, ...]) -> list[int]:
    """By waypoints, and then by directions."""

    def score(seat: int) -> list[int]:
        return [sum(seat in leg.finders for leg in found[first::2]) for first in (0, 1)]

    seats = sorted({seat for leg in found for seat in leg.finders})
    return [seat for seat in seats if score(seat) == max(map(score, seats))]
