"""Judging files, with the fetching that a run may do for itself."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.batch.rules_cache import RulesCache
from deckcheck.batch.run import Run
from deckcheck.decks.deck import Deck
from deckcheck.reports.check.output import RenderOptions
from deckcheck.reports.check.table import output_named
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.stale_data import STALE_DATA
from deckcheck.sources.refresh import Refresher
from deckcheck.support.days import today
from deckcheck.support.errors import FormatError, InputError, SourceError, os_cause
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.workspace.entries import find_entries, is_report, no_deck_in, open_roster
from deckcheck.workspace.options import PathLike, checked_language
from deckcheck.workspace.saving import save_output

if TYPE_CHECKING:
    from deckcheck.support.source import Source
    from deckcheck.workspace.inputs import GivenRoster

_SAMPLE = 50
_OPENING = 4000


class CheckRun(Run):
    """A run that can be written out."""

    __slots__ = ()

    def render(
        self,
        output: str = "text",
        *,
        colour: bool = False,
        quiet: bool = False,
        language: Language = ENGLISH,
        language_for: Callable[[str], Language] | None = None,
    ) -> str:
        """In one of the outputs of `check`. `language_for`, such as `Workspace.language`, is for notices."""
        return output_named(output).render(self, RenderOptions(colour, quiet, checked_language(language), language_for))

    def save(
        self,
        path: PathLike,
        output: str = "text",
        *,
        quiet: bool = False,
        force: bool = False,
        inputs: Iterable[str] = (),
        language: Language = ENGLISH,
        language_for: Callable[[str], Language] | None = None,
    ) -> None:
        """Replaces only an earlier report unless `force`, and never a deck of the run or one of `inputs`."""
        data = self.render(output, quiet=quiet, language=language, language_for=language_for).encode()
        read = [*inputs, *self.files_read()]
        save_output(
            os.fspath(path), data, "report", lambda old: is_report(old[:_OPENING].decode(errors="replace")), read, force
        )

    def add_to_job_summary(self, path: PathLike, language: Language = ENGLISH) -> list[str]:
        """Appends the whole result to GitHub's summary file. Returns what went wrong, which changes no verdict."""
        from deckcheck.reports.check.job_summary import job_summary

        return append_to_summary(path, job_summary(self, language))


def append_to_summary(path: PathLike, markdown: str) -> list[str]:
    """Appends to GitHub's summary file, and returns what went wrong."""
    try:
        with open(path, "ab") as file:
            file.write(markdown.encode())
    except OSError as error:
        trouble = say("cannot write the job summary to %(path)s: %(cause)s.")
        return [trouble.filled(path=os.fspath(path), cause=os_cause(error))]
    return []


class Network(NamedTuple):
    may_refresh_lists: bool
    may_update_cards: bool
    is_offline: bool


def check_all(
    resolver: RulesResolver,
    inputs: Sequence[str | Source | Deck],
    options: JudgeOptions,
    only_decks: bool,
    network: Network,
    processes: int,
    progress: Callable[[int, int | None], None] | None,
    roster_given: GivenRoster,
    governed: bool,
) -> CheckRun:
    """Judges the inputs. Which data they need shows only as they are read, so it may fetch and judge again."""
    roster = None if roster_given is None else open_roster(resolver, roster_given)
    candidates = find_entries(resolver, inputs, roster_given, as_found=only_decks or governed, governed=governed)
    refresher = Refresher(resolver.cache.home, network.may_refresh_lists and not network.is_offline)

    def judge(most: int = len(candidates)) -> Run:
        nonlocal resolver
        while True:
            try:
                run = judge_all(candidates[:most], resolver, options, roster, processes, report_progress)
            except FormatError:  # The refresh may bring the announced list that was asked for.
                if not _refresh(resolver, refresher):
                    raise
            else:
                if not _refresh(resolver, refresher):
                    return run
            resolver = _reopened(resolver, refresher)

    def report_progress(done: int) -> None:
        if progress:
            progress(done, len(candidates))

    if refresher.is_allowed and len(candidates) > _SAMPLE:
        judge(_SAMPLE)  # Spares a large run from being judged twice.
    run = judge()
    if network.may_update_cards and _newer_cards_could_help(run):
        trouble = _update_cards(resolver, network.is_offline)
        resolver = _reopened(resolver, refresher)
        run = judge()
        if trouble:
            stale = STALE_DATA.finding(say("The cards were not updated: %(cause)s", cause=trouble))
            run = run._replace(warnings=[*run.warnings, stale])
    if not (run.reports or only_decks or governed or roster):
        raise InputError(no_deck_in(inputs))
    return CheckRun._make(run)


def check_siding(resolver: RulesResolver, registered: Deck, sided: Deck) -> CheckRun:
    options = resolver.options_for(registered)
    return CheckRun.of(
        [resolver.judge_for(registered).report_on_siding(registered, sided, options)], [], resolver.catalog
    )


def with_fresh_lists(resolver: RulesResolver, is_allowed: bool) -> RulesResolver:
    """The resolver, after fetching any lists that its request needs."""
    refresher = Refresher(resolver.cache.home, is_allowed)
    resolver.judge_for(NO_DECK)
    return _reopened(resolver, refresher) if _refresh(resolver, refresher) else resolver


def _refresh(resolver: RulesResolver, refresher: Refresher) -> bool:
    """Fetches the lists that were wanted. True if any may have changed."""
    histories = resolver.catalog.histories
    return sum(refresher.refresh(histories[series], day) for series, day in sorted(resolver.lists_wanted)) > 0


def _reopened(resolver: RulesResolver, refresher: Refresher) -> RulesResolver:
    cache = RulesCache(resolver.cache.home, resolver.catalog.files, dict(refresher.failures))
    return RulesResolver(cache, resolver.request, resolver.permissions)


def _newer_cards_could_help(run: Run) -> bool:
    return any(
        finding.needs_newer_cards and report.rules and report.rules.cards_as_of < today()
        for report in run.reports
        for finding in report.findings
    )


def _update_cards(resolver: RulesResolver, is_offline: bool) -> str | None:
    """Fetches new cards, and returns what went wrong, if anything did."""
    from deckcheck.workspace.updating import update

    try:
        result = update(resolver, False, None, is_offline)
    except SourceError as error:
        return str(error)
    return next(
        (source.problems[0] for source in result.sources if (source.name, source.state) == ("cards", "failed")), None
    )
