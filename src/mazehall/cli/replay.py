"""`mazehall replay`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from mazehall.cli.errors import Mistake
from mazehall.drawing.art import printable
from mazehall.engine import Json, Match, record
from mazehall.games import find_game
from mazehall.packs import PackError
from mazehall.packs.decoding import decode

MOST_MEGABYTES = 16


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="RECORD.json", help="From a table, or from Match.record().")
    ],
    boards: Annotated[bool, typer.Option("--boards", help="Print the table after every step.")] = False,
) -> None:
    """Check a game's record, and print it step by step."""
    given = _read(file)
    try:
        # The hash comes last, and nothing is printed of a record that fails it.
        inputs = record.read_record(given, find_game).inputs()
    except ValueError as error:
        raise Mistake(printable(f"{file}: {error}")) from None
    steps = record.replay(given, find_game)
    match = next(steps)
    print(f"{match.game} for {match.players}, seed {match.setup.seed}, with {_pairs(given['options'])}")
    print(f"\n{match}\n")
    for number, match in enumerate(steps, 1):
        # After its last input, a record may still hold the passing of time.
        entry = inputs[number - 1] if number <= len(inputs) else {}
        print(f"{number:>4}. {_time(match.clock_ms)}  {_told(entry)}")
        for line in _consequences(match):
            print(" " * 17 + line)
        if boards:
            print(f"\n{match}\n")
    if not boards:
        print(f"\n{match}\n")
    print(_verdict(match))


def _read(file: Path) -> Any:
    try:
        with file.open("rb") as opened:
            content = opened.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise Mistake(f"Cannot read {file}: {error.strerror}.") from None
    if len(content) > MOST_MEGABYTES << 20:
        raise Mistake(f"{file} is too large: a record has at most {MOST_MEGABYTES} MB.")
    try:
        return msgspec.json.decode(decode(content)[0])
    except PackError:
        raise Mistake(f"{file} is not JSON, or was cut short.") from None
    except (msgspec.MsgspecError, RecursionError) as error:
        if file.suffix == ".jsonl":
            raise Mistake(f"{file} is not one record. Save the line of one game as a file.") from None
        raise Mistake(f"{file} is not JSON, or was cut short: {error!s:.100}.") from None


def _time(ms: int) -> str:
    return f"{ms // 60_000:>3}:{ms % 60_000 // 1000:02}.{ms % 1000 // 100}"


def _told(entry: Json) -> str:
    if "bots" in entry:
        return f"seats played by bots: {entry['bots'] or 'none'}"
    if "seat" not in entry:
        return "time passes"
    deed = dict(entry.get("action") or entry["signal"])
    verb = "plays" if "action" in entry else "signals"
    return f"seat {entry['seat']} {verb} {deed.pop('type')}" + (f": {_pairs(deed)}" if deed else "")


def _consequences(match: Match) -> Iterator[str]:
    for event in match.events(None):
        name = event["key"].rpartition(".")[2].replace("_", " ")
        # Longer values are whole pieces of state, which a page needs for its animations.
        brief = _pairs({key: value for key, value in event["values"].items() if len(_written(value)) <= 100})
        yield f"{name}: {brief}" if brief else name


def _pairs(values: Json) -> str:
    return ", ".join(f"{key} {_written(value)}" for key, value in values.items() if value is not None)


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return _written(value["en"]) if "en" in value else f"({_pairs(value)})"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return printable(value) if isinstance(value, str) else json.dumps(value)


def _verdict(match: Match) -> str:
    if not match.result:
        return "The game is not finished."
    winners = match.result.winners
    who = f"Seat{'s' * (len(winners) > 1)} {', '.join(map(str, winners))}" if winners else "Nobody"
    return f"{who} won ({match.result.reason}). Turns: {match.turns}."
