"""The arena: up to three throws, keeping any dice, for the best combination on the card's ladder."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import abilities, effects, events
from mazehall.games.skilltree.actions import PASS, Rethrow, TakeDice, Use
from mazehall.games.skilltree.cards import Ability
from mazehall.games.skilltree.chest import Chest
from mazehall.games.skilltree.dice import Dice, Die, Side, ranked
from mazehall.games.skilltree.faces import ArenaFace
from mazehall.games.skilltree.fight import side_of
from mazehall.games.skilltree.growth import gain_levels
from mazehall.games.skilltree.ladder import Rung, best_rung
from mazehall.games.skilltree.play import Play
from mazehall.games.skilltree.quests.common import Quest
from mazehall.games.skilltree.revealed import LastThrow, Revealed
from mazehall.games.skilltree.shown import ArenaView, View
from mazehall.games.skilltree.state import Ask, Cast, State

THROWS = 3
NOBODY = Side(None, 1, 1, ())


@cache
def _rethrows(count: int) -> tuple[Rethrow, ...]:
    return tuple(Rethrow(keep) for kept in range(count) for keep in combinations(range(count), kept))


def on_own_dice(ability: Ability) -> list[effects.Effect]:
    return [effect for effect in ability.effects if effect.do in effects.OWN_DICE]


class Arena(Quest, frozen=True):
    """Only the player knows what they are aiming for, so lasting abilities are offered, never automatic."""

    #: In the order of their ids.
    dice: Dice = ()
    throw: int = 0
    lasting: tuple[Cast, ...] = ()
    used: tuple[Cast, ...] = ()
    passed: tuple[int, ...] = ()

    @classmethod
    def begin(cls, play: Play, hero: int, card: int) -> None:
        auras = tuple(Cast(seat, slot) for seat in play.members(hero) for slot in play.players[seat].auras)
        play.push(cls(hero, card, lasting=auras))

    def run(self, play: Play) -> Ask | None:
        quest, (leader, *mates) = play.cards.quests[self.card], play.members(self.hero)
        if not self.throw:
            return play.ask(
                "arena_dice", leader, [TakeDice(d4, quest.count - d4) for d4 in range(quest.count + 1)]
            )
        if play.switches.arena_ends_at_top and self.rung(quest.ladder) == len(quest.ladder) - 1:
            self.end(play)
            return None
        own = [*(_rethrows(quest.count) if self.throw < THROWS else ()), *self.uses(play, leader)]
        helping = [(s, (PASS, *uses)) for s in mates if s not in self.passed and (uses := self.uses(play, s))]
        if not own:
            if helping:
                return Ask("arena", tuple(helping))
            self.end(play)
            return None
        return Ask("arena", ((leader, (PASS, *own)), *helping), optional=tuple(mates))

    def rung(self, ladder: tuple[Rung, ...]) -> int | None:
        return best_rung(ladder, [die.value for die in self.dice])

    def side(self, play: Play) -> Side:
        return replace(side_of(play, self.hero), dice=ranked(self.dice))

    def uses(self, play: Play, seat: int) -> list[Use]:
        player, figure, side = play.players[seat], play.heroes[self.hero], self.side(play)
        uses = []
        for slot in player.learnt:
            ability, cast = player.abilities[slot], Cast(seat, slot)
            if cast in self.used or not effects.would_change(on_own_dice(ability), side, NOBODY):
                continue
            if ability.when and not effects.CONDITIONS[ability.when](side, NOBODY):
                continue
            if cast in self.lasting or (
                abilities.is_ready(figure, player, slot)
                and abilities.has_room(play, seat, ability, self.lasting)
            ):
                uses.append(Use(slot))
        return uses

    def answer(self, play: Play, seat: int, action: Action) -> None:
        match action:
            case TakeDice(d4, d6):
                self.throw_dice(
                    play, tuple(Die(n, sides, 0) for n, sides in enumerate([6] * d6 + [4] * d4)), ()
                )
            case Rethrow(keep):
                self.throw_dice(play, self.dice, keep)
            case Use(slot):
                self.use(play, Cast(seat, slot))
            case _ if seat == play.heroes[self.hero].leader:
                self.end(play)
            case _:
                play.update(passed=(*self.passed, seat))

    def throw_dice(self, play: Play, dice: Dice, keep: tuple[int, ...]) -> None:
        dice = tuple(
            die if die.id in keep else Die(die.id, die.sides, play.random.roll(die.sides)) for die in dice
        )
        play.update(dice=dice, throw=self.throw + 1, used=(), passed=())
        play.tell(events.ArenaThrown(self.hero, dice, keep))

    def use(self, play: Play, cast: Cast) -> None:
        ability, again = play.players[cast.seat].abilities[cast.ability], cast in self.lasting
        if not again:
            abilities.pay(play, cast.seat, cast.ability)
        side, _ = effects.act(on_own_dice(ability), self.side(play), NOBODY, play.random.roll)
        play.update(
            dice=tuple(sorted(side.dice, key=lambda die: die.id)),
            used=(*self.used, cast),
            lasting=self.lasting if again or ability.kind == "spell" else (*self.lasting, cast),
        )
        play.tell(events.Used(cast.seat, cast.ability, again, play.vitals(self.hero)))
        play.restore(self.hero, lp=sum(effect.amount for effect in ability.effects if effect.do == "heal"))
        abilities.act_on_heroes(play, ability.effects, self.hero, None)
        if not again:
            abilities.start_cooldown(play, cast.seat, cast.ability)

    def end(self, play: Play) -> None:
        ladder = play.cards.quests[self.card].ladder
        place = self.rung(ladder)
        play.revealed = Revealed("arena", (), LastThrow(self.dice, place))
        self.conclude(play, solved=place == len(ladder) - 1)
        if place is not None:
            _reward(play, self.hero, ladder[place])
        play.recover(self.hero)

    def show(self, view: View, state: State) -> View:
        rung = self.rung(state.cards.quests[self.card].ladder)
        quest = ArenaView(*self.heading(ArenaFace, state), self.dice, self.throw, rung, self.lasting)
        free = tuple([(cast.seat, cast.ability) for cast in self.lasting])
        return replace(view, quest=quest, prompt=replace(view.prompt, free=free))


def _reward(play: Play, hero: int, rung: Rung) -> None:
    if rung.reward == "chest":
        play.push(*[Chest(hero, play.heroes[hero].leader)] * rung.amount)
    elif rung.reward == "level":
        gain_levels(play, hero, rung.amount)
    else:
        play.give(hero, rung.reward, rung.amount)
