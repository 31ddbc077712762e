"""Changes to a deck and its file."""
