"""An event's history in words."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING

from deckcheck.decks.players import name_and_id
from deckcheck.events.desk import records
from deckcheck.events.desk.deadline import Deadline
from deckcheck.events.desk.state import State
from deckcheck.rules.finding import document
from deckcheck.support.wording import listing, plural, quoted
from deckcheck.workspace.event.desk import Desk
from deckcheck.workspace.event.lists import text_of

if TYPE_CHECKING:
    from deckcheck.support import event_documents

_PHASES = {"open": "Entries were opened.", "closed": "Entries were closed, and no list is public."}
_WAYS = {"online": "handed in", "import": "imported", "ruling": "entered by the head judge"}
_LINKS = {"judge": "the judges", "head": "the head judge"}


def history(desk: Desk, *, only_rulings: bool = False, with_decks: bool = False) -> event_documents.History:
    """Without the judges' marks, which are on the board, and without the players' first keys."""
    with desk.ledger.reading() as current:
        steps, state = desk.ledger.steps(), current.snapshot()
    cards, told = desk.judge(state).rules.cards, []
    for number, time, record in steps:
        reason = getattr(record, "reason", "")
        is_unsaid = isinstance(record, records.Marked) or (isinstance(record, records.KeyIssued) and not reason)
        if is_unsaid or (only_rulings and not reason):
            continue
        entry = state.entries.get(getattr(record, "entry", None) or 0)
        step: event_documents.HistoryStep = {
            "number": number,
            "time": time.isoformat(),
            "kind": record.kind,
            "summary": summary_of(record, state),
            "reason": reason or None,
            "path": entry.origin.path if entry else None,
            "in_force": number in state.rulings.by_number,
        }
        if with_decks and isinstance(record, records.Entered | records.Replaced):
            step["deck"] = text_of(record.list, cards)
        told.append(step)
    return {**document(), "steps": told}


def summary_of(record: records.Record, state: State) -> str:
    def named(*entries: int) -> str:
        return listing([_named(state, entry) for entry in entries])

    match record:
        case records.Settings(rules=rules, deadline=time):
            deadline = (
                f"until {Deadline(time=datetime.fromisoformat(time), zone=record.zone)}" if time else "with no deadline"
            )
            return (
                f"{quoted(record.name, 200)} is played in {rules.format} on {rules.date}, and takes lists {deadline}."
            )
        case records.RosterGiven():
            return f"The roster is {record.path}, with {plural(len(record.players), 'player')}."
        case records.PhaseEntered():
            return (
                _PHASES.get(record.phase) or f"The breakdown and {plural(len(record.chosen), 'list')} were published."
            )
        case records.KeyIssued():
            whose = named(record.holder) if record.holder else _LINKS[record.role]
            return f"There is a new link for {whose}. Any earlier one no longer works."
        case records.Entered():
            return f"{named(record.entry)} was {_WAYS[record.way]}. Receipt: {record.list.receipt or 'none'}."
        case records.Replaced():
            how = "corrected by the head judge" if record.reason else "replaced by its player"
            return f"{named(record.entry)} was {how}. Receipt: {record.list.receipt}."
        case records.NameRuled():
            where = named(record.entry) if record.entry else "every list"
            return f"{quoted(record.typed)} means {record.card_name}, in {where}."
        case records.Assigned():
            return f"{named(*record.entries)} belongs to {record.player.player()}."
        case records.Counted():
            others = f", and not {named(*record.set_aside)}" if record.set_aside else ""
            return f"For {record.player.player()}, {named(*record.entries)} counts{others}."
        case records.Discarded():
            return f"{named(record.entry)} does not count."
        case records.Dropped():
            return f"{record.player.player()} has dropped."
        case records.Accepted():
            return f"In {named(record.entry)}, this is in order: {record.message}"
        case records.Withdrawn():
            return f"Ruling {record.number} no longer holds."
        case records.Marked():
            return "A judge made a mark."
        case records.Erased():
            return "The personal details were erased."


def _named(state: State, number: int) -> str:
    entry = state.entries[number]
    who = name_and_id(entry.details.get("player"), None)
    return f"{entry.origin.path} ({who})" if who else entry.origin.path
