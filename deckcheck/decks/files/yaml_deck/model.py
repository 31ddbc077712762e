"""The shape of a YAML deck, for its JSON Schema. The reader works on the YAML tree instead, which has the lines."""

from typing import Annotated

from pydantic import ConfigDict, Field, WithJsonSchema

from deckcheck.support.days import DAY_WORDS
from deckcheck.support.validation import Settings, day_schema

_Text = str | int | float | None
_Counted = dict[str, int | str | None]
_Entries = list[str | int | _Counted | list[str | int] | None] | _Counted | str | int | None


class _Plan(Settings):
    out: _Entries = None
    """The cards that leave the Main or Extra Deck."""
    incoming: _Entries = Field(None, alias="in")
    """The cards that come from the Side Deck."""


class YamlDeck(Settings):
    """A deck. An entry is a name or a passcode, with an optional count: 3 Thunder Dragon."""

    model_config = ConfigDict(json_schema_extra={"anyOf": [{"required": [key]} for key in ("main", "extra", "side")]})

    name: _Text = None
    format: str | None = None
    """A format's name, or a format file from this deck's folder."""
    date: Annotated[str, WithJsonSchema(day_schema(*DAY_WORDS))] | None = None
    """The day of play."""
    skill: _Text = None
    """In Speed Duel, the Skill that the deck starts with."""
    main: _Entries = None
    """The Main Deck."""
    extra: _Entries = None
    """The Extra Deck."""
    side: _Entries = None
    """The Side Deck."""
    groups: dict[str, _Entries] | None = None
    """By name, cards that play one part, for odds."""
    hands: dict[str, str | int] | None = None
    """By name, conditions on an opening hand."""
    siding: dict[str, _Plan | None] | None = None
    """By name, the swaps for a match-up."""
    player: _Text = None
    player_id: _Text = None
    """The player's CARD GAME ID."""
    team: _Text = None
    country: _Text = None
    event: _Text = None
    notes: _Text = None
