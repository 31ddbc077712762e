"""What an update did."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckcheck.formats.changes import ListChange
from deckcheck.rules.finding import document
from deckcheck.support.days import Day
from deckcheck.support.errors import SourceError
from deckcheck.support.language import ENGLISH, Language

if TYPE_CHECKING:
    from deckcheck.support import documents


class NewList(NamedTuple):
    effective: Day
    changes: Sequence[ListChange]


class CardChange(NamedTuple):
    name: str
    passcode: int | None
    change: str


class SourceOutcome(NamedTuple):
    name: str
    """A series, or "cards"."""
    state: Literal["updated", "unchanged", "failed"]
    problems: Sequence[str] = ()
    """Why it failed, or what went wrong without stopping it."""
    lists: Sequence[NewList] = ()
    cards: Sequence[CardChange] = ()
    is_partial: bool = False
    """Whether something could not be had, though the rest was taken."""

    def to_dict(self) -> "documents.SourceOutcome":
        return {
            "name": self.name,
            "state": self.state,
            "partial": self.is_partial,
            "problems": list(self.problems),
            "lists": [{"effective": day, "changes": [c.to_dict() for c in changes]} for day, changes in self.lists],
            "cards": [{"name": name, "passcode": code, "change": change} for name, code, change in self.cards],
        }


class UpdateResult(NamedTuple):
    sources: Sequence[SourceOutcome]
    needed: frozenset[str]
    """The sources whose failure fails the update."""
    notes: Sequence[str] = ()
    """What came of comparing the lists with a second source."""

    @property
    def ok(self) -> bool:
        return not any(source.state == "failed" and source.name in self.needed for source in self.sources)

    def to_dict(self, language: Language = ENGLISH) -> "documents.UpdateResult":
        problems = [f"{source.name}: {problem}" for source in self.sources for problem in source.problems]
        fields: documents.UpdateResult = {
            **document(caveats=[*problems, *self.notes]),
            "ok": self.ok,
            "sources": [source.to_dict() for source in self.sources],
            "notes": list(self.notes),
        }
        return language.document(fields)


@contextmanager
def blaming(address: str) -> Iterator[None]:
    """Puts the source's address in front of whatever goes wrong with it."""
    try:
        yield
    except SourceError as error:
        raise type(error)(f"{address}: {error}") from error
