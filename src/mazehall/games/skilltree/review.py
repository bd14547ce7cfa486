"""Figures of a game, for simulations."""

from __future__ import annotations

from mazehall.games.skilltree.state import State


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
    if state.outcome:
        winners, reason = state.outcome
        figures["won_by_bet"] = reason != "duel"
        for tree in sorted({player.trees[0] for player in state.players if player.trees}):
            seats = [
                seat for seat, player in enumerate(state.players) if player.trees and player.trees[0] == tree
            ]
            figures[f"wins_with_{tree}"] = sum(seat in winners for seat in seats) / len(seats)
    return {name: float(value) for name, value in figures.items()}
