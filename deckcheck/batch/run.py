"""The outcome of judging a set of decks."""

from collections import Counter
from collections.abc import Iterable

from deckcheck.batch.config import Config
from deckcheck.rules.finding import Finding, errors_in, not_ignored
from deckcheck.rules.report import Report

STATUSES = ("legal", "illegal", "unreadable")


class Run:
    """The reports on a set of decks, and what is true of them as a whole."""

    def __init__(self, reports: Iterable[Report] = ()) -> None:
        self.reports = list(reports)
        self.warnings: list[Finding] = []
        self.passed_over: list[str] = []
        self.strict_failure = False
        """Whether there was a warning where warnings fail the run."""

    def apply_ignores(self, findings: Iterable[Finding], config: Config, strict: bool) -> list[Finding]:
        """The findings that the configuration does not ignore. Notes whether they fail a strict run."""
        kept = not_ignored(findings, config.ignore)
        if (strict or config.strict) and any(finding.severity == "warning" for finding in kept):
            self.strict_failure = True
        return kept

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
                for finding in errors_in(report.findings)
            )
        ).most_common(most)

    def exit_status(self) -> int:
        totals = self.totals()
        return 2 if totals["unreadable"] else 1 if totals["illegal"] or self.strict_failure else 0
