"""Fetches the old wordings of cards, and the text of Speed Duel's Skills."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from tempfile import TemporaryFile

from deckcheck.sources.card_update import download_cards
from deckcheck.sources.importers.other_games import SKILLS_URL, skill_texts
from deckcheck.sources.network import Client
from deckcheck.sources.outcome import blaming
from deckcheck.store.home import Home
from deckcheck.store.wordings import load_wordings, save_wordings
from deckcheck.support.errors import SourceError, os_cause

_DATABASES = "https://raw.githubusercontent.com/ProjectIgnis/BabelCDB/master"
_OLD_WORDINGS = """SELECT id, desc FROM datas JOIN texts USING (id)
    WHERE alias AND (name LIKE '%(GOAT)' OR name LIKE '%(Pre-Errata)')"""


def update_wordings(home: Home, client: Client) -> list[str]:
    """Returns what the user should know. No verdict rests on these, so trouble is never a failure."""
    readers: dict[str, Callable[[bytes], dict[int, str]]] = {
        f"{_DATABASES}/goat-entries.cdb": _old_wordings,
        f"{_DATABASES}/cards-unofficial.cdb": _old_wordings,
        SKILLS_URL: skill_texts,
    }
    texts, causes = load_wordings(home), []
    for url, read in readers.items():
        try:
            with blaming(client.address(url)), TemporaryFile(dir=home.folder) as download:
                download_cards(url, client, download, {}, None)
                texts |= read(download.read())
            save_wordings(home, texts)
        except (SourceError, OSError) as error:
            causes.append(os_cause(error) if isinstance(error, OSError) else str(error))
    return [f"Some old wordings or Skills' texts were not fetched: {causes[0]}."] if causes else []


def _old_wordings(database: bytes) -> dict[int, str]:
    """By the simulator's passcode for that wording."""
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(database or b"\0")
            connection.execute("PRAGMA trusted_schema = OFF")
            return {int(code): str(text).replace("\r", "") for code, text in connection.execute(_OLD_WORDINGS)}
    except (sqlite3.Error, ValueError) as error:
        raise SourceError("the reply is not a database of cards") from error
