"""Judges many decks. One that cannot be read does not stop the others."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deckcheck.batch.config import Config, Configs
from deckcheck.batch.discovery import Candidate
from deckcheck.batch.non_decks import might_be_deck
from deckcheck.batch.referee import Referee
from deckcheck.decks.deck import Deck
from deckcheck.decks.reading import deck_from_bytes
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding
from deckcheck.rules.judge import judge, unreadable
from deckcheck.rules.report import Report
from deckcheck.support.errors import DeckError, FormatError

STATUSES = ("legal", "illegal", "unreadable")


class Run:
    """The reports on a set of decks, and what is true of them as a whole."""

    def __init__(self, reports: Iterable[Report] = ()) -> None:
        self.reports = list(reports)
        self.warnings: list[Finding] = []
        self.passed_over: list[str] = []
        self.strict_failure = False
        """Whether there was a warning where warnings fail the run."""

    def totals(self) -> dict[str, int]:
        counts: Counter[str] = Counter(report.status for report in self.reports)
        return {status: counts[status] for status in STATUSES}

    def rulesets(self) -> Counter[str]:
        """How many decks were judged by each format, date and list."""
        counts: Counter[str] = Counter()
        for rules, count in Counter(r.rules for r in self.reports if r.status != "unreadable").items():
            counts[str(rules)] += count
        return counts

    def commonest_problems(self, most: int = 5) -> list[tuple[str, int]]:
        """Errors by rule and card, each with the number of decks that have it."""
        return Counter(
            problem
            for report in self.reports
            if report.findings
            for problem in dict.fromkeys(
                f"{finding.rule}: {finding.card.name}" if finding.card else finding.rule
                for finding in report.findings
                if finding.severity == "error"
            )
        ).most_common(most)

    def exit_status(self) -> int:
        totals = self.totals()
        return 2 if totals["unreadable"] else 1 if totals["illegal"] or self.strict_failure else 0


def run_checks(
    candidates: Iterable[Candidate],
    referee: Referee,
    configs: Configs,
    *,
    strict: bool = False,
    advice: bool = False,
    keep_decks: bool = False,
) -> Run:
    """Decks are let go once judged unless `keep_decks`, which keeps a large run small."""
    run = Run()
    used: dict[tuple[Ruleset, str], Config] = {}
    for candidate, deck in read_candidates(candidates, referee, run.passed_over):
        config = configs.by_folder[candidate.folder]
        try:
            if isinstance(deck, DeckError):
                raise deck
            rules = referee.rules_for(deck, config, candidate.is_archived)
        except DeckError as error:
            run.reports.append(unreadable(candidate.path, error, _default_rules(referee, config)))
            continue
        report = judge(deck, rules, advice=advice or config.advice, keep_deck=keep_decks)
        if report.findings:
            report = report._replace(findings=_heeded(report.findings, config, strict, run))
        run.reports.append(report)
        used[rules, candidate.folder] = config
    for (rules, _), config in used.items():
        warnings = _heeded(referee.warnings(rules), config, strict, run)
        run.warnings += [warning for warning in warnings if warning not in run.warnings]
    return run


def read_candidates(
    candidates: Iterable[Candidate], referee: Referee, passed_over: list[str]
) -> Iterator[tuple[Candidate, Deck | DeckError]]:
    cards = referee.cards
    for candidate in candidates:
        path = candidate.path
        try:
            data = candidate.load(path)
            if candidate.was_named or path.endswith(".ydk") or might_be_deck(os.path.basename(path), data, cards):
                yield candidate, deck_from_bytes(data, path, cards)
            else:
                passed_over.append(path)
        except DeckError as error:
            yield candidate, error


def _default_rules(referee: Referee, config: Config) -> Ruleset | None:
    with suppress(FormatError):
        return referee.rules_for(Deck(), config)
    return None


def _heeded(findings: Iterable[Finding], config: Config, strict: bool, run: Run) -> list[Finding]:
    kept = [finding for finding in findings if finding.rule not in config.ignore]
    if (strict or config.strict) and any(finding.severity == "warning" for finding in kept):
        run.strict_failure = True
    return kept
