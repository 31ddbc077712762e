"""The decks in one folder, for the app to list, open and save. No name that it is given leads outside."""

import hashlib
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.intake.paths import read_file
from deckcheck.support.decoding import Decoded
from deckcheck.support.errors import FileChanged, InputError, NotADeck
from deckcheck.support.files import write_user_file
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.locking import editing_lock
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.support.source import Source
from deckcheck.support.wording import listing
from deckcheck.workspace.editor import DeckEditor
from deckcheck.workspace.viewing import with_plans_apart
from deckcheck.workspace.workspace import Workspace

if TYPE_CHECKING:
    from deckcheck.support import documents

ENDINGS = (".yaml", ".yml", ".ydk", ".txt")
MOST_LISTED = 1000
_ODD_SIGNS = r"[\\:\x00\ud800-\udfff]"


class DeckFolder:
    """It passes over hidden files, links, and files that cannot be edited as one deck."""

    def __init__(self, workspace: Workspace, folder: str) -> None:
        if not os.path.isdir(folder):
            raise InputError(say("There is no such folder."), path=folder)
        self._workspace, self._root = workspace, Path(os.path.realpath(folder))

    def index(self, language: Language = ENGLISH) -> "documents.DeckFiles":
        names = list(islice(self._names(), MOST_LISTED + 1))
        return {
            "files": [self._listed(name, language) for name in names[:MOST_LISTED]],
            "complete": len(names) <= MOST_LISTED,
        }

    def read(self, name: str) -> "documents.DeckFile":
        data = self._content(name)
        if data is None:
            raise InputError(say("There is no such file."), path=name)
        return {"name": name, "text": self._deck_text(name, data).text, "version": _version(data)}

    def write(self, name: str, text: str, version: str | None) -> "documents.DeckFile":
        """Saves a deck, or raises FileChanged unless the file is at `version`, which is None for a new one."""
        path = self._path(name)
        self._deck_text(name, text.encode())
        with editing_lock(str(path)):
            old = self._content(name)
            if version != (None if old is None else _version(old)):
                cause = (
                    say("The file has changed on disk since it was opened.") if version else say("That name is taken.")
                )
                raise FileChanged(cause, path=name)
            try:
                data = text.encode() if old is None else self._deck_text(name, old).encode(text)
            except UnicodeError:
                data = text.encode()
            try:
                write_user_file(path, data, overwrite=True)
            except InputError as error:
                raise InputError(error.cause, path=name) from error
        return {"name": name, "text": text, "version": _version(data)}

    def _names(self) -> Iterator[str]:
        for folder, folders, files in os.walk(self._root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for path in (Path(folder, name) for name in sorted(files, key=str.casefold)):
                if _is_deck_name(path.name) and path.is_file() and not path.is_symlink():
                    yield path.relative_to(self._root).as_posix()

    def _listed(self, name: str, language: Language) -> "documents.ListedFile":
        listed: documents.ListedFile = {"name": name, "title": None, "report": None, "obstacle": None}
        try:
            editor = self._editor(name, self._content(name) or b"")
        except InputError as error:
            return {**listed, "obstacle": language(error.cause)}
        return {**listed, "title": editor.deck.name, "report": with_plans_apart(editor.report()).to_dict(language)}

    def _deck_text(self, name: str, data: bytes) -> Decoded:
        self._editor(name, data)
        return DeckFile(data, Origin(name), self._workspace.ruleset(Deck()).cards).decoded

    def _editor(self, name: str, data: bytes) -> DeckEditor:
        """Raises InputError unless it is a deck, so that no other kind of file is shown, replaced or made."""
        try:
            return self._workspace.open_editor(Source(name, data or b" "))
        except NotADeck as error:  # Its message may quote the file.
            raise NotADeck(say("This is not a deck."), path=name) from error

    def _content(self, name: str) -> bytes | None:
        path = self._path(name)
        try:
            return read_file(str(path)) if os.path.isfile(path) else None
        except InputError as error:
            raise InputError(error.cause, path=name) from error

    def _path(self, name: str) -> Path:
        parts = name.split("/")
        is_plain = all(part and not part.startswith(".") for part in parts) and not re.search(_ODD_SIGNS, name)
        path = self._root.joinpath(*parts)
        if not is_plain or Path(os.path.realpath(path)) != path or (os.path.lexists(path) and not path.is_file()):
            raise InputError(say("That is not the name of a file inside the folder of decks."), path=name)
        if not _is_deck_name(path.name):
            raise InputError(say("A deck's name ends in %(endings)s.", endings=listing(ENDINGS, "or")), path=name)
        return path


def _is_deck_name(name: str) -> bool:
    return not name.startswith(".") and name.lower().endswith(ENDINGS)


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
