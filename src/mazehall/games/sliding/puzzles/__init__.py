"""The ladder and the daily puzzles of the classic and the travel game."""
