"""What to search for."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

Values = str | Sequence[str] | None
FIELDS = {
    "type": "types", "attribute": "attribute", "level": "level", "atk": "atk", "def": "defense",
    "archetype": "archetype", "text": "text", "cost": "cost", "related": "related", "set": "sets", "role": "role",
    "found-by": "found_by", "finds": "finds", "rarity": "rarity", "scale": "scale", "arrows": "arrows",
    "legend": "legend",
}  # fmt: skip
"""By a filter's key, its field in a Query."""
FILTER_KEYS = tuple(FIELDS)
SORT_KEYS = ("name", "level", "atk", "def", "cost", "released", "played")
_WRITTEN = rf"""(?<!\S)([-!]?)({"|".join(FILTER_KEYS)}|sort):("[^"]*"?|\S*)"""


class Query(NamedTuple):
    """Each filter takes one value or several."""

    name: str = ""
    types: Sequence[str] = ()
    attribute: Values = None
    level: Values = None
    atk: Values = None
    defense: Values = None
    archetype: Values = None
    text: Values = None
    cost: Values = None
    related: Values = None
    sets: Values = None
    exclude: Sequence[str] = ()
    """Each is a filter such as "type:xyz", or a part of a name."""
    sort: str | None = None
    """One of SORT_KEYS, with "-" before it for the highest first."""
    role: Values = None
    found_by: Values = None
    finds: Values = None
    rarity: Values = None
    scale: Values = None
    arrows: Values = None
    legend: Values | bool = None

    @classmethod
    def parse(cls, typed: str) -> Self:
        """From text such as `dragon level:4 -type:tuner sort:-atk`."""
        found = [(sign, key, value.strip('"')) for sign, key, value in re.findall(_WRITTEN, typed) if value.strip('"')]
        given: dict[str, Any] = {
            field: [value for sign, at, value in found if at == key and not sign] for key, field in FIELDS.items()
        }
        exclude = [f"{key}:{value}" for sign, key, value in found if sign]
        sort = next((value for _, key, value in found if key == "sort"), None)
        return cls(re.sub(_WRITTEN, "", typed).strip(), exclude=exclude, sort=sort, **given)

    def filters(self) -> Iterator[tuple[str, Sequence[str]]]:
        for key, field in FIELDS.items():
            if values := getattr(self, field):
                yield key, ["yes"] if values is True else [values] if isinstance(values, str) else values
