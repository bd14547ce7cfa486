"""Packs of trees."""

import tomli_w

PLACES = [f"{row} {column}" for row in range(1, 8) for column in (1, 2, 3) if (row, column) != (7, 2)]


def abilities_of(tree):
    return [
        {"place": f"{tree} {at}", "name": f"{tree} {at}", "mp": 1, "effects": ["strike 1"]} for at in PLACES
    ]


def toml(abilities, trees=(), classes=()):
    tables = [("tree", trees), ("ability", abilities), ("class", classes)]
    written = (
        tomli_w.dumps({kind: card}).replace(f"[{kind}]", f"[[{kind}]]")
        for kind, cards in tables
        for card in cards
    )
    return "".join(written).encode()


FROST = toml(
    abilities_of("frost"),
    [{"name": "Frost", "fr": {"name": "Givre"}, "colour": "blue"}],
    [{"name": "Blizzard", "fr": {"name": "Bourrasque"}, "trees": ["frost", "storm"]}],
)
