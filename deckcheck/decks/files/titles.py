"""Text above a deck's first heading, which may be a title or a card."""

from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex

MOST_TITLE_LINES = 50


def resembles_card(entry: Entry, cards: CardIndex) -> bool:
    return entry.known or isinstance(entry.ref, int) or bool(cards.suggestions[entry.ref])
