"""The Deck, and one module per file format."""
