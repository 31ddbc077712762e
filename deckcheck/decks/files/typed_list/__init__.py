"""Deck lists as people type them and as websites export them."""
