"""Skilltree's paper pieces: the realm, the trees and the cards."""

COLOUR = "#9c2a3e"
