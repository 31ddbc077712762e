"""What a deck is made of, how it differs from another, and when it is legal."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.analysis.statistics import Difference, Row, differences, make_up, rows
from deckcheck.analysis.timeline import LegalRange, legal_ranges
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import starting_skills, with_skills_in_main, without_starting_skills
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, document, errors_in
from deckcheck.rules.points import Cost, costs_of
from deckcheck.rules.report import Report
from deckcheck.rules.unconfirmed_limit import UNCONFIRMED_LIMIT
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName
from deckcheck.workspace.reading import cards_of

if TYPE_CHECKING:
    from deckcheck.support import documents


class DeckSummary(NamedTuple):
    name: str | None
    report: Report
    rows: Mapping[Section, Sequence[Row]]
    restrictions: Mapping[CardRef, str]
    """The status of each card that is anything but free to play."""
    charts: Mapping[str, Mapping[str, int]]
    costs: Sequence[Cost] | None = None
    """In a format with points, the dearest first."""
    skills: Sequence[str] = ()

    def to_dict(self, language: Language = ENGLISH) -> "documents.DeckSummary":
        def counted(section: Section) -> "list[documents.CountedRow]":
            return [{**row.to_dict(), "count": row.copies} for row in self.rows[section]]

        summary: documents.DeckSummary = {
            **document(self.report.warnings),
            **self.report.to_dict(language),
            "name": self.name,
            "main": counted("main"),
            "extra": counted("extra"),
            "side": counted("side"),
            "charts": {title: dict(chart) for title, chart in self.charts.items()},
            "skills": list(self.skills),
            **language.local_names(self.skills),  # type: ignore[typeddict-item]
        }
        if self.costs is not None:
            summary["costs"] = [
                {"name": CardName(name), "copies": copies, "each": each} for name, copies, each in self.costs
            ]
        return language.document(summary)


class DeckDifferences(NamedTuple):
    changes: Sequence[Difference]

    def to_dict(self, language: Language = ENGLISH) -> "documents.DeckDifferences":
        changes: list[documents.Difference] = [
            {"section": section, **row.to_dict(), "from": before, "to": after}
            for section, row, before, after in self.changes
        ]
        fields: documents.DeckDifferences = {**document(), "same": not changes, "changes": changes}
        return language.document(fields)


class Timeline(NamedTuple):
    ranges: Sequence[LegalRange]
    obstacles: Sequence[Finding]
    """If the deck is never legal, its errors today."""
    rules: RulesSummary
    """Those of today."""
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> "documents.Timeline":
        ranges: list[documents.LegalRange] = [
            {"from": first, "to": last, "ended_by": [finding.to_dict(language) for finding in ended_by]}
            for first, last, ended_by in self.ranges
        ]
        obstacles = [finding.to_dict(language) for finding in self.obstacles]
        fields: documents.Timeline = {
            **document(self.warnings),
            "format": self.rules.format,
            "ranges": ranges,
            "obstacles": obstacles,
        }
        return language.document(fields)


def show(resolver: RulesResolver, deck: Deck) -> DeckSummary:
    rules = resolver.judge_for(deck).rules
    skills = starting_skills(deck, rules.cards) if rules.format.game.has_skills else ()
    listed = without_starting_skills(deck, rules.cards) if skills else deck
    sections = {section: rows(listed, section, rules.cards) for section in SECTIONS}
    cards = [row.card for found in sections.values() for row in found if row.card]
    restrictions = {card.ref: status for card in cards if (status := rules.restriction(card))}
    costs = None if rules.format.points is None else costs_of(RuleContext(deck, rules))
    return DeckSummary(
        deck.name,
        resolver.report(deck, advice=True),
        sections,
        restrictions,
        make_up(listed, rules.cards),
        costs,
        [rules.cards.label(skill.ref) for skill in skills],
    )


def diff(resolver: RulesResolver, first: Deck, second: Deck) -> DeckDifferences:
    cards = cards_of(resolver, first)
    return DeckDifferences(differences(with_skills_in_main(first, cards), with_skills_in_main(second, cards), cards))


def when(resolver: RulesResolver, deck: Deck) -> Timeline:
    request = resolver.request_for(deck)._replace(date=None)
    ranges = legal_ranges(deck, request, resolver.catalog)
    judge = resolver.cache.judges[request]
    now = judge.report(deck, resolver.options_for(deck, advice=False))
    # A range that runs onward rests on today's list.
    doubts = [finding for finding in now.findings if finding.rule == UNCONFIRMED_LIMIT.id]
    return Timeline(ranges, [] if ranges else errors_in(now.findings), judge.rules.summary, [*now.warnings, *doubts])
