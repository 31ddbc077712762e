"""Tells which file format a deck is written in."""

from functools import cache

from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.table import file_formats


def format_by_signature(data: bytes) -> FileFormat | None:
    """The format that the bytes are surely in. The commonest is asked first, so that its files import no other."""
    for formats_so_far in (_commonest_format, _all_formats):
        for file_format in formats_so_far():
            if file_format.has_signature and file_format.has_signature(data):
                return file_format
    return None


def format_of(file: DeckFile) -> FileFormat:
    """The file's format. What no other recognises is a typed list."""
    return format_by_signature(file.data) or next(each for each in _all_formats() if each.recognises(file))


@cache
def _commonest_format() -> list[FileFormat]:
    return [next(file_formats())]


@cache
def _all_formats() -> list[FileFormat]:
    return list(file_formats())
