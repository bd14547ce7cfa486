"""The travel Labyrinth, by Marco Teubner after Max J. Kobbert."""

COLOUR = "#0d6d7a"
