"""From a file, bytes or text to decks. A file that is named and one that is found in a folder go the same way."""

import os
import re
from functools import cache

from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_BYTES, Deck
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.table import file_formats
from deckcheck.support.errors import DeckError, InputError, NotADeck, os_cause
from deckcheck.support.files import read_at_most


def is_link(path: str) -> bool:
    return path[:8].lower().startswith(("ydke://", "http://", "https://", "ygo://"))


def split_deck_number(path: str) -> tuple[str, int | None]:
    """FILE#N as the file and the number. A file that really has such a name is left alone."""
    numbered = re.fullmatch(r"(.+)#([0-9]{1,6})", path) if "#" in path else None
    return (path, None) if not numbered or is_link(path) or os.path.lexists(path) else (numbered[1], int(numbered[2]))


def read_file(path: str) -> bytes:
    try:
        return read_at_most(path, MOST_BYTES)
    except (OSError, ValueError) as error:
        raise DeckError(f"Cannot read the file: {os_cause(error)}.", path=path) from error


def read_decks(file: DeckFile) -> list[Deck | DeckError]:
    """Each deck in a file, or why that one cannot be read. If there are several, their paths end in #1, #2 and so on.

    Raises NotADeck for a file that is plainly something else, and DeckError for one that may be a broken deck.
    """
    try:
        if len(file.data) > MOST_BYTES:
            raise DeckError("The file is over the limit of 1 MiB.")
        found = _recognise(file).read(file)
        if len(found) == 1 and isinstance(found[0], Deck):
            return [found[0]]
    except InputError as error:
        from deckcheck.decks.files.other_files import may_be_broken_deck

        raise (DeckError if may_be_broken_deck(file) else NotADeck)(error.cause, error.line, file.path) from error
    paths = [f"{file.path}#{number}" for number in range(1, len(found) + 1)] if len(found) > 1 else [file.path]
    return [
        each._replace(path=path) if isinstance(each, Deck) else DeckError(each.cause, each.line, path)
        for each, path in zip(found, paths, strict=True)
    ]


def read_deck(content: bytes | str, path: str, cards: CardIndex, number: int | None = None) -> Deck:
    """A file's only deck, or the one with that number."""
    decks = read_decks(DeckFile(content, path, cards))
    if number is None and len(decks) > 1:
        second = decks[1]
        line = (
            second.line
            if isinstance(second, DeckError)
            else min((line for _, _, line in second.placed()), default=None)
        )
        raise DeckError(f"A second deck starts here. Name one of the {len(decks)}, as in FILE#2.", line, path)
    if not 1 <= (1 if number is None else number) <= len(decks):
        raise DeckError(f"There is no deck {number}: the file holds {len(decks)}.", path=path)
    deck = decks[(number or 1) - 1]
    if isinstance(deck, DeckError):
        raise deck
    return deck


def _recognise(file: DeckFile) -> FileFormat:
    for file_formats_so_far in (_commonest_format, _all_formats):
        for file_format in file_formats_so_far():
            if file_format.has_signature and file_format.has_signature(file.data):
                return file_format
    from deckcheck.decks.files.other_files import refuse_other_kinds

    refuse_other_kinds(file)
    return next(file_format for file_format in _all_formats() if file_format.recognises(file))


@cache
def _commonest_format() -> list[FileFormat]:
    """It is asked by itself, so that a run of such files imports no other."""
    return [next(file_formats())]


@cache
def _all_formats() -> list[FileFormat]:
    return list(file_formats())
