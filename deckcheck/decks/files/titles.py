"""Text above a deck's first heading, which may be a title or a card."""

from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Note
from deckcheck.support.wording import quoted

MOST_TITLE_LINES = 50


def resembles_card(entry: Entry, cards: CardIndex) -> bool:
    return entry.known or isinstance(entry.ref, int) or bool(cards.suggestions[entry.ref])


def title_note(text: str, line: int) -> Note:
    message = f"{quoted(text)} was read as a title, not as a card. If it is a card, put it under a heading."
    return Note("title", message, line)
