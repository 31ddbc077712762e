"""What a player is shown of their own lists. Nothing of the roster or of another player's list is in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckcheck.decks.teams import team_key
from deckcheck.events.desk.standing import Register, place
from deckcheck.events.desk.state import Entry, State
from deckcheck.rules.entrants import ENTRANT_RULES
from deckcheck.rules.entries import Terms
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.judge import Judge
from deckcheck.rules.lineup_sizes import DECKS_PER_PLAYER
from deckcheck.rules.report import Report
from deckcheck.rules.reporting import report_on, reports_on
from deckcheck.rules.table import standing_rules
from deckcheck.support.errors import InputError
from deckcheck.workspace.event.desk import Desk
from deckcheck.workspace.event.handing_in import holder_of, why_locked
from deckcheck.workspace.event.lists import held_list

if TYPE_CHECKING:
    from deckcheck.support import event_documents


def own_entry(desk: Desk, key: str, place: int) -> event_documents.OwnEntry:
    with desk.ledger.reading() as state:
        own, judge = state.entries_of(holder_of(key, state)), desk.judge(state)
        if not 1 <= place <= len(own):
            raise InputError(f"There is no deck {place}.")
        reports = _reports(desk, own, state, judge)
        lists: list[event_documents.OwnList] = [
            {
                **held_list(entry, report, judge.rules.cards),
                "counts": entry.number not in state.rulings.set_aside,
                "locked": why_locked(entry, state),
            }
            for entry, report in zip(own, reports, strict=True)
        ]
        details, meant = own[0].details, lists[place - 1]
        return {
            **document(reports[0].warnings),
            "event": desk.info_of(state, judge),
            "name": details.get("player"),
            "player_id": details.get("player-id"),
            "email": details.get("email"),
            "team": details.get("team"),
            "receipt": meant["receipt"],
            "report": meant["report"],
            "deck": meant["deck"],
            "revision": meant["revision"],
            "lists": lists,
        }


def _reports(desk: Desk, own: Sequence[Entry], state: State, judge: Judge) -> list[Report]:
    shared = _found_together(desk, own, state, judge) if Terms.of(judge.rules.format) else {}
    reports = []
    for entry in own:
        alone = desk.judged(entry, state, judge)
        report = report_on(alone._replace(findings=[*alone.findings, *shared.get(entry.origin.path, ())], terms=None))
        reports.append(report._replace(findings=[each._replace(message=each.notice) for each in report.findings]))
    return reports


def _found_together(desk: Desk, own: Sequence[Entry], state: State, judge: Judge) -> dict[str, list[Finding]]:
    """By path, what the rules on several decks find. Anyone can name a team, so its cards need a roster's word."""
    claims = desk.claims(state)
    circle = [state.entries[number] for number in claims.circle_of(entry.number for entry in own)]
    owner = claims.owners.get(own[0].number)
    teammates = claims.roster_teams.get(team_key(owner.team), []) if owner and owner.team else []
    register = claims.register if state.roster else Register(state, circle)
    owners = [claims.owners[entry.number] for entry in circle if entry.number in claims.owners]
    players = list(dict.fromkeys([*owners, *teammates])) if state.roster else register.players
    group, _ = place(state, circle, register, players, lambda entry: desk.judged(entry, state, judge))
    is_trusted = bool(teammates) or all(entry.holder == own[0].holder for entry in circle)
    summaries = {rule.id: rule.summary for rule in standing_rules() if rule.check_group and rule not in ENTRANT_RULES}

    def told(finding: Finding) -> Finding:
        if (is_trusted or finding.rule == DECKS_PER_PLAYER.id) and hasattr(finding.facts, "notice"):
            return finding
        message = f"{summaries[finding.rule]} Compare lists with your team, or ask a judge."
        return Finding(finding.rule, message, severity=finding.severity, certain=finding.certain)

    return {
        report.path: list(dict.fromkeys(told(finding) for finding in report.findings if finding.rule in summaries))
        for report in reports_on(group)
    }
