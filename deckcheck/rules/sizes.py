"""main-size, extra-size, side-size: each deck has a number of cards that the format allows on the day.

Passes in the TCG today: 40, 15 and 15. Fails: a Main Deck of 39; in 2007, a Side Deck of 10.
"""

from collections.abc import Iterator

from deckcheck.decks.deck import Deck
from deckcheck.formats.format import Size
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, at_heading
from deckcheck.support.wording import plural


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    for section, count in deck.counts().items():
        size = rules.sizes[section]
        if not size.allows(count):
            allowed = "none" if size.most == 0 else size
            message = (
                f"The {section.title()} Deck has {plural(count, 'card')}, but {rules.format.name} "
                f"allows {allowed} on {rules.day}. {_way_out(count, size)}."
            )
            yield at_heading(deck, section, f"{section}-size", message)


def _way_out(count: int, size: Size) -> str:
    bounds = size.exactly or (size.min, size.max if size.max is not None else size.min)
    above = [f"add {bound - count}" for bound in sorted(bounds) if bound > count][:1]
    below = [f"remove {count - bound}" for bound in sorted(bounds) if bound < count][-1:]
    return " or ".join(above + below).capitalize()
