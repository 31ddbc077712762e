"""The ranges of days on which a deck is legal."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.decks.deck import Deck
from deckcheck.formats.catalog import Catalog, RulesRequest
from deckcheck.rules.finding import Finding, by_card, errors_in
from deckcheck.rules.judge import judge
from deckcheck.support.days import shift, today

FIRST_DAY_OF_THE_GAME = "1999-02-04"


class LegalRange(NamedTuple):
    first: str
    last: str | None
    """None while the deck is still legal."""
    ended_by: Sequence[Finding] = ()


def legal_ranges(deck: Deck, choice: RulesRequest, catalog: Catalog) -> list[LegalRange]:
    ranges: list[LegalRange] = []
    for day in _turning_points(deck, choice, catalog):
        report = judge(deck, catalog.ruleset_on(choice, day))
        is_open = bool(ranges) and ranges[-1].last is None
        if report.legal and not is_open:
            ranges.append(LegalRange(day, None))
        elif is_open and not report.legal:
            ranges[-1] = LegalRange(ranges[-1].first, shift(day, -1), errors_in(report.findings))
    return ranges


def _turning_points(deck: Deck, choice: RulesRequest, catalog: Catalog) -> list[str]:
    """The days on which a list, a size or the pool changes. The verdict cannot change on any other."""
    format, history = catalog.format_of(choice), catalog.history_of(choice)
    if format.date:
        return [format.date]
    first = format.since or FIRST_DAY_OF_THE_GAME
    rules = catalog.ruleset_on(choice, max(first, today()))
    releases = filter(None, map(rules.release, by_card(deck.everything(), catalog.cards)))
    days = {first, *format.before, *(history.days if history else ()), *(release.earliest for release in releases)}
    return sorted(day for day in days if day >= first)
