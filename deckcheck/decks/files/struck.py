"""Entries that are struck through as a chat does it, between pairs of tildes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Addition, Doubt, Reading


def struck_entries(deck: Deck, lines: Sequence[str]) -> Iterator[Doubt]:
    """A doubt for each struck line. It is counted, as tildes may be decoration, but must not be needed to be legal."""
    for number in sorted({at for own in deck.lines.values() for at in own if 0 < at <= len(lines)}):
        if "~~" in (line := lines[number - 1]) and re.fullmatch(r"\W*~~[^~]+~~\W*", line):
            held = Counter((section, ref) for ref, section, at in deck.placed() if at == number)
            if taken := tuple(Addition(section, ref, -copies) for (section, ref), copies in held.items()):
                yield Doubt(number, "struck", line.strip(), Reading(taken))
