"""Reads a format file. Built-in and house formats are written the same way."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, WithJsonSchema, model_validator

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import STATUS_KEYS
from deckcheck.formats.card_nodes import CardFile, CardKeys, ListedCards
from deckcheck.formats.format import Sharer, Spec
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.games.table import GAMES, LIST_SERIES, REGIONS
from deckcheck.support.days import Day
from deckcheck.support.errors import InputError
from deckcheck.support.validation import CheckedDay, Settings, checked_day, day_schema, validate_yaml
from deckcheck.support.wording import unknown_choice

_CARD_KEYS = (*STATUS_KEYS, "allow", "only", "limit-groups")
_NoneWord = BeforeValidator(lambda value: None if value == "none" else value)
_Types = Literal[
    "Normal", "Effect", "Ritual", "Fusion", "Synchro", "Xyz", "Link", "Pendulum",
    "Tuner", "Flip", "Gemini", "Spirit", "Toon", "Union",
]  # fmt: skip


def _or_none(schema: dict[str, Any]) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [schema, {"enum": ["none", None]}]})


_Count = Annotated[NonNegativeInt | None, _NoneWord, _or_none({"type": "integer", "minimum": 0})]
_Number = Annotated[PositiveInt | None, _NoneWord, _or_none({"type": "integer", "minimum": 1})]


class _Size(Settings):
    min: NonNegativeInt = 0
    max: _Count = None
    exactly: list[NonNegativeInt] = []
    """The only sizes allowed."""
    extra_monsters: bool = True
    """Whether the Side Deck may hold Extra Deck monsters."""

    @model_validator(mode="after")
    def _in_order(self) -> "_Size":
        if self.max is not None and self.min > self.max:
            raise ValueError("min is more than max")
        return self


class _Dated(Settings):
    """The keys that can change by date."""

    first_turn_draw: bool = False
    """Whether the first player draws."""
    main: _Size | None = None
    extra: _Size | None = None
    side: _Size | None = None


class FormatSettings(_Dated, CardKeys):
    """A house format."""

    name: str = ""
    """For reports. The default is the file's name."""
    description: str = ""
    extends: str = ""
    """A format's name, or a file from this one's folder. The default is tcg."""
    game: Annotated[str, WithJsonSchema({"enum": [*GAMES]})] = ""
    """Whose cards and opening hand apply."""
    date: Annotated[CheckedDay | None, _NoneWord, _or_none(day_schema())] = None
    """The one day that the format is played as."""
    since: CheckedDay | None = None
    """The first day of the game."""
    bar: list[_Types] = []
    """The types of monster that are kept out."""
    # From Python 3.14 a field called "list" would hide the builtin in the annotations beside it.
    list_series: Annotated[str | None, _NoneWord, _or_none({"enum": [*LIST_SERIES]})] = Field(None, alias="list")
    """Whose dated lists apply."""
    banlist: Annotated[str | None, _NoneWord] = None
    """A list file, or a folder of dated ones, from this one's folder, in place of the dated lists."""
    banlist_name: str | None = None
    """Picks one list from that file."""
    pool: Annotated[str, WithJsonSchema({"enum": [*REGIONS, "all"]})] = "all"
    """The region in which a card must be out by the date."""
    forbidden_as: Literal["forbidden", "limited", "semi-limited", "unlimited"] = "forbidden"
    """How to read the list's Forbidden cards."""
    copies: int = Field(3, ge=1, le=3)
    """The most copies of one name."""
    points: _Count = None
    """The points cap."""
    before: dict[Annotated[Day, BeforeValidator(checked_day)], _Dated] = {}
    """By date, what held before it."""
    allow: ListedCards = None
    """Cards that are let into the pool."""
    sets: list[str] = []
    """The pool is the cards printed in these sets, by code or name."""
    collection: str = ""
    """A file of cards with counts, from this one's folder. A deck may have no more copies than it holds."""
    extra_monster_zones: bool = True
    """Whether the playtest table has them, on a day since Link Monsters."""
    period_passcodes: list[NonNegativeInt] = []
    """What the simulators' whitelist holds of each card that it does not give by its printed passcode alone."""
    shared_limits: Annotated[Sharer | None, _NoneWord, _or_none({"enum": ["team", "player"]})] = None
    """Limits bind the sum over the decks of a team, or of a player."""
    shared_exceptions: NonNegativeInt = 0
    """How many names may break a shared limit."""
    decks_per_player: _Number = None
    """How many lists each player owes."""
    team_size: _Number = None
    """How many players each team has."""


class FormatFile:
    """A file's settings are read at once. Its cards wait until the game, which a parent may set, is known."""

    def __init__(self, path: str, text: str, cards: CardIndex) -> None:
        self.path = path
        self._file = CardFile(text, cards, path)
        self.settings = validate_yaml(FormatSettings, self._file.root, skip=_CARD_KEYS).model_dump(exclude_unset=True)
        if "list_series" in self.settings:
            self.settings["list"] = self.settings.pop("list_series")
        for key, choices in (("list", [*LIST_SERIES, "none"]), ("pool", [*REGIONS, "all"]), ("game", list(GAMES))):
            value = self.settings.get(key)
            if value is not None and value not in choices and (value or key != "list"):
                raise InputError(unknown_choice(key, value, choices), self.line_of(key))

    def line_of(self, key: str) -> int | None:
        return next((name.line for name, _ in self._file.root.pairs() if name.text == key), None)

    def _keys_in_sets(self, cards: CardIndex) -> Iterator[int]:
        for node in (item for listed in self._file.values("sets") for item in listed.items):
            try:
                yield from cards.keys_in_set(node.text)
            except InputError as error:
                raise InputError(error.cause, node.line) from error

    def spec(self, cards: CardIndex) -> Spec:
        file = self._file
        file.cards = cards
        spec = {"name": Path(self.path).stem, **self.settings}
        spec["limits"] = sorted(file.limits().items())
        named = file.named_limits()
        spec["only_if_stricter"] = [key for key, limit in spec["limits"] if key not in named and limit < UNLIMITED]
        spec["allow"] = file.keys_under("allow") + file.caught_under("allow")
        spec["groups"] = [(name, limit, sorted(keys)) for name, limit, keys in file.groups()]
        if file.values("only"):
            spec["only"] = file.keys_under("only")
            if caught := file.caught_under("only", spec["only"]):
                spec["only_if_out"] = caught
        if "sets" in spec:
            spec["only"] = sorted({*spec.get("only", ()), *self._keys_in_sets(cards)})
        if "forbidden_as" in spec:
            spec["forbidden_as"] = STATUS_KEYS.index(spec["forbidden_as"])
        return spec | {"filters": file.filters} if file.filters else spec
