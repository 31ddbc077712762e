"""Checking many files: finding decks, configuration, and the run itself."""
