"""Names a deck by the archetypes that it has the most cards of."""

from collections import Counter, defaultdict

from deckcheck.cards.card import Card, split
from deckcheck.cards.card_table import CardTable
from deckcheck.decks.deck import Deck

OTHER = "Other"
_FEWEST_NAMES = 3
_FEWEST_COPIES = 7
_MOST_ARCHETYPES = 2


def archetype_of(deck: Deck, cards: CardTable) -> str:
    """A few staples of one series make no archetype. A second one is named if it is at least half as large."""
    copies = Counter(card for ref in (*deck.main, *deck.extra) if (card := cards.by_ref[ref]))
    found: dict[str, int] = {}
    while len(found) < _MOST_ARCHETYPES:
        members: defaultdict[str, list[Card]] = defaultdict(list)
        for card in copies:
            for name in split(card.archetypes):
                members[name].append(card)
        sizes = {name: sum(map(copies.__getitem__, own)) for name, own in members.items() if len(own) >= _FEWEST_NAMES}
        # Data has series such as "-Eyes Dragon", which no player calls a deck.
        best = max((name for name in sorted(sizes) if name[0] != "-"), key=sizes.__getitem__, default=None)
        if best is None or sizes[best] < max(_FEWEST_COPIES, sum(found.values()) / 2):
            break
        found[best] = sizes[best]
        for card in members[best]:
            del copies[card]
    return " / ".join(sorted(found)) or OTHER
