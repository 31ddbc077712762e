"""Gives an event's entries to its players, by the roster and the rulings."""

from collections.abc import Callable, Sequence

from deckcheck.decks.deck import UPLOAD_DOUBT
from deckcheck.events.assigning import assign_to_roster
from deckcheck.events.desk.deadline import Deadline
from deckcheck.events.desk.records import Assigned, Counted
from deckcheck.events.desk.register import Register
from deckcheck.events.desk.state import Entry, State
from deckcheck.events.result import Player, Roster, RosterResult, Superseded
from deckcheck.events.submissions import submissions_in
from deckcheck.rules.desk import RULING, Decided
from deckcheck.rules.entrants import LATE_ENTRY
from deckcheck.rules.entries import EntryGroup, JudgedEntry
from deckcheck.rules.finding import Finding
from deckcheck.support.messages import say, sentences


def place(
    state: State, entries: Sequence[Entry], register: Register, players: Sequence[Player],
    judged: Callable[[Entry], JudgedEntry],
) -> tuple[EntryGroup, RosterResult]:  # fmt: skip
    """As `assign_to_roster`, for these entries and those of the register's players to whom they may belong."""
    rulings = state.rulings
    counting = [entry for entry in entries if entry.number not in rulings.set_aside]
    lists, owners = list(map(judged, counting)), {}
    for at, entry in enumerate(counting):
        if (ruling := rulings.owners.get(entry.number)) and (owner := register.find(ruling.player)):
            lists[at], owners[at] = _as_ruled(lists[at], ruling, owner), owner
    for at in _after_deadline(lists, state.deadline):
        late = say(
            "It was sent at %(submitted)s, after the deadline of %(deadline)s.",
            submitted=lists[at].details["submitted"],
            deadline=state.deadline,
        )
        lists[at] = _undated(
            lists[at], Finding(LATE_ENTRY.id, sentences(late, say("It replaces no other list.")), severity="warning")
        )
    roster = Roster(register.origin, players)
    group, result = assign_to_roster(lists, roster, owners)
    # What the head judge wrote gives way only to another ruling.
    replaced = {each.path for each in result.superseded}
    if corrected := [at for at, entry in enumerate(counting) if entry.latest.reason and entry.origin.path in replaced]:
        lists = [_undated(each) if at in corrected else each for at, each in enumerate(lists)]
        group, result = assign_to_roster(lists, roster, owners)
    aside = [_set_aside(entry, state, register) for entry in entries if entry.number in rulings.set_aside]
    result = result._replace(superseded=[*result.superseded, *aside])
    if state.roster is None:  # Nobody can be unregistered where nobody registers.
        placings = {at: placing._replace(is_unregistered=False) for at, placing in group.placings.items()}
        group, result = group._replace(placings=placings), result._replace(unregistered=[])
    dropped = _dropped(players, counting, result, state, register)
    return _without(dropped, group, result) if dropped else (group, result)


def _after_deadline(lists: Sequence[JudgedEntry], deadline: Deadline | None) -> list[int]:
    """The places of a sheet's late rows. A timestamp with no zone is taken to be in the deadline's."""
    if deadline is None or not any("submitted" in each.details for each in lists):
        return []
    sent = {at: each.times[0] for at, each in enumerate(submissions_in(lists)) if each.times}
    return [at for at, time in sent.items() if time.replace(tzinfo=time.tzinfo or deadline.time.tzinfo) > deadline.time]


def _undated(entry: JudgedEntry, *findings: Finding) -> JudgedEntry:
    """The entry without its timestamp, so that it replaces no list and none replaces it."""
    details = {key: value for key, value in entry.details.items() if key != "submitted"}
    return entry._replace(details=details, findings=[*entry.findings, *findings])


def _as_ruled(entry: JudgedEntry, ruling: Assigned | Counted, owner: Player) -> JudgedEntry:
    """Under the owner's own details, so that no doubt about the entry's is left."""
    own = {"player": owner.name, "player-id": owner.player_id, "email": owner.email, "surname": owner.surname}
    doubtful = (*own, "sender", "submitted", UPLOAD_DOUBT)
    details = {key: value for key, value in entry.details.items() if key not in doubtful}
    if isinstance(ruling, Counted):
        said = say("The head judge ruled that this list counts.")
    else:
        said = say("The head judge ruled that this entry is that of %(player)s.", player=owner)
    return entry._replace(
        details=details | {key: value for key, value in own.items() if value},
        findings=[*entry.findings, RULING.finding(Decided(said, ruling.reason))],
    )


def _set_aside(entry: Entry, state: State, register: Register) -> Superseded:
    number = state.rulings.set_aside[entry.number]
    ruling = state.rulings.by_number[number]
    owner = register.find(ruling.player) if isinstance(ruling, Counted) else None
    named = Player(entry.details.get("player") or say("no name"), entry.details.get("player-id"))
    return Superseded(entry.origin.path, say("ruling %(number)s", number=number), owner or named)


def _dropped(
    players: Sequence[Player], counting: Sequence[Entry], result: RosterResult, state: State, register: Register
) -> list[Player]:
    """The players who have dropped. One whose list arrives afterwards is back, so that it does not go unchecked."""
    drops = {register.find(ruling.player): number for number, ruling in state.rulings.dropped.items()}
    arrivals = {entry.origin.path: entry.revisions[0].number for entry in counting} if drops else {}
    return [
        player
        for player in players
        if player in drops and all(arrivals[path] < drops[player] for path in result.entries.get(player, ()))
    ]


def _without(dropped: Sequence[Player], group: EntryGroup, result: RosterResult) -> tuple[EntryGroup, RosterResult]:
    gone = set(dropped)
    staying = [at for at, owner in enumerate(result.owners) if owner not in gone]
    names, placings = set(map(str, gone)), (group.placings[at] for at in staying)
    present = [
        each._replace(absent_teammates=[n for n in each.absent_teammates if n not in names]) for each in placings
    ]
    group = group._replace(entries=[group.entries[at] for at in staying], placings=dict(enumerate(present)))
    return group, result._replace(
        entries={player: paths for player, paths in result.entries.items() if player not in gone},
        missing={player: finding for player, finding in result.missing.items() if player not in gone},
        owners=[result.owners[at] for at in staying],
        dropped=dropped,
    )
