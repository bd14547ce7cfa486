"""Labyrinth, by Max J. Kobbert."""

COLOUR = "#2f4f9e"
