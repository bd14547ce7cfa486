"""A turn: roll, walk and resolve the space, with a moment before and after for deals and abilities."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import abilities, events, growth
from mazehall.games.skilltree.actions import DEALS, END, PASS, ROLL, End, Pass, Roll, Use
from mazehall.games.skilltree.cards import Ability
from mazehall.games.skilltree.cooling import Cooling
from mazehall.games.skilltree.effects import CONDITIONS, DICE, MOVEMENT
from mazehall.games.skilltree.fight import side_of
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import TurnView, View
from mazehall.games.skilltree.state import MAX_LP, Ask, PromptName, State
from mazehall.games.skilltree.walking import Walk


class Turn(Frame, frozen=True):
    hero: int
    begun: bool = False
    rolled: int | None = None
    stride: int = 0
    stroll: int = 0
    #: Each ability works once in a turn outside fights, so that no chain of them is endless.
    used: tuple[tuple[int, int], ...] = ()
    passed: tuple[int, ...] = ()

    def run(self, play: Play) -> Ask | None:
        leader, *mates = play.members(self.hero)
        if not self.begun:
            play.tell(events.TurnBegan(self.hero, leader))
            play.update(begun=True)
            return None
        own = [*growth.deals(play, self.hero), *self.uses(play, leader)]
        helping = [(s, (PASS, *uses)) for s in mates if s not in self.passed and (uses := self.uses(play, s))]
        if self.rolled and not own and not helping:
            self.answer(play, leader, END)
            return None
        name: PromptName = "end" if self.rolled else "roll"
        if self.rolled and not own:
            return Ask(name, tuple(helping))
        return Ask(name, ((leader, (END if self.rolled else ROLL, *own)), *helping), optional=tuple(mates))

    def interrupt(self, play: Play) -> None:
        play.push(*(Cooling(*won) for won in play.clocks_won))
        play.clocks_won = []

    def widen(self, play: Play, ask: Ask) -> Ask:
        """Every leader may trade and buy. Nobody waits for one who has nothing else to do."""
        if not play.switches.deals_any_time or any(frame.bars_deals() for frame in play.stack):
            return ask
        offers, optional = dict(ask.offers), ask.optional
        for hero, figure in enumerate(play.heroes):
            asked = offers.get(figure.leader, ())
            if deals := [deal for deal in growth.deals(play, hero) if deal not in asked]:
                offers[figure.leader] = (*asked, *deals)
                optional += () if asked else (figure.leader,)
        return Ask(ask.name, tuple(offers.items()), optional)

    def uses(self, play: Play, seat: int) -> list[Action]:
        player, figure = play.players[seat], play.heroes[self.hero]
        return [
            Use(slot)
            for slot in player.learnt
            if player.abilities[slot].works_outside
            and slot not in player.auras
            and (seat, slot) not in self.used
            and abilities.is_ready(figure, player, slot)
            and self.is_useful(play, player.abilities[slot])
        ]

    def is_useful(self, play: Play, ability: Ability) -> bool:
        verbs = [effect.do for effect in ability.effects]
        if any(verb in DICE for verb in verbs):
            return False
        if ability.when and not CONDITIONS[ability.when](*[side_of(play, self.hero)] * 2):
            return False
        if any(verb in MOVEMENT for verb in verbs):
            return not self.rolled
        heals = "heal" in verbs and play.heroes[self.hero].lp < MAX_LP
        return heals or abilities.affects_heroes(play, ability.effects, self.hero, None)

    def answer(self, play: Play, seat: int, action: Action) -> None:
        match action:
            case Roll():
                self.roll(play)
            case End():
                self.end(play)
            case Pass():
                play.update(passed=(*self.passed, seat))
            case Use():
                self.use(play, seat, action.ability)

    def roll(self, play: Play) -> None:
        value, play.rolls = play.rolls[0] if play.rolls else play.random.roll(6), play.rolls[1:]
        play.update(rolled=value, passed=())
        play.tell(events.Rolled(self.hero, value, value + self.stride))
        play.push(Walk(self.hero, value + self.stride, self.stroll))

    def end(self, play: Play) -> None:
        members = play.members(self.hero)
        play.change(self.hero, leader=members[1 % len(members)])
        play.turns += 1
        play.pop()
        play.push(Turn(play.others(self.hero)[0]))

    def use(self, play: Play, seat: int, slot: int) -> None:
        ability = play.players[seat].abilities[slot]
        amounts = {effect.do: effect.amount for effect in ability.effects}
        abilities.pay(play, seat, slot)
        play.tell(events.Used(seat, slot, again=False, after=play.vitals(self.hero)))
        play.restore(self.hero, lp=amounts.get("heal", 0))
        abilities.act_on_heroes(play, ability.effects, self.hero, None)
        abilities.start_cooldown(play, seat, slot)
        play.update(
            used=(*self.used, (seat, slot)),
            stride=self.stride + amounts.get("stride", 0),
            stroll=self.stroll + amounts.get("stroll", 0),
        )
        if "dash" in amounts:
            play.push(Walk(self.hero, amounts["dash"]))

    def show(self, view: View, state: State) -> View:
        if not self.begun:
            return view
        figure, prompt = state.heroes[self.hero], view.prompt
        deals = [
            growth.terms(state.cards, hero, dealer, action)
            for hero, dealer in enumerate(state.heroes)
            if dealer.monsters or dealer.quests
            for action in state.ask.to(dealer.leader)
            if isinstance(action, DEALS)
        ]
        if deals or prompt.name in ("roll", "end"):
            prompt = replace(prompt, deals=tuple(deals))
        turn = TurnView(self.hero, figure.leader, state.turns + 1, self.rolled, self.stride, self.stroll)
        return replace(view, turn=turn, prompt=prompt)
