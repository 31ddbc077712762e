"""Odds and statistics."""
