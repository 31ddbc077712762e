"""What to search for."""

from collections.abc import Sequence
from typing import NamedTuple


class Query(NamedTuple):
    name: str = ""
    types: Sequence[str] = ()
    attribute: str | None = None
    level: str | None = None
    atk: str | None = None
    defense: str | None = None
    archetype: str | None = None
    text: str | None = None
