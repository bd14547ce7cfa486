"""Draw a map: waypoints one by one, each followed by a direction."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from mazehall.engine import Action, Json
from mazehall.games.skilltree.actions import ANOTHER, PASS, Accept, Another, Choose, Say
from mazehall.games.skilltree.cards import DIRECTIONS, Text
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.party import SAY, Guess, PartyQuest, matches, near_misses, typed
from mazehall.games.skilltree.state import Ask, Revealed, State, Viewer

COMPASS = tuple(Choose(direction) for direction in DIRECTIONS)


class Leg(Struct, frozen=True):
    """A waypoint or a direction that was found, and by whom."""

    secret: Text | str
    finders: tuple[int, ...]


class TreasureMap(PartyQuest, frozen=True):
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
        play.push(cls(hero, card, tuple(route)))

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
        play.tell("guessed", seat=seat, said=None)
        return play.update(guesses=(*self.guesses, guess))

    def close_leg(self, play: Play) -> None:
        finders = tuple(guess.seat for guess in self.guesses if guess.right)
        found = (*self.found, Leg(self.secret, finders))
        play.tell("leg", secret=self.secret, finders=finders)
        if finders and len(found) < len(self.route):
            return play.update(found=found, guesses=())
        play.revealed = Revealed("map", (), found, self.guesses)
        self.conclude(play, solved=bool(finders))
        if finders:
            best = {play.players[seat].hero: seat for seat in _best_guessers(found)}
            play.push(*(Chest(hero, seat) for hero, seat in best.items()))
        return None

    def show(self, view: Json, state: State, viewer: Viewer) -> None:
        """Each guesser can score a waypoint, so those guesses stay between them and the performer."""
        performer = state.heroes[self.hero].leader
        knows = viewer.among(performer)
        guesses = [
            guess
            if knows or not self.at_waypoint
            else Guess(guess.seat, guess.said if guess.seat == viewer.seat else None)
            for guess in self.guesses
        ]
        view["quest"] = {
            **self.heading(state),
            "secret": self.secret if knows else None,
            "legs": len(self.route),
            "found": self.found,
            "guesses": guesses,
        }


def _best_guessers(found: tuple[Leg, ...]) -> list[int]:
    """By waypoints, and then by directions."""

    def score(seat: int) -> list[int]:
        return [sum(seat in leg.finders for leg in found[first::2]) for first in (0, 1)]

    seats = sorted({seat for leg in found for seat in leg.finders})
    return [seat for seat in seats if score(seat) == max(map(score, seats))]
