"""Setting up Skilltree positions in a line or two."""

import msgspec
from msgspec.structs import replace

import mazehall
from mazehall.games.skilltree.battle import Battle
from mazehall.games.skilltree.cards import Ability, Band, Quest
from mazehall.games.skilltree.duel import Duel
from mazehall.games.skilltree.effects import Effect
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.deck import QuestDraw
from mazehall.games.skilltree.state import Deck

ROLL, END, PASS = {"type": "roll"}, {"type": "end"}, {"type": "pass"}
WORDS = {"en": "Test", "fr": "Essai"}


def ability(*effects, kind="spell", mp=1, cd=1, lp=0, when=None):
    terms = [[*effect.split(), 1] for effect in effects]
    doing = tuple(Effect(term[0], int(term[1])) for term in terms)
    return Ability(WORDS, "", kind, mp, cd, lp, 0, when, doing).worded()


OUT_OF_REACH = ability("strike", mp=99)


def hero(level=1, knows=(), **fields):
    """A figure that knows only the given abilities, in its first slots. The rest cost too much to use."""
    return {"level": max(level, len(knows)), "knows": knows, **fields}


def table(*heroes, players=None, marker="mp3", board=None, **options):
    """Seat 0 is about to roll. Every empty space holds `marker`, unless `board` says otherwise."""
    standings = [{"trees": ["storm", "light"], "abilities": list(range(h["level"]))} for h in heroes]
    match = mazehall.new("skilltree", players or len(heroes), 1, options, {"heroes": standings})

    def arrange(play):
        for index, given in enumerate(heroes):
            play.change(index, **{k: v for k, v in given.items() if k not in ("knows", "cooldowns")})
            for seat in play.heroes[index].seats:
                play.change_player(
                    seat,
                    abilities=(*given["knows"], *[OUT_OF_REACH] * 20)[:20],
                    cooldowns=(*given.get("cooldowns", ()), *[0] * 20)[:20],
                )
        printed = [space % 4 in (0, 3) if space < 16 else space % 8 == 0 for space in range(48)]
        laid = [kept if fixed else marker for kept, fixed in zip(play.board, printed, strict=True)]
        play.board = tuple((board or {}).get(space, laid[space]) for space in range(48))
        play.decks["quest"] = Deck(())

    return stage(match, arrange)


def stage(match, change):
    play = Play(match.state)
    change(play)
    match.state, match.happened = play.finish()
    match.result = match.rules.result(match.state)
    return match


def add_quest(play, kind, gold=3, **fields):
    quest = msgspec.convert({"kind": kind, "name": WORDS, "story": WORDS, "gold": gold, **fields}, Quest)
    play.cards = replace(play.cards, quests=(*play.cards.quests, quest))
    return len(play.cards.quests) - 1


def stack_quest(match, kind, **fields):
    """Puts a new card at the bottom of the quest deck, which `table` leaves empty."""

    def add(play):
        play.decks["quest"] = Deck((*play.decks["quest"].cards, add_quest(play, kind, **fields)))

    return stage(match, add)


def quest(match, kind, **fields):
    return stage(stack_quest(match, kind, **fields), lambda play: play.push(QuestDraw(0)))


def monster(match, lp=1, faces=(6,)):
    def meet(play):
        beast = replace(play.cards.monsters[0], bands=(Band(lp, faces),) * 4)
        play.cards = replace(play.cards, monsters=(beast, *play.cards.monsters[1:]))
        Battle.begin(play, 0, "monster", 0)

    return stage(match, meet)


def fight(match, lp=1, faces=(6,)):
    """Against a monster, with nobody betting."""
    monster(match, lp, faces)
    for seat in match.to_act:
        match.play(seat, PASS)
    return match


def duel(match):
    return stage(match, lambda play: Duel.begin(play, 0, 1))


def of(match, index, *keys):
    values = [match.view(None)["heroes"][index][key] for key in keys]
    return values[0] if len(keys) == 1 else tuple(values)


def prompt(match):
    return match.view(None)["prompt"]["name"], match.to_act


def told(match, key):
    return [event["values"] for event in match.events(None) if event["key"] == key]


def shown_dice(match):
    return [[die["value"] for die in side["dice"]] for side in match.view(None)["fight"]["sides"]]


def cooldowns(match, seat=0):
    return match.view(None)["skills"][seat]["cooldowns"]


def offered(match, seat, kind, key):
    return [action[key] for action in match.legal(seat) if action["type"] == kind]


def use(slot, **side):
    return {"type": "use", "ability": slot, **side}


def bet(on, **more):
    return {"type": "bet", "on": on, **more}


def choose(option):
    return {"type": "choose", "option": option}


def go(space):
    return {"type": "go", "to": space}


def say(text):
    return {"type": "say", "text": text}


def learn_all(match):
    while prompt(match)[0] == "learn":
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
