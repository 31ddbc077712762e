"""Where a user's format, list and collection files are read from."""

import os
from collections.abc import Mapping

from deckcheck.intake.paths import read_file
from deckcheck.support.decoding import read_settings_text, settings_text
from deckcheck.support.errors import InputError, os_cause
from deckcheck.support.messages import say

_MOST_FILES_KEPT = 500


class RuleFiles:
    """Reads files from those that a caller gave as values, and then, unless this is a sandbox, from the disk."""

    def __init__(
        self,
        given: Mapping[str, bytes] | None = None,
        is_sandbox: bool = False,
        unsaved: Mapping[str, str] | None = None,
    ) -> None:
        """`unsaved` has, by path, an editor's text that stands in for a file on disk."""
        self._unsaved = unsaved or {}
        self.given = {os.path.normpath(name): content for name, content in (given or {}).items()}
        self.is_sandbox = is_sandbox
        self._read: dict[str, str] = {}
        self._listed: dict[str, list[str] | None] = {}

    def is_given(self, path: str) -> bool:
        return os.path.normpath(path) in self.given

    def named_by(self, path: str | None) -> "RuleFiles":
        """The files that this one may name. One that was given as a value names none on disk."""
        return RuleFiles(self.given, is_sandbox=True) if path and self.is_given(path) else self

    def exists(self, path: str) -> bool:
        return self.is_given(path) or (not self.is_sandbox and os.path.exists(path))

    def is_file(self, path: str) -> bool:
        return self.is_given(path) or (not self.is_sandbox and os.path.isfile(path))

    def files_in(self, folder: str) -> list[str] | None:
        """A folder's files in the order of their names, without the hidden ones. None if it is no folder."""
        given = [name for name in self.given if os.path.dirname(name) == os.path.normpath(folder)]
        if given or self.is_sandbox:
            return sorted(given) or None
        return self._listed.setdefault(folder, _listing(folder))

    def identity(self, path: str) -> str:
        """The same for every path of one file."""
        return os.path.normpath(path) if self.is_sandbox or self.is_given(path) else os.path.realpath(path)

    def content(self, path: str) -> bytes | None:
        """The bytes of a file that was given as a value. None if it is to be read from the disk."""
        if self.is_sandbox and not self.is_given(path):
            raise InputError("A sandbox opens no file. Give it as a Source.")
        return self.given.get(os.path.normpath(path))

    def data(self, path: str) -> bytes:
        """A file's bytes, from wherever it is."""
        return read_file(path) if (given := self.content(path)) is None else given

    def text(self, path: str) -> str:
        if (content := self.content(path)) is not None:
            return settings_text(content)
        if path in self._unsaved:
            return settings_text(self._unsaved[path].encode(errors="replace"))
        text = read_settings_text(path)
        if os.path.isfile(path):  # A pipe cannot be read a second time.
            self._read.setdefault(path, text)
        return text

    def have_changed(self) -> bool:
        """Whether a file or folder that was read has changed. It goes by text, as a quick rewrite may keep a time."""
        files = list(self._read.items())
        try:
            if any(_listing(folder) != listed for folder, listed in list(self._listed.items())):
                return True
            return len(files) > _MOST_FILES_KEPT or any(read_settings_text(path) != text for path, text in files)
        except InputError:
            return True


def _listing(folder: str) -> list[str] | None:
    if not os.path.isdir(folder):
        return None
    try:
        return sorted(entry.path for entry in os.scandir(folder) if entry.is_file() and not entry.name.startswith("."))
    except OSError as error:
        raise InputError(say("Cannot read the folder: %(cause)s.", cause=os_cause(error)), path=folder) from error
