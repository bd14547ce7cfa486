"""Levels, and what buys them: learning, trading monster cards and buying weapons."""

from __future__ import annotations

from mazehall.engine import Action
from mazehall.games.skilltree import events
from mazehall.games.skilltree.actions import Buy, Choose, Learn, Trade
from mazehall.games.skilltree.cards import SYMBOLS, Cards
from mazehall.games.skilltree.faces import face_of
from mazehall.games.skilltree.play import Frame, Play
from mazehall.games.skilltree.shown import Terms
from mazehall.games.skilltree.state import Ask, Hero, Player
from mazehall.games.skilltree.trees import BELOW, SLOTS, TOP_LEVEL

LEARN = tuple(Learn(slot) for slot in range(SLOTS))
#: (monster cards, boss cards)
_BUNDLES = ((1, 0), (2, 0), (0, 1), (1, 1), (0, 2))


def learnable(player: Player) -> list[int]:
    learnt = player.learnt
    return [
        slot
        for slot, below in enumerate(BELOW)
        if slot not in learnt
        and (below is None or below in learnt)
        and player.abilities[slot].needs <= len(learnt)
    ]


def learn(play: Play, seat: int, slot: int) -> None:
    play.change_player(seat, learnt=tuple(sorted((*play.players[seat].learnt, slot))))
    play.tell(events.Learnt(seat, slot))


def gain_levels(play: Play, hero: int, levels: int) -> None:
    level = min(TOP_LEVEL, play.heroes[hero].level + levels)
    if level > play.heroes[hero].level:
        play.change(hero, level=level)
        play.tell(events.Levelled(hero, level, play.can_win(hero)))
        play.push(Learning())


class Learning(Frame, frozen=True):
    """Everyone learns, at the same time, until they have an ability for each level."""

    def run(self, play: Play) -> Ask | None:
        offers = []
        for seat, player in enumerate(play.players):
            if owed := play.heroes[player.hero].level - len(player.learnt):
                slots = learnable(player)
                if len(slots) == 1 or owed == SLOTS - len(player.learnt):
                    learn(play, seat, slots[0])
                    return None
                offers.append((seat, tuple([LEARN[slot] for slot in slots])))
        if offers:
            return Ask("learn", tuple(offers))
        play.pop()
        return None

    def bars_deals(self) -> bool:
        return True

    def answer(self, play: Play, seat: int, action: Learn) -> None:
        learn(play, seat, action.ability)


class FreeCard(Frame, frozen=True):
    """A monster or quest card, kept as if won."""

    hero: int
    seat: int

    def run(self, play: Play) -> Ask | None:
        decks = [Choose(name) for name, deck in play.decks.items() if deck.cards or deck.discards]
        if decks:
            return play.ask("card", self.seat, decks)
        play.pop()
        return None

    def bars_deals(self) -> bool:
        return True

    def answer(self, play: Play, seat: int, action: Choose) -> None:
        play.pop()
        if (card := play.draw(action.option)) is not None:
            play.keep(self.hero, action.option, card)
            play.tell(events.CardGiven(self.hero, face_of(play.cards, action.option, card)))


def _trophies(cards: Cards, figure: Hero, symbol: str) -> tuple[list[int], list[int]]:
    """Monster cards and boss cards with this symbol. Of the bosses, doubles and then the poorest go first."""
    quests = cards.quests
    bosses = [card for card in figure.quests if quests[card].kind == "boss" and quests[card].symbol == symbol]
    bosses.sort(key=lambda card: (not quests[card].double, quests[card].gold))
    return [card for card in figure.monsters if cards.monsters[card].symbol == symbol], bosses


def gold_of(cards: Cards, figure: Hero) -> int:
    return sum([cards.quests[card].gold for card in figure.quests])


def price_of(cards: Cards, figure: Hero, weapon: int) -> int:
    price = cards.weapons[weapon].price
    return (price + 1) // 2 if figure.half_price else price


def deals(play: Play, hero: int) -> list[Action]:
    """The trades and purchases that are open to a hero."""
    cards, figure = play.cards, play.heroes[hero]
    offers: list[Action] = []
    if not figure.monsters and not figure.quests:
        return offers
    if figure.level < TOP_LEVEL:
        held = [cards.monsters[card].symbol for card in figure.monsters]
        held += [cards.quests[card].symbol for card in figure.quests if cards.quests[card].kind == "boss"]
        for symbol in SYMBOLS:
            if symbol in held:
                monsters, bosses = _trophies(cards, figure, symbol)
                offers += [
                    Trade(symbol, m, b) for m, b in _BUNDLES if m <= len(monsters) and b <= len(bosses)
                ]
    if gold := gold_of(cards, figure):
        offers += [
            Buy(weapon)
            for weapon in range(figure.weapon + 1, len(cards.weapons))
            if cards.weapons[weapon].level <= figure.level and price_of(cards, figure, weapon) <= gold
        ]
    return offers


def terms(cards: Cards, hero: int, figure: Hero, deal: Trade | Buy) -> Terms:
    """What a deal really costs and gives: there is no change, and a boss is both a trophy and gold."""
    if isinstance(deal, Buy):
        spent = list(payment(cards, figure, price_of(cards, figure, deal.weapon)))
        levels, card = 1, False
    else:
        monsters, spent = _traded(cards, figure, deal)
        levels, card = len(monsters + spent), _earns_a_card(cards, monsters, spent)
    return Terms(
        action=deal,
        gold=sum(cards.quests[quest].gold for quest in spent),
        bosses=sum(cards.quests[quest].kind == "boss" for quest in spent),
        levels=min(levels, TOP_LEVEL - figure.level),
        card=card,
        hero=hero,
    )


def _traded(cards: Cards, figure: Hero, action: Trade) -> tuple[list[int], list[int]]:
    monsters, bosses = _trophies(cards, figure, action.symbol)
    return monsters[: action.monsters], bosses[: action.bosses]


def _earns_a_card(cards: Cards, monsters: list[int], bosses: list[int]) -> bool:
    return len(monsters + bosses) == 2 or any(cards.quests[card].double for card in bosses)


def make_deal(play: Play, hero: int, deal: Trade | Buy) -> None:
    if isinstance(deal, Trade):
        trade(play, hero, deal)
    else:
        buy(play, hero, deal.weapon)


def trade(play: Play, hero: int, action: Trade) -> None:
    figure = play.heroes[hero]
    monsters, bosses = _traded(play.cards, figure, action)
    _give_up(play, hero, monsters, bosses)
    traded = action.monsters + action.bosses
    play.tell(events.Traded(hero, traded))
    if _earns_a_card(play.cards, monsters, bosses):
        play.push(FreeCard(hero, figure.leader))
    gain_levels(play, hero, traded)


def payment(cards: Cards, figure: Hero, price: int) -> tuple[int, ...]:
    """There is no change, so pay with the fewest bosses, and then with the least gold."""

    def bosses(purse: tuple[int, ...]) -> int:
        return sum(cards.quests[card].kind == "boss" for card in purse)

    purses: dict[int, tuple[int, ...]] = {0: ()}
    for card in figure.quests:
        for gold, purse in list(purses.items()):
            total, fuller = gold + cards.quests[card].gold, (*purse, card)
            if gold < price and (total not in purses or bosses(fuller) < bosses(purses[total])):
                purses[total] = fuller
    return purses[min((bosses(purse), gold) for gold, purse in purses.items() if gold >= price)[1]]


def buy(play: Play, hero: int, weapon: int) -> None:
    figure = play.heroes[hero]
    spent = payment(play.cards, figure, price_of(play.cards, figure, weapon))
    _give_up(play, hero, [], list(spent))
    play.change(hero, weapon=weapon, half_price=False)
    play.add_up(weapons_bought=(weapon,))
    play.tell(events.Bought(hero, weapon, sum(play.cards.quests[card].gold for card in spent)))
    gain_levels(play, hero, 1)


def _give_up(play: Play, hero: int, monsters: list[int], quests: list[int]) -> None:
    figure = play.heroes[hero]
    play.change(
        hero,
        monsters=tuple(card for card in figure.monsters if card not in monsters),
        quests=tuple(card for card in figure.quests if card not in quests),
    )
    play.discard("monster", *monsters)
    play.discard("quest", *quests)
