"""Fetched card text in the languages other than English. It is large, so it is kept apart and read a card at a time."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from deckcheck.support.files import replacing


class TranslatedText(NamedTuple):
    name: str
    """The card's English name."""
    language: str
    pendulum: str = ""
    materials: str = ""
    requirement: str = ""
    """Of a Rush Duel card's effect."""
    effect: str = ""


KeepText = Callable[[TranslatedText], object]


@contextmanager
def saving_texts(path: Path) -> Iterator[KeepText]:
    """The file is replaced when the block ends without an error. A card's first text counts."""
    with replacing(path) as scratch, closing(sqlite3.connect(scratch)) as database:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute(f"CREATE TABLE texts ({', '.join(TranslatedText._fields)}, PRIMARY KEY (name, language))")
        yield lambda text: database.execute("INSERT OR IGNORE INTO texts VALUES (?, ?, ?, ?, ?, ?)", text)
        database.commit()


def load_text(path: Path, name: str, language: str) -> TranslatedText | None:
    """None if there is none, or the file is damaged."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        row = database.execute("SELECT * FROM texts WHERE name = ? AND language = ?", (name, language)).fetchone()
        return TranslatedText._make(row) if row else None
    return None
