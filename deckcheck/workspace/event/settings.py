"""Making an event, changing its settings, and closing or opening it."""

from __future__ import annotations

import os
import re
import unicodedata
from base64 import b64encode
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.events.desk import records
from deckcheck.events.desk.deadline import read_deadline
from deckcheck.events.desk.history_file import HistoryFile
from deckcheck.events.desk.keys import digest_of, new_key
from deckcheck.events.desk.state import State, deadline_of
from deckcheck.support.days import UPCOMING
from deckcheck.support.errors import DeskRefusal, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.workspace.entries import open_roster
from deckcheck.workspace.event.desk import Desk, Services, options_of
from deckcheck.workspace.options import FormatOptions
from deckcheck.workspace.rule_values import rules_as_values

if TYPE_CHECKING:
    from deckcheck.support import event_documents
    from deckcheck.workspace.inputs import GivenRoster

NO_DEADLINE = "none"
_LONGEST_NAME, _LONGEST_SLUG = 120, 40


@dataclass(frozen=True, kw_only=True)
class NewEvent:
    info: event_documents.EventInfo
    judge_key: str = field(repr=False)
    head_key: str = field(repr=False)

    @property
    def slug(self) -> str:
        """What the event is called in addresses."""
        return self.info["slug"]

    def to_dict(self, language: Language = ENGLISH) -> event_documents.NewEvent:
        fields: event_documents.NewEvent = {**self.info, "judge_key": self.judge_key, "head_key": self.head_key}
        return language.document(fields)


def new_event(
    services: Services, path: str, name: str, deadline: str | None, roster: GivenRoster, rules: FormatOptions
) -> NewEvent:
    resolver, judge_key, head_key = services.resolver(rules), new_key(), new_key()
    settings = records.Settings(
        name=_checked_name(name), slug=_slug_of(name, path), rules=_stored_rules(resolver), secret=new_key(),
        **_deadline_fields(deadline),
    )  # fmt: skip
    keys = [
        records.KeyIssued(role="judge", digest=digest_of(judge_key)),
        records.KeyIssued(role="head", digest=digest_of(head_key)),
    ]
    HistoryFile.create(path, [settings, *keys, *_roster_records(resolver, roster)])
    return NewEvent(info=Desk(path, services).info(), judge_key=judge_key, head_key=head_key)


def change(desk: Desk, name: str | None, deadline: str | None, roster: GivenRoster, rules: FormatOptions) -> None:
    """Changes the settings that are not None. A new format leaves the old one's list and points cap behind."""
    given = {key: value for key, value in rules.items() if value is not None}
    changes = _deadline_fields(deadline) | ({} if name is None else {"name": _checked_name(name)})
    before = desk.ledger.snapshot()
    if given:
        changes["rules"] = _stored_rules(desk.services.resolver(_merged(before.settings.rules, given)))
    players = _roster_records(desk.resolver(before), roster)

    def changed(state: State) -> list[records.Record]:
        if players:
            refuse_if_erased(state)
        settings = state.settings.model_copy(update=changes)
        return [*([settings] if settings != state.settings else []), *players]

    desk.ledger.add(changed)


def close(desk: Desk) -> None:
    """Closes the entries, and takes back what was published."""
    desk.ledger.add(lambda state: [] if state.phase.phase == "closed" else [records.PhaseEntered(phase="closed")])


def reopen(desk: Desk, deadline: str | None) -> None:
    """Opens the entries again. A deadline that has passed is lifted, unless there is a new one."""

    def opened(state: State) -> list[records.Record]:
        refuse_if_erased(state)
        settings = state.settings.model_copy(update=_deadline_fields(deadline))
        if (until := deadline_of(settings)) and until.has_passed:
            if deadline:
                raise InputError(say("That deadline has passed: %(deadline)s.", deadline=until))
            settings = settings.model_copy(update=_deadline_fields(NO_DEADLINE))
        phase = records.PhaseEntered(phase="open")
        return [new for new, old in ((settings, state.settings), (phase, state.phase)) if new != old]

    desk.ledger.add(opened)


def refuse_if_erased(state: State) -> None:
    if state.erased_number:
        raise DeskRefusal("closed", say("This event is over, and its personal details have been erased."))


def _merged(stored: records.StoredRules, given: dict[str, Any]) -> Any:
    """The stored rules with these changes. Files that are named again are read again."""
    old: dict[str, Any] = {**options_of(stored)}
    if "format" in given:
        return {"date": stored.date} | given
    if "banlist" in given:
        replaced = {os.path.normpath(each) for each in (stored.banlist, given["banlist"]) if isinstance(each, str)}
        places = ((file, os.path.normpath(file.name)) for file in old["files"])
        kept = [file for file, name in places if replaced.isdisjoint((name, os.path.dirname(name)))]
        old |= {"banlist_name": None, "files": kept}
    return old | given


def _stored_rules(resolver: RulesResolver) -> records.StoredRules:
    """The rules to store: the day fixed, and the configuration's say and the user's files taken in."""
    values: dict[str, Any] = {**rules_as_values(resolver)}
    request, rules = resolver.request_for(NO_DECK), resolver.judge_for(NO_DECK).rules
    if request.collection:
        raise InputError(say("An event takes a collection only as the `collection` of its format file."))
    day = rules.effective if request.date == UPCOMING and not resolver.catalog.fixed_day(request) else None
    files = {file.name: b64encode(file.content).decode() for file in values["files"]}
    values.update(date=day or resolver.catalog.day_of(request), files=files)
    return records.StoredRules(**values)


def _roster_records(resolver: RulesResolver, given: GivenRoster) -> list[records.Record]:
    if given is None:
        return []
    roster = open_roster(resolver, given)
    players = list(map(records.Person.of, roster.players))
    return [records.RosterGiven(path=os.path.basename(roster.origin.path), players=players)]


def _deadline_fields(text: str | None) -> dict[str, Any]:
    if text is None:
        return {}
    if text == NO_DEADLINE:
        return {"deadline": None, "zone": None}
    deadline = read_deadline(text)
    return {"deadline": deadline.time.isoformat(), "zone": deadline.zone}


def _checked_name(name: str) -> str:
    if not 0 < len(plain := " ".join(name.split())) <= _LONGEST_NAME:
        raise InputError(say("An event's name has 1 to %(limit)s characters.", limit=_LONGEST_NAME))
    return plain


def _slug_of(name: str, path: str) -> str:
    """From the name, or from the file's where the name has no Latin letter."""
    for text in (name, os.path.splitext(os.path.basename(path))[0]):
        plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
        if re.search("[a-z]", plain):
            return "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:_LONGEST_SLUG].rstrip("-")
    return f"event-{new_key()[:6]}"
