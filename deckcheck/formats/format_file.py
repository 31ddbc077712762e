"""Reads a format file. Built-in and house formats are written the same way."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, model_validator

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import GAMES, STATUS_KEYS
from deckcheck.formats.card_nodes import CardFile, CardKeys
from deckcheck.formats.format import Spec
from deckcheck.support.decoding import read_settings_text
from deckcheck.support.errors import InputError
from deckcheck.support.validation import Day, Settings, validate_yaml
from deckcheck.support.wording import unknown_choice

_CARD_KEYS = (*STATUS_KEYS, "allow", "only")
_NoneWord = BeforeValidator(lambda value: None if value == "none" else value)
_Types = Literal[
    "Normal", "Effect", "Ritual", "Fusion", "Synchro", "Xyz", "Link", "Pendulum",
    "Tuner", "Flip", "Gemini", "Spirit", "Toon", "Union",
]  # fmt: skip


class _Size(Settings):
    min: NonNegativeInt = 0
    max: Annotated[NonNegativeInt | None, _NoneWord] = None
    exactly: list[NonNegativeInt] = Field(default_factory=list)
    extra_monsters: bool = True

    @model_validator(mode="after")
    def _in_order(self) -> "_Size":
        if self.max is not None and self.min > self.max:
            raise ValueError("min is more than max")
        return self


class _Dated(Settings):
    """The keys that can change by date."""

    first_turn_draw: bool = False
    main: _Size | None = None
    extra: _Size | None = None
    side: _Size | None = None


class _FormatFile(_Dated, CardKeys):
    name: str = ""
    description: str = ""
    extends: str = ""
    date: Annotated[Day | None, _NoneWord] = None
    since: Day | None = None
    bar: list[_Types] = Field(default_factory=list)
    # From Python 3.14 a field called "list" would hide the builtin in the annotations beside it.
    list_game: Annotated[str | None, _NoneWord] = Field(None, alias="list")
    pool: str = "all"
    forbidden_as: Literal["forbidden", "limited", "semi-limited", "unlimited"] = "forbidden"
    copies: int = Field(3, ge=1, le=3)
    points: Annotated[NonNegativeInt | None, _NoneWord] = None
    before: dict[Day, _Dated] = Field(default_factory=dict)
    allow: Any = None


def read_spec(path: str, cards: CardIndex) -> Spec:
    file = CardFile(read_settings_text(path), cards)
    spec = validate_yaml(_FormatFile, file.root, skip=_CARD_KEYS).model_dump(exclude_unset=True)
    if "list_game" in spec:
        spec["list"] = spec.pop("list_game")
    for key, choices in (("list", [*GAMES, "none"]), ("pool", ["tcg", "ocg", "master-duel", "all"])):
        if spec.get(key) and spec[key] not in choices:
            raise InputError(unknown_choice(key, spec[key], choices), file.values(key)[0].line)
    spec.setdefault("name", Path(path).stem)
    spec["limits"] = sorted(file.limits().items())
    spec["allow"] = file.keys_under("allow")
    if file.values("only"):
        spec["only"] = file.keys_under("only")
    if "forbidden_as" in spec:
        spec["forbidden_as"] = STATUS_KEYS.index(spec["forbidden_as"])
    if "extends" in spec:
        spec["extends_line"] = file.values("extends")[0].line
    return spec
