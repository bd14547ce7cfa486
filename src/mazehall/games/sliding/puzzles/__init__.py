"""The ladder, the daily puzzles and the puzzle editor of the classic and the travel game."""
