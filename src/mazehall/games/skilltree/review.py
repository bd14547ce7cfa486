"""Figures of a game, for simulations."""

from __future__ import annotations

from mazehall.games.skilltree.cards import BANDS
from mazehall.games.skilltree.state import State

BEST_WEAPONS = 4


def figures(state: State) -> dict[str, float]:
    heroes = state.heroes
    figures = {
        "turns_per_figure": state.turns_played / len(heroes),
        "top_level": max(hero.level for hero in heroes),
        "duels": sum(hero.tally.duels for hero in heroes) / 2,
        **{
            deed: sum(getattr(hero.tally, deed) for hero in heroes)
            for deed in ("deaths", "monsters", "quests")
        },
    }
    figures |= _of_the_cards(state)
    if state.outcome:
        winners, reason = state.outcome
        figures["won_by_bet"] = reason != "duel"
        for tree in sorted({player.trees[0] for player in state.players if player.trees}):
            seats = [
                seat for seat, player in enumerate(state.players) if player.trees and player.trees[0] == tree
            ]
            figures[f"wins_with_{tree}"] = sum(seat in winners for seat in seats) / len(seats)
    return {name: float(value) for name, value in figures.items()}


def _of_the_cards(state: State) -> dict[str, float]:
    totals, weapons = state.totals, state.cards.weapons
    well_armed = [hero.weapon >= len(weapons) - BEST_WEAPONS for hero in state.heroes]
    figures = {"share_with_a_best_weapon": sum(well_armed) / len(well_armed)}
    figures |= {f"weapon_{rank}_bought": rank in totals.weapons_bought for rank in range(1, len(weapons))}
    if totals.monster_fights:
        figures["share_of_monster_fights_lost"] = totals.monster_fights_lost / totals.monster_fights
    if state.quests_drawn:
        figures["share_of_bosses_in_quests"] = totals.bosses / state.quests_drawn
    for band in range(BANDS):
        opponents = {monster.bands[band] for monster in state.cards.monsters}
        figures[f"opponents_in_band_{band + 1}"] = len(opponents)
    return figures
