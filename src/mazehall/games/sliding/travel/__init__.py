"""The travel Labyrinth, by Marco Teubner after Max J. Kobbert."""
