"""Skilltree – The Magic Run: a role-playing race with dice fights and party quests."""

from mazehall.games.skilltree.rules import Skilltree

RULES = Skilltree()
