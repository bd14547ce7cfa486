"""A chest: one d6, and six things that it can hold."""

from __future__ import annotations

from msgspec.structs import replace

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import Choose, Forget, Learn, Target
from mazehall.games.skilltree.growth import LEARN, FreeCard, gain_levels, learn
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import ChestView, View
from mazehall.games.skilltree.state import MAX_LP, Ask, Hero, State
from mazehall.games.skilltree.trees import SLOTS

SKULL, LAMP, HOURGLASS, CURSE, ROD, POT = range(1, 7)
LAMP_GIFT, HOURGLASS_COOL, CURSE_HARM, ROD_HARM = 2, 3, 4, 2


def is_immune(play: Play, hero: int) -> bool:
    """Anyone on the lowest level, unless all are level."""
    levels = [figure.level for figure in play.heroes]
    return levels[hero] == min(levels) < max(levels)


class Chest(Frame, frozen=True):
    hero: int
    seat: int
    face: int = 0
    forgotten: int | None = None

    def run(self, play: Play) -> Ask | None:
        if not self.face:
            self.open(play)
            return None
        player = play.players[self.seat]
        if self.forgotten is not None:
            barred = (*player.learnt, self.forgotten)
            return play.ask(
                "relearn", self.seat, [LEARN[slot] for slot in range(SLOTS) if slot not in barred]
            )
        choices = self.choices(play)
        if choices:
            return play.ask("chest", self.seat, choices)
        play.pop()
        return None

    def bars_deals(self) -> bool:
        """A level that is gained now would fill the place of the ability that is being moved."""
        return self.forgotten is not None

    def open(self, play: Play) -> None:
        face = play.random.roll(6)
        spared = face == CURSE and is_immune(play, self.hero)
        play.count(self.hero, "chests")
        play.tell(events.ChestOpened(self.hero, face, spared))
        if face in (LAMP, HOURGLASS, ROD):
            return play.update(face=face)
        play.pop()
        if face == SKULL:
            gain_levels(play, self.hero, 1)
        elif face == POT:
            play.push(FreeCard(self.hero, self.seat))
        elif not spared:
            play.hurt(self.hero, CURSE_HARM)
        return None

    def choices(self, play: Play) -> list[Action]:
        figure, player = play.heroes[self.hero], play.players[self.seat]
        if self.face == LAMP:
            gifts = {
                "lp": figure.lp < MAX_LP,
                "mp": figure.mp < figure.max_mp,
                "cool": play.is_cooling(self.hero),
            }
            return [Choose(gift) for gift, helps in gifts.items() if helps]
        if self.face == HOURGLASS:
            movable = player.learnt if len(player.learnt) < SLOTS else ()
            return [Choose("cool"), *(Forget(slot) for slot in movable if slot not in player.auras)]
        victims = [Target(hero) for hero in range(len(play.heroes)) if not is_immune(play, hero)]
        return [Choose("half_price"), *victims]

    def answer(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Forget):
            return self.forget(play, action.ability)
        play.pop()
        match action:
            case Learn(slot):
                learn(play, seat, slot)
            case Target(victim):
                play.hurt(victim, ROD_HARM)
            case Choose("half_price"):
                play.change(self.hero, half_price=True)
                play.tell(events.HalfPrice(self.hero))
            case Choose(gift):
                play.give(self.hero, gift, LAMP_GIFT if self.face == LAMP else HOURGLASS_COOL)
        return None

    def forget(self, play: Play, slot: int) -> None:
        player = play.players[self.seat]
        play.change_player(
            self.seat,
            learnt=tuple(kept for kept in player.learnt if kept != slot),
            cooldowns=tuple(0 if place == slot else cd for place, cd in enumerate(player.cooldowns)),
        )
        play.update(forgotten=slot)
        play.tell(events.Forgot(self.seat, slot))

    def show(self, view: View, state: State) -> View:
        if not self.face:
            return view
        prompt = replace(view.prompt, amounts=self.amounts(state.heroes[self.hero]))
        return replace(view, chest=ChestView(self.hero, self.face), prompt=prompt)

    def amounts(self, figure: Hero) -> dict[str, int]:
        """What each choice would really give, or take from its victim."""
        if self.face == LAMP:
            lacking = {"lp": MAX_LP - figure.lp, "mp": figure.max_mp - figure.mp, "cool": LAMP_GIFT}
            return {gift: min(LAMP_GIFT, room) for gift, room in lacking.items()}
        return {"cool": HOURGLASS_COOL} if self.face == HOURGLASS else {"harm": ROD_HARM}
