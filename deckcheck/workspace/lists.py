"""Reading the dated ban lists."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.card import Card
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import with_skill_placed
from deckcheck.formats.changes import ListChange, list_changes
from deckcheck.formats.house_lists import HouseLists
from deckcheck.formats.request import RulesRequest, names_a_file
from deckcheck.formats.ruleset import Ruleset, RulesSummary
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, document, errors_in
from deckcheck.rules.judge import Judge
from deckcheck.rules.report import Report
from deckcheck.support.days import DAY_WORDS, NO_DAY, Day, today
from deckcheck.support.language import ENGLISH, Language
from deckcheck.workspace.entries import judge_files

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
    joined: Sequence[Card] = ()
    left: Sequence[Card] = ()
    """The cards that come into the pool, and that go out of it, by the lists' `only`."""

    def markdown(self, language: Language = ENGLISH) -> str:
        """An announcement of the second list."""
        from deckcheck.reports.announcement import announcement

        return announcement(self.before, self.after, self.changes, self.joined, self.left, language)

    def to_dict(self, language: Language = ENGLISH) -> documents.ListDifferences:
        found: documents.ListDifferences = {
            **document(self.warnings),  # type: ignore[typeddict-item]
            "from": _about(self.before),
            "to": _about(self.after),
            "changes": [change.to_dict() for change in self.changes],
        }
        if self.joined or self.left:
            found["joined"] = [{"passcode": card.passcode, "name": card.name} for card in self.joined]
            found["left"] = [{"passcode": card.passcode, "name": card.name} for card in self.left]
        if self.decks is not None:
            found |= {"decks": [deck.to_dict(language) for deck in self.decks], "passed_over": list(self.passed_over)}
        return language.document(found)


def list_index(resolver: RulesResolver) -> ListIndex:
    request, catalog = resolver.request_for(NO_DECK), resolver.catalog
    dated = catalog.dated_lists(request)
    first = dated.days[0] if isinstance(dated, HouseLists) else NO_DAY
    is_early = catalog.day_of(request) < first
    judge = resolver.cache.judges[request._replace(date=first)] if is_early else resolver.judge_for(NO_DECK)
    rules = judge.rules
    days = dated.days if dated and not catalog.fixed_day(request) else list(filter(None, [rules.effective]))
    lists = [DatedList(day, day == rules.effective and not is_early, day > today()) for day in days]
    return ListIndex(rules.summary, lists, resolver.warnings(judge))


def list_contents(resolver: RulesResolver) -> ListContents:
    judge = resolver.judge_for(NO_DECK)
    return ListContents(judge.rules.summary, _changes(None, judge.rules), resolver.warnings(judge))


def list_differences(
    resolver: RulesResolver, first: str, second: str, paths: Sequence[str | Source | Deck] = ()
) -> ListDifferences:
    request = resolver.request_for(NO_DECK)
    before, after = (resolver.cache.judges[_asking_for(each, request, resolver)] for each in (first, second))
    warnings = resolver.warnings(before)
    warnings += [warning for warning in resolver.warnings(after) if warning not in warnings]
    found = ListDifferences(before.rules.summary, after.rules.summary, _changes(before.rules, after.rules), warnings)
    joined, left = _pool_changes(before.rules, after.rules)
    if not paths:
        return found._replace(joined=joined, left=left)
    # Every deck is judged in the format of the lists, whatever its own.
    in_one_format = request._replace(format=request.format or after.rules.format.name)
    run = judge_files(RulesResolver(resolver.cache, in_one_format, resolver.permissions), paths, JudgeOptions())
    decks = [_impact(report, before, after, found.changes) for report in run.reports]
    touching = {change for deck in decks for change, _ in deck.changes}
    changes = [change for change in found.changes if change in touching]
    return found._replace(changes=changes, decks=decks, passed_over=run.passed_over)


def _asking_for(day_or_file: str, request: RulesRequest, resolver: RulesResolver) -> RulesRequest:
    has_ending = names_a_file(day_or_file) or day_or_file.lower().endswith(".conf")
    is_file = day_or_file not in DAY_WORDS and resolver.catalog.files.is_file(day_or_file)
    if is_file or (has_ending and not day_or_file.replace("/", "").isdecimal()):
        return request._replace(banlist=day_or_file, banlist_name=None if request.banlist else request.banlist_name)
    return request._replace(date=day_or_file)


def _pool_changes(before: Ruleset, after: Ruleset) -> tuple[list[Card], list[Card]]:
    """The cards that a list's `only` lets in, and those that it no longer does."""
    old, new = (rules.banlist.whitelist if rules.banlist else None for rules in (before, after))
    cards = after.cards.everything if old != new else []
    moved = [card for card in cards if (old is None or card.key in old) != (new is None or card.key in new)]
    joined = [card for card in moved if after.has_in_pool(card)]
    return joined, [card for card in moved if before.has_in_pool(card)]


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
