"""Finds an index that matches the data, and compiles one if there is none."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.formats.games.game import Game
from deckcheck.store import bundle
from deckcheck.store.home import Home
from deckcheck.support.database import Database
from deckcheck.support.errors import SourceError
from deckcheck.support.files import file_stamp, replacing

# A cached index is given this time. Any write to it changes the time, so damage shows without reading it.
_SEAL_SECONDS = 1_600_000_000


class Index(NamedTuple):
    database: Database
    contents: dict[str, Any]

    def document(self, name: str) -> Any:
        return _document(self.database, name)


def open_index(home: Home, *, with_fetched: bool = True) -> Index:
    """The main index, with the cards that were fetched into `home` or with only the bundled ones."""
    prints = bundle.fingerprints()
    fetched = file_stamp(home.cards_file) if with_fetched else None
    if fetched is None and (index := _open(bundle.PREBUILT_INDEX, prints)):
        return index

    def compile(fingerprint: str) -> Database:
        from deckcheck.store.card_store import load_cards
        from deckcheck.store.compiler import compile_index

        return compile_index(fingerprint, load_cards(home.cards_file) if fetched else None)

    return _cached(home, "index", f"{prints.with_times}-{fetched or 'bundled'}", compile)


def open_game_index(home: Home, game: Game, *, with_fetched: bool = True) -> Index:
    """The index of a game with its own cards. It is compiled on first use, so that others never load it."""
    fetched = file_stamp(home.cards_file_of(game)) if with_fetched else None

    def compile(fingerprint: str) -> Database:
        from deckcheck.store.card_store import load_cards
        from deckcheck.store.compiler import compile_game_index

        return compile_game_index(game, fingerprint, load_cards(home.cards_file_of(game)) if fetched else None)

    return _cached(home, f"cards-{game.name}", f"{bundle.fingerprints().with_times}-{fetched or 'bundled'}", compile)


def _document(database: Database, name: str) -> Any:
    return json.loads(database.row("SELECT json FROM documents WHERE name = ?", (name,))[0])


def _open(path: Path, fingerprints: tuple[str, ...]) -> Index | None:
    try:
        database = Database.read_only(path)
        contents = _document(database, "contents")
    except (sqlite3.Error, ValueError, TypeError):
        return None
    return Index(database, contents) if contents["fingerprint"] in fingerprints else None


def _cached(home: Home, name: str, fingerprint: str, compile: Callable[[str], Database]) -> Index:
    path = home.cache / f"{name}-{fingerprint}.sqlite"
    with suppress(OSError):
        if path.stat().st_mtime == _SEAL_SECONDS and (index := _open(path, (fingerprint,))):
            return index
    database = compile(fingerprint)
    # A read-only or full disk costs only time: the next run compiles again.
    with suppress(OSError, SourceError, sqlite3.Error):
        home.create()
        # Two installs, such as a pre-commit hook's and a user's own, can share a folder, so one other index stays.
        for old in sorted(home.cache.glob(f"{name}-*.sqlite"), key=os.path.getctime)[:-1]:
            old.unlink(missing_ok=True)
        with replacing(path) as scratch:
            database.save(scratch)
            os.utime(scratch, (_SEAL_SECONDS, _SEAL_SECONDS))
    return Index(database, _document(database, "contents"))
