"""The top-level keys of a YAML deck."""

from deckcheck.cards.card import SECTIONS

DETAIL_KEYS = ("player", "player-id", "team", "country", "event", "notes")
YAML_KEYS = ("name", "format", "date", "skill", *SECTIONS, "groups", "hands", "siding", *DETAIL_KEYS)
