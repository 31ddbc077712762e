"""Checks a ruling that the head judge asks for, and makes its records."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.cards.lookup import find_card
from deckcheck.decks.deck import Deck
from deckcheck.decks.short_names import with_cards
from deckcheck.events.desk import records
from deckcheck.events.desk.keys import digest_of, new_key
from deckcheck.events.desk.records import Person, Role
from deckcheck.events.desk.register import Identity
from deckcheck.events.desk.rulings import spelling_of
from deckcheck.events.desk.state import Entry, State
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.events.desk.verdicts import judge_list, with_first_verdict
from deckcheck.events.result import Player
from deckcheck.rules.finding import Finding, document, errors_in
from deckcheck.rules.unknown_card import UNKNOWN_CARD, UnknownCard
from deckcheck.support.errors import DeskRefusal, InputError
from deckcheck.support.language import Language
from deckcheck.support.messages import CardName, say, sentences
from deckcheck.support.origin import Origin
from deckcheck.support.wording import quoted, unknown_choice
from deckcheck.workspace import reading
from deckcheck.workspace.event.choosing import entries_of, find_entry, find_player, only_one
from deckcheck.workspace.event.desk import Desk, Overview
from deckcheck.workspace.event.handing_in import checked_details, refuse_if_stale
from deckcheck.workspace.event.history import summary_of
from deckcheck.workspace.event.lists import stored_list_of
from deckcheck.workspace.event.settings import refuse_if_erased

if TYPE_CHECKING:
    from deckcheck.support import event_documents
    from deckcheck.workspace.inputs import File

STAFF: dict[str, Role] = {"judges": "judge", "head-judge": "head"}
"""What a new link can be for, besides an entry."""
_LONGEST_REASON = 500
_WAIVABLE = ("team-size", "decks-per-player")
"""Certain errors that are about who plays, and so are the head judge's to allow."""


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """What the head judge decides. `kind` says which other fields it needs, which name things as a person would."""

    kind: str
    reason: str
    entry: str | None = None
    player: str | None = None
    player_id: str | None = None
    team: str | None = None
    typed: str | None = None
    card: str | None = None
    deck: File | Deck | None = None
    rule: str | None = None
    message: str | None = None
    """Which finding of that rule is accepted. Without it, all are."""
    number: int | None = None
    revision: int | None = None
    """If given, the ruling is refused unless this version of the entry's list still stands."""


class _Case(NamedTuple):
    desk: Desk
    overview: Overview
    ruling: Ruling
    key: str
    """For a new link."""
    language: Language

    def entry(self) -> Entry:
        entry = find_entry(self.overview, self.ruling.entry or "")
        refuse_if_stale(entry, self.ruling.revision)
        return entry

    def player(self) -> Player:
        return find_player(self.overview, self.ruling.player or "")

    def with_fellows(self, entry: Entry) -> list[int]:
        """The entry, and the other decks that were handed in with it."""
        return list(self.overview.state.held[entry.holder])

    def new_list(self, entry: int) -> StoredList:
        state, given = self.overview.state, self.ruling.deck
        assert given is not None
        deck = self.desk.services.gate.deck_file(given)
        stored = stored_list_of(deck if isinstance(deck, Deck) else reading.load_deck(self.desk.resolver(state), deck))
        return with_first_verdict(stored, judge_list(stored, entry, state, self.overview.judge))


class Kind(NamedTuple):
    needs: tuple[str, ...]
    """The fields of a Ruling, in the order in which a command takes them."""
    may_have: tuple[str, ...]
    summary: str
    records: Callable[[_Case], Sequence[records.Record]]


def rule(desk: Desk, ruling: Ruling, language: Language) -> event_documents.RulingMade:
    """Records a ruling, unless it was the last one made, so a request may be sent twice."""
    if ruling.kind not in KINDS:
        raise InputError(unknown_choice(say("ruling"), ruling.kind, KINDS))
    kind = KINDS[ruling.kind]
    if lacking := [field for field in kind.needs if getattr(ruling, field) in (None, "")]:
        raise InputError(say("The ruling `%(kind)s` needs `%(lacking)s`.", kind=ruling.kind, lacking=lacking[0]))
    if not 0 < len(ruling.reason.strip()) <= _LONGEST_REASON:
        raise InputError(say("A ruling needs a reason, of at most %(limit)s characters.", limit=_LONGEST_REASON))
    case = _Case(desk, desk.overview(), ruling, new_key(), language)
    made = kind.records(case)
    added: list[records.Record] = []

    def ruled(state: State) -> list[records.Record]:
        if state.erased_number != case.overview.state.erased_number or ruling.entry not in STAFF:
            refuse_if_erased(state)
        added.extend(_as_of_now(record, state, case.overview.state) for record in made if _is_new(record, state))
        return added

    desk.ledger.add(ruled)
    state = desk.ledger.snapshot()
    said = sentences(*(summary_of(record, state) for record in added)) or say("That was ruled already.")
    result: event_documents.RulingMade = {**document(), "summary": said}  # type: ignore[typeddict-item]
    if made and isinstance(made[0], records.KeyIssued):
        result["key"], result["role"] = case.key, made[0].role
    return result


def _is_new(record: records.Record, state: State) -> bool:
    if isinstance(record, records.Replaced):
        return not state.entries[record.entry].latest.list.is_same_as(record.list)
    if isinstance(record, records.Entered):
        same = (each for each in state.entries.values() if each.way == "ruling" and each.details == record.details)
        return not any(each.latest.list.is_same_as(record.list) for each in same)
    return record != state.rulings.by_number.get(state.judged_number)


def _as_of_now(record: records.Record, state: State, seen: State) -> records.Record:
    """The record, checked and numbered again, since players may have handed in after it was worked out."""
    if isinstance(record, records.Replaced | records.Accepted):
        refuse_if_stale(state.entries[record.entry], seen.entries[record.entry].latest.number)
    if isinstance(record, records.Entered):
        number = state.next_entry()
        origin = record.origin._replace(label=str(number))
        return record.model_copy(update={"entry": number, "holder": number, "origin": origin})
    return record


def _name(case: _Case) -> list[records.Record]:
    ruling, cards = case.ruling, case.overview.judge.rules.cards
    typed, entry = (ruling.typed or "").strip(), case.entry() if ruling.entry else None
    decks = [each.latest.list.deck() for each in ([entry] if entry else case.overview.state.entries.values())]
    skills = {deck.skill.ref for deck in decks if deck.skill}
    refs = skills.union(*(deck.everything() for deck in decks))
    unknown = {ref for ref in refs if not cards.by_ref[ref] and spelling_of(ref) == spelling_of(typed)}
    if not unknown and (known := cards.by_ref[typed]):
        raise InputError(
            say(
                "%(typed)s is read as %(card)s. To change that in a list, correct the list.",
                typed=quoted(typed),
                card=CardName(known.name),
            )
        )
    if not unknown and entry:
        raise InputError(say("%(path)s has no unknown card %(typed)s.", path=entry.origin.path, typed=quoted(typed)))
    card = (cards.skill(ruling.card or "") if unknown & skills else None) or find_card(ruling.card or "", cards)
    number = entry.number if entry else None
    return [records.NameRuled(typed=typed, card=card.ref, card_name=card.name, entry=number, reason=ruling.reason)]


def _assign(case: _Case) -> list[records.Record]:
    entries, player = case.with_fellows(case.entry()), Person.of(case.player())
    return [records.Assigned(entries=entries, player=player, reason=case.ruling.reason)]


def _register(case: _Case) -> list[records.Record]:
    ruling, entry = case.ruling, case.entry()
    given = checked_details({"player": ruling.player, "player-id": ruling.player_id, "team": ruling.team})
    details = {**entry.details, **given}
    if not details.get("player"):
        raise InputError(say("%(path)s has no name. Give the player's.", path=entry.origin.path))
    name, number = details["player"], details.get("player-id")
    person = Person(name=name, player_id=number, email=details.get("email"), team=details.get("team"))
    other = case.overview.register.find(person)
    if other and Identity.of(other.name, None) != Identity.of(name, None):
        raise InputError(
            say("That ID is registered, for %(other)s. Assign the entry to them, or give another ID.", other=other)
        )
    return [records.Assigned(entries=case.with_fellows(entry), player=person, reason=ruling.reason)]


def _count(case: _Case) -> list[records.Record]:
    entry = case.entry()
    owner = case.overview.owners.get(entry.origin.path)
    if owner is None:
        raise InputError(say("%(path)s is nobody's. Assign it to a player first.", path=entry.origin.path))
    own = entries_of(case.overview, owner)
    has_several = (case.overview.judge.rules.format.decks_per_player or 1) > 1
    chosen = [each.number for each in own if each is entry or (has_several and _delivery(each) == _delivery(entry))]
    others = [each.number for each in own if each.number not in chosen]
    return [records.Counted(entries=chosen, player=Person.of(owner), set_aside=others, reason=case.ruling.reason)]


def _delivery(entry: Entry) -> tuple[str, str]:
    """The same for the decks of one row, one online entry or one file."""
    label = entry.origin.label or ""
    return entry.origin.file_path, label.partition("-")[0] if entry.is_row or entry.way != "import" else ""


def _correct(case: _Case) -> list[records.Record]:
    number = case.entry().number
    return [records.Replaced(entry=number, list=case.new_list(number), reason=case.ruling.reason)]


def _enter(case: _Case) -> list[records.Record]:
    """Corrects the player's list if they have one, unless the format asks for several."""
    player, overview = case.player(), case.overview
    own = [each for each in entries_of(overview, player) if each.origin.path in overview.reports]
    if own and (overview.judge.rules.format.decks_per_player or 1) == 1:
        number = only_one(own, player.name or str(player)).number
        return [records.Replaced(entry=number, list=case.new_list(number), reason=case.ruling.reason)]
    details = {"player": player.name, "player-id": player.player_id, "email": player.email}
    entered = records.Entered(
        entry=0, holder=0, way="ruling", origin=Origin("desk", "memory"), list=case.new_list(0),
        details={key: value for key, value in details.items() if value}, reason=case.ruling.reason,
    )  # fmt: skip
    return [entered]


def _accept(case: _Case) -> list[records.Record]:
    ruling, entry = case.ruling, case.entry()
    report = case.overview.reports.get(entry.origin.path)
    found = [each for each in (report.findings if report else ()) if each.rule == ruling.rule]
    found = [
        each for each in found if ruling.message in (None, each.message_in(case.language)) and each.severity != "advice"
    ]
    if not found:
        raise InputError(
            say(
                "%(path)s has no open finding of the rule %(rule)s.",
                path=entry.origin.path,
                rule=quoted(ruling.rule or ""),
            )
        )
    for finding in found:
        _refuse_unless_acceptable(finding, entry, case.overview)
    return [
        records.Accepted(
            entry=entry.number, revision=entry.latest.number, finding=each.identity, message=each.notice,
            reason=ruling.reason,
        )
        for each in found
    ]  # fmt: skip


def _refuse_unless_acceptable(finding: Finding, entry: Entry, overview: Overview) -> None:
    if finding.severity == "error" and finding.certain and finding.rule not in _WAIVABLE:
        raise DeskRefusal(
            "not-legal", say("Only a doubt can be accepted, and this is certain: %(finding)s", finding=finding.notice)
        )
    if finding.rule == UNKNOWN_CARD.id and finding.excess > overview.judge.rules.format.copies:
        raise DeskRefusal(
            "not-legal",
            say("Whatever card it is, the list has %(excess)s copies. Correct the list.", excess=finding.excess),
        )
    if isinstance(finding.facts, UnknownCard) and (meant := finding.facts.unknown.clear):
        deck, judge = overview.reports[entry.origin.path].deck or Deck(), overview.judge
        as_meant = with_cards(deck, dict.fromkeys(finding.refs, meant), judge.rules.cards)
        known = {each.identity for each in judge.findings(deck)}
        if broken := [each for each in errors_in(judge.findings(as_meant)) if each.identity not in known]:
            why = say(
                "%(typed)s looks like %(card)s.",
                typed=quoted(str(finding.facts.unknown.typed)),
                card=CardName(meant.name),
            )
            raise DeskRefusal(
                "not-legal", sentences(why, broken[0].notice, say("Say which card it is, or correct the list."))
            )


def _link(case: _Case) -> list[records.Record]:
    role = STAFF.get(case.ruling.entry or "", "player")
    holder = case.entry().holder if role == "player" else None
    return [records.KeyIssued(role=role, holder=holder, digest=digest_of(case.key), reason=case.ruling.reason)]


def _withdraw(case: _Case) -> list[records.Record]:
    number = case.ruling.number
    if number not in case.overview.state.rulings.by_number:
        raise InputError(say("Step %(number)s of the history is no ruling in force.", number=number))
    assert number is not None
    return [records.Withdrawn(number=number, reason=case.ruling.reason)]


def _discard(case: _Case) -> list[records.Record]:
    return [records.Discarded(entry=case.entry().number, reason=case.ruling.reason)]


def _drop(case: _Case) -> list[records.Record]:
    return [records.Dropped(player=Person.of(case.player()), reason=case.ruling.reason)]


KINDS = {
    "name": Kind(("typed", "card"), ("entry",), "This name means that card, in one list or in all.", _name),
    "assign": Kind(("entry", "player"), (), "This entry is that player's.", _assign),
    "register": Kind(("entry",), ("player", "player_id", "team"), "This entry's player may play.", _register),
    "count": Kind(("entry",), (), "This list counts, and the player's others do not.", _count),
    "discard": Kind(("entry",), (), "This entry does not count.", _discard),
    "correct": Kind(("entry", "deck"), (), "This deck takes the place of the list.", _correct),
    "enter": Kind(("player", "deck"), (), "This deck is that player's list.", _enter),
    "accept": Kind(("entry", "rule"), (), "This doubt or warning is in order.", _accept),
    "drop": Kind(("player",), (), "This player has dropped.", _drop),
    "link": Kind(("entry",), (), "A new link, for an entry, for `judges` or for `head-judge`.", _link),
    "withdraw": Kind(("number",), (), "This ruling no longer holds.", _withdraw),
}
