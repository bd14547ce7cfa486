"""The throws of any fight: dice, lasting abilities, a round of spells, and then the harm.

The frame below a `Fight` says what is at stake, and is handed the two sides as they end.
"""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import abilities, effects, events
from mazehall.games.skilltree.abilities import KINDS
from mazehall.games.skilltree.actions import PASS, STAND_BACK, StandBack, Use
from mazehall.games.skilltree.cards import Ability
from mazehall.games.skilltree.dice import Side, harm, leads, thrown, wounded
from mazehall.games.skilltree.effects import Sides
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import FightKind, View
from mazehall.games.skilltree.state import MAX_LP, Ask, Cast, State

#: From this throw on, abilities have no effect, so that every fight ends.
EXHAUSTED_AT = 20
SECOND_SIDE_IDS = 10
HELP_IN_A_FIGHT, HELP_IN_A_DUEL = 1, 2


def side_of(play: Play, hero: int) -> Side:
    figure = play.heroes[hero]
    return Side(
        hero, figure.lp, MAX_LP, play.cards.weapons[figure.weapon].dice, 2 if play.can_win(hero) else 1
    )


def leave_the_field(play: Play, sides: Sides) -> None:
    for side in sides:
        if side.hero is not None:
            (play.recover if side.lp else play.die)(side.hero)


class Fight(Frame, frozen=True):
    kind: FightKind
    sides: Sides
    #: The seats that are asked for spells: the active hero's, the opponent's, then bystanders clockwise.
    order: tuple[int, ...]
    lasting: tuple[Cast, ...]
    throw: int = 0
    #: The lasting abilities that have yet to act on this throw.
    pending: tuple[Cast, ...] = ()
    asked: int = 0
    passes: int = 0
    #: Each ability works once on a throw, so that no chain of them is endless.
    used: tuple[tuple[int, int], ...] = ()
    helped: tuple[Cast, ...] = ()
    stood_back: tuple[int, ...] = ()

    @classmethod
    def between(cls, play: Play, kind: FightKind, sides: Sides, helpers: tuple[int, ...] = ()) -> Fight:
        fighters = [(place, side.hero) for place, side in enumerate(sides) if side.hero is not None]
        order = tuple(
            seat for hero in (*(hero for _, hero in fighters), *helpers) for seat in play.members(hero)
        )
        auras = tuple(
            Cast(seat, slot, place)
            for place, hero in fighters
            for seat in play.members(hero)
            for slot in play.players[seat].auras
        )
        return cls(kind, sides, order, auras)

    def run(self, play: Play) -> Ask | None:
        if not (self.sides[0].lp and self.sides[1].lp):
            self.end(play)
            return None
        if not self.throw:
            self.throw_dice(play, self.sides)
            return None
        if self.throw < EXHAUSTED_AT:
            if self.pending:
                return self.next_lasting(play)
            for skipped in range(len(self.order) - self.passes):
                seat = self.order[(self.asked + skipped) % len(self.order)]
                if uses := self.uses(play, seat):
                    fighting = self.own_side(play, seat) is not None
                    ways_out = (PASS, STAND_BACK) if fighting else (STAND_BACK, PASS)
                    return Ask("spell", ((seat, (*ways_out, *uses)),))
        self.clash(play)
        return None

    def throw_dice(self, play: Play, sides: Sides) -> None:
        sides = thrown(sides[0], play.random.roll), thrown(sides[1], play.random.roll, SECOND_SIDE_IDS)

        def rank(cast: Cast) -> tuple[int, int]:
            return KINDS.index(_ability(play, cast).kind), self.order.index(cast.seat)

        pending = tuple(sorted(self.lasting, key=rank))
        play.update(sides=sides, throw=self.throw + 1, pending=pending, asked=0, passes=0, used=())
        play.tell(events.Thrown(self.throw + 1, sides, leads(*sides)))

    def clash(self, play: Play) -> None:
        losses = harm(*self.sides)
        sides = wounded(self.sides[0], losses[0]), wounded(self.sides[1], losses[1])
        _set_sides(play, sides)
        play.tell(events.Clashed(losses, sides))
        decided = self.kind == "encounter" and sides[0].lost != sides[1].lost
        if decided or not (sides[0].lp and sides[1].lp):
            replace(self, sides=sides).end(play)
        else:
            self.throw_dice(play, sides)

    def end(self, play: Play) -> None:
        play.pop()
        play.update(sides=self.sides, fought=True)

    # Abilities

    def facing(self, side: int) -> Sides:
        return self.sides[side], self.sides[1 - side]

    def own_side(self, play: Play | State, seat: int) -> int | None:
        hero = play.players[seat].hero
        return 0 if self.sides[0].hero == hero else 1 if self.sides[1].hero == hero else None

    def would_act(self, play: Play, ability: Ability, side: int) -> bool:
        mine, theirs = self.facing(side)
        if ability.when and not effects.CONDITIONS[ability.when](mine, theirs):
            return False
        return effects.would_change(ability.effects, mine, theirs) or abilities.affects_heroes(
            play, ability.effects, mine.hero, theirs.hero
        )

    def next_lasting(self, play: Play) -> Ask | None:
        cast = self.pending[0]
        ability = _ability(play, cast)
        if not self.would_act(play, ability, cast.side):
            # Later spells may still make a shield and the like count.
            acts = self.braces(ability, cast.side)
        elif play.players[cast.seat].automatic or cast.seat in self.stood_back:
            acts = effects.is_wise(ability.effects, *self.facing(cast.side))
        else:
            return Ask("lasting", ((cast.seat, (Use(cast.ability), PASS)),))
        self.answer(play, cast.seat, Use(cast.ability) if acts else PASS)
        return None

    def braces(self, ability: Ability, side: int) -> bool:
        holds = not ability.when or effects.CONDITIONS[ability.when](*self.facing(side))
        return holds and any(effect.do in effects.STANCES for effect in ability.effects)

    def uses(self, play: Play, seat: int) -> list[Use]:
        if seat in self.stood_back:
            return []
        player, own = play.players[seat], self.own_side(play, seat)
        figure = play.heroes[player.hero]
        if own is None:
            allowed = HELP_IN_A_DUEL if self.kind == "duel" else HELP_IN_A_FIGHT
            if sum(cast.seat in figure.seats for cast in self.helped) >= allowed:
                return []
        busy = [cast.ability for cast in self.lasting + self.helped if cast.seat == seat]
        uses = []
        for slot in player.learnt:
            ability = player.abilities[slot]
            if (
                ability.works_in_fights
                and slot not in busy
                and (seat, slot) not in self.used
                and abilities.is_ready(figure, player, slot, self.is_free(play, seat, slot, own))
                and abilities.has_room(play, seat, ability, self.lasting)
            ):
                for side in (0, 1) if own is None else (own,):
                    if ability.kind != "spell" or self.would_act(play, ability, side):
                        uses.append(Use(slot, side if own is None else None))
        return uses

    def is_free(self, play: Play | State, seat: int, slot: int, own: int | None) -> bool:
        """Bystanders pay nothing in a duel, nor to lend an aura that they have paid for."""
        return own is None and (self.kind == "duel" or slot in play.players[seat].auras)

    def answer(self, play: Play, seat: int, action: Action) -> None:
        if self.pending:
            play.update(pending=self.pending[1:])
            if isinstance(action, Use):
                _act(play, self.pending[0], self.sides, again=True)
            return
        place = self.order.index(seat)
        passes = self.passes + (place - self.asked) % len(self.order) + 1
        play.update(asked=(place + 1) % len(self.order), passes=0 if isinstance(action, Use) else passes)
        if isinstance(action, StandBack):
            play.update(stood_back=(*self.stood_back, seat))
        elif isinstance(action, Use):
            self.cast(play, seat, action)

    def cast(self, play: Play, seat: int, action: Use) -> None:
        own, sides = self.own_side(play, seat), self.sides
        cast = Cast(seat, action.ability, action.side or 0 if own is None else own)
        ability, free = _ability(play, cast), self.is_free(play, seat, action.ability, own)
        play.update(
            used=(*self.used, (seat, cast.ability)),
            lasting=self.lasting if ability.kind == "spell" else (*self.lasting, cast),
            helped=(*self.helped, cast) if own is None else self.helped,
        )
        if not free:
            abilities.pay(play, seat, cast.ability)
        if own is not None:
            sides = _seated(own, wounded(sides[own], ability.lp), sides[1 - own])
        holds = not ability.when or effects.CONDITIONS[ability.when](*self.facing(cast.side))
        _act(play, cast, sides, again=False, holds=holds)
        if not free:
            abilities.start_cooldown(play, seat, cast.ability)

    def show(self, view: View, state: State) -> View:
        assert view.fight
        free = [
            (seat, slot)
            for seat in view.prompt.waiting
            for slot in state.players[seat].learnt
            if self.pending or self.is_free(state, seat, slot, self.own_side(state, seat))
        ]
        fight = replace(
            view.fight, sides=self.sides, throw=self.throw, lasting=self.lasting, leads=leads(*self.sides)
        )
        return replace(view, fight=fight, prompt=replace(view.prompt, free=tuple(free)))


def _ability(play: Play, cast: Cast) -> Ability:
    return play.players[cast.seat].abilities[cast.ability]


def _seated(side: int, mine: Side, theirs: Side) -> Sides:
    return (theirs, mine) if side else (mine, theirs)


def _set_sides(play: Play, sides: Sides) -> None:
    play.update(sides=sides)
    for side in sides:
        if side.hero is not None and side.lp != play.heroes[side.hero].lp:
            play.change(side.hero, lp=side.lp)


def _act(play: Play, cast: Cast, sides: Sides, again: bool, holds: bool = True) -> None:
    doing = _ability(play, cast).effects if holds else ()
    mine, theirs = effects.act(doing, sides[cast.side], sides[1 - cast.side], play.random.roll)
    sides = _seated(cast.side, mine, theirs)
    _set_sides(play, sides)
    after = play.vitals(play.players[cast.seat].hero)
    play.tell(events.Used(cast.seat, cast.ability, again, after, cast.side, sides, leads(*sides)))
    on_automatic = again and play.players[cast.seat].automatic
    abilities.act_on_heroes(play, doing, mine.hero, theirs.hero, asks=not on_automatic)
