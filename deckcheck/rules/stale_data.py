"""The lists are known to be right for the day."""

from collections.abc import Iterator

from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule


def check_data(rules: Ruleset) -> Iterator[Finding]:
    if rules.history and (doubt := rules.history.doubt(rules.day)):
        yield STALE_DATA.finding(doubt)


STALE_DATA = Rule(
    RuleId("stale-data"),
    "warning",
    "A newer list may be in force, or one may be missing.",
    "The lists were last confirmed more than seven days before the date, have a gap there, or could not be "
    "refreshed. In Genesys it is also given in the week before a change.",
    passes=[Example("main: [Sangan]", "genesys", "2026-08-13")],
    fails=[Example("main: [Sangan]", date="2090-01-01"), Example("main: [Sangan]", "genesys", "2026-08-14")],
    check_data=check_data,
)
