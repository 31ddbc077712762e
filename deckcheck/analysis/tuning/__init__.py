"""Finds the counts of some cards that give a deck its best chance."""
