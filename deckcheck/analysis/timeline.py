"""The ranges of days on which a deck is legal."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.decks.deck import Deck
from deckcheck.formats.catalog import Catalog
from deckcheck.formats.house_lists import HouseLists
from deckcheck.formats.request import RulesRequest
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, errors_in
from deckcheck.rules.judge import Judge
from deckcheck.support.days import Day, shift, today

FIRST_DAY_OF_THE_GAME = Day("1999-02-04")


class LegalRange(NamedTuple):
    first: Day
    last: Day | None
    """None while the deck is still legal."""
    ended_by: Sequence[Finding] = ()


def legal_ranges(deck: Deck, request: RulesRequest, catalog: Catalog) -> list[LegalRange]:
    ranges: list[LegalRange] = []
    for day in _turning_points(deck, request, catalog):
        judge = Judge(catalog.ruleset_on(request, day))
        is_legal = not any(finding.severity == "error" for finding in judge.findings(deck))
        is_open = bool(ranges) and ranges[-1].last is None
        if is_legal and not is_open:
            ranges.append(LegalRange(day, None))
        elif is_open and not is_legal:
            ended_by = errors_in(judge.report(deck, JudgeOptions()).findings)
            ranges[-1] = LegalRange(ranges[-1].first, shift(day, -1), ended_by)
    return ranges


def _turning_points(deck: Deck, request: RulesRequest, catalog: Catalog) -> list[Day]:
    """The day on which the last card came out, and each later one on which a list or a size changes."""
    format, history = catalog.format_of(request), catalog.dated_lists(request)
    if fixed := catalog.fixed_day(request):
        return [fixed]
    first = format.since or FIRST_DAY_OF_THE_GAME
    first = max(first, history.days[0]) if isinstance(history, HouseLists) else first
    rules = catalog.ruleset_on(request, max(first, today()))
    cards = [rules.cards.by_ref[ref] for ref in set(deck.everything())]
    if not all(cards):
        return []
    first = max([first, *(release.earliest for card in cards if card and (release := rules.release(card)))])
    return sorted(day for day in {first, *format.before, *(history.days if history else ())} if day >= first)
