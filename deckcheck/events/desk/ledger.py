"""An event's file together with its state, for many threads."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from deckcheck.events.desk.history_file import HistoryFile
from deckcheck.events.desk.records import Erased, Record, Step
from deckcheck.events.desk.state import State
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say

Change = Callable[[State], Sequence[Record]]
"""Gives what to add to the history as it now stands, or raises. No other change comes in between."""


class Ledger:
    """The state is what the file holds, whichever process has put it there."""

    def __init__(self, path: str) -> None:
        self._file, self._state, self._lock = HistoryFile(path), State(), threading.RLock()
        self._catch_up()
        if not self._state.rules_number:
            raise InputError(say("The event cannot be opened: its file is damaged."), path=path)

    @contextmanager
    def reading(self) -> Iterator[State]:
        """The current state. It does not move on during the block, which must be short."""
        with self._lock:
            self._catch_up()
            yield self._state

    def snapshot(self) -> State:
        with self.reading() as state:
            return state.snapshot()

    def steps(self) -> list[Step]:
        with self._lock:
            return list(self._file.steps_after(0))

    def add(self, change: Change) -> None:
        with self._lock, self._file.writing():
            self._catch_up()
            self._file.add(change(self._state))

    @contextmanager
    def together(self) -> Iterator[None]:
        """What this thread adds during the block reaches the disk at its end, or none of it does."""
        with self.reading() as state:
            stored = state.snapshot()
            try:
                with self._file.writing():
                    yield
            except BaseException:
                self._state = stored
                raise

    def start_again(self, change: Change) -> None:
        """Puts these records in place of the whole history."""
        with self._lock, self._file.writing():
            self._catch_up()
            self._file.replace_all([Erased(), *change(self._state)])

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _catch_up(self) -> None:
        for step in self._file.steps_after(self._state.number):
            if isinstance(step.record, Erased):
                self._state = State()
            self._state.take(step)
