"""Escape the Labyrinth: timed card challenges and guided discussions, for a team of 4 to 8."""

COLOUR = "#1b6b61"
