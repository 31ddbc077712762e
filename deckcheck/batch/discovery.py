"""Turns the paths on a command line into the files to judge, in a stable order."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from deckcheck.batch.config import Configs
from deckcheck.batch.non_decks import is_system_name
from deckcheck.decks.deck import MOST_BYTES
from deckcheck.decks.files.reading import is_link, read_file
from deckcheck.support.errors import DeckError, os_cause

STANDARD_INPUT = "-"


class Candidate(NamedTuple):
    path: str
    folder: str
    """Where the search for configuration starts."""
    was_named: bool
    """A file that was asked for by name is a deck, whatever it looks like."""
    load: Callable[[str], bytes] = read_file
    is_archived: bool = False


def failing(path: str, folder: str, cause: str) -> Candidate:
    def load(path: str) -> bytes:
        raise DeckError(cause, path=path)

    return Candidate(path, folder, True, load)


def one_source(path: str) -> Candidate:
    """A file, a link, or standard input."""
    if is_link(path):
        return Candidate(path, "", True, lambda link: link.encode(errors="replace"))
    if path == STANDARD_INPUT:
        return Candidate(path, "", True, lambda _: sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b"")
    return Candidate(path, os.path.dirname(path), True)


def discover(paths: Iterable[str], configs: Configs, *, as_found: bool = False) -> Iterator[Candidate]:
    """With `as_found`, named files are treated as if they had been found in a folder."""
    for path in paths:
        folder = os.path.dirname(path)
        if is_link(path) or path == STANDARD_INPUT:
            yield one_source(path)
        elif os.path.isdir(path):
            yield from _walk(path, configs, set())
        elif not as_found:
            yield from _archive(path, folder) if path.lower().endswith(".zip") else [one_source(path)]
        elif not configs.by_folder[folder].excludes_path(path):
            yield from (_archive(path, folder) if path.lower().endswith(".zip") else [Candidate(path, folder, False)])


def _archive(path: str, folder: str) -> list[Candidate]:
    from deckcheck.batch.zips import members

    try:
        return [Candidate(f"{path}/{name}", folder, False, load, True) for name, load in members(path)]
    except DeckError as error:
        return [failing(path, folder, error.cause)]


def _walk(folder: str, configs: Configs, visited: set[str]) -> Iterator[Candidate]:
    real = os.path.realpath(folder)
    if real in visited:
        return
    visited.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield failing(folder, os.path.dirname(folder), f"Cannot read the folder: {os_cause(error)}.")
        return
    config = configs.by_folder[folder]
    for entry in entries:
        path = entry.name if folder == "." and entry.name != STANDARD_INPUT else entry.path
        if is_system_name(entry.name) or (config.excludes and config.excludes_path(path)):
            continue
        try:
            is_folder, is_file = entry.is_dir(), entry.is_file()
        except OSError:
            is_folder = is_file = False
        if is_folder:
            if not os.path.exists(os.path.join(path, "pyvenv.cfg")):
                yield from _walk(path, configs, visited)
        elif not is_file:
            if not os.path.exists(path):
                yield failing(path, folder, "This is a link to a file that does not exist.")
        elif path.lower().endswith(".zip"):
            yield from _archive(path, folder)
        else:
            yield Candidate(path, folder, False)
