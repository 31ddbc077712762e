"""Judges many files. One that cannot be read does not stop the others."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.config import Config
from deckcheck.batch.discovery import Candidate
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.batch.rules_cache import RulesCache
from deckcheck.batch.run import Run
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.reading import read_deck, read_decks, read_file
from deckcheck.formats.request import RulesRequest
from deckcheck.rules.judge import JudgeOptions, report_on_unreadable
from deckcheck.rules.report import Report
from deckcheck.store.home import Home
from deckcheck.support.days import Day
from deckcheck.support.errors import DeckError, FormatError, NotADeck
from deckcheck.support.parallel import parallel_map

if TYPE_CHECKING:
    from deckcheck.batch.zips import ZipReader

_Judged = tuple[list[Report], frozenset[tuple[str, Day]]]
"""A file's reports, none if it is no deck; and the lists that its process has wanted so far."""


def judge_all(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    options: JudgeOptions,
    processes: int = 1,
    progress: Callable[[int], None] = lambda done: None,
) -> Run:
    """The configuration can add advice, strictness and short names to `options`."""
    cache = resolver.cache
    settings = (resolver.request, resolver.use_config, resolver.follow_deck_paths, options)
    for_helper = partial(_helper, cache.home.folder, cache.refresh_failures, *settings)
    with closing(_FileJudge(resolver, options)) as judge:
        judged = parallel_map(judge, candidates, processes, for_helper, progress)
    resolver.lists_wanted = resolver.lists_wanted.union(*{wanted for _, wanted in judged})
    reports = [report for found, _ in judged for report in found]
    passed_over = [candidate.path for candidate, (found, _) in zip(candidates, judged, strict=True) if not found]
    return Run.of(reports, passed_over, resolver.catalog)


def _helper(
    home: Path,
    refresh_failures: Mapping[str, str],
    request: RulesRequest,
    use_config: bool,
    follow_deck_paths: bool,
    options: JudgeOptions,
) -> "_FileJudge":
    cache = RulesCache(Home(home), refresh_failures)
    return _FileJudge(RulesResolver(cache, request, use_config, follow_deck_paths), options)


def _deck_or_error(file: DeckFile, number: int) -> Deck | DeckError:
    try:
        return read_deck(file.data, file.path, file.cards, number)
    except DeckError as error:
        return error


class _Folder(NamedTuple):
    config: Config
    options: JudgeOptions
    cards: CardIndex


class _FileJudge:
    def __init__(self, resolver: RulesResolver, options: JudgeOptions) -> None:
        self._resolver, self._options = resolver, options
        self._folders: dict[str, _Folder] = {}
        self._archive: ZipReader | None = None
        self._archive_key = ("", 0)
        """Its path and process. A forked helper must open its own, or both would move one place in the file."""

    def __call__(self, candidate: Candidate) -> _Judged:
        folder = self._folders.get(candidate.folder) or self._enter(candidate.folder)
        try:
            file = DeckFile(self._content(candidate), candidate.path, folder.cards)
            reports = self._reports(file, folder, candidate.member is not None, candidate.number)
        except DeckError as error:
            is_passed_over = isinstance(error, NotADeck) and not candidate.was_named
            reports = [] if is_passed_over else [self._unreadable(candidate.path, error, folder)]
        return reports, self._resolver.lists_wanted

    def close(self) -> None:
        if self._archive:
            self._archive.close()

    def _enter(self, path: str) -> _Folder:
        config, asked = self._resolver.configs.by_folder[path], self._options
        options = asked._replace(
            advice=asked.advice or config.advice,
            strict=asked.strict or config.strict,
            ignore=config.ignore,
            short_names=asked.short_names or config.short_names,
        )
        return self._folders.setdefault(path, _Folder(config, options, self._resolver.cards_for(config)))

    def _content(self, candidate: Candidate) -> bytes:
        if candidate.member:
            from deckcheck.batch.zips import ZipReader

            path, place = candidate.member
            if self._archive is None or self._archive_key != (path, os.getpid()):
                self.close()
                self._archive, self._archive_key = ZipReader(path), (path, os.getpid())
            return self._archive.read(place)
        if isinstance(candidate.content, DeckError):
            raise candidate.content
        return read_file(candidate.path) if candidate.content is None else candidate.content

    def _reports(self, file: DeckFile, folder: _Folder, is_archived: bool, only: int | None) -> list[Report]:
        reports = []
        decks = enumerate(read_decks(file), 1) if only is None else [(only, _deck_or_error(file, only))]
        for number, deck in decks:
            try:
                if isinstance(deck, DeckError):
                    raise deck
                judge = self._resolver.judge_for(deck, folder.config, is_archived)
                if judge.rules.cards is not file.cards:  # The deck names another game, whose cards its names mean.
                    deck = read_deck(file.data, file.path, judge.rules.cards, number)
                reports.append(judge.report(deck, folder.options))
            except DeckError as error:
                reports.append(self._unreadable(error.path or file.path, error, folder))
        return reports

    def _unreadable(self, path: str, error: DeckError, folder: _Folder) -> Report:
        judge = None
        with suppress(FormatError):
            judge = self._resolver.judge_for(NO_DECK, folder.config)
        return report_on_unreadable(path, error, judge)
