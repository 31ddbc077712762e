"""Text above a deck's first heading, which may be a title or a card."""

from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex

MOST_TITLE_LINES = 50
_CLOSE_FIT = 70


def resembles_card(entry: Entry, cards: CardIndex) -> bool:
    """Whether it is a card, or the misspelt name of one."""
    if entry.known or isinstance(entry.ref, int):
        return True
    return any(m.way == "misspelt" and m.fit >= _CLOSE_FIT for m in cards.matchers["en"].matches(entry.ref))


def may_be_short_name(entry: Entry, cards: CardIndex) -> bool:
    return any(match.way == "short" for match in cards.matchers["en"].matches(entry.name))
