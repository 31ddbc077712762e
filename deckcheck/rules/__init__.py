"""Pure functions from a deck and a ruleset to findings."""
