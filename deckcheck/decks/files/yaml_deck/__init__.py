"""deckcheck's own deck file."""
