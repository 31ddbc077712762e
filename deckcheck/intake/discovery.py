"""Turns paths, Sources and Decks into the files to judge, in a stable order."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from deckcheck.decks.deck import Deck
from deckcheck.intake.paths import origin_of, read_origin
from deckcheck.support.errors import DeckError, NotADeck, NotAnEntry, os_cause
from deckcheck.support.files import MIB, is_scratch_name, read_at_most
from deckcheck.support.messages import say
from deckcheck.support.origin import STANDARD_INPUT, Origin

if TYPE_CHECKING:
    from deckcheck.support.source import Source

_SYSTEM_NAMES = frozenset(
    {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules"}
    | {".git", ".hg", ".svn", ".github", ".venv", ".tox", ".mypy_cache", ".ruff_cache", ".pytest_cache"}
    | {".hypothesis", ".idea", ".vscode"}
)
_MAC_ATTRIBUTES = b"\0\x05\x16\x07"
"""How the "._" files begin that macOS leaves on other systems' disks."""
_MOST_FOLDERS_LOOKED_INTO = 50
_MOVE = rb"(?m)^(?:[12]: )?(?:seed|hand|summon|special|activate|set) "

Arrival = Literal["named", "handed-in", "found"]
"""How a file came into the run: by its own name, in a zip or with a roster, or in a folder."""


class FolderRules(Protocol):
    """What the configuration says about the files of a folder."""

    @property
    def lock(self) -> bool: ...
    @property
    def files(self) -> tuple[str, ...]: ...
    def excludes_path(self, path: str) -> bool: ...


RulesOf = Callable[[str], FolderRules]


class Candidate(NamedTuple):
    """A file to judge. It is a plain value, so that it can be sent to a helper and judged again after an update."""

    origin: Origin
    """With a label if only that deck of the file was asked for."""
    folder: str
    """Where the search for configuration starts."""
    arrival: Arrival
    content: bytes | Deck | DeckError | None = None
    """What has been read already, or why nothing can be."""
    archive: tuple[str | bytes, int] | None = None
    """The path or the bytes of the zip that it is in, and its place there."""

    def is_passed_over(self, error: DeckError) -> bool:
        """Whether a file that could not be read gets no report."""
        return self.arrival != "named" and isinstance(error, NotADeck if self.arrival == "found" else NotAnEntry)


def discover(
    inputs: "Iterable[str | Source | Deck]", rules_of: RulesOf, *, as_found: bool = False
) -> Iterator[Candidate]:
    """The files to judge. With `as_found`, named files are treated as if they had been found in a folder."""
    arrival: Arrival = "found" if as_found else "named"
    for each in inputs:
        if isinstance(each, Deck):
            yield Candidate(each.origin, each.origin.folder, "named", each)
        elif not isinstance(each, str):
            origin = Origin(each.name, "memory")
            is_zip = _is_zip(each.name)
            yield from (
                _archive(origin, each.content, rules_of) if is_zip else [Candidate(origin, "", arrival, each.content)]
            )
        elif (origin := Origin.named(each)).kind != "file":
            yield _named(each)
        elif os.path.isdir(each):
            yield from _walk(each, rules_of, set())
        elif as_found and (config := rules_of(origin.folder)).excludes_path(each):
            yield from [_unread(each)] if config.lock else []
        elif as_found and _is_script(each):
            yield _unread(each)
        elif _is_zip(each):
            yield from _archive(origin, each, rules_of)
        else:
            yield Candidate(origin, origin.folder, "found") if as_found else _named(each)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_system_name(name: str) -> bool:
    return name in _SYSTEM_NAMES or name.startswith("._") or is_scratch_name(name)


def _named(path: str) -> Candidate:
    """The candidate for a path that was given. What is no plain file is read now, as it may be read only once."""
    origin = origin_of(path)
    if origin.kind == "file" and origin.member is None and os.path.isfile(origin.name):
        return Candidate(origin, origin.folder, "named")
    try:
        return Candidate(origin, origin.folder, "named", read_origin(origin))
    except DeckError as error:
        return _failing(origin, error.cause)


def _unread(path: str) -> Candidate:
    """A candidate that is only listed among what was passed over."""
    return Candidate(Origin(path), os.path.dirname(path), "found", NotAnEntry("It was not read."))


def _is_script(path: str) -> bool:
    """Whether it is a script of the playtest table, which names many cards and is kept beside its deck."""
    with suppress(OSError):
        return path.endswith(".play") and re.search(_MOVE, read_at_most(path, MIB)) is not None
    return False


def _has_deck_files(folder: str) -> bool:
    """Whether its first few folders hold a YDK file. The copies of macOS do not count."""
    names = (name for _, _, files in islice(os.walk(folder), _MOST_FOLDERS_LOOKED_INTO) for name in files)
    return any(name.lower().endswith(".ydk") and not name.startswith("._") for name in names)


def _failing(origin: Origin, cause: str) -> Candidate:
    return Candidate(origin, origin.folder, "named", DeckError(cause))


def _archive(origin: Origin, path_or_content: str | bytes, rules_of: RulesOf) -> list[Candidate]:
    """The files of a zip. Under a lock, one with a system name is read too, and passed over only if it is no deck."""
    from deckcheck.intake.zips import ZipReader

    folder, candidates = origin.folder, []
    is_locked = rules_of(folder).lock
    try:
        with closing(ZipReader(path_or_content)) as archive:
            for name, at in archive.members():
                is_system = any(map(_is_system_name, name.split("/")))
                if not is_system or (is_locked and not archive.read(at).startswith(_MAC_ATTRIBUTES)):
                    arrival: Arrival = "found" if is_system else "handed-in"
                    candidates.append(
                        Candidate(origin._replace(member=name), folder, arrival, None, (path_or_content, at))
                    )
        return candidates or [Candidate(origin, folder, "found", NotAnEntry(say("The archive holds no file to read.")))]
    except DeckError as error:
        return [_failing(origin, error.cause)]


def _walk(folder: str, rules_of: RulesOf, visited: set[str]) -> Iterator[Candidate]:
    real = os.path.realpath(folder)
    if real in visited:
        yield from [_unread(folder)] if rules_of(os.path.dirname(folder)).lock else []
        return
    visited.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield _failing(Origin(folder), say("Cannot read the folder: %(cause)s.", cause=os_cause(error)))
        return
    config = rules_of(folder)
    for entry in entries:
        path = entry.name if folder == "." and entry.name != STANDARD_INPUT else entry.path
        if config.excludes_path(path):
            yield from [_unread(path)] if config.lock else []
            continue
        if _is_system_name(entry.name) and _is_skipped(entry, folder, config):
            is_below_the_lock = config.lock and not _has_first_config(folder, config)
            is_history = entry.name == ".git" and not is_below_the_lock
            may_hold_decks = not is_history and os.path.isdir(path) and (config.lock or _has_deck_files(path))
            yield from [_unread(path)] if may_hold_decks else []
            continue
        try:
            is_folder, is_file = entry.is_dir(), entry.is_file()
        except OSError:
            is_folder = is_file = False
        if is_folder:
            if not config.lock and os.path.exists(os.path.join(path, "pyvenv.cfg")):
                yield Candidate(Origin(path), folder, "found", NotAnEntry(say("This is a virtual environment.")))
            else:
                yield from _walk(path, rules_of, visited)
        elif not is_file:
            if not os.path.exists(path):
                yield _failing(Origin(path), say("This is a link to a file that does not exist."))
        elif _is_zip(path):
            yield from _archive(Origin(path), path, rules_of)
        elif _is_script(path):
            yield _unread(path)
        else:
            yield Candidate(Origin(path), folder, "found")


def _has_first_config(folder: str, config: FolderRules) -> bool:
    return os.path.abspath(folder) == os.path.dirname(config.files[0])


def _is_skipped(entry: os.DirEntry[str], folder: str, config: FolderRules) -> bool:
    """Whether an entry with the name of a system file or of a tool's folder is left unread.

    Under a lock the name is not enough, because a player could hide a deck by it.
    """
    if not config.lock or entry.name == ".git":
        return True
    with suppress(OSError):
        if entry.is_dir():
            return _has_first_config(folder, config) or os.path.exists(os.path.join(folder, ".git"))
        return entry.is_file() and read_at_most(entry.path, 4).startswith(_MAC_ATTRIBUTES)
    return False
