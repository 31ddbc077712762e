"""Reading the dated ban lists."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import with_skill_placed
from deckcheck.formats.changes import ListChange, list_changes
from deckcheck.formats.ruleset import Ruleset, RulesSummary
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, document, errors_in
from deckcheck.rules.judge import Judge
from deckcheck.rules.report import Report
from deckcheck.support.days import Day, today
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.workspace.entries import find_entries, no_deck_in

if TYPE_CHECKING:
    from deckcheck.support import documents
    from deckcheck.support.source import Source


class DatedList(NamedTuple):
    effective: Day
    in_force: bool
    upcoming: bool


class ListIndex(NamedTuple):
    rules: RulesSummary
    lists: Sequence[DatedList]
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> documents.ListIndex:
        fields: documents.ListIndex = {
            **document(self.warnings),
            "format": self.rules.format,
            "lists": [{"effective": day, "in_force": now, "upcoming": later} for day, now, later in self.lists],
        }
        return language.document(fields)


class ListContents(NamedTuple):
    rules: RulesSummary
    entries: Sequence[ListChange]
    """Each as a change from being unlisted."""
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> documents.ListContents:
        fields: documents.ListContents = {
            **document(self.warnings),
            **_about(self.rules),
            "cards": list(map(_entry, self.entries)),
        }
        return language.document(fields)


class DeckImpact(NamedTuple):
    before: Report
    after: Report
    changes: Sequence[tuple[ListChange, int]]
    """The moves of its cards, each with the copies that it has."""

    @property
    def new_errors(self) -> list[Finding]:
        was = {(error.rule, error.card) for error in errors_in(self.before.findings)}
        errors = errors_in(self.after.findings)
        return errors if self.after.deck is None else [error for error in errors if (error.rule, error.card) not in was]

    @property
    def cleared_errors(self) -> list[Finding]:
        return DeckImpact(self.after, self.before, ()).new_errors if self.after.deck else []

    def to_dict(self, language: Language = ENGLISH) -> documents.DeckImpact:
        fields: documents.DeckImpact = {
            "path": self.after.path,
            "from": self.before.status,
            "to": self.after.status,
            "from_review": self.before.review,
            "to_review": self.after.review,
            "changes": [{**change.to_dict(), "copies": copies} for change, copies in self.changes],
            "findings": [finding.to_dict(language) for finding in self.new_errors],
            "cleared": [finding.to_dict(language) for finding in self.cleared_errors],
        }
        return language.document(fields)


class ListDifferences(NamedTuple):
    before: RulesSummary
    after: RulesSummary
    changes: Sequence[ListChange]
    warnings: Sequence[Finding]
    decks: Sequence[DeckImpact] | None = None
    passed_over: Sequence[str] = ()

    def to_dict(self, language: Language = ENGLISH) -> documents.ListDifferences:
        found: documents.ListDifferences = {
            **document(self.warnings),  # type: ignore[typeddict-item]
            "from": _about(self.before),
            "to": _about(self.after),
            "changes": [change.to_dict() for change in self.changes],
        }
        if self.decks is not None:
            found |= {"decks": [deck.to_dict(language) for deck in self.decks], "passed_over": list(self.passed_over)}
        return language.document(found)


def list_index(resolver: RulesResolver) -> ListIndex:
    judge = resolver.judge_for(NO_DECK)
    rules = judge.rules
    days = rules.history.days if rules.history and not rules.format.date else list(filter(None, [rules.effective]))
    lists = [DatedList(day, day == rules.effective, day > today()) for day in days]
    return ListIndex(rules.summary, lists, resolver.warnings(judge))


def list_contents(resolver: RulesResolver) -> ListContents:
    judge = resolver.judge_for(NO_DECK)
    return ListContents(judge.rules.summary, _changes(None, judge.rules), resolver.warnings(judge))


def list_differences(
    resolver: RulesResolver, first: str, second: str, paths: Sequence[str | Source | Deck] = ()
) -> ListDifferences:
    request = resolver.request_for(NO_DECK)
    before, after = (resolver.cache.judges[request._replace(date=day)] for day in (first, second))
    warnings = resolver.warnings(before)
    warnings += [warning for warning in resolver.warnings(after) if warning not in warnings]
    found = ListDifferences(before.rules.summary, after.rules.summary, _changes(before.rules, after.rules), warnings)
    if not paths:
        return found
    # Every deck is judged in the format of the lists, whatever its own.
    in_one_format = request._replace(format=request.format or after.rules.format.name)
    fixed = RulesResolver(resolver.cache, in_one_format, resolver.permissions)
    run = judge_all(find_entries(fixed, paths), fixed, JudgeOptions())
    if not run.reports:
        raise InputError(no_deck_in(paths))
    decks = [_impact(report, before, after, found.changes) for report in run.reports]
    touching = {change for deck in decks for change, _ in deck.changes}
    changes = [change for change in found.changes if change in touching]
    return found._replace(changes=changes, decks=decks, passed_over=run.passed_over)


def _impact(report: Report, before: Judge, after: Judge, changes: Sequence[ListChange]) -> DeckImpact:
    if (deck := report.deck) is None:
        return DeckImpact(report, report, ())
    cards = list(filter(None, map(after.rules.cards.by_ref.__getitem__, with_skill_placed(deck).everything())))
    own, by_name = Counter(card.key for card in cards), Counter(key for c in cards for key in {c.key, c.name_key})
    held = [(change, (own if change.uses_points else by_name)[change.key]) for change in changes]
    reports = (judge.report(deck, JudgeOptions()) for judge in (before, after))
    return DeckImpact(next(reports), next(reports), [each for each in held if each[1]])


def _about(rules: RulesSummary) -> documents.ListInForce:
    return {"format": rules.format, "date": rules.day, "effective": rules.effective}


def _entry(change: ListChange) -> documents.ListEntry:
    entry: documents.ListEntry = {"passcode": change.passcode, "name": change.name}
    entry["points" if change.uses_points else "limit"] = change.after
    if change.group_after:
        entry["group"] = change.group_after
    return entry


def _changes(before: Ruleset | None, after: Ruleset) -> list[ListChange]:
    """Without `before`, every entry of `after`."""
    groups = (before.groups if before else (), after.groups)
    limits = list_changes(before.limits if before else {}, after.limits, False, after.cards, *groups)
    return limits + list_changes(before.points if before else {}, after.points, True, after.cards)
