"""Before the first turn: forming teams, picking trees and laying markers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace

from mazehall.engine import IllegalAction, Setup, part
from mazehall.games.skilltree import board, events
from mazehall.games.skilltree.actions import Lay, Pick
from mazehall.games.skilltree.cards import MIMED, PARTY, Cards, WordedAbility
from mazehall.games.skilltree.growth import Learning
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import View
from mazehall.games.skilltree.state import Ask, Deck, Hero, Options, Player, State, Viewer
from mazehall.games.skilltree.trees import EXCLUSIVE
from mazehall.games.skilltree.turn import Turn

MOST_ALONE = 4
USUAL_TEAM = 3
HOMELANDS_OF = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}


def count_figures(players: int, teams: int) -> int:
    if teams == 1:
        raise ValueError("Bad option: `teams` is 2, 3 or 4, or 0 to let the game decide.")
    if players > MOST_ALONE:
        return teams or -(-players // USUAL_TEAM)
    if teams not in (0, players):
        raise ValueError(f"Bad option: `teams` are formed from {MOST_ALONE + 1} players.")
    return players


def homelands_of(figures: int, options: Options) -> tuple[int, ...]:
    if len(set(options.figures)) < len(options.figures):
        raise ValueError("Bad option: `figures` names a figure twice.")
    if not options.figures and not options.switches.named_figures:
        return HOMELANDS_OF[figures]
    return tuple(board.FIGURES[name] for name in dict.fromkeys([*options.figures, *board.FIGURES]))[:figures]


def set_table(setup: Setup, cards: Cards) -> Play:
    options: Options = setup.options
    figures = count_figures(setup.players, options.teams)
    heroes = tuple(
        Hero(tuple(range(hero, setup.players, figures)), homeland, board.castle(homeland), leader=hero)
        for hero, homeland in enumerate(homelands_of(figures, options))
    )
    players = tuple(Player(seat % figures) for seat in range(setup.players))
    left_out = quests_left_out(options)
    random = setup.rng.stream()
    monsters = Deck(random.shuffled(range(len(cards.monsters))))
    quests = Deck(random.shuffled(n for n, quest in enumerate(cards.quests) if quest.kind not in left_out))
    stack = (Turn(random.below(figures)), Learning(), Laying(_share_out(heroes)), Picking())
    return Play(State(options, cards, random.rng(), board.PRINTED, heroes, players, monsters, quests, stack))


def quests_left_out(options: Options) -> Collection[str]:
    return PARTY if not options.party_quests else () if options.mime else MIMED


def trees_on_offer(cards: Cards, options: Options) -> tuple[str, ...]:
    return tuple(tree for tree in cards.tree_ids if options.exclusive_trees or tree not in EXCLUSIVE)


def take_trees(play: Play, seat: int, primary: str, secondary: str) -> None:
    play.change_player(seat, trees=(primary, secondary), abilities=play.cards.interleaved(primary, secondary))


@lru_cache(maxsize=64)
def _picks(trees: tuple[str, ...]) -> tuple[Pick, ...]:
    return tuple(Pick(primary, secondary) for primary in trees for secondary in trees)


@part
def _on_offer(
    cards: Cards, options: Options
) -> tuple[dict[str, tuple[WordedAbility, ...]], dict[str, dict[str, str]]]:
    """Each tree's abilities, and each pair's class."""
    trees = trees_on_offer(cards, options)
    classes = {one: {other: cards.classes[one][other] for other in trees} for one in trees}
    return {tree: cards.worded_trees[tree] for tree in trees}, classes


class Picking(Frame, frozen=True):
    """Everyone picks at once: first come, first served, and people before bots."""

    def run(self, play: Play) -> Ask | None:
        waiting = [seat for seat, player in enumerate(play.players) if not player.trees]
        if not waiting:
            play.pop()
            return None
        people = [seat for seat in waiting if seat not in play.bots]
        return Ask("pick", tuple((seat, self.free_picks(play, seat)) for seat in people or waiting))

    def free_picks(self, play: Play, seat: int) -> tuple[Pick, ...]:
        in_teams = len(play.players) > len(play.heroes)
        team = play.players[seat].hero
        taken = [
            rival.trees for rival in play.players if rival.trees and (rival.hero == team or not in_teams)
        ]
        primaries, secondaries = [pair[0] for pair in taken], [pair[1] for pair in taken]
        picks = _picks(trees_on_offer(play.cards, play.options))
        return tuple([p for p in picks if p.primary not in primaries and p.secondary not in secondaries])

    def default(self, play: Play, offered: tuple[Pick, ...]) -> Pick:  # type: ignore[override]
        return play.random.pick(offered)

    def answer(self, play: Play, seat: int, action: Pick) -> None:
        take_trees(play, seat, action.primary, action.secondary)
        play.tell(events.Picked(seat, play.cards.classes[action.primary][action.secondary]))

    def show(self, view: View, state: State) -> View:
        catalogue, classes = _on_offer(state.cards, state.options)
        return replace(view, catalogue=catalogue, prompt=replace(view.prompt, classes=classes))


Job = tuple[int, board.Path]


def _share_out(heroes: tuple[Hero, ...]) -> tuple[Job, ...]:
    own = [(index, board.empty_spaces(hero.homeland)) for index, hero in enumerate(heroes)]
    taken = [hero.homeland for hero in heroes]
    unused = [board.empty_spaces(homeland) for homeland in range(4) if homeland not in taken]
    if len(heroes) == 2:
        return (*own, *enumerate(unused))
    if len(heroes) == 3:
        return (*own, *((hero, unused[0][3 * hero : 3 * hero + 3]) for hero in range(3)))
    return tuple(own)


@lru_cache(maxsize=1024)
def _suggest(laid: tuple[str, ...], spaces: board.Path, layout: tuple[str, ...]) -> Lay:
    """A good layout, bent to the markers that are left."""
    homeland = board.homeland_of(spaces[0])
    left = board.supply(laid, homeland)
    markers: list[str] = []
    for space in spaces:
        wanted = layout[board.empty_spaces(homeland).index(space)]
        barred = markers[-1] if space == board.gate(homeland) + 2 else None
        markers.append(next(marker for marker in (wanted, *left) if left[marker] and marker != barred))
        left[markers[-1]] -= 1
    return Lay(tuple(markers))


class Laying(Frame, frozen=True):
    #: Who lays which spaces. Those who share a homeland share its markers, so they take turns.
    jobs: tuple[Job, ...]

    def open_jobs(self) -> dict[int, board.Path]:
        jobs: dict[int, board.Path] = {}
        begun: list[int] = []
        for hero, spaces in self.jobs:
            if board.homeland_of(spaces[0]) not in begun:
                jobs.setdefault(hero, spaces)
            begun.append(board.homeland_of(spaces[0]))
        return jobs

    def run(self, play: Play) -> Ask | None:
        if not self.jobs:
            play.pop()
            return None
        offers = []
        for hero, spaces in self.open_jobs().items():
            suggested = board.LAYOUTS[: play.switches.layouts]
            layouts = dict.fromkeys(_suggest(play.board, spaces, layout) for layout in suggested)
            offers.append((play.heroes[hero].leader, tuple(layouts)))
        return Ask("lay", tuple(offers))

    def answer(self, play: Play, seat: int, action: Lay) -> None:
        hero = play.players[seat].hero
        spaces = self.open_jobs()[hero]
        homeland = board.homeland_of(spaces[0])
        if len(action.markers) != len(spaces):
            raise IllegalAction("skilltree.refused.marker_count", count=len(spaces))
        if Counter(action.markers) - board.supply(play.board, homeland):
            raise IllegalAction("skilltree.refused.marker_supply")
        laid = dict(zip(spaces, action.markers, strict=True))
        on_ring = [marker for space, marker in laid.items() if space < board.RING]
        if len(set(on_ring)) < len(on_ring):
            raise IllegalAction("skilltree.refused.ring_markers")
        play.board = tuple(laid.get(space, marker) for space, marker in enumerate(play.board))
        play.update(jobs=tuple(job for job in self.jobs if job != (hero, spaces)))
        play.tell(events.Laid(seat, board.HOMELANDS[homeland]))

    def confide(self, view: View, state: State, viewer: Viewer) -> View:
        if state.ask.name != "lay" or viewer.seat is None:
            return view
        spaces = self.open_jobs().get(state.players[viewer.seat].hero)
        if not spaces:
            return view
        supply = board.supply(state.board, board.homeland_of(spaces[0]))
        return replace(view, prompt=replace(view.prompt, spaces=spaces, supply=dict(supply)))
