"""Judges an editor's text as a deck, as `check` would on finding it in its folder."""

from collections.abc import Iterator, Sequence
from functools import partial

from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.card import Card
from deckcheck.decks.deck import Deck
from deckcheck.decks.spans import Span
from deckcheck.editing.draft import Draft
from deckcheck.editing.remedies import Remedy, remedies_for, unknown_in
from deckcheck.intake.discovery import Candidate
from deckcheck.rules.context import RuleContext
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report
from deckcheck.support.origin import Origin
from deckcheck.workspace.buffers.buffer import Buffer, Problem, QuickFix, line_span, naming, span_of


def reports_on_text(resolver: RulesResolver, path: str, lines: Sequence[str]) -> list[Report]:
    """A report for each deck in the text, but for a sign-up sheet's rows, which have no lines of their own."""
    origin = Origin(path)
    run = judge_all([Candidate(origin, origin.folder, "found", _content(lines))], resolver, JudgeOptions())
    return [report for report in run.reports if not report.is_row]


def deck_buffer(resolver: RulesResolver, path: str, lines: Sequence[str], reports: Sequence[Report]) -> Buffer | None:
    if not reports:
        return None
    problems: list[Problem] = []
    cards: list[tuple[Span, Card]] = []
    for report in reports:
        rules = resolver.judge_for(report.deck or NO_DECK, resolver.configs.by_folder[Origin(path).folder]).rules
        for finding in (*report.findings, *(report.warnings if report is reports[0] else ())):
            spans = finding.spans or [line_span(lines, line) for line in finding.lines or [None]]
            spans = [name] if (name := _mentioned_name(finding, lines)) else spans
            choices = partial(_choices, resolver, lines, report.deck, finding)
            problems.append(Problem(spans, finding.words, finding.rule, finding.severity, choices))
        for ref, spans in RuleContext(report.deck, rules).spans_by_ref().items() if report.deck else ():
            cards += [(span, card) for span in spans if (card := rules.cards.by_ref[ref])]
    return Buffer(path, lines, problems, cards, rules)


def _choices(resolver: RulesResolver, lines: Sequence[str], deck: Deck | None, finding: Finding) -> Iterator[QuickFix]:
    if deck is None:
        return
    cards = resolver.judge_for(deck).rules.cards

    def rewritten(remedy: Remedy) -> str:
        return remedy.apply(Draft.open(resolver.incoming(_content(lines), deck.origin, cards))).draft.text

    remedies = remedies_for(finding, deck, cards)
    yield from (QuickFix(remedy.label, partial(rewritten, remedy)) for remedy in remedies)
    unknown, span = unknown_in(finding), _mentioned_name(finding, lines)
    if unknown and span and not remedies and deck.file_format == "yaml":
        yield from (naming(lines, span, card) for card in unknown.suggestions)


def _mentioned_name(finding: Finding, lines: Sequence[str]) -> Span | None:
    """Where an unknown name stands. The finding gives only the line of one in a group or a plan."""
    unknown = unknown_in(finding)
    if not unknown or finding.spans != (line_span(lines, min(finding.lines, default=1)),):
        return None
    return span_of(lines, finding.lines[0], str(unknown.typed))


def _content(lines: Sequence[str]) -> bytes:
    return "\n".join(lines).encode(errors="replace")
