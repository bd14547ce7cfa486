from msgspec.structs import replace

from mazehall.games.skilltree.actions import FREE, Bet
from mazehall.games.skilltree.quests.charade import Charade
from mazehall.games.skilltree.quests.lock import Lock, all_codes
from mazehall.games.skilltree.quests.mind import MindReading
from mazehall.games.skilltree.quests.party import Guess
from mazehall.games.skilltree.quests.riddle import Riddle
from mazehall.games.skilltree.quests.treasure_map import TreasureMap
from mazehall.games.skilltree.revealed import Answer, OfTree
from mazehall.games.skilltree.state import Deck
from tests.conformance.driver import Profile


def disguise(state, viewer, chance):
    def shuffled(deck):
        return Deck(tuple(chance.sample(deck.cards, len(deck.cards))), deck.discards)

    stack = tuple(disguise_frame(frame, state, viewer, chance) for frame in state.stack)
    return replace(state, monsters=shuffled(state.monsters), quests=shuffled(state.quests), stack=stack)


def disguise_frame(frame, state, viewer, chance):
    if hasattr(frame, "bets"):
        for hero, bet in frame.bets.reveal().items():
            if viewer not in state.heroes[hero].seats:
                other = Bet(chance.randint(1, 2), getattr(bet, "side", None), chance.random() < 0.5)
                frame = replace(frame, bets=frame.bets.choose(hero, other))
    if isinstance(frame, Lock) and frame.code and viewer != frame.setter:
        return replace(frame, code=chance.choice(all_codes(state.cards.quests[frame.card].dice)).dice)
    if isinstance(frame, MindReading) and frame.secret and viewer != frame.answerer:
        return replace(frame, secret="something else")
    if isinstance(frame, Charade) and viewer != state.heroes[frame.hero].leader:
        return replace(frame, secret=chance.randrange(20))
    if isinstance(frame, Riddle):
        puzzle, told = frame.puzzle, len(frame.wrong) + 1
        right = chance.choice([place for place in range(len(puzzle.choices)) if place not in frame.wrong])
        clues = (*puzzle.clues[:told], *[OfTree("other")] * (len(puzzle.clues) - told))
        return replace(
            frame, puzzle=replace(puzzle, right=right, clues=clues, answer=Answer({"en": "other"}))
        )
    if isinstance(frame, TreasureMap) and viewer != state.heroes[frame.hero].leader:
        route = tuple({"en": "elsewhere"} if isinstance(leg, dict) else "up" for leg in frame.route)
        hidden = frame.at_waypoint
        guesses = tuple(
            Guess(g.seat, "other") if hidden and g.said and g.seat != viewer else g for g in frame.guesses
        )
        return replace(frame, route=route, guesses=guesses)
    return frame


HEROES = [
    {"trees": ["storm", "light"], "abilities": [0, 1, 2, 3, 4], "weapon": 2},
    {"trees": ["shadow", "conjuration"], "abilities": [0, 1, 3, 4, 7], "weapon": 1},
    {"trees": ["voodoo", "cosmos"], "abilities": [0, 1, 3, 7]},
]
QUESTS = ["lock", "map", "mind", "mime_skill", "arena", "draw_monster", "boss", "mime_monster"]
#: Every hero's first walks end on quest spaces.
POSITION = {"heroes": HEROES, "quests": QUESTS, "rolls": [2, 2, 2, 3, 3, 3, 2, 2, 2]}

PROFILES = [
    Profile(
        "skilltree",
        [
            {"players": 2, "options": {"win_level": 4, "time_limit": 20}},
            {"players": 3, "options": {"win_level": 6}, "position": POSITION},
            {"players": 5, "options": {"win_level": 3, "duel_bets": "chest", "teams": 3}},
            {"players": 3, "options": {"win_level": 6, "time_limit": 20, "edition": 2}, "position": POSITION},
        ],
        disguise,
        checked_steps=70,
        signals=[{"type": "automatic", "on": False}, {"type": "automatic", "on": True}],
        free_input=FREE,
    )
]
