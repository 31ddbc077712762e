"""Judges many decks. One that cannot be read does not stop the others."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from deckcheck.batch.config import Config, Configs
from deckcheck.batch.discovery import Candidate
from deckcheck.batch.non_decks import might_be_deck
from deckcheck.batch.resolver import RulesResolver
from deckcheck.batch.run import Run
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.reading import deck_from_bytes, read_file
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.judge import judge, unreadable
from deckcheck.rules.report import Report
from deckcheck.support.errors import DeckError, FormatError
from deckcheck.support.forking import done_ahead

_BEFORE_FORKING = 50
_PROGRESS_STEP = 200


def run_checks(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    configs: Configs,
    *,
    strict: bool = False,
    advice: bool = False,
    keep_decks: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Run:
    """Decks are let go once judged unless `keep_decks`, which keeps a large run small."""
    run = Run()
    used: dict[tuple[Ruleset, str], None] = {}
    reports = _Judging(resolver, configs, advice, keep_decks).reports(candidates)
    for number, (candidate, report) in enumerate(zip(candidates, reports, strict=True)):
        if number % _PROGRESS_STEP == 0:
            progress(number, len(candidates))
        if report is None:
            run.passed_over.append(candidate.path)
            continue
        if report.findings:
            report = report._replace(
                findings=run.apply_ignores(report.findings, configs.by_folder[candidate.folder], strict)
            )
        run.reports.append(report)
        if report.rules and report.status != "unreadable":
            used[report.rules, candidate.folder] = None
    for rules, folder in used:
        warnings = run.apply_ignores(resolver.warnings(rules), configs.by_folder[folder], strict)
        run.warnings += [warning for warning in warnings if warning not in run.warnings]
    return run


class _Judging:
    def __init__(self, resolver: RulesResolver, configs: Configs, advice: bool, keep_decks: bool) -> None:
        self.resolver, self.configs, self.advice, self.keep_decks = resolver, configs, advice, keep_decks
        self.settled: list[Ruleset] = []
        """The rules that were in use before forking, and so are the same in every process."""

    def reports(self, candidates: Sequence[Candidate]) -> Iterator[Report | None]:
        is_alone = self.keep_decks or all(candidate.is_archived for candidate in candidates)
        first = len(candidates) if is_alone else _BEFORE_FORKING
        yield from map(self._report, candidates[:first])
        self.settled, rest = self.resolver.rulesets_in_use(), candidates[first:]
        for candidate, packed in zip(rest, done_ahead(self._packed_report, rest), strict=True):
            if packed is None:
                yield self._report(candidate)
            else:
                status, findings, counts, rules, points = packed
                yield Report(candidate.path, status, findings, counts, self.settled[rules], points)

    def _report(self, candidate: Candidate) -> Report | None:
        """None for a file that is not a deck."""
        path, cards, config = candidate.path, self.resolver.cards, self.configs.by_folder[candidate.folder]
        try:
            data = candidate.load(path)
            if not (candidate.was_named or might_be_deck(path, data, cards)):
                return None
            deck = deck_from_bytes(data, path, cards)
            rules = self.resolver.rules_for(deck, config, candidate.is_archived)
        except DeckError as error:
            return unreadable(path, error, self._default_rules(config))
        return judge(deck, rules, advice=self.advice or config.advice, keep_deck=self.keep_decks)

    def _packed_report(self, candidate: Candidate) -> tuple[Any, ...] | None:
        """Runs in a helper, which leaves to its parent the network, new rules, and what can be read only once."""
        self.resolver.refresher = None
        if candidate.load is not read_file or (candidate.was_named and not os.path.isfile(candidate.path)):
            return None
        report = self._report(candidate)
        if report is None or report.rules not in self.settled:
            return None
        return report.status, report.findings, report.counts, self.settled.index(report.rules), report.points

    def _default_rules(self, config: Config) -> Ruleset | None:
        with suppress(FormatError):
            return self.resolver.rules_for(Deck(), config)
        return None
