"""Reads a Word document's text as a text file would be read."""

from collections.abc import Sequence

from deckcheck.decks.deck import Deck
from deckcheck.decks.files.card_lines import holds_some_cards
from deckcheck.decks.files.leftovers import Leftover, notes_on_leftovers
from deckcheck.intake.incoming import IncomingFile, ReadText, numbered
from deckcheck.support.errors import DeckError, NotADeck
from deckcheck.support.messages import say


def is_word_file(data: bytes) -> bool:
    return data.startswith(b"PK\3\4") and b"word/document" in data and b"[Content_Types].xml" in data


def read(file: IncomingFile, read_text: ReadText) -> Sequence[Deck | DeckError]:
    """Hidden and struck text, headers, footers, notes and comments are examined but not counted."""
    from deckcheck.intake.word.extraction import document_lines
    from deckcheck.support.contained import run_contained

    (lines,) = run_contained(document_lines, file.data, file.limits.bytes)
    text = "\n".join(shown for shown, _ in lines["body"])
    uncounted = [Leftover(number, hidden.strip(), "text") for number, (_, hidden) in enumerate(lines["body"], 1)]
    uncounted += [Leftover(0, " ".join(line).strip(), "title") for line in lines["margins"]]
    try:
        decks = numbered(file.origin, read_text(text, file))
    except NotADeck as error:
        if holds_some_cards("\n".join([text, *(each.text for each in uncounted)]), file.cards):
            raise DeckError(error.cause, error.line) from error
        raise NotADeck(say("This document holds no list of cards as text.")).asking_for_list() from error
    uncounted = [each for each in uncounted if each.text]
    return [_in_document(deck, uncounted, file) if isinstance(deck, Deck) else deck for deck in decks]


def _in_document(deck: Deck, uncounted: list[Leftover], file: IncomingFile) -> Deck:
    notes = notes_on_leftovers(uncounted, deck, file.cards, file.limits.bytes // 50)
    return deck._replace(file_format="word", notes=[*deck.notes, *notes])
