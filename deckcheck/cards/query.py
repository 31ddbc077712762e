"""What to search for."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

Values = str | Sequence[str] | None
FILTER_KEYS = ("type", "attribute", "level", "atk", "def", "archetype", "text", "cost", "related", "set")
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

    @classmethod
    def parse(cls, typed: str) -> Self:
        """From text such as `dragon level:4 -type:tuner sort:-atk`."""
        found = [(sign, key, value.strip('"')) for sign, key, value in re.findall(_WRITTEN, typed) if value.strip('"')]
        types, *others = ([value for sign, at, value in found if at == key and not sign] for key in FILTER_KEYS)
        exclude = [f"{key}:{value}" for sign, key, value in found if sign]
        sort = next((value for _, key, value in found if key == "sort"), None)
        return cls._make((re.sub(_WRITTEN, "", typed).strip(), types, *others, exclude, sort))

    def filters(self) -> Iterator[tuple[str, Sequence[str]]]:
        given = (self.types, self.attribute, self.level, self.atk, self.defense, self.archetype, self.text, self.cost)
        for key, values in zip(FILTER_KEYS, (*given, self.related, self.sets), strict=True):
            if values:
                yield key, [values] if isinstance(values, str) else values
