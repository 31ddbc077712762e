"""The outcome of judging a set of decks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

from deckcheck.cards.card import CardRef
from deckcheck.cards.card_table import CardTable
from deckcheck.decks.skills import with_skill_placed
from deckcheck.events.result import Player, RosterResult, Superseded
from deckcheck.formats.catalog import Catalog
from deckcheck.formats.games.table import GAMES
from deckcheck.rules.finding import Finding, document, errors_in
from deckcheck.rules.report import STATUSES, Report, Status
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, plain
from deckcheck.support.wording import labelled

if TYPE_CHECKING:
    from deckcheck.support import documents


class Run(NamedTuple):
    """The reports on a set of decks, and what is true of them as a whole."""

    reports: Sequence[Report]
    warnings: Sequence[Finding]
    """The doubts about the data, each once."""
    passed_over: Sequence[str]
    """The files that are not decks."""
    cards: Mapping[str, CardTable]
    """By game, the cards of the decks that the reports have kept."""
    roster: RosterResult | None = None

    @classmethod
    def of(cls, reports: Sequence[Report], passed_over: Sequence[str], catalog: Catalog) -> Self:
        warnings = {(w.rule, w.message): w for report in reports for w in report.warnings}
        refs: dict[str, set[CardRef]] = {}
        for report in reports:
            if report.deck and report.rules:
                refs.setdefault(report.rules.game, set()).update(with_skill_placed(report.deck).everything())
        cards = {game: catalog.cards_of(GAMES[game]).table_of(held) for game, held in refs.items()}
        return cls(reports, list(warnings.values()), passed_over, cards)

    @property
    def strict_failure(self) -> bool:
        """Whether there was a warning where warnings fail the run."""
        return any(report.fails_strictly for report in self.reports if report.is_strict)

    @property
    def missing(self) -> Mapping[Player, Finding]:
        """The registered players who have no entry."""
        return self.roster.missing if self.roster else {}

    @property
    def superseded(self) -> Sequence[Superseded]:
        return self.roster.superseded if self.roster else ()

    @property
    def dropped(self) -> Sequence[Player]:
        return self.roster.dropped if self.roster else ()

    def files_read(self) -> list[str]:
        """The paths of the entries and the roster."""
        return [
            *(report.path for report in self.reports),
            *(entry.path for entry in self.superseded),
            *([self.roster.path] if self.roster else []),
        ]

    def totals(self) -> dict[Status, int]:
        counts = Counter(report.status for report in self.reports)
        return {status: counts[status] for status in STATUSES}

    def needing_review(self) -> int:
        """How many of the illegal decks have only uncertain errors."""
        return sum(report.review for report in self.reports if report.findings)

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
                _problem(finding.rule, finding.card.name) if finding.card else finding.rule
                for finding in errors_in(report.findings)
            )
        ).most_common(most)

    def exit_status(self) -> int:
        totals = self.totals()
        return 2 if totals["unreadable"] else 1 if totals["illegal"] or self.missing or self.strict_failure else 0

    def summary(self) -> "documents.Summary":
        totals = self.totals()
        return {
            "legal": totals["legal"],
            "illegal": totals["illegal"],
            "unreadable": totals["unreadable"],
            "problems": [{"problem": plain(problem), "decks": count} for problem, count in self.commonest_problems()],
            "rules": [{"rules": plain(rules), "decks": count} for rules, count in self.rulesets().items()],
            "passed_over": list(self.passed_over),
            "review": self.needing_review(),
        }

    def to_dict(self, language: Language = ENGLISH) -> "documents.CheckRun":
        return {**self.head(language), "decks": [report.to_dict(language) for report in self.reports]}

    def head(self, language: Language = ENGLISH) -> "documents.RunHead":
        """The JSON without the decks."""
        head: documents.RunHead = {**document(self.warnings), "summary": self.summary()}  # type: ignore[typeddict-item]
        if self.roster:
            head["roster"] = self.roster.to_dict()
        return language.document(head)


@lru_cache(4096)
def _problem(rule: str, name: str) -> str:
    return labelled(rule, CardName(name))
