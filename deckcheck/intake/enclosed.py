"""Reads the text of a cell as a deck, and gives it the player of its row."""

from collections.abc import Callable

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.leftovers import Leftover, notes_on_leftovers
from deckcheck.intake.incoming import EnclosedText, IncomingFile, numbered
from deckcheck.intake.uploads import NOT_FOUND
from deckcheck.support.errors import DeckError, NotADeck
from deckcheck.support.origin import Origin

_MOST_LETTERS_BESIDE = 20_000


def read_enclosed(
    cell: EnclosedText, cards: CardIndex, read_decks: Callable[[IncomingFile], list[Deck | DeckError]]
) -> list[Deck | DeckError]:
    """The decks of a cell. If there are several, their labels end in -1, -2 and so on."""
    try:
        if cell.question is not None:
            raise DeckError(NOT_FOUND)
        decks = read_decks(IncomingFile(cell.text, Origin(), cards))
    except DeckError as error:
        decks = [DeckError(error.cause, error.line).asking_for_list() if isinstance(error, NotADeck) else error]
    return numbered(cell.origin, [in_its_row(deck, cell, cards) for deck in decks])


def in_its_row(deck: Deck | DeckError, cell: EnclosedText, cards: CardIndex) -> Deck | DeckError:
    """The deck with what its row says of it. The row's details outrank its own."""
    details = {**deck.details, **cell.details}
    if isinstance(deck, DeckError):
        deck.line_offset = cell.line_offset
        return deck.of_player(details)
    notes = [*deck.notes, *cell.notes, *notes_on_leftovers(_beside(cell), deck, cards, _MOST_LETTERS_BESIDE)]
    return deck._replace(details=details, line_offset=cell.line_offset, notes=notes, name=cell.name or deck.name)


def _beside(cell: EnclosedText) -> list[Leftover]:
    lines = [line for text in cell.beside for raw in text.split("\n") if (line := raw.strip())]
    return [*(Leftover(0, text, "stray") for text in cell.unread), *(Leftover(0, line, "note") for line in lines)]
