"""Fetched ban lists: one JSON file per game, laid over the bundled history."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from deckcheck.formats.banlist import History
from deckcheck.support.errors import SourceError
from deckcheck.support.files import write_atomically


class StoredLists(NamedTuple):
    confirmed: str
    bundle_confirmed: str
    """How recent the bundled lists were when these were fetched."""
    lists: dict[str, Mapping[int, int]]
    announced: str | None
    """The one of `lists` that the feed has only called upcoming."""
    gaps: list[tuple[str, str]]
    replies: dict[str, dict[str, str]]
    """By address, the last good reply and the headers that ask whether it has changed."""


def load_lists(path: Path) -> StoredLists | None:
    """None if nothing has been fetched."""
    try:
        document = json.loads(path.read_bytes())
        content = document["content"]
        if document["crc32"] != _checksum(content):
            raise ValueError("wrong checksum")
        stored = StoredLists(**content)
        return stored._replace(
            lists={day: {int(key): value for key, value in entries.items()} for day, entries in stored.lists.items()},
            gaps=[(first, last) for first, last in stored.gaps],
        )
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise SourceError(f"{path} is damaged") from error


def save_lists(path: Path, stored: StoredLists) -> None:
    content = stored._asdict()
    write_atomically(path, json.dumps({"crc32": _checksum(content), "content": content}).encode())


def _checksum(content: object) -> int:
    return zlib.crc32(json.dumps(content).encode())


def still_news(stored: StoredLists | None, bundled: History) -> StoredLists | None:
    """What a package upgrade has not overtaken."""
    if stored is None or stored.confirmed < bundled.confirmed:
        return None
    if stored.bundle_confirmed >= bundled.confirmed:
        return stored
    return stored._replace(
        lists={day: entries for day, entries in stored.lists.items() if day > bundled.confirmed},
        gaps=[(max(first, bundled.confirmed), last) for first, last in stored.gaps if last > bundled.confirmed],
    )


def overlay(bundled: History, stored: StoredLists | None) -> History:
    """Fetched lists only ever follow the bundled ones that were in force, so corrections survive."""
    if stored is None:
        return bundled
    kept = [day for day in bundled.days if day <= bundled.confirmed]
    fetched = {day: entries for day, entries in stored.lists.items() if day > kept[-1]}
    return History(
        bundled.game,
        [*kept, *sorted(fetched)],
        lambda day: fetched[day] if day in fetched else bundled.entries[day],
        stored.confirmed,
        stored.gaps,
    )
