"""Skilltree – The Magic Run: a role-playing race with dice fights and party quests."""
