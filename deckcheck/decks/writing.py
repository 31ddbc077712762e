"""From a Deck to text."""

from deckcheck.cards.index import CardIndex
from deckcheck.decks import text, yaml_deck, ydk, ydke
from deckcheck.decks.deck import Deck
from deckcheck.support.errors import InputError
from deckcheck.support.wording import unknown_choice

WRITERS = {"ydk": ydk.write, "yaml": yaml_deck.write, "text": text.write, "ydke": ydke.write}
BY_EXTENSION = {".ydk": "ydk", ".yaml": "yaml", ".yml": "yaml", ".txt": "text", ".ydke": "ydke"}


def deck_to_text(deck: Deck, file_format: str, cards: CardIndex) -> str:
    if file_format not in WRITERS:
        raise InputError(unknown_choice("file format", file_format, WRITERS))
    return WRITERS[file_format](deck, cards)


def left_behind(deck: Deck, file_format: str) -> list[str]:
    """What the deck says, besides its cards and name, that `file_format` has no place for."""
    said = {"format": deck.format, "date": deck.date, "groups": deck.groups, "siding": deck.siding, **deck.details}
    return [] if file_format == "yaml" else [key for key, value in said.items() if value]
