"""Editing and studying decks, by command and on the screen."""
