"""What one viewer may know: the table, what each frame of the stack shows, and then the viewer's secrets."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import part
from mazehall.games.skilltree import board
from mazehall.games.skilltree.cards import Cards, WordedAbility
from mazehall.games.skilltree.faces import HeldCard, held
from mazehall.games.skilltree.growth import gold_of, price_of
from mazehall.games.skilltree.play import frames_of
from mazehall.games.skilltree.shown import HeroView, Prompt, Skills, TreeView, View
from mazehall.games.skilltree.state import Hero, Options, Player, State, Viewer


def view(state: State, viewer: Viewer) -> View:
    shown = replace(_public(state), seat=viewer.seat)
    for frame in frames_of(state):
        shown = frame.confide(shown, state, viewer)
    return shown


@part
def _public(state: State) -> View:
    cards, players = state.cards, state.players
    shown = View(
        edition=state.options.edition,
        win_level=state.options.win_level,
        board=state.board,
        weapons=cards.weapons,
        own_trees=cards.own_trees,
        trees=tuple(
            [_tree(cards, player.trees, player.abilities) if player.trees else None for player in players]
        ),
        skills=tuple(map(_skills, players)),
        heroes=tuple(
            [_hero(hero, players[hero.seats[0]].trees, cards, state.options) for hero in state.heroes]
        ),
        hands=tuple([_hand(cards, hero.monsters, hero.quests) for hero in state.heroes]),
        prompt=Prompt(state.ask.name, tuple(state.ask.waiting), state.left_ms),
        revealed=state.revealed,
        hush=state.hush,
    )
    for frame in frames_of(state):
        shown = frame.show(shown, state)
    return shown


@part
def _tree(cards: Cards, trees: tuple[str, str], abilities: tuple[WordedAbility, ...]) -> TreeView:
    own = tuple([tree for tree in cards.own_trees if tree.id in trees])
    return TreeView(*trees, cards.classes[trees[0]][trees[1]], abilities, own)


def _skills(player: Player) -> Skills:
    return Skills(player.hero, player.learnt, player.cooldowns, player.auras, player.automatic)


@part
def _hero(hero: Hero, trees: tuple[str, str] | None, cards: Cards, options: Options) -> HeroView:
    """A team goes by the class of its first seat."""
    return HeroView(
        seats=hero.seats,
        level=hero.level,
        lp=hero.lp,
        mp=hero.mp,
        class_name=cards.classes[trees[0]][trees[1]] if trees else None,
        max_mp=hero.max_mp,
        leader=hero.leader,
        homeland=board.HOMELANDS[hero.homeland],
        space=hero.space,
        homebound=hero.homebound,
        weapon=hero.weapon,
        gold=gold_of(cards, hero),
        half_price=hero.half_price,
        prices=tuple([price_of(cards, hero, weapon) for weapon in range(len(cards.weapons))]),
        tally=hero.tally,
        can_win=hero.can_win(options),
    )


@part
def _hand(cards: Cards, monsters: tuple[int, ...], quests: tuple[int, ...]) -> tuple[HeldCard, ...]:
    return (*[held(cards.monsters[n]) for n in monsters], *[held(cards.quests[n]) for n in quests])
