"""Labyrinth, by Max J. Kobbert."""
