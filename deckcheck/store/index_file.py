"""Finds an index that matches the data, and compiles one if there is none."""

import json
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.store import bundle
from deckcheck.store.home import Home
from deckcheck.support.database import Database
from deckcheck.support.errors import SourceError

# A cached index is given this time. Any write to it changes the time, so damage shows without reading it.
_SEAL_SECONDS = 1_600_000_000


class Index(NamedTuple):
    database: Database
    contents: dict[str, Any]

    def document(self, name: str) -> Any:
        return _document(self.database, name)


def open_index(home: Home | None) -> Index:
    """With the fetched cards in `home`, or with only the bundled ones if it is None."""
    prints = bundle.fingerprints()
    fetched = file_stamp(home.cards_file) if home else None
    if fetched is None and (index := _open(bundle.PREBUILT_INDEX, prints)):
        return index
    fingerprint = f"{prints.with_times}-{fetched or 'bundled'}"
    cache_home = home or Home()
    cached = cache_home.cache / f"index-{fingerprint}.sqlite"
    with suppress(OSError):
        if cached.stat().st_mtime == _SEAL_SECONDS and (index := _open(cached, (fingerprint,))):
            return index
    return _compile(cache_home, cached, fingerprint, with_fetched=fetched is not None)


def file_stamp(path: Path) -> str | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return f"{status.st_size:x}-{status.st_mtime_ns:x}"


def _document(database: Database, name: str) -> Any:
    return json.loads(database.row("SELECT json FROM documents WHERE name = ?", (name,))[0])


def _open(path: Path, fingerprints: tuple[str, ...]) -> Index | None:
    try:
        database = Database.read_only(path)
        contents = _document(database, "contents")
    except (sqlite3.Error, ValueError, TypeError):
        return None
    return Index(database, contents) if contents["fingerprint"] in fingerprints else None


def _compile(home: Home, cached: Path, fingerprint: str, with_fetched: bool) -> Index:
    from deckcheck.store.card_store import load_cards
    from deckcheck.store.compiler import compile_index
    from deckcheck.support.files import replacing

    database = compile_index(fingerprint, load_cards(home.cards_file) if with_fetched else None)
    # A read-only or full disk costs only time: the next run compiles again.
    with suppress(OSError, SourceError, sqlite3.Error):
        home.create()
        # Two installs, such as a pre-commit hook's and a user's own, can share a folder, so one other index stays.
        for old in sorted(home.cache.glob("index-*.sqlite"), key=os.path.getctime)[:-1]:
            old.unlink(missing_ok=True)
        with replacing(cached) as scratch:
            database.save(scratch)
            os.utime(scratch, (_SEAL_SECONDS, _SEAL_SECONDS))
    return Index(database, _document(database, "contents"))
