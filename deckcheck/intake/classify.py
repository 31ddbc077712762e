"""Decides what a file is, how it is read, and whether it is an entry if it cannot be read."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from deckcheck.decks.deck import MOST_BYTES_OF_ENTRIES
from deckcheck.decks.files.file_format import FileFormat
from deckcheck.decks.files.recognising import format_by_signature, format_of
from deckcheck.intake.incoming import Found, IncomingFile, ReadText
from deckcheck.support.errors import DeckError, InputError, NotADeck, NotAnEntry
from deckcheck.support.files import MIB
from deckcheck.support.messages import say

_DECK_ENDINGS = (".ydk", ".ydke", ".dek", ".deck")
_NEVER_ENTRIES = (
    r"(?i)(readme|licen[cs]e|copying)([._-][a-z._-]*)?|(deckcheck|pyproject)\.toml|\.git\w+|~\$.+|\.~lock\..+#"
    r"|\.directory|icon\r|ehthumbs\.db"
)
_Reader = Callable[[IncomingFile, ReadText], Sequence[Found]]


class Kind(NamedTuple):
    name: str
    matches: Callable[[IncomingFile], bool]
    read: _Reader
    """Each deck in the file, or why that one cannot be read. Raises DeckError if none can."""
    may_be_deck: Callable[[IncomingFile], bool] | None
    """For a file that could not be read. None for a container, which raises NotADeck itself if it holds no deck."""


def classify(file: IncomingFile) -> Kind:
    """The first kind in the table that the file is of. A program's own deck file is told without loading the table."""
    if len(file.data) <= file.limits.bytes and (file_format := format_by_signature(file.data)):
        return _kind_written_in(file_format)
    return next(kind for kind in _all_kinds() if kind.matches(file))


def refusal_of(file: IncomingFile, kind: Kind | None, error: InputError) -> DeckError:
    """The error as that of a broken deck, of another kind of file, or of a file that is never an entry.

    Whatever is in doubt counts as a deck, so that no entry is passed over. `kind` is None if not even that is known.
    """
    from deckcheck.intake.other_files import is_project_file

    name, kind = file.origin.file_path.lower(), kind or _DECK
    if kind.may_be_deck is None:
        is_deck = not isinstance(error, NotADeck)
    elif name.endswith(_DECK_ENDINGS) or os.path.splitext(name)[0].endswith(_DECK_ENDINGS):
        is_deck = True
    else:
        is_deck = not is_project_file(name) and kind.may_be_deck(file)
    is_earlier_report = kind.name == "report" and file.origin.member is None
    is_never_entry = is_earlier_report or re.fullmatch(_NEVER_ENTRIES, os.path.basename(name))
    refusal = (DeckError if is_deck else NotAnEntry if is_never_entry else NotADeck)(error.cause, error.line, file.path)
    if isinstance(error, DeckError):
        refusal.details, refusal.wants_list = error.details, error.wants_list
    return refusal


def _kinds() -> Iterator[Kind]:
    from deckcheck.intake import app_link
    from deckcheck.intake import other_files as other
    from deckcheck.intake.pdf import reader as pdf
    from deckcheck.intake.sign_up import reader as sign_up
    from deckcheck.intake.word import reader as word
    from deckcheck.intake.workbook import reader as workbook

    yield _container("PDF", lambda file: pdf.is_pdf(file.data), lambda file, _: pdf.read(file))
    yield _container("Word file", lambda file: word.is_word_file(file.data), word.read)
    yield _container("workbook", lambda file: workbook.is_workbook(file.data), workbook.read)
    yield _container("link from the app", app_link.is_app_link, app_link.read)
    yield Kind("report", other.is_report, _refusing(say("This is not a deck, but a report.")), lambda file: False)
    yield _container("sign-up sheet", sign_up.recognises, lambda file, _: sign_up.read(file))
    yield Kind("picture", other.is_picture, _refuse_picture, other.is_named_as_text)
    yield Kind("large file", lambda file: len(file.data) > file.limits.bytes, _refuse_size, other.may_be_large_deck)
    yield Kind("empty file", other.is_empty, _refusing(say("The file is empty.")), other.is_named_as_text)
    refuse = _refusing(say("This is a Rich Text file. Save it as plain text."))
    yield Kind("Rich Text", other.is_rich_text, refuse, lambda file: True)
    refuse = _refusing(say("This is a web page, not a deck. The download may have failed."))
    yield Kind("web page", other.is_web_page, refuse, other.looks_like_deck)
    refuse = _refusing(say("This is not a deck, but a ban list."))
    yield Kind("ban list", other.is_ban_list, refuse, lambda file: False)
    refuse = _refusing(say("This is not a deck, but one of a project's own files."))
    yield Kind("project file", other.is_project_text, refuse, other.looks_like_deck)
    yield _DECK


@cache
def _all_kinds() -> list[Kind]:
    return list(_kinds())


@cache
def _kind_written_in(file_format: FileFormat) -> Kind:
    return _DECK._replace(read=lambda file, _: file_format.read(file))


def _container(name: str, matches: Callable[[IncomingFile], bool], read: _Reader) -> Kind:
    def read_within_limit(file: IncomingFile, read_text: ReadText) -> Sequence[Found]:
        if len(file.data) > MOST_BYTES_OF_ENTRIES:
            raise DeckError(say("The file is over the limit of %(limit)s MiB.", limit=MOST_BYTES_OF_ENTRIES // MIB))
        return read(file, read_text)

    return Kind(name, matches, read_within_limit, None)


def _refusing(cause: str) -> _Reader:
    def refuse(file: IncomingFile, read_text: ReadText) -> Sequence[Found]:
        raise DeckError(cause, 1)

    return refuse


def _refuse_picture(file: IncomingFile, read_text: ReadText) -> Sequence[Found]:
    raise DeckError(say("This is a picture, and cards are not read from pictures.")).asking_for_list()


def _refuse_size(file: IncomingFile, read_text: ReadText) -> Sequence[Found]:
    raise DeckError(say("The file is over the limit of %(limit)s MiB.", limit=file.limits.bytes // MIB))


def _looks_like_deck(file: IncomingFile) -> bool:
    from deckcheck.intake.other_files import looks_like_deck

    return looks_like_deck(file)


_DECK = Kind("deck", lambda file: True, lambda file, _: format_of(file).read(file), _looks_like_deck)
