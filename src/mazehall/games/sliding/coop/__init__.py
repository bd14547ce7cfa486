"""The co-op mode of Labyrinth Chronicles."""
