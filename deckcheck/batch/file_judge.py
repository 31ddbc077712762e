"""Reads and judges one file, or one cell of a sign-up sheet. Each process of a run has one of these."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.config import Config
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import SHEET, Deck
from deckcheck.intake.discovery import Candidate
from deckcheck.intake.incoming import EnclosedText, Found, found_at
from deckcheck.intake.paths import read_file
from deckcheck.intake.reading import decks_in, find_decks, read_labelled
from deckcheck.rules.entries import JudgedEntry, JudgeOptions
from deckcheck.rules.judge import unreadable_entry
from deckcheck.support.days import Day
from deckcheck.support.errors import DeckError, FormatError, NotADeck

if TYPE_CHECKING:
    from deckcheck.intake.zips import ZipReader


class Cell(NamedTuple):
    """A cell of a sign-up sheet that is still to be read."""

    text: EnclosedText
    folder: str


class InRow(NamedTuple):
    """An uploaded file that is to be read again, with what the row that links to it says."""

    file: Candidate
    cell: EnclosedText

    @property
    def folder(self) -> str:
        return self.file.folder


Later = Cell | InRow
Outcome = JudgedEntry | Cell | str
"""A string is the path of what was passed over."""
_Judged = tuple[list[Outcome], frozenset[tuple[str, Day]]]
"""What came of a file or a cell, and the lists that its process has wanted so far."""


class _Folder(NamedTuple):
    config: Config
    options: JudgeOptions
    cards: CardIndex


class FileJudge:
    def __init__(self, resolver: RulesResolver, options: JudgeOptions) -> None:
        self._resolver, self._options = resolver, options
        self._folders: dict[str, _Folder] = {}
        self._archive: tuple[str | bytes, ZipReader] | None = None

    def __call__(self, item: Candidate | Later) -> _Judged:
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
        config = self._resolver.configs.by_folder[path]
        self._folders[path] = _Folder(config, config.judge_options(self._options), self._resolver.cards_for(config))
        return self._folders[path]

    def _member(self, archive: str | bytes, place: int) -> bytes:
        from deckcheck.intake.zips import ZipReader

        if self._archive is None or self._archive[0] != archive:
            self.close()
            self._archive = archive, ZipReader(archive)
        return self._archive[1].read(place)

    def _read_upload(self, upload: InRow, cards: CardIndex) -> Sequence[Found]:
        from deckcheck.intake.enclosed import in_its_row

        try:
            found = [deck for each in self._read(upload.file, cards) for deck in decks_in(each, cards)]
        except DeckError as error:
            found = [found_at(upload.file.origin, error)]
        # Whatever was uploaded as the deck is an entry, even a photo.
        decks = [each for each in found if not isinstance(each, NotADeck)] or found[:1]
        return [in_its_row(deck, upload.cell._replace(line_offset=deck.line_offset), cards) for deck in decks]

    def _read(self, item: Candidate | Later, cards: CardIndex) -> Sequence[Found]:
        if isinstance(item, InRow):
            return self._read_upload(item, cards)
        if isinstance(item, Cell):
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

    def _outcomes(self, item: Candidate | Later, folder: _Folder) -> list[Outcome]:
        outcomes: list[Outcome] = []
        is_row = isinstance(item, Cell) or (isinstance(item, InRow) and SHEET in item.cell.details)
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
                outcomes.append(Cell(found, item.folder))
            elif isinstance(found, NotADeck) and isinstance(item, Candidate) and not item.origin.label:
                outcomes.append(found.origin.path)
            elif isinstance(found, DeckError):
                outcomes.append(self._unreadable(found, folder, is_row))
        return outcomes

    def _unreadable(self, error: DeckError, folder: _Folder, is_row: bool) -> JudgedEntry:
        judge = None
        with suppress(FormatError):
            judge = self._resolver.judge_for(NO_DECK, folder.config)
        return unreadable_entry(error, judge, folder.options, is_row)
