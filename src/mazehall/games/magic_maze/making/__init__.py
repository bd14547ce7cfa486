"""Malls of one's own: the pack, and all that the editor on the page asks."""
