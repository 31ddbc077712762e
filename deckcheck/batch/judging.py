"""Judges many files. One that cannot be read does not stop the others."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.config import Config
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.batch.run import Run
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.events.result import Roster
from deckcheck.intake.discovery import Candidate
from deckcheck.intake.incoming import EnclosedText, Found, found_at
from deckcheck.intake.paths import read_file
from deckcheck.intake.reading import decks_in, find_decks, read_labelled
from deckcheck.rules.entries import EntryGroup, JudgedEntry, JudgeOptions
from deckcheck.rules.judge import unreadable_entry
from deckcheck.rules.reporting import reports_on
from deckcheck.support.days import Day
from deckcheck.support.errors import DeckError, FormatError, NotADeck
from deckcheck.support.parallel import parallel_map

if TYPE_CHECKING:
    from deckcheck.intake.zips import ZipReader


class _Cell(NamedTuple):
    """A cell of a sign-up sheet that is still to be read."""

    text: EnclosedText
    folder: str


_Outcome = JudgedEntry | _Cell | str
"""A string is the path of what was passed over."""
_Judged = tuple[list[_Outcome], frozenset[tuple[str, Day]]]
"""What came of a file or a cell, and the lists that its process has wanted so far."""


def judge_all(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    options: JudgeOptions,
    roster: Roster | None = None,
    processes: int = 1,
    progress: Callable[[int], None] = lambda done: None,
) -> Run:
    """The configuration can add advice, strictness and short names to `options`."""
    entries, passed_over = judge_entries(candidates, resolver, options, processes, progress, roster)
    group, result = EntryGroup(entries), None
    if roster or any(entry.is_row for entry in group.entries):
        from deckcheck.events.assigning import assign_to_roster, compare_rows

        group, result = assign_to_roster(group.entries, roster) if roster else (compare_rows(group.entries), None)
    return Run.of(reports_on(group), passed_over, resolver.catalog)._replace(roster=result)


def judge_entries(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    options: JudgeOptions,
    processes: int = 1,
    progress: Callable[[int], None] = lambda done: None,
    roster: Roster | None = None,
) -> tuple[list[JudgedEntry], list[str]]:
    """Each entry as judged alone, before any is given to a registered player, and the paths that were passed over."""
    outcomes = _judge_each(candidates, resolver, options, processes, progress)
    entries = [outcome for outcome in outcomes if isinstance(outcome, JudgedEntry)]
    return entries, [outcome for outcome in outcomes if isinstance(outcome, str)]


def _judge_each(
    candidates: Sequence[Candidate],
    resolver: RulesResolver,
    options: JudgeOptions,
    processes: int,
    progress: Callable[[int], None],
) -> list[_Outcome]:
    """The files first, and then the cells that they turned out to hold."""
    for_helper = partial(_FileJudge, resolver, options)
    with closing(_FileJudge(resolver, options)) as judge:
        files = parallel_map(judge, candidates, processes, for_helper, progress)
        outcomes = [outcome for found, _ in files for outcome in found]
        waiting = [outcome for outcome in outcomes if isinstance(outcome, _Cell)]
        cells = parallel_map(judge, waiting, processes, for_helper, lambda done: None)
    resolver.lists_wanted = resolver.lists_wanted.union(*{wanted for _, wanted in (*files, *cells)})
    if not cells:
        return outcomes
    in_turn = (found for found, _ in cells)
    return [own for each in outcomes for own in (next(in_turn) if isinstance(each, _Cell) else [each])]


class _Folder(NamedTuple):
    config: Config
    options: JudgeOptions
    cards: CardIndex


class _FileJudge:
    def __init__(self, resolver: RulesResolver, options: JudgeOptions) -> None:
        self._resolver, self._options = resolver, options
        self._folders: dict[str, _Folder] = {}
        self._archive: tuple[str | bytes, ZipReader] | None = None

    def __call__(self, item: Candidate | _Cell) -> _Judged:
        folder = self._folders.get(item.folder) or self._enter(item.folder)
        try:
            outcomes = self._outcomes(item, folder)
        except DeckError as error:
            assert isinstance(item, Candidate)
            failed = found_at(item.origin._replace(label=None), error)
            outcomes = [item.origin.path if item.is_passed_over(error) else self._unreadable(failed, folder, False)]
        return outcomes, self._resolver.lists_wanted

    def close(self) -> None:
        if self._archive:
            self._archive[1].close()

    def _enter(self, path: str) -> _Folder:
        config, asked = self._resolver.configs.by_folder[path], self._options
        options = asked._replace(
            advice=asked.advice or config.advice,
            strict=asked.strict or config.strict,
            ignore=config.ignore,
            short_names=asked.short_names or config.short_names,
        )
        return self._folders.setdefault(path, _Folder(config, options, self._resolver.cards_for(config)))

    def _member(self, archive: str | bytes, place: int) -> bytes:
        from deckcheck.intake.zips import ZipReader

        if self._archive is None or self._archive[0] != archive:
            self.close()
            self._archive = archive, ZipReader(archive)
        return self._archive[1].read(place)

    def _read(self, item: Candidate | _Cell, cards: CardIndex) -> Sequence[Found]:
        if isinstance(item, _Cell):
            return decks_in(item.text, cards)
        content, origin = item.content, item.origin
        if content is None:
            content = self._member(*item.archive) if item.archive else read_file(origin.name)
        elif isinstance(content, Deck):
            return [content]
        elif isinstance(content, DeckError):
            raise content
        if origin.label is None:
            return find_decks(self._resolver.incoming(content, origin, cards))
        return read_labelled(self._resolver.incoming(content, origin._replace(label=None), cards), origin.label)

    def _outcomes(self, item: Candidate | _Cell, folder: _Folder) -> list[_Outcome]:
        outcomes: list[_Outcome] = []
        is_row = isinstance(item, _Cell)
        readings = {id(folder.cards): self._read(item, folder.cards)}
        for at, found in enumerate(readings[id(folder.cards)]):
            try:
                if isinstance(found, Deck):
                    judge = self._resolver.judge_for(found, folder.config)
                    if id(cards := judge.rules.cards) not in readings:  # The deck names another game, with other cards.
                        readings[id(cards)] = self._read(item, cards)
                    if isinstance(found := readings[id(cards)][at], Deck):
                        outcomes.append(judge.entry(found, folder.options, is_row))
                        continue
            except DeckError as error:
                error.line_offset = found.line_offset
                found = found_at(found.origin, error.of_player(found.details))
            if isinstance(found, EnclosedText):
                outcomes.append(_Cell(found, item.folder))
            elif isinstance(found, NotADeck) and not (isinstance(item, Candidate) and item.origin.label):
                outcomes.append(found.origin.path)
            elif isinstance(found, DeckError):
                outcomes.append(self._unreadable(found, folder, is_row))
        return outcomes

    def _unreadable(self, error: DeckError, folder: _Folder, is_row: bool) -> JudgedEntry:
        judge = None
        with suppress(FormatError):
            judge = self._resolver.judge_for(NO_DECK, folder.config)
        return unreadable_entry(error, judge, folder.options, is_row)
