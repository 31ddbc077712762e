"""Reading the dated ban lists."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.formats.changes import ListChange, list_changes
from deckcheck.formats.ruleset import Ruleset, RulesSummary
from deckcheck.rules.finding import Finding, document
from deckcheck.support.days import Day, today


class DatedList(NamedTuple):
    effective: Day
    in_force: bool
    upcoming: bool


class ListIndex(NamedTuple):
    rules: RulesSummary
    lists: Sequence[DatedList]
    warnings: Sequence[Finding]

    def to_dict(self) -> dict[str, Any]:
        return document(self.warnings, format=self.rules.format, lists=[dated._asdict() for dated in self.lists])


class ListContents(NamedTuple):
    rules: RulesSummary
    entries: Sequence[ListChange]
    """Each as a change from being unlisted."""
    warnings: Sequence[Finding]

    def to_dict(self) -> dict[str, Any]:
        cards = [
            {"passcode": entry.passcode, "name": entry.name, "points" if entry.uses_points else "limit": entry.after}
            for entry in self.entries
        ]
        return document(self.warnings, **_about(self.rules), cards=cards)


class ListDifferences(NamedTuple):
    before: RulesSummary
    after: RulesSummary
    changes: Sequence[ListChange]
    warnings: Sequence[Finding]

    def to_dict(self) -> dict[str, Any]:
        ends = {"from": _about(self.before), "to": _about(self.after)}
        return document(self.warnings, **ends, changes=[change.to_dict() for change in self.changes])


def list_index(resolver: RulesResolver) -> ListIndex:
    judge = resolver.judge_for(NO_DECK)
    rules = judge.rules
    days = rules.history.days if rules.history and not rules.format.date else list(filter(None, [rules.effective]))
    lists = [DatedList(day, day == rules.effective, day > today()) for day in days]
    return ListIndex(rules.summary, lists, resolver.warnings(judge))


def list_contents(resolver: RulesResolver) -> ListContents:
    judge = resolver.judge_for(NO_DECK)
    return ListContents(judge.rules.summary, _changes(None, judge.rules), resolver.warnings(judge))


def list_differences(resolver: RulesResolver, first: str, second: str) -> ListDifferences:
    request = resolver.request_for(NO_DECK)
    before, after = (resolver.cache.judges[request._replace(date=day)] for day in (first, second))
    warnings = resolver.warnings(before)
    warnings += [warning for warning in resolver.warnings(after) if warning not in warnings]
    return ListDifferences(before.rules.summary, after.rules.summary, _changes(before.rules, after.rules), warnings)


def _about(rules: RulesSummary) -> dict[str, Any]:
    return {"format": rules.format, "date": rules.day, "effective": rules.effective}


def _changes(before: Ruleset | None, after: Ruleset) -> list[ListChange]:
    """Without `before`, every entry of `after`."""
    limits = list_changes(before.limits if before else {}, after.limits, False, after.cards)
    return limits + list_changes(before.points if before else {}, after.points, True, after.cards)
