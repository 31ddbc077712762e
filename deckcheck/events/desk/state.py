"""What an event's history comes to."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple, Self

from deckcheck.events.desk import records
from deckcheck.events.desk.deadline import Deadline
from deckcheck.events.desk.records import Phase, Role, StandingRuling, Step
from deckcheck.events.desk.rulings import Rulings
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.events.result import Roster
from deckcheck.support.origin import Origin


class Revision(NamedTuple):
    number: int
    """Its place in the history."""
    time: datetime
    list: StoredList
    reason: str
    """Given if the head judge wrote it."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Entry:
    """One deck list with all that it has been."""

    number: int
    holder: int
    way: str
    origin: Origin
    details: Mapping[str, str]
    is_row: bool
    revisions: tuple[Revision, ...]

    @property
    def latest(self) -> Revision:
        return self.revisions[-1]


class Access(NamedTuple):
    """What a key opens."""

    role: Role
    holder: int | None


def deadline_of(settings: records.Settings) -> Deadline | None:
    return Deadline(time=datetime.fromisoformat(settings.deadline), zone=settings.zone) if settings.deadline else None


class State:
    """The event after some steps. Its values are replaced and never changed, so a snapshot stays as it is."""

    settings: records.Settings

    def __init__(self) -> None:
        self.number = 0
        """Of the last step."""
        self.judged_number = 0
        """Of the last step that can change a report."""
        self.placed_number = 0
        """Of the last step that can change whose an earlier entry is."""
        self.rules_number = 0
        self.erased_number = 0
        self.roster: Roster | None = None
        self.phase = records.PhaseEntered(phase="open")
        self.entries: dict[int, Entry] = {}
        self.held: dict[int, tuple[int, ...]] = {}
        """By holder, the entries that one key opens."""
        self.keys: dict[str, Access] = {}
        """By digest."""
        self.digests: dict[Access, str] = {}
        self.marks: dict[str, tuple[int, Mapping[str, Any]]] = {}
        """By its id, the last version of each mark, with the number of its step."""
        self.rulings = Rulings({})

    def snapshot(self) -> Self:
        state = copy(self)
        vars(state).update({name: value.copy() for name, value in vars(self).items() if isinstance(value, dict)})
        return state

    @property
    def deadline(self) -> Deadline | None:
        return deadline_of(self.settings)

    def phase_now(self) -> Phase:
        deadline, phase = self.deadline, self.phase.phase
        return "closed" if phase == "open" and deadline and deadline.has_passed else phase

    def next_entry(self) -> int:
        return next(reversed(self.entries), 0) + 1

    def entries_of(self, holder: int) -> Sequence[Entry]:
        return [self.entries[number] for number in self.held.get(holder, ())]

    def take(self, step: Step) -> None:
        """Moves on by one step."""
        self.number, record = step.number, step.record
        match record:
            case records.Marked():
                self.marks[record.mark["id"]] = step.number, record.mark
            case records.KeyIssued():
                access = Access(record.role, record.holder)
                self.keys.pop(self.digests.get(access, ""), None)
                self.keys[record.digest], self.digests[access] = access, record.digest
            case records.PhaseEntered():
                self.phase = record
            case records.Entered() | records.Replaced():
                self._take_list(record, Revision(step.number, step.time, record.list, record.reason))
                self.judged_number = step.number
            case _:
                self._take_decision(step)
                self.judged_number = self.placed_number = step.number

    def _take_list(self, record: records.Entered | records.Replaced, revision: Revision) -> None:
        if isinstance(record, records.Replaced):
            entry = self.entries[record.entry]
            self.entries[entry.number] = replace(entry, revisions=(*entry.revisions, revision))
            return
        self.held[record.holder] = (*self.held.get(record.holder, ()), record.entry)
        self.entries[record.entry] = Entry(
            number=record.entry, holder=record.holder, way=record.way, origin=record.origin, details=record.details,
            is_row=record.is_row, revisions=(revision,),
        )  # fmt: skip

    def _take_decision(self, step: Step) -> None:
        record, standing = step.record, self.rulings.by_number
        if isinstance(record, records.Settings):
            if not self.rules_number or record.rules != self.settings.rules:
                self.rules_number = step.number
            self.settings = record
        elif isinstance(record, records.RosterGiven):
            self.roster = Roster(Origin(record.path, "memory"), [person.player() for person in record.players])
        elif isinstance(record, records.Erased):
            self.erased_number = step.number
        elif isinstance(record, records.Withdrawn):
            self.rulings = Rulings({number: each for number, each in standing.items() if number != record.number})
        elif isinstance(record, StandingRuling):
            self.rulings = Rulings({**standing, step.number: record})
