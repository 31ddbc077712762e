"""What a player is shown of their own lists. Nothing of the roster or of another player's list is in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckcheck.decks.teams import team_key
from deckcheck.events.desk.placing import place
from deckcheck.events.desk.register import Register
from deckcheck.events.desk.state import Entry, State
from deckcheck.rules.entrants import ENTRANT_RULES
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.judge import Judge
from deckcheck.rules.lineup_sizes import DECKS_PER_PLAYER
from deckcheck.rules.report import Report
from deckcheck.rules.reporting import report_on, reports_on
from deckcheck.rules.shared_gaps import SHARED_UNCHECKED
from deckcheck.rules.table import standing_rules
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.messages import say
from deckcheck.workspace.event.desk import Desk
from deckcheck.workspace.event.handing_in import holder_of, why_locked
from deckcheck.workspace.event.lists import held_list

if TYPE_CHECKING:
    from deckcheck.support import event_documents

_LEFT_TO_JUDGES = Finding(
    SHARED_UNCHECKED.id,
    say(
        "Only the judges see whether your team's lists are legal together. Compare them with your team, or ask a judge."
    ),
    certain=False,
)


def own_entry(desk: Desk, key: str, place: int, language: Language) -> event_documents.OwnEntry:
    with desk.ledger.reading() as state:
        own, judge = state.entries_of(holder_of(key, state)), desk.judge(state)
        if not 1 <= place <= len(own):
            raise InputError(say("There is no deck %(place)s.", place=place))
        reports = _reports(desk, own, state, judge)
        lists: list[event_documents.OwnList] = [
            {
                **held_list(entry, report, judge.rules.cards, language),
                "counts": not (entry.number in state.rulings.set_aside or desk.claims(state).has_dropped(entry, state)),
                "locked": why_locked(desk, entry, state),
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
    shared = _found_together(desk, own, state, judge) if judge.terms else {}
    reports = []
    for entry in own:
        alone = desk.judged(entry, state, judge)
        report = report_on(alone._replace(findings=[*alone.findings, *shared.get(entry.origin.path, ())], terms=None))
        reports.append(report._replace(findings=[each._replace(message=each.notice) for each in report.findings]))
    return reports


def _found_together(desk: Desk, own: Sequence[Entry], state: State, judge: Judge) -> dict[str, list[Finding]]:
    """By path, what the rules on several decks find. Anyone can name a team, so its lists need a roster's word."""
    claims, format = desk.claims(state), judge.rules.format
    owner = claims.owners.get(own[0].number)
    teammates = claims.roster_teams.get(team_key(owner.team), []) if owner and owner.team else []
    circle = [state.entries[number] for number in claims.circle_of(entry.number for entry in own)] if teammates else own
    register = claims.register if state.roster else Register(state, circle)
    players = (teammates or ([owner] if owner else [])) if state.roster else register.players
    group, _ = place(state, circle, register, players, lambda entry: desk.judged(entry, state, judge))
    is_left_to_judges = not teammates and (format.shared_limits == "team" or format.team_size)
    shown = {rule.id for rule in standing_rules() if rule.check_group and rule not in ENTRANT_RULES}

    def told(finding: Finding) -> Finding:
        if hasattr(finding.facts, "notice"):
            return finding
        message = say("Your team's lists do not meet this event's rules together. Ask a judge.")
        return Finding(finding.rule, message, severity=finding.severity, certain=finding.certain)

    def seen_in(findings: Sequence[Finding]) -> list[Finding]:
        if is_left_to_judges:
            return [*(each for each in findings if each.rule == DECKS_PER_PLAYER.id), _LEFT_TO_JUDGES]
        return list(dict.fromkeys(told(each) for each in findings if each.rule in shown))

    return {report.path: seen_in(report.findings) for report in reports_on(group)}
