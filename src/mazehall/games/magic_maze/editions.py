"""All that differs between the editions. The rules of a heist are switches of its scenario."""

from __future__ import annotations

from msgspec import Struct

from mazehall.engine import Edition


class Traits(Struct, frozen=True):
    #: The files in `content/` that make its box.
    files: tuple[str, ...]
    #: The keys of its scenarios' names and lessons begin with this.
    lessons: str
    #: After a flip, bots wait for a person until the sand is low, and not for a fixed time.
    patient_bots: bool
    #: Beside people, bots are slow to move a hero that no person has taken in hand.
    bots_follow: bool


EDITIONS: dict[Edition, Traits] = {
    1: Traits(("tiles.toml", "scenarios.toml"), "magic.scenario", patient_bots=False, bots_follow=False),
    2: Traits(
        ("tiles.toml", "second_tiles.toml", "second_scenarios.toml"),
        "magic.second_scenario",
        patient_bots=True,
        bots_follow=True,
    ),
}
