"""An expedition that one seat cannot tell from the real one.

Everyone knows the hands that the characters began with, and remembers the cards that were played. What is
left to draw is the decks, the discards, the picks, and the cards that two others swapped.
"""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from mazehall.engine import Stream
from mazehall.games.escape.cards import Dealt, in_order
from mazehall.games.escape.state import Expedition, Faced, Trade

#: Cards by seat.
Cards = list[list[str]]


def imagine(game: Expedition, viewer: int | None, random: Stream) -> Expedition:
    return _with_other_cards(_with_other_decks(game, random), viewer, random)


def _with_other_decks(game: Expedition, random: Stream) -> Expedition:
    def shuffled(deck: Sequence[int], cards: Sequence[Dealt]) -> tuple[int, ...]:
        return tuple(sorted(random.shuffled(sorted(deck)), key=lambda place: cards[place].tier))

    # A challenge that was redrawn lies under the deck.
    faced = {faced.challenge for faced in game.faced}
    unseen = [place for place in game.challenges if place not in faced]
    return replace(
        game,
        tiles=(*random.shuffled(sorted(game.tiles[:-1])), *game.tiles[-1:]),
        challenges=shuffled(unseen, game.box.challenge) + game.challenges[len(unseen) :],
        discussions=shuffled(game.discussions, game.box.discussion),
        chit_chats=shuffled(game.chit_chats, game.box.chit_chat),
        faced=tuple([Faced(faced.challenge, ()) for faced in game.faced]),
    )


def _with_other_cards(game: Expedition, viewer: int | None, random: Stream) -> Expedition:
    shown = [_shown_in_hand(game, seat) for seat in game.seats]
    seen = [[*shown[seat], *game.face_up[seat]] for seat in game.seats]
    if viewer is not None:
        seen[viewer] = [*game.hands[viewer], *game.piles[viewer]]
    owned, trades = _after_trades(game, viewer, seen, random)
    hands, piles, trial = list(game.hands), list(game.piles), game.trial
    for seat, unseen in enumerate(_less_the_seen(owned, seen)):
        if seat == viewer:
            continue
        cards, held = random.shuffled(unseen), len(hands[seat]) - len(shown[seat])
        hands[seat], piles[seat] = in_order((*shown[seat], *cards[:held])), game.face_up[seat] + cards[held:]
        if trial and (pick := trial.picks.pick_of(seat)):
            picked = in_order(random.shuffled(hands[seat])[: len(pick.cards)])
            trial = replace(trial, picks=trial.picks.choose(seat, replace(pick, cards=picked)))
    return replace(game, hands=tuple(hands), piles=tuple(piles), trial=trial, trades=trades)


def _shown_in_hand(game: Expedition, seat: int) -> list[str]:
    """A card that was shown in this challenge is still there, unless a swap may have taken it."""
    if not game.trial or any(trade.round == game.round and seat in trade.seats for trade in game.trades):
        return []
    return [*dict.fromkeys(card for shower, card in game.trial.shown if shower == seat)]


def _after_trades(
    game: Expedition, viewer: int | None, seen: Cards, random: Stream
) -> tuple[Cards, tuple[Trade, ...]]:
    """Each seat's cards, hand and pile together, and the swaps that led to them."""
    owned = [[*game.character(seat).hand] for seat in game.seats]

    def given(giver: int, taker: int, known: str | None) -> str:
        if known and known in owned[giver]:
            return known
        turned_up = [card for card in _less(seen[taker], owned[taker]) if card in owned[giver]]
        return random.pick(turned_up or _less(owned[giver], seen[giver]) or owned[giver])

    trades = []
    for trade in game.trades:
        one, other = trade.seats
        known = trade.cards if viewer in trade.seats else (None, None)
        gave, got = given(one, other, known[0]), given(other, one, known[1])
        owned[one], owned[other] = [*_less(owned[one], [gave]), got], [*_less(owned[other], [got]), gave]
        trades.append(trade if viewer in trade.seats else replace(trade, cards=(gave, got)))
    return owned, tuple(trades)


def _less_the_seen(owned: Cards, seen: Cards) -> Cards:
    """A pack may allow many swaps, and guessing them may leave a seen card with the wrong seat: fetch it."""
    unseen = [_less(cards, gone) for cards, gone in zip(owned, seen, strict=True)]
    for seat, cards in enumerate(seen):
        for card in _less(cards, owned[seat]):
            holder = next(others for others in unseen if card in others)
            holder[holder.index(card)] = unseen[seat][-1]
            unseen[seat].pop()
    return unseen


def _less(cards: Sequence[str], gone: Sequence[str]) -> list[str]:
    """Takes out once each card that is there."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return left
