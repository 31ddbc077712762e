"""An open event: its history, its rules, and the verdicts that need not be worked out again."""

from __future__ import annotations

import threading
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.events.desk.claims import Claims
from deckcheck.events.desk.keys import digest_of
from deckcheck.events.desk.ledger import Ledger
from deckcheck.events.desk.placing import place
from deckcheck.events.desk.records import StoredRules
from deckcheck.events.desk.register import Register
from deckcheck.events.desk.state import Access, Entry, State
from deckcheck.events.desk.verdicts import judge_entry
from deckcheck.events.result import Player
from deckcheck.rules.entries import JudgedEntry
from deckcheck.rules.finding import document
from deckcheck.rules.judge import Judge
from deckcheck.rules.report import Report
from deckcheck.rules.reporting import reports_on
from deckcheck.support.errors import DeskRefusal
from deckcheck.support.language import Language
from deckcheck.support.messages import say
from deckcheck.support.source import Source
from deckcheck.workspace.checking import CheckRun, with_fresh_lists
from deckcheck.workspace.inputs import Gate
from deckcheck.workspace.options import FormatOptions

if TYPE_CHECKING:
    from deckcheck.support import event_documents


class Services(NamedTuple):
    """What a desk takes from its workspace."""

    resolver: Callable[[FormatOptions], RulesResolver]
    language: Callable[[str], Language]
    gate: Gate
    may_refresh: bool
    processes: int


@dataclass(frozen=True, kw_only=True)
class Overview:
    """The whole event as it stood at one step."""

    state: State
    judge: Judge
    register: Register
    run: CheckRun

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By path, which no two share."""
        return {entry.origin.path: entry for entry in self.state.entries.values()}

    @cached_property
    def reports(self) -> dict[str, Report]:
        """By path, of the entries that count."""
        return {report.path: report for report in self.run.reports}

    @cached_property
    def owners(self) -> dict[str, Player]:
        """By path, also of the entries that are superseded."""
        counting = zip(self.run.reports, self.run.roster.owners if self.run.roster else (), strict=True)
        players = set(self.register.players)
        earlier = {entry.path: entry.player for entry in self.run.superseded if entry.player in players}
        return earlier | {report.path: owner for report, owner in counting if owner}


def options_of(rules: StoredRules) -> FormatOptions:
    files = [Source(name, b64decode(content)) for name, content in rules.files.items()]
    return FormatOptions(
        format=rules.format, date=rules.date, banlist=rules.banlist, banlist_name=rules.banlist_name,
        points=rules.points, files=files,
    )  # fmt: skip


def access_by(key: str, state: State) -> Access:
    if access := state.keys.get(digest_of(key)):
        return access
    raise DeskRefusal(
        "unknown-key", say("This link does not open the event. It may be cut off, or have been replaced.")
    )


class Desk:
    def __init__(self, path: str, services: Services) -> None:
        self.path, self.services, self.ledger = path, services, Ledger(path)
        self._judged: dict[int, tuple[tuple[object, ...], JudgedEntry]] = {}
        self._claims: Claims | None = None
        self._overview: Overview | None = None
        self._overviewing = threading.Lock()

    def resolver(self, state: State) -> RulesResolver:
        """The event's rules. No configuration has a say, so it is judged alike wherever its file is opened."""
        given = self.services.resolver(options_of(state.settings.rules))
        permissions = given.permissions._replace(use_config=False, follow_deck_paths=False)
        return RulesResolver(given.cache, given.request, permissions)

    def judge(self, state: State) -> Judge:
        return self.resolver(state).judge_for(NO_DECK)

    def claims(self, state: State) -> Claims:
        """Who has a list. Only for the ledger's own state, while it is held."""
        if self._claims is None or not self._claims.can_follow(state):
            self._claims = Claims(state)
        self._claims.catch_up(state)
        return self._claims

    def judged(self, entry: Entry, state: State, judge: Judge) -> JudgedEntry:
        revision, rulings = entry.latest.number, state.rulings
        grounds = entry, judge, state.rules_number, rulings.names, rulings.accepted.get(revision)
        known = self._judged.get(entry.number)
        if known is None or known[0] != grounds:
            known = self._judged[entry.number] = grounds, judge_entry(entry, state, judge)
        return known[1]

    def is_current(self, overview: Overview) -> bool:
        with self.ledger.reading() as state:
            return overview.state.judged_number == state.judged_number and overview.judge is self.judge(state)

    def overview(self) -> Overview:
        """The whole event, judged. It is worked out from a snapshot, so players go on handing in meanwhile."""
        with self._overviewing:
            if self._overview is None or not self.is_current(self._overview):
                self._overview = self._overview_of(self.ledger.snapshot())
            return self._overview

    def info(self) -> event_documents.EventInfo:
        with self.ledger.reading() as state:
            return self.info_of(state, self.judge(state))

    def info_of(self, state: State, judge: Judge) -> event_documents.EventInfo:
        """As `info`, for a caller that holds the ledger's state."""
        claims, settings, deadline, format = self.claims(state), state.settings, state.deadline, judge.rules.format
        return {
            **document(),  # type: ignore[typeddict-item]
            "name": settings.name,
            "slug": settings.slug,
            "phase": state.phase_now(),
            "erased": bool(state.erased_number),
            "format": format.name,
            "date": settings.rules.date,
            "banlist_name": judge.rules.summary.list_name,
            "deadline": settings.deadline,
            "deadline_text": str(deadline) if deadline else None,
            "needs_id": claims.needs_id,
            "needs_team": (format.shared_limits == "team" or bool(format.team_size)) and not claims.has_teams,
            "decks_per_player": format.decks_per_player or 1,
        }

    def _overview_of(self, state: State) -> Overview:
        resolver = with_fresh_lists(self.resolver(state), self.services.may_refresh)
        judge, entries = resolver.judge_for(NO_DECK), list(state.entries.values())
        register = Register(state, (entry for entry in entries if entry.number not in state.rulings.set_aside))
        group, roster = place(state, entries, register, register.players, lambda each: self.judged(each, state, judge))
        run = CheckRun.of(reports_on(group), [], resolver.catalog)._replace(roster=roster)
        return Overview(state=state, judge=judge, register=register, run=run)
