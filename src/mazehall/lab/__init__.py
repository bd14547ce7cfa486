"""Tools for designers and researchers: simulation, statistics and learning environments."""
