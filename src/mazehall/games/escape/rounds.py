"""Setting up, and the course of a round: the marker, the tile, the talks and the clean-up."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from mazehall.engine import Event, IllegalAction, Sealed, Setup, Stream
from mazehall.games.escape import events
from mazehall.games.escape.cards import PLAYED, Box, Dealt, in_deck
from mazehall.games.escape.state import (
    BOXES_PER_LINE,
    ChoosePoint,
    EndTalk,
    Expedition,
    Faced,
    LaidTile,
    Reveal,
    Skip,
    Spoke,
    Talked,
    Tile,
    Trial,
)

TILES: dict[Tile, int] = {"chamber": 8, "bridge": 4, "empty": 4}
CHALLENGE_MS = {"chamber": 60_000, "bridge": 45_000}

#: The rules add what happens to this list as they go.
Log = list[Event]


def set_up(setup: Setup) -> Expedition:
    assert setup.content
    box, random = setup.content.parsed(Box), setup.rng.stream()
    cast = _deal(box.character, random)[: setup.players]
    cast = random.shuffled(cast[:PLAYED]) + cast[PLAYED:]
    deck = in_deck(box.discussion, setup.options.deck)
    if len(deck) < sum(TILES.values()):
        raise ValueError("Bad content: the deck has fewer discussions than there are tiles.")
    return Expedition(
        box=box,
        options=setup.options,
        cast=cast,
        tiles=(*random.shuffled(tile for tile, count in TILES.items() for _ in range(count)), "exit"),
        challenges=_deal(box.challenge, random),
        discussions=tuple(deck[n] for n in _deal([box.discussion[place] for place in deck], random)),
        chit_chats=_deal(box.chit_chat, random),
        hands=tuple(box.character[place].hand for place in cast),
        piles=((),) * setup.players,
        face_up=((),) * setup.players,
        holders=tuple(range(setup.players)),
        phrases=(None,) * setup.players,
        leader=random.below(setup.players),
        rng=random.rng(),
    )


def _deal(cards: Sequence[Dealt], random: Stream) -> tuple[int, ...]:
    return tuple(sorted(random.shuffled(range(len(cards))), key=lambda place: cards[place].tier))


def begin_round(game: Expedition, seat: int, action: Reveal | Skip, log: Log) -> Expedition:
    _check_chair(game, seat, game.phase in ("introductions", "between"))
    if isinstance(action, Skip) and not game.may_skip:
        raise IllegalAction("escape.refused.no_skip")
    game = move_marker(replace(game, round=game.round + 1, may_skip=False, spoken=()), 1, log)
    if game.phase == "over":
        return game
    if isinstance(action, Skip) and game.tiles[0] != "exit":
        log.append(events.TileSkipped(tile=game.tiles[0]))
        game = replace(game, tiles=game.tiles[1:], path=(*game.path, LaidTile(game.tiles[0], "skipped")))
    tile = game.tiles[0]
    log.append(events.TileRevealed(tile=tile))
    game = replace(game, tile=tile, tiles=game.tiles[1:], path=(*game.path, LaidTile(tile)))
    if tile == "exit":
        return replace(game, phase="over")
    if tile == "empty":
        game = move_marker(game, -1, log)
        return replace(game, phase="chit_chat", chit_chat=game.chit_chats[0], chit_chats=game.chit_chats[1:])
    return draw_challenge(game, log)


def draw_challenge(game: Expedition, log: Log) -> Expedition:
    """The clock starts as the card is shown."""
    assert game.tile
    ms = round(CHALLENGE_MS[game.tile] * game.options.time_scale)
    trial = Trial(game.challenges[0], ms, ms, Sealed.among(game.seats))
    log.append(events.ChallengeBegan(rule=game.challenge(trial).rule))
    silence = (None,) * len(game.cast)
    game = replace(game, faced=(*game.faced, Faced(trial.challenge, game.hands)))
    return replace(game, phase="challenge", trial=trial, challenges=game.challenges[1:], phrases=silence)


def move_marker(game: Expedition, boxes: int, log: Log) -> Expedition:
    """Each D line counts once. The team loses the moment the marker reaches the last box."""
    marker = game.marker + boxes
    log.append(events.MarkerMoved(by=boxes, to=marker))
    if marker >= game.fail_at:
        return replace(game, marker=marker, phase="over")
    if marker // BOXES_PER_LINE > game.lines_crossed:
        return replace(game, marker=marker, lines_crossed=marker // BOXES_PER_LINE, discussion_due=True)
    return replace(game, marker=marker)


def after_tile(game: Expedition, log: Log) -> Expedition:
    """One discussion follows if the marker crossed any new line in this round."""
    if not game.discussion_due:
        return _clean_up(game, log)
    log.append(events.DiscussionBegan(number=len(game.talked) + 1))
    talked = (*game.talked, Talked(game.discussions[0]))
    return replace(
        game, phase="discussion", discussion_due=False, talked=talked, discussions=game.discussions[1:]
    )


def choose_point(game: Expedition, seat: int, action: ChoosePoint, log: Log) -> Expedition:
    _check_chair(game, seat, game.phase == "discussion" and game.talked[-1].point is None)
    log.append(events.PointChosen(seat=seat, point=action.point))
    return replace(game, talked=(*game.talked[:-1], replace(game.talked[-1], point=action.point)))


def end_talk(game: Expedition, seat: int, action: EndTalk, log: Log) -> Expedition:
    _check_chair(game, seat, game.phase in ("chit_chat", "discussion"))
    if game.phase == "chit_chat":
        return after_tile(replace(game, chit_chat=None, spoken=()), log)
    if game.talked[-1].point is None:
        raise IllegalAction("escape.refused.choose_first")
    return _clean_up(game, log)


def _clean_up(game: Expedition, log: Log) -> Expedition:
    """The lead passes only after a challenge."""
    leader = game.leader
    if game.tile != "empty":
        leader = (leader + 1) % len(game.cast)
        log.append(events.LeadPassed(seat=leader))
    return replace(game, phase="between", tile=None, leader=leader, spoken=())


def speakers(game: Expedition) -> list[int]:
    """The people who are asked to speak now, from the leader clockwise. Bots never are."""
    people = [seat for seat in game.clockwise() if seat not in game.bots]
    if game.chit_chat is not None:
        named = game.box.chit_chat[game.chit_chat].characters
        asked = [seat for seat in people if not named or game.character(seat).name in named]
        return asked or (people if game.switches.talk_follows_people else [])
    return people if game.phase in ("introductions", "discussion") else []


def tick_off(game: Expedition, seat: int, signal: Spoke) -> Expedition:
    """People tick themselves off, and the leader may do it for them."""
    if signal.seat not in speakers(game):
        raise IllegalAction("escape.refused.not_speaking")
    if seat not in (signal.seat, game.chair):
        raise IllegalAction("escape.refused.leader_only")
    others = [spoken for spoken in game.spoken if spoken != signal.seat]
    return replace(game, spoken=tuple(sorted([*others, signal.seat] if signal.done else others)))


def _check_chair(game: Expedition, seat: int, timely: bool) -> None:
    if not timely:
        raise IllegalAction("escape.refused.not_now")
    if seat != game.chair:
        raise IllegalAction("escape.refused.leader_only")
