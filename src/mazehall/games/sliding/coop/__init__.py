"""The co-op mode of Labyrinth Chronicles."""

COLOUR = "#3a6b2c"
