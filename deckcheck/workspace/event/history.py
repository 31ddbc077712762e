"""An event's history in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deckcheck.decks.players import name_and_id
from deckcheck.events.desk import records
from deckcheck.events.desk.state import State, deadline_of
from deckcheck.rules.finding import document
from deckcheck.support.messages import CardName, say, say_count
from deckcheck.support.wording import listing, quoted
from deckcheck.workspace.event.desk import Desk
from deckcheck.workspace.event.lists import text_of

if TYPE_CHECKING:
    from deckcheck.support import event_documents

_PHASES = {"open": say("Entries were opened."), "closed": say("Entries were closed, and no list is public.")}
_WAYS = {
    "online": say("%(entry)s was handed in. Receipt: %(receipt)s."),
    "import": say("%(entry)s was imported. Receipt: %(receipt)s."),
    "ruling": say("%(entry)s was entered by the head judge. Receipt: %(receipt)s."),
}
_LINKS = {"judge": say("the judges"), "head": say("the head judge")}


def history(desk: Desk, *, only_rulings: bool = False, with_decks: bool = False) -> event_documents.History:
    """Every step in words, but for the judges' marks, which are on the board, and the first keys."""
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
        case records.Settings(rules=rules):
            if deadline := deadline_of(record):
                said = say("%(event)s is played in %(format)s on %(day)s, and takes lists until %(deadline)s.")
            else:
                said = say("%(event)s is played in %(format)s on %(day)s, and takes lists with no deadline.")
            return said.filled(event=quoted(record.name, 200), format=rules.format, day=rules.date, deadline=deadline)
        case records.RosterGiven():
            players = say_count("%(count)s player", "%(count)s players", len(record.players))
            return say("The roster is %(path)s, with %(players)s.", path=record.path, players=players)
        case records.PhaseEntered():
            lists = say_count("%(count)s list", "%(count)s lists", len(record.chosen))
            return _PHASES.get(record.phase) or say("The breakdown and %(lists)s were published.", lists=lists)
        case records.KeyIssued():
            whose = named(record.holder) if record.holder else _LINKS[record.role]
            return say("There is a new link for %(whose)s. Any earlier one no longer works.", whose=whose)
        case records.Entered():
            return _WAYS[record.way].filled(entry=named(record.entry), receipt=record.list.receipt or "–")
        case records.Replaced():
            if record.reason:
                said = say("%(entry)s was corrected by the head judge. Receipt: %(receipt)s.")
            else:
                said = say("%(entry)s was replaced by its player. Receipt: %(receipt)s.")
            return said.filled(entry=named(record.entry), receipt=record.list.receipt)
        case records.NameRuled():
            where = named(record.entry) if record.entry else say("every list")
            return say(
                "%(typed)s means %(card)s, in %(where)s.",
                typed=quoted(record.typed),
                card=CardName(record.card_name),
                where=where,
            )
        case records.Assigned():
            return say("%(entry)s belongs to %(player)s.", entry=named(*record.entries), player=record.player.player())
        case records.Counted():
            said = (
                say("For %(player)s, %(entry)s counts, and not %(others)s.")
                if record.set_aside
                else say("For %(player)s, %(entry)s counts.")
            )
            return said.filled(
                player=record.player.player(), entry=named(*record.entries), others=named(*record.set_aside)
            )
        case records.Discarded():
            return say("%(entry)s does not count.", entry=named(record.entry))
        case records.Dropped():
            return say("%(player)s has dropped.", player=record.player.player())
        case records.Accepted():
            return say("In %(entry)s, this is in order: %(finding)s", entry=named(record.entry), finding=record.message)
        case records.Withdrawn():
            return say("Ruling %(number)s no longer holds.", number=record.number)
        case records.Marked():
            return say("A judge made a mark.")
        case records.Erased():
            return say("The personal details were erased.")


def _named(state: State, number: int) -> str:
    entry = state.entries[number]
    who = name_and_id(entry.details.get("player"), None)
    return f"{entry.origin.path} ({who})" if who else entry.origin.path
