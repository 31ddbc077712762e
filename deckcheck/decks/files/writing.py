"""From a Deck to text."""

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files import text, yaml_deck, ydk, ydke
from deckcheck.decks.files.reading import deck_from_text
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.wording import quoted, unknown_choice

WRITERS = {"ydk": ydk.write, "yaml": yaml_deck.write, "text": text.write, "ydke": ydke.write}
BY_EXTENSION = {".ydk": "ydk", ".yaml": "yaml", ".yml": "yaml", ".txt": "text", ".ydke": "ydke"}


def deck_to_text(deck: Deck, file_format: str, cards: CardIndex) -> str:
    if file_format not in WRITERS:
        raise InputError(unknown_choice("file format", file_format, WRITERS))
    written = WRITERS[file_format](deck, cards)
    # An unknown name can be anything, even what reads back as a heading or a count.
    unknown = [(ref, line) for ref, _, line in deck.placed() if isinstance(ref, str) and not cards.by_ref[ref]]
    if unknown and deck_from_text(written, deck.path, cards).counts() != deck.counts():
        cause = f"The unknown names, from {quoted(unknown[0][0])} on, would not survive as {file_format}. Correct them."
        raise DeckError(cause, unknown[0][1], deck.path)
    return written


def left_behind(deck: Deck, file_format: str) -> list[str]:
    """What the deck says, besides its cards and name, that `file_format` has no place for."""
    said = {"format": deck.format, "date": deck.date, "groups": deck.groups, "siding": deck.siding, **deck.details}
    return [] if file_format == "yaml" else [key for key, value in said.items() if value]
