"""A game that one seat cannot tell from the real one: other decks, bets, and secrets of a quest."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from mazehall.engine import Sealed, Stream
from mazehall.games.skilltree import battle, duel
from mazehall.games.skilltree import bets as betting
from mazehall.games.skilltree.cards import DIRECTIONS, Text
from mazehall.games.skilltree.fight import Fight
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.charade import Charade
from mazehall.games.skilltree.quests.clues import pose_among
from mazehall.games.skilltree.quests.lock import Lock, all_codes, feedback, wagers_on
from mazehall.games.skilltree.quests.mind import MindReading
from mazehall.games.skilltree.quests.party import matches, near_misses
from mazehall.games.skilltree.quests.riddle import Riddle
from mazehall.games.skilltree.quests.treasure_map import TreasureMap
from mazehall.games.skilltree.revealed import Guess
from mazehall.games.skilltree.state import Deck, State, Underway
from mazehall.games.skilltree.trees import SLOTS

T = TypeVar("T")
Betting = battle.Battle | duel.Duel | Lock


def imagine(state: State, viewer: int | None, random: Stream) -> State:
    """Discards are shuffled back in, since some were passed over unseen and nobody may look through them."""
    monsters, quests = (
        Deck(random.shuffled(sorted(deck.cards + deck.discards))) for deck in (state.monsters, state.quests)
    )
    state = replace(state, monsters=monsters, quests=quests, rolls=())
    stack = [_with_other_secret(frame, state, viewer, random) for frame in state.stack]
    for place, frame in enumerate(stack):
        if isinstance(frame, Betting):
            stack[place : place + 2] = _with_other_bets(
                frame, stack[place + 1 : place + 2], state, viewer, random
            )
    state = replace(state, stack=tuple(stack))
    # The guesses that are there to judge may now be others.
    return replace(state, ask=Play(state).run()) if state.ask.name == "judge" else state


def _until(draw: Callable[[], T], fits: Callable[[T], object]) -> T:
    """The real secret always fits, so this ends."""
    while not fits(drawn := draw()):
        pass
    return drawn


# Bets


def _with_other_bets(
    frame: Betting, above: Sequence[Underway], state: State, viewer: int | None, random: Stream
) -> list[Underway]:
    """A bet also says whether its hero may step into the fight, which shows only once they are asked."""
    play, bets = Play(state), frame.bets
    fight = above[0] if above and isinstance(above[0], Fight) else None
    stepped_in = _seen_in(fight, state) if fight else set()

    def helps(hero: int, stake: betting.Stake) -> bool:
        return bool(betting.helpers(play, Sealed((hero,), (stake,))))

    def is_bold(hero: int) -> bool:
        is_able = betting.can_step_in(play, hero, isinstance(frame, duel.Duel))
        return hero in stepped_in or (is_able and not isinstance(frame, Lock))

    if isinstance(frame, Lock):
        wagers = wagers_on(state.cards.quests[frame.card].tries)
    else:
        wagers = duel.WAGERS if isinstance(frame, duel.Duel) else battle.WAGERS
    for hero in bets.ready:
        if viewer not in state.heroes[hero].seats:
            stakes = betting.stakes(play, wagers, is_bold(hero))
            fitting = [stake for stake in stakes if helps(hero, stake)] if hero in stepped_in else stakes
            bets = bets.choose(hero, random.pick(fitting))
    if fight:
        above = [_with_helpers(fight, betting.helpers(play, bets), state, play)]
    return [replace(frame, bets=bets), *above]


def _seen_in(fight: Fight, state: State) -> set[int]:
    """The heroes who are seen to have a say in a fight."""
    asked = state.ask.waiting if state.ask.name == "spell" else []
    seats = (*asked, *fight.stood_back, *(cast.seat for cast in fight.helped))
    return {state.players[seat].hero for seat in seats}


def _with_helpers(fight: Fight, helpers: tuple[int, ...], state: State, play: Play) -> Fight:
    """The round of spells goes on from the same seat, and all since the last spell have passed."""
    order = Fight.between(play, fight.kind, fight.sides, helpers).order
    began = (order.index(fight.used[-1][0]) + 1) % len(order) if fight.used else 0
    asked = order.index(state.ask.waiting[0]) if state.ask.name == "spell" else began
    return replace(fight, order=order, asked=asked, passes=(asked - began) % len(order))


# Quests


def _with_other_secret(frame: Underway, state: State, viewer: int | None, random: Stream) -> Underway:
    match frame:
        case Lock() if frame.code and viewer != frame.setter:
            return replace(frame, code=_code(frame, state, random))
        case MindReading() if frame.secret is not None and viewer != frame.answerer:
            return replace(frame, secret=_answer(frame, state, random))
        case Charade() if viewer != frame.performer(state):
            return replace(frame, secret=_mimed(frame, state, random))
        case TreasureMap() if viewer != frame.performer(state):
            return _until(
                lambda: _other_map(frame, state, viewer, random),
                lambda other: state.ask.name != "judge" or near_misses(other.guesses),
            )
        case Riddle():
            return _other_riddle(frame, state, random)
    return frame


def _code(lock: Lock, state: State, random: Stream) -> tuple[int, ...]:
    codes, stars_repeat = all_codes(state.cards.quests[lock.card].dice), state.options.switches.stars_repeat
    return _until(
        lambda: random.pick(codes).dice,
        lambda code: all(
            feedback(code, tried.dice, stars_repeat) == (tried.hearts, tried.stars, tried.clocks)
            for tried in lock.tries
        ),
    )


def _was_said(guesses: Sequence[Guess], text: Text) -> bool:
    return any(isinstance(guess.said, str) and matches(guess.said, text.values()) for guess in guesses)


def _answer(mind: MindReading, state: State, random: Stream) -> str:
    """A person may have typed anything. One of the card's answers for bots stands in, or else a number."""
    names = [answer.name for answer in state.cards.quests[mind.card].answers]
    if left := [name for name in names if not _was_said(mind.guesses, name)]:
        return random.pick(left)["en"]
    return _until(lambda: str(random.below(1000)), lambda word: not _was_said(mind.guesses, {"en": word}))


def _mimed(charade: Charade, state: State, random: Stream) -> int:
    if charade.of_a_skill(state.cards):
        pointed = [guess.said for guess in charade.guesses]
        return random.pick([slot for slot in range(SLOTS) if slot not in pointed])
    monsters, symbol = state.cards.monsters, state.cards.quests[charade.card].symbol
    family = [card for card in state.monsters.cards if symbol in ("", monsters[card].symbol)]
    return _until(
        lambda: random.pick(family or state.monsters.cards),
        lambda card: not _was_said(charade.guesses, monsters[card].name),
    )


def _other_map(real: TreasureMap, state: State, viewer: int | None, random: Stream) -> TreasureMap:
    """Guesses at a waypoint are secret too, and nobody knows yet whether their own was right."""
    cards = state.cards
    places = [*cards.landmarks[state.heroes[real.hero].homeland]]
    places += [waypoint.place for quest in cards.quests for waypoint in quest.waypoints if waypoint.place]
    route = [leg.secret for leg in real.found]
    if not real.at_waypoint:
        tried = [guess.said for guess in real.guesses]
        route.append(random.pick([direction for direction in DIRECTIONS if direction not in tried]))
    while len(route) < len(real.route):
        route.append(random.pick(DIRECTIONS) if len(route) % 2 else random.pick(places))
    other = replace(real, route=tuple(route))
    if not isinstance(place := other.secret, dict):
        return other
    guesses = []
    for guess in real.guesses:
        said = guess.said if guess.seat == viewer else random.pick([place, random.pick(places)])["en"]
        guesses.append(Guess(guess.seat, said, isinstance(said, str) and matches(said, place.values())))
    return replace(other, guesses=tuple(guesses))


def _other_riddle(riddle: Riddle, state: State, random: Stream) -> Riddle:
    """Any answer that would have given the clues so far."""
    quest, choices = state.cards.quests[riddle.card], riddle.puzzle.choices
    left = [place for place in range(len(choices)) if place not in riddle.wrong]
    told = riddle.puzzle.clues[: len(riddle.wrong) + 1]
    puzzle = _until(
        lambda: pose_among(state.cards, quest, choices, random.pick(left), random),
        lambda other: other.clues[: len(told)] == told,
    )
    return replace(riddle, puzzle=puzzle)
