"""Workshops: many tables of Escape the Labyrinth under one facilitator, with notes and a debrief."""
