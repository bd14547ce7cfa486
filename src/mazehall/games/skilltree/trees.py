"""The shape of a skill tree, and the class that a pair of trees makes.

An ability's slot counts from 0 at the bottom left, three to a row. Row 7 holds slots 18 and 19.
"""

from __future__ import annotations

from functools import cache

SLOTS = 20
TOP_LEVEL = SLOTS
TREES = (
    "mountains",
    "storm",
    "light",
    "shadow",
    "conjuration",
    "metamorphosis",
    "voodoo",
    "invention",
    "manipulation",
    "jugglery",
    "cosmos",
)
EXCLUSIVE = TREES[8:]

# The table is symmetric, so each line stops at the tree paired with itself.
_CLASSES = [
    line.split(", ")
    for line in (
        "Guardian",
        "Archmage, Battlemage",
        "Paladin, Saint, Lightbringer",
        "Subterranean, Destroyer, Nephalem, Soulless",
        "Walker, Shaman, Medicus, Inquisitor, Summoner",
        "Protector, Rowdy, Redeemer, Shapeshifter, Druid, Skinshifter",
        "Hermit, Wizard, Priest, Crazy, Sorcerer, Mutant, Witchdoctor",
        "Miner, Engineer, Builder, Ghostbuster, Creator, Knight, Tinkerer, Technicus",
        "Pirate, Time traveler, Dreamer, Medium, Necromancer, Ranger, Puppeteer, Saboteur, Illusionist",
        "Puck, Windrider, Transformer, Rogue, Hunter, Assassin, Trickster, Clown, Psycho, Jester",
        "Moonwarrior, Martian, Sunwarrior, Devourer, Maker, Alien, Starlore, Astrologer, Divinity, Herald, "
        "Cosmonaut",
    )
]


@cache
def class_of(primary: str, secondary: str) -> str:
    first, second = sorted((TREES.index(primary), TREES.index(secondary)))
    return _CLASSES[second][first]


def class_key(primary: str, secondary: str) -> str:
    """Of the sentence that names the class of two built-in trees."""
    return f"skilltree.class.{class_of(primary, secondary).lower().replace(' ', '_')}"


def row_of(slot: int) -> int:
    return slot // 3 + 1


def column_of(slot: int) -> int:
    return 3 if slot == SLOTS - 1 else slot % 3 + 1


def slot_at(row: int, column: int) -> int:
    return min(3 * (row - 1) + column - 1, SLOTS - 1)


def is_primary(slot: int) -> bool:
    return row_of(slot) % 2 == 1


#: For each slot, the slot that it stands on.
BELOW = tuple(None if slot < 3 else slot_at(row_of(slot) - 1, column_of(slot)) for slot in range(SLOTS))
