"""Magic Maze, by Kasper Lapp: a silent heist in real time, in which players own actions and not heroes."""

COLOUR = "#7436a0"
