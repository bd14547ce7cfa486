"""Skilltree's paper pieces: the realm, the trees and the cards."""

from mazehall.drawing.art import icons


def known(picture: str, otherwise: str) -> str:
    """A pack's card may name no icon, or one that Mazehall lacks."""
    return picture if picture in icons() else otherwise
