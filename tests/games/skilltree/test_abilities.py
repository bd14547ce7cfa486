"""Each of the 220 abilities, used in a real game and checked against a second reading of its effects."""

import pytest

from mazehall.games.skilltree.cards import Cards
from mazehall.games.skilltree.pack import CARDS
from tests.games.skilltree.table import ROLL, ability, cooldowns, duel, hero, of, offered, table, told, use

TREES = CARDS.built_in_content.parsed(Cards).trees
ABILITIES = [
    pytest.param(a, id=f"{tree}-{a.name['en']}") for tree, abilities in TREES.items() for a in abilities
]
REROLLED = 2


class Fighter:
    """Dice are [value, faces], highest first."""

    def __init__(self, dice, lp, mp):
        self.dice, self.lp, self.mp, self.cd = dice, lp, mp, 4
        self.marks = {"shield": 0, "fury": 0, "thorns": 0, "wins_ties": False, "frozen": False}


def expect(verb, n, me, foe):
    paired = min(len(me.dice), len(foe.dice))
    mine, theirs = me.dice[:paired], foe.dice[:paired]
    can_rise, can_fall = [d for d in mine if d[0] < d[1]], [d for d in theirs if d[0] > 1]
    can_copy = [d for d in mine if d[0] < min(d[1], mine[0][0])]
    turns = {
        "raise_low": (can_rise[-1:], lambda v, faces: v + n),
        "raise_high": (can_rise[:1], lambda v, faces: v + n),
        "raise_all": (mine, lambda v, faces: v + n),
        "lower_low": (can_fall[-1:], lambda v, faces: v - n),
        "lower_high": (can_fall[:1], lambda v, faces: v - n),
        "lower_all": (theirs, lambda v, faces: v - n),
        "reroll_low": (mine[-1:], lambda v, faces: REROLLED),
        "reroll_all": (mine, lambda v, faces: REROLLED),
        "reroll_foe": (theirs[:1], lambda v, faces: REROLLED),
        "reroll_foes": (theirs, lambda v, faces: REROLLED),
        "flip_low": (mine[-1:], lambda v, faces: faces + 1 - v),
        "flip_foe": (theirs[:1], lambda v, faces: faces + 1 - v),
        "copy": (can_copy[-1:], lambda v, faces: mine[0][0]),
    }
    if verb in turns:
        for die in turns[verb][0]:
            die[0] = max(1, min(die[1], turns[verb][1](*die)))
    elif verb in ("add_d4", "add_d6"):
        me.dice.append([REROLLED, int(verb[-1])])
    elif verb == "remove":
        del foe.dice[0]
    elif verb == "swap":
        me.dice[paired - 1], foe.dice[0] = foe.dice[0], me.dice[paired - 1]
    elif verb in ("freeze", "freeze_foe", "win_ties"):
        (foe if verb == "freeze_foe" else me).marks["wins_ties" if verb == "win_ties" else "frozen"] = True
    elif verb in me.marks:
        me.marks[verb] += n
    else:
        assert verb in ("heal", "strike", "drain", "mana", "sap", "cool", "jam")
        me.lp = min(10, me.lp + n * (verb in ("heal", "drain")))
        foe.lp -= n * (verb in ("strike", "drain"))
        me.mp, foe.mp = me.mp + n * (verb == "mana"), foe.mp - n * (verb == "sap")
        me.cd, foe.cd = me.cd - n * (verb == "cool"), foe.cd + n * (verb == "jam")
    for fighter in (me, foe):
        fighter.dice.sort(key=lambda die: -die[0])


def check_in_a_duel(dice, tested):
    # A double, a top face, a one, 5 LP and two pairs lost of three: every condition holds.
    me, foe = Fighter([[6, 6], [1, 6], [1, 4]], 5, 6), Fighter([[5, 6], [4, 6], [3, 4]], 10, 10)
    dice(6, 1, 1, 5, 4, 3, *[REROLLED] * 9)
    waits = ability("strike", mp=0)
    figures = [hero(2, [tested], lp=5, mp=6), hero(2, [waits])]
    match = duel(table(*(figure | {"weapon": 3, "cooldowns": [0, 4]} for figure in figures)))
    match.play(0, use(0))

    me.lp, me.mp = me.lp - tested.lp, me.mp - tested.mp
    for effect in tested.effects:
        expect(effect.do, effect.amount, me, foe)
    fight = match.view(None)["fight"]
    for index, (expected, side) in enumerate(zip((me, foe), fight["sides"], strict=True)):
        assert sorted([die["value"], die["sides"]] for die in side["dice"]) == sorted(expected.dice)
        marks = side | {"frozen": any(die["frozen"] for die in side["dice"])}
        assert {mark: marks[mark] for mark in expected.marks} == expected.marks
        assert (*of(match, index, "lp", "mp"), cooldowns(match, index)[1]) == (
            expected.lp,
            expected.mp,
            expected.cd,
        )
    assert cooldowns(match)[0] == tested.cd
    assert len(fight["lasting"]) == (tested.kind != "spell")
    assert of(match, 0, "max_mp") == 10 - tested.mp * (tested.kind == "aura")


def check_on_the_road(dice, tested):
    amounts = {effect.do: effect.amount for effect in tested.effects}
    assert set(amounts) <= {"dash", "stride", "stroll"}
    match = table(hero(knows=[tested], space=1), hero(), board=dict.fromkeys(range(16), "cool"))
    match.play(0, use(0))
    assert of(match, 0, "space", "lp", "mp") == (1 + amounts.get("dash", 0), 10 - tested.lp, 10 - tested.mp)
    farthest = of(match, 0, "space") + 6 + amounts.get("stride", 0)
    dice(6)
    match.play(0, ROLL)
    stops = offered(match, 0, "go", "to") or [told(match, "walked")[0]["path"][-1]]
    assert stops == [farthest - short for short in range(amounts.get("stroll", 0) + 1)]


@pytest.mark.parametrize("tested", ABILITIES)
def test_an_ability_does_what_it_says(dice, tested):
    moves = tested.effects[0].do in ("dash", "stride", "stroll")
    (check_on_the_road if moves else check_in_a_duel)(dice, tested)


@pytest.mark.parametrize(
    ("effect", "throw", "losses"),
    [
        ("shield 1", (2, 1, 5, 4), [1, 0]),
        ("fury 2", (6, 1, 5, 4), [1, 3]),
        ("thorns 2", (2, 1, 5, 4), [2, 2]),
        ("win_ties", (5, 4, 5, 4), [0, 2]),
    ],
)
def test_shields_and_their_like_change_what_a_throw_costs(dice, effect, throw, losses):
    dice(*throw)
    match = duel(table(hero(knows=[ability(effect)], weapon=2), hero(weapon=2)))
    match.play(0, use(0))
    assert told(match, "clashed")[0]["losses"] == losses


@pytest.mark.parametrize("when", ["hurt", "double", "top", "one", "behind"])
def test_an_ability_waits_for_its_condition(dice, when):
    dice(5, 2, 4, 3)
    match = duel(
        table(hero(knows=[ability("strike", when=when), ability("strike")], weapon=2, lp=6), hero(weapon=2))
    )
    assert offered(match, 0, "use", "ability") == [1]
