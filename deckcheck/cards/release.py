"""When a card came out in a region, as far as the data can tell."""

from typing import NamedTuple

_UNDATED = "?"


class Release(NamedTuple):
    earliest: str
    """The first day on which it can have been out. Empty if nothing is known."""
    latest: str | None
    """The day by which it was out. None means by the day of the card data."""

    @classmethod
    def on(cls, day: str) -> "Release":
        return cls(day, day)

    @classmethod
    def from_cell(cls, cell: str) -> "Release | None":
        """Reads the notation of cards.tsv: a day, or "?" after the earliest day if there is one."""
        if not cell:
            return None
        return cls(cell[:-1], None) if cell.endswith(_UNDATED) else cls.on(cell)

    def to_cell(self) -> str:
        return self.earliest if self.is_dated else self.earliest + _UNDATED

    @property
    def is_dated(self) -> bool:
        return self.earliest == self.latest

    def __str__(self) -> str:
        if self.is_dated:
            return f"on {self.earliest}"
        if self.latest is None:
            return f"after {self.earliest}" if self.earliest else "on an unknown day"
        return f"between {self.earliest} and {self.latest}" if self.earliest else f"by {self.latest}"
