"""Skilltree – The Magic Run: a role-playing race with dice fights and party quests."""

COLOUR = "#9c2a3e"
