"""The judges' board of an event, as changes since a judge last asked, and the marks that judges share."""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Literal

from deckcheck.events.desk import records
from deckcheck.events.desk.keys import new_key
from deckcheck.events.desk.state import State
from deckcheck.reports.check.board import board_of
from deckcheck.workspace.event.desk import Desk, Overview
from deckcheck.workspace.event.settings import refuse_if_erased

if TYPE_CHECKING:
    from deckcheck.support import board_documents, event_documents

_REST, _REST_IN_A_RUSH = 4, 60
"""The board rests this many times as long as it took to make, so that players come first."""
_RUSH_ENTRIES, _RUSH_TIME = 40, timedelta(seconds=3)


class BoardFeed:
    def __init__(self, desk: Desk, language: str) -> None:
        self._language = language
        self._desk, self._lock = desk, threading.Lock()
        self._name, self._version = new_key()[:8], 0
        """A cursor from before the server was started again has another name."""
        self._overview: Overview | None = None
        self._made_at = self._seconds_to_make = 0.0
        self._board: board_documents.Board | None = None
        self._rows: dict[str, tuple[int, board_documents.BoardRow | None]] = {}
        """By key, the version in which each last changed. None stands for one that is gone."""
        self._names: dict[str, int] = {}

    def changes(self, since: str | None, role: Literal["judge", "head"]) -> event_documents.BoardChanges:
        with self._lock:
            state = self._desk.ledger.snapshot()
            board = self._current(state)
            name, version, step = _cursor_parts(since)
            whole = name != self._name or step < state.erased_number
            version, step = (0, 0) if whole else (version, step)
            changed = {key: row for key, (at, row) in self._rows.items() if at > version}
            return {
                "head": board["head"],
                "rows": [row for row in board["rows"] if row["key"] in changed],
                "names": {code: card for code, card in board["names"].items() if self._names[code] > version},
                "gone": [] if whole else [key for key, row in changed.items() if row is None],
                "marks": [mark for number, mark in state.marks.values() if number > step],  # type: ignore[misc]
                "cursor": f"{self._name}.{self._version}.{state.number}",
                "whole": whole,
                "generation": state.erased_number,
                "event": self._desk.info(),
                "role": role,
            }

    def _current(self, state: State) -> board_documents.Board:
        """The board, which is made again if it is out of date and has rested. A ruling shows at once."""
        known = self._overview
        rest = self._seconds_to_make * (_REST_IN_A_RUSH if _is_rush(state) else _REST)
        is_resting = (
            known and known.state.placed_number == state.placed_number and time.monotonic() < self._made_at + rest
        )
        if self._board and known and (is_resting or self._desk.is_current(known)):
            return self._board
        began = time.thread_time()
        self._overview = self._desk.overview()
        board = self._board = board_of(self._overview.run, self._desk.services.language(self._language))
        self._version += 1
        rows = {row["key"]: row for row in board["rows"]}
        for key in rows.keys() | self._rows.keys():
            at, old = self._rows.get(key, (0, None))
            self._rows[key] = at if old == rows.get(key) else self._version, rows.get(key)
        self._names = {code: self._names.get(code, self._version) for code in board["names"]}
        self._made_at, self._seconds_to_make = time.monotonic(), time.thread_time() - began
        return board

    def wake(self) -> None:
        """Ends the rest, after a change that a judge is waiting to see."""
        self._seconds_to_make = 0


def _is_rush(state: State) -> bool:
    earlier = state.entries.get(state.next_entry() - _RUSH_ENTRIES)
    return earlier is not None and datetime.now(UTC) - earlier.revisions[0].time < _RUSH_TIME


def store_marks(desk: Desk, marks: Sequence[board_documents.Mark]) -> int:
    """Stores the marks that are newer than what the event has, and returns how many those were."""
    newer: dict[str, board_documents.Mark] = {}

    def marked(state: State) -> list[records.Record]:
        refuse_if_erased(state)
        for mark in sorted(marks, key=lambda each: each["version"]):
            if mark["id"] not in state.marks or mark["version"] > state.marks[mark["id"]][1]["version"]:
                newer[mark["id"]] = mark
        return [records.Marked(mark=mark) for mark in newer.values()]

    desk.ledger.add(marked)
    return len(newer)


def _cursor_parts(cursor: str | None) -> tuple[str, int, int]:
    name, *numbers = (cursor or "").split(".")
    is_ours = len(numbers) == 2 and all(number.isdecimal() for number in numbers)
    return (name, int(numbers[0]), int(numbers[1])) if is_ours else ("", 0, 0)
