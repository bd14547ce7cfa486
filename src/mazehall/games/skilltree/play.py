"""The working copy of a state during one step, and the bookkeeping that every rule shares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, cast

from msgspec.structs import replace

from mazehall.engine import Action, Event, Step
from mazehall.games.skilltree import board, events, time_limit
from mazehall.games.skilltree.shown import View
from mazehall.games.skilltree.state import MAX_LP, Ask, Deck, PromptName, State, Underway, Viewer
from mazehall.games.skilltree.trees import SLOTS

RETURN_WEAKENED = 5


class Frame(Underway, frozen=True):
    """One level of the stack. The top one runs."""

    def run(self, play: Play) -> Ask | None:
        """Either move the game on, or change nothing and ask."""
        raise NotImplementedError

    def answer(self, play: Play, seat: int, action: Any) -> None:
        """Take an action that `run` offered."""
        raise NotImplementedError

    def default(self, play: Play, offered: tuple[Action, ...]) -> Action:
        return offered[0]

    def bars_deals(self) -> bool:
        """Whether cards and gold must wait until this is over."""
        return False

    def interrupt(self, play: Play) -> None:
        """For the bottom frame: push whatever has to come before the top one goes on."""

    def widen(self, play: Play, ask: Ask) -> Ask:
        """For the bottom frame: the prompt, with what may be done at any time."""
        return ask

    def show(self, view: View, state: State) -> View:
        """The view with what everyone may know of this frame."""
        return view

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        """The view, once every frame is shown, with what only this viewer may know."""
        return view


def frames_of(state: State) -> tuple[Frame, ...]:
    return cast("tuple[Frame, ...]", state.stack)


class Play:
    def __init__(self, state: State) -> None:
        self.options, self.cards, self.bots = state.options, state.cards, state.bots
        self.random = state.rng.stream()
        self.heroes, self.players = list(state.heroes), list(state.players)
        self.stack = list(frames_of(state))
        self.board, self.turns, self.rolls = state.board, state.turns, state.rolls
        self.decks = {"monster": state.monsters, "quest": state.quests}
        self.revealed, self.outcome, self.quests_drawn = state.revealed, state.outcome, state.quests_drawn
        self.switches, self.totals = state.options.switches, state.totals
        self.events: list[Event] = []
        #: Clocks that were won in the middle of a rule, as the fields of a `Cooling`.
        self.clocks_won: list[tuple[int, int, tuple[tuple[int, int], ...], bool]] = []

    def run(self) -> Ask:
        """Play on until somebody has a real choice."""
        while not self.outcome:
            if self.clocks_won:
                self.stack[0].interrupt(self)
            if ask := self.stack[-1].run(self):
                return self.stack[0].widen(self, ask)
        return Ask("over", ())

    def finish(self) -> Step[State]:
        ask = self.run()
        grace_ms = time_limit.grace_ms(self.events)
        limit = time_limit.limit_ms(self.options.time_limit, ask.name)
        state = State(
            self.options,
            self.cards,
            self.random.rng(),
            self.board,
            tuple(self.heroes),
            tuple(self.players),
            self.decks["monster"],
            self.decks["quest"],
            tuple(self.stack),
            ask,
            self.bots,
            self.turns,
            self.quests_drawn,
            self.rolls,
            self.revealed,
            self.outcome,
            grace_ms,
            limit + grace_ms if limit and not self.outcome else None,
            self.totals,
        )
        return state, self.events

    def tell(self, event: Event) -> None:
        self.events.append(event)

    # The stack

    def push(self, *frames: Frame) -> None:
        """The frames run in the order given."""
        self.stack += reversed(frames)

    def pop(self) -> None:
        self.stack.pop()

    def update(self, **changes: Any) -> None:
        self.stack[-1] = replace(self.stack[-1], **changes)

    def ask(self, name: PromptName, seat: int, actions: Sequence[Action]) -> Ask | None:
        """Ask only if there is a choice. A single action is taken at once."""
        if len(actions) > 1:
            return Ask(name, ((seat, tuple(actions)),))
        self.stack[-1].answer(self, seat, actions[0])
        return None

    # Heroes

    def change(self, hero: int, **changes: Any) -> None:
        self.heroes[hero] = replace(self.heroes[hero], **changes)

    def change_player(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def count(self, hero: int, deed: str) -> None:
        tally = self.heroes[hero].tally
        self.change(hero, tally=replace(tally, **{deed: getattr(tally, deed) + 1}))

    def add_up(self, **more: Any) -> None:
        sums = {name: getattr(self.totals, name) + value for name, value in more.items()}
        self.totals = replace(self.totals, **sums)

    def others(self, hero: int) -> list[int]:
        """Clockwise."""
        return [(hero + step) % len(self.heroes) for step in range(1, len(self.heroes))]

    def members(self, hero: int) -> tuple[int, ...]:
        """The seats of a figure, its leader first."""
        seats = self.heroes[hero].seats
        first = seats.index(self.heroes[hero].leader)
        return seats[first:] + seats[:first]

    def can_win(self, hero: int) -> bool:
        return self.heroes[hero].can_win(self.options)

    def vitals(self, hero: int) -> events.Vitals:
        return events.Vitals(hero, self.heroes[hero].lp, self.heroes[hero].mp)

    def is_cooling(self, hero: int) -> bool:
        return any(any(self.players[seat].cooldowns) for seat in self.heroes[hero].seats)

    def shift_cooldowns(self, hero: int, by: int) -> None:
        """Changes the CD of every ability that has one."""
        for seat in self.heroes[hero].seats:
            if any(cooldowns := self.players[seat].cooldowns):
                self.change_player(seat, cooldowns=tuple([cd and max(0, cd + by) for cd in cooldowns]))

    def cool(self, hero: int, clocks: int, asks: bool = True) -> None:
        """What "−N CD" does anywhere but on the CD space. Unless it `asks`, the suggestion is taken."""
        if not self.switches.clocks_in_all:
            return self.shift_cooldowns(hero, -clocks)
        seats = self.heroes[hero].seats
        cooling = [
            (seat, slot) for seat in seats for slot, cd in enumerate(self.players[seat].cooldowns) if cd
        ]
        return self.clocks_won.append((hero, clocks, tuple(cooling), asks))

    def cool_all(self, hero: int, by: int) -> None:
        if self.is_cooling(hero):
            self.shift_cooldowns(hero, -by)
            self.tell(events.Restored(hero, 0, 0, by, self.vitals(hero)))

    def restore(self, hero: int, lp: int = 0, mp: int = 0, cool: int = 0, asks: bool = True) -> None:
        figure = self.heroes[hero]
        lp, mp = min(lp, MAX_LP - figure.lp), min(mp, figure.max_mp - figure.mp)
        cool = cool if cool and self.is_cooling(hero) else 0
        if lp or mp or cool:
            self.change(hero, lp=figure.lp + lp, mp=figure.mp + mp)
            if cool:
                self.cool(hero, cool, asks)
            self.tell(events.Restored(hero, lp, mp, cool, self.vitals(hero)))

    def give(self, hero: int, gift: str, amount: int) -> None:
        self.restore(hero, amount * (gift == "lp"), amount * (gift == "mp"), amount * (gift == "cool"))

    def recover(self, hero: int) -> None:
        """What the weapon gives back after a fight, encounter, duel or arena."""
        weapon = self.cards.weapons[self.heroes[hero].weapon]
        self.restore(hero, weapon.lp, weapon.mp, weapon.cool)

    def hurt(self, hero: int, amount: int) -> None:
        amount = min(amount, self.heroes[hero].lp)
        self.change(hero, lp=self.heroes[hero].lp - amount)
        self.tell(events.Hurt(hero, amount, self.vitals(hero)))
        if not self.heroes[hero].lp:
            self.die(hero)

    def die(self, hero: int) -> None:
        figure = self.heroes[hero]
        home = board.castle(figure.homeland)
        if self.can_win(hero):
            self.change(hero, lp=RETURN_WEAKENED, mp=min(RETURN_WEAKENED, figure.max_mp))
            self.cool(hero, RETURN_WEAKENED)
        else:
            self.change(hero, lp=MAX_LP, mp=figure.max_mp)
            for seat in figure.seats:
                self.change_player(seat, cooldowns=(0,) * SLOTS)
        self.change(hero, space=home, homebound=False)
        self.count(hero, "deaths")
        self.tell(events.Died(hero, (figure.space, home), self.vitals(hero)))

    def move(self, hero: int, path: board.Path, how: type[events.Walked | events.Jumped]) -> None:
        homebound = board.is_homebound(path[-2], path[-1], self.heroes[hero].homeland)
        self.change(hero, space=path[-1], homebound=homebound)
        self.tell(how(hero, path))

    def taken_spaces(self, hero: int) -> list[int]:
        return [other.space for index, other in enumerate(self.heroes) if index != hero]

    # Cards

    def draw(self, name: str, playable: Callable[[int], bool] = lambda _: True) -> int | None:
        """The first playable card. Those passed over are discarded, and an empty deck is rebuilt."""
        deck = self.decks[name]
        for rebuilt in (False, True):
            if rebuilt:
                deck = Deck(self.random.shuffled(deck.discards + deck.cards))
            for place, card in enumerate(deck.cards):
                if playable(card):
                    self.decks[name] = Deck(deck.cards[place + 1 :], deck.discards + deck.cards[:place])
                    return card
        return None

    def discard(self, name: str, *cards: int) -> None:
        deck = self.decks[name]
        self.decks[name] = Deck(deck.cards, deck.discards + cards)

    def keep(self, hero: int, name: str, card: int) -> None:
        figure = self.heroes[hero]
        if name == "monster":
            self.change(hero, monsters=(*figure.monsters, card))
        else:
            self.change(hero, quests=(*figure.quests, card))
