"""The games, each declared as a record: its cards, regions, lists and opening hand."""
