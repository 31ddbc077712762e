"""Erases an event's personal details. What is left is each list's cards, under a number."""

from dataclasses import replace

from deckcheck.decks.teams import team_key
from deckcheck.events.desk import records
from deckcheck.events.desk.keys import new_key
from deckcheck.events.desk.state import State
from deckcheck.events.desk.stored_list import Failure, StoredList
from deckcheck.events.desk.verdicts import judge_list, with_first_verdict
from deckcheck.rules.report import Report
from deckcheck.rules.unclear_list import UNCLEAR_LIST
from deckcheck.support.errors import DeskRefusal
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.workspace.event.desk import Desk
from deckcheck.workspace.event.publishing import without_private_text


def erase(desk: Desk) -> None:
    """Replaces the history with the cards of the lists that count.

    The roster, the rulings, the marks, earlier lists and the players' keys go too, since each may name somebody.
    """
    overview = desk.overview()

    def anonymous(state: State) -> list[records.Record]:
        if state.phase_now() == "open":
            raise DeskRefusal("forbidden", say("Entries are still open. Close them before you erase the details."))
        if state.judged_number != overview.state.judged_number:
            raise DeskRefusal("stale", say("The event was changed in the meantime. Try again."))
        players: dict[object, int] = {}
        teams: dict[str, int] = {}
        numbers: dict[int, int] = {}
        kept: list[records.Record] = [state.settings.model_copy(update={"secret": new_key()})]
        kept += [records.KeyIssued(role=role, digest=key) for key, (role, holder) in state.keys.items() if not holder]
        # By receipt, since the order of handing in would tell who is who.
        for number, report in enumerate(sorted(overview.run.reports, key=lambda each: each.receipt or ""), 1):
            numbers[overview.entries[report.path].number] = number
            owner = overview.owners.get(report.path, report.path)
            details = {"player": f"Player {players.setdefault(owner, len(players) + 1)}"}
            if team := team_key(report.details.get("team")):
                details["team"] = f"Team {teams.setdefault(team, len(teams) + 1)}"
            stored, origin = _only_cards(report), Origin("list", "memory", label=str(number))
            stored = with_first_verdict(stored, judge_list(stored, 0, State(), overview.judge))
            kept.append(
                records.Entered(entry=number, holder=number, way="import", origin=origin, details=details, list=stored)
            )
        chosen = sorted(numbers[number] for number in state.phase.chosen if number in numbers)
        return [*kept, records.PhaseEntered(phase=state.phase_now(), chosen=chosen)]

    desk.ledger.start_again(anonymous)


def _only_cards(report: Report) -> StoredList:
    """The list with nothing but its cards. One that is still unclear stays so."""
    if report.deck is None:
        return StoredList(failure=Failure(cause=say("The file could not be read.")))
    stored = StoredList.of(without_private_text(report), "")
    is_unclear = any(finding.rule == UNCLEAR_LIST.id for finding in report.findings)
    doubts = StoredList.of(report.deck, "").doubts if is_unclear else ()
    return replace(stored, doubts=tuple(doubt._replace(text="erased") for doubt in doubts))
