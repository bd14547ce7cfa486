"""The three games of sliding path tiles, and the board that they share."""
