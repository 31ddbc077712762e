"""An event's SQLite file: a history that is only added to, and that several processes may use at once."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from deckcheck.events.desk.records import Record, Step
from deckcheck.support.database import file_uri
from deckcheck.support.errors import DeskRefusal, InputError, os_cause
from deckcheck.support.files import replacing
from deckcheck.support.messages import say

APPLICATION_ID = 0x64636576
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        "CREATE TABLE history (number INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, record TEXT NOT NULL)",
    ),
)
"""The statements that lead to each version of the file, from 1. Those that are released never change."""
_WAIT_SECONDS = 15
_RECORD: TypeAdapter[Record] = TypeAdapter(Record)
_NOT_AN_EVENT = say("This is not an event's file. `deckcheck event new` makes one.")
_TROUBLES = {
    sqlite3.SQLITE_FULL: say("the disk is full"),
    sqlite3.SQLITE_IOERR: say("the disk is full or failing"),
    sqlite3.SQLITE_BUSY: say("another program is holding the event's file"),
    sqlite3.SQLITE_READONLY: say("the event's file is read-only, or was moved"),
    sqlite3.SQLITE_CANTOPEN: say("the event's folder cannot be written to"),
    sqlite3.SQLITE_CORRUPT: say("the event's file is damaged"),
}


class HistoryFile:
    """The open file, for one thread at a time."""

    def __init__(self, path: str) -> None:
        self._is_writing = False
        self._failure: str | None = None
        """Why a write has failed. SQLite may then have undone the earlier ones too, so no more are made."""
        if not os.path.isfile(path):
            raise InputError(say("There is no such event file. `deckcheck event new` makes one."), path=path)
        try:
            self._connection = _connect(Path(path))
            self._open(path)
        except sqlite3.Error as error:
            cause = say("The event cannot be opened: %(error)s.", error=_trouble(error))
            raise InputError(_NOT_AN_EVENT if _code(error) == sqlite3.SQLITE_NOTADB else cause, path=path) from error

    @classmethod
    def create(cls, path: str, records: Iterable[Record]) -> None:
        """Makes a new file, whole or not at all, that only its owner may read."""
        if os.path.lexists(path):
            raise InputError(say("The file exists, and an event is never replaced. Choose another name."), path=path)
        try:
            with replacing(Path(path)) as scratch, closing(_connect(scratch, "nolock=1")) as connection:
                scratch.chmod(0o600)
                connection.execute("PRAGMA journal_mode = OFF")
                _migrate(connection)
                _insert(connection, records)
        except (OSError, ValueError, sqlite3.Error) as error:
            cause = _trouble(error) if isinstance(error, sqlite3.Error) else os_cause(error)
            raise InputError(say("Cannot write the file: %(cause)s.", cause=cause), path=path) from error

    def steps_after(self, number: int) -> Iterator[Step]:
        query = "SELECT number, time, record FROM history WHERE number > ? ORDER BY number"
        try:
            rows = self._connection.execute(query, (number,)).fetchall()
            for place, time, record in rows:
                yield Step(place, datetime.fromisoformat(time), _RECORD.validate_python(json.loads(record)))
        except (sqlite3.Error, ValidationError, json.JSONDecodeError) as error:
            raise DeskRefusal(
                "not-stored", say("The event cannot be read: %(error)s.", error=_trouble(error))
            ) from error

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keeps other writers out. What is added is on the disk when the outermost block ends, or none of it is."""
        is_outermost, self._is_writing = not self._is_writing, True
        try:
            if is_outermost:
                self._failure = None
                self._connection.execute("BEGIN IMMEDIATE")
            if not self._failure:
                yield
            if is_outermost and not self._failure:
                self._connection.execute("COMMIT")
        except sqlite3.Error as error:
            self._failure = _trouble(error)
        finally:
            if is_outermost:
                self._is_writing = False
                self._connection.rollback()
        if self._failure:
            raise DeskRefusal("not-stored", say("Nothing was changed, because %(cause)s.", cause=self._failure))

    def add(self, records: Iterable[Record]) -> None:
        _insert(self._connection, records)

    def replace_all(self, records: Iterable[Record]) -> None:
        """Replaces the history. The old records are overwritten with zeros, and their numbers are not used again."""
        self._connection.execute("DELETE FROM history")
        self.add(records)

    def close(self) -> None:
        self._connection.close()

    def __del__(self) -> None:
        if hasattr(self, "_connection"):
            self.close()

    def _open(self, path: str) -> None:
        if _pragma(self._connection, "application_id") != APPLICATION_ID:
            raise InputError(_NOT_AN_EVENT, path=path)
        version = _pragma(self._connection, "user_version")
        if version > len(MIGRATIONS):
            raise InputError(say("A newer deckcheck made this event. Upgrade to open it."), path=path)
        if version < len(MIGRATIONS):
            with self.writing():
                _migrate(self._connection)


def _connect(path: Path, option: str = "mode=rw") -> sqlite3.Connection:
    """Connects with SQLite's usual journal and not its log, so that between changes one file is the whole event."""
    uri = f"{file_uri(path.absolute())}?{option}"
    connection = sqlite3.connect(uri, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    try:
        for setting in ("synchronous = EXTRA", "secure_delete = ON", "trusted_schema = OFF"):
            connection.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _migrate(connection: sqlite3.Connection) -> None:
    for statements in MIGRATIONS[_pragma(connection, "user_version") :]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _insert(connection: sqlite3.Connection, records: Iterable[Record]) -> None:
    time = datetime.now(UTC).isoformat(timespec="seconds")
    texts = (json.dumps(record.model_dump(exclude_defaults=True) | {"kind": record.kind}) for record in records)
    connection.executemany("INSERT INTO history (time, record) VALUES (?, ?)", ((time, text) for text in texts))


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def _trouble(error: Exception) -> str:
    return _TROUBLES.get(_code(error)) or str(error)
