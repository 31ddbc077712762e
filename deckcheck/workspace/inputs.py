"""What a caller may give in place of a file: a path, a Source, and for decks a Deck."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, cast

from deckcheck.decks.deck import Deck
from deckcheck.intake.paths import origin_of, read_origin
from deckcheck.support.errors import InputError
from deckcheck.support.origin import Origin
from deckcheck.workspace.options import PathLike, checked_deck, is_source, name_or_path

if TYPE_CHECKING:
    from deckcheck.events.result import Player
    from deckcheck.support.source import Source

    File = PathLike | Source
    Decks = Iterable[File | Deck] | File | Deck
    Players = File | Iterable[Player | str | tuple[str, str | None]]
    GivenRoster = str | Source | list[Player] | None
    """`Players` once they are checked, but before a file is read."""


class Gate(NamedTuple):
    """Every path that a caller gives comes through here, so that a sandbox can refuse it."""

    is_sandbox: bool

    def path(self, path: PathLike) -> str:
        """One that is to be written, or must be on disk."""
        if not isinstance(path, str | os.PathLike):
            raise InputError(f"A path is needed, not a {type(path).__name__}.")
        if self.is_sandbox:
            raise InputError("A sandbox opens no file. Give a Source, and take the result as a value.")
        return os.fspath(path)

    def output(self, path: PathLike | None) -> str | None:
        return None if path is None else self.path(path)

    def file(self, file: File) -> str | Source:
        """One that is to be read. A link holds its deck, so even a sandbox takes it."""
        if is_source(file) or (isinstance(file, str) and Origin.named(file).kind == "link"):
            return file
        return self.path(file)

    def optional_file(self, file: File | None, what: str) -> str | Source | None:
        if file is None or is_source(file):
            return file
        return self.file(name_or_path(file, what) or "")

    def deck_file(self, file: File | Deck) -> str | Source | Deck:
        return checked_deck(file) if isinstance(file, Deck) else self.file(file)

    def deck_files(self, files: Decks) -> list[str | Source | Deck]:
        """One is taken as a list of one, and not as its letters or fields."""
        is_one = isinstance(files, str | bytes | Deck) or not isinstance(files, Iterable)
        return list(map(self.deck_file, cast("Iterable[File | Deck]", [files] if is_one else files)))


def read_input(file: str | Source) -> tuple[Origin, bytes]:
    if isinstance(file, str):
        origin = origin_of(file)
        return origin, read_origin(origin)
    return Origin(file.name, "memory"), file.content
