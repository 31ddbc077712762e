"""A file of any kind, and what may be found in it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar, cast

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import DECK_LIMITS, Deck, Limits
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.notes import Note
from deckcheck.support.errors import DeckError
from deckcheck.support.origin import Origin


class IntakeOptions(NamedTuple):
    columns: Mapping[str, str] | None = None
    """The columns of a sign-up sheet, by role."""
    is_report: Callable[[str], bool] | None = None
    """Whether a text opens as one of our own outputs does. Only the layer that writes them knows."""


NO_OPTIONS = IntakeOptions()


class IncomingFile(DeckFile):
    """A file that has yet to be classified."""

    __slots__ = ("options",)

    def __init__(
        self,
        content: bytes | str,
        origin: Origin,
        cards: CardIndex,
        options: IntakeOptions = NO_OPTIONS,
        limits: Limits = DECK_LIMITS,
    ) -> None:
        super().__init__(content, origin, cards, limits)
        self.options = options


class EnclosedText(NamedTuple):
    """A cell that is read as if it were a file. It is read late, so that a large run can share the cells out."""

    origin: Origin
    text: str
    details: Mapping[str, str]
    line_offset: int = 0
    beside: Sequence[str] = ()
    """The row's other cells, which are examined for cards."""
    name: str | None = None
    unread: Sequence[str] = ()
    """Web addresses that were given as the deck too."""
    notes: Sequence[Note] = ()
    """On the row's other cells."""
    question: str | None = None
    """If the text is a link to an uploaded file, the header of its column."""


Found = Deck | DeckError | EnclosedText
_Found = TypeVar("_Found", bound=Found)

ReadText = Callable[[str, IncomingFile], list[Deck | DeckError]]
"""Reads text that was taken out of a file as if it were a file of its own. Raises DeckError as that would."""


def found_at(origin: Origin, found: _Found) -> _Found:
    """Gives it that origin."""
    if isinstance(found, DeckError):
        found.origin, found.path = origin, origin.path
        return found
    return cast(_Found, found._replace(origin=origin))


def numbered(origin: Origin, found: Sequence[_Found]) -> list[_Found]:
    """Gives each an origin: `origin` itself for a single one, and else its parts 1, 2 and so on."""
    return [found_at(origin.part(at) if len(found) > 1 else origin, each) for at, each in enumerate(found, 1)]
