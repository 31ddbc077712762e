"""A player hands in a list, or replaces it."""

from collections.abc import Mapping

from deckcheck.decks.deck import LANGUAGE
from deckcheck.events.desk import records
from deckcheck.events.desk.keys import digest_of, new_key, repeatable_key
from deckcheck.events.desk.register import Identity
from deckcheck.events.desk.state import Entry, State
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.events.desk.verdicts import judge_list, with_first_verdict
from deckcheck.rules.finding import errors_in
from deckcheck.rules.judge import Judge
from deckcheck.rules.report import Report, Verdict
from deckcheck.rules.reporting import report_on
from deckcheck.support.errors import DeskRefusal, InputError
from deckcheck.support.language import Language
from deckcheck.support.messages import Figure, say, say_count, sentences
from deckcheck.support.origin import Origin
from deckcheck.workspace.event.desk import Desk, access_by

MOST_ENTRIES, MOST_REVISIONS = 30_000, 100
SHORTEST_REQUEST_KEY = 16
_LONGEST = {
    "player": (say("name"), 120),
    "player-id": (say("ID"), 40),
    "email": (say("address"), 254),
    "team": (say("team's name"), 80),
}


class ListRefused(DeskRefusal):
    """A list is certainly illegal, or cannot be read."""

    def __init__(self, report: Report) -> None:
        unreadable = say("The list cannot be read, so it was not taken.")
        why = unreadable if report.status == "unreadable" else say("The list is not legal, so it was not taken.")
        super().__init__("not-legal", why)
        self.report = report
        for error in errors_in(report.findings):
            self.add_note(error.notice)


def hand_in(
    desk: Desk, given: Mapping[str, str | None], stored: StoredList, request: str | None, language: Language
) -> str:
    """Enters a new player and returns their key. The same `request` again goes to the entry that it made."""
    details = checked_details(given) | {LANGUAGE: language.code}
    identity, key = _identity(details), new_key()
    if "player" not in details:
        raise InputError(say("Give the player's name."))

    def entered(state: State) -> list[records.Record]:
        nonlocal key
        if request and len(request) >= SHORTEST_REQUEST_KEY:
            key = repeatable_key(state.settings.secret, f"{request} {identity}")
        if digest_of(key) in state.keys:
            return _replacing(desk, state, holder_of(key, state), stored, 1, None)
        refuse_if_closed(state)
        claims = desk.claims(state)
        if claims.needs_id and not identity.number:
            raise InputError(say("Give the player's ID. This event goes by them."))
        if claims.entries_of(identity):
            raise DeskRefusal("taken", _why_taken(is_by_id=bool(claims.entries_of(identity._replace(name="")))))
        if len(state.entries) >= MOST_ENTRIES:
            raise DeskRefusal(
                "closed",
                say(
                    "The event is at its limit of %(limit)s lists. See the head judge.",
                    limit=Figure(f"{MOST_ENTRIES:,}"),
                ),
            )
        number = state.next_entry()
        return [
            _new_entry(number, number, 1, details, _admitted(stored, number, state, desk.judge(state))),
            records.KeyIssued(role="player", holder=number, digest=digest_of(key)),
        ]

    desk.ledger.add(entered)
    return key


def replace(
    desk: Desk, key: str, given: Mapping[str, str | None], stored: StoredList, place: int, revision: int | None
) -> None:
    """Replaces or adds the player's deck at `place`, from 1. With `revision`, only that version is replaced."""
    details = checked_details(given)

    def replaced(state: State) -> list[records.Record]:
        holder = holder_of(key, state)
        own = state.entries[holder].details
        if _identity({**own, **details}) != _identity(own):
            raise DeskRefusal("forbidden", say("Only the head judge can change whose a list is. The list stands."))
        return _replacing(desk, state, holder, stored, place, revision)

    desk.ledger.add(replaced)


def holder_of(key: str, state: State) -> int:
    holder = access_by(key, state).holder
    if holder is None:
        raise DeskRefusal("forbidden", say("This is a judge's key, and has no list of its own."))
    return holder


def refuse_if_closed(state: State) -> None:
    if why := _why_closed(state):
        raise DeskRefusal("closed", why)


def why_locked(desk: Desk, entry: Entry, state: State) -> str | None:
    """Why its player cannot replace a list."""
    if entry.number in state.rulings.set_aside:
        return say("The head judge has set this list aside, so it does not count.")
    if desk.claims(state).has_dropped(entry, state):
        return say("You have been dropped from the event. If that is wrong, see the head judge.")
    if closed := _why_closed(state):
        return closed
    checks = (mark for _, mark in state.marks.values() if mark["outcome"] == "passed")
    if any(mark["path"] == entry.origin.path and mark["receipt"] == entry.latest.list.receipt for mark in checks):
        return say("A deck check has verified this list, so only the head judge can change it.")
    if len(entry.revisions) >= MOST_REVISIONS:
        return say("A list can be replaced %(limit)s times. See the head judge.", limit=MOST_REVISIONS)
    return None


def checked_details(given: Mapping[str, str | None]) -> dict[str, str]:
    """A player's details, each on one line and without the blank ones. Raises InputError if one is too long."""
    details = {key: " ".join(value.split()) for key, value in given.items() if value}
    for key, value in details.items():
        what, most = _LONGEST[key]
        if len(value) > most:
            raise InputError(say("The %(what)s is over the limit of %(most)s characters.", what=what, most=most))
    return {key: value for key, value in details.items() if any(map(str.isprintable, value.replace(" ", "")))}


def _replacing(
    desk: Desk, state: State, holder: int, stored: StoredList, place: int, revision: int | None
) -> list[records.Record]:
    own, judge = state.entries_of(holder), desk.judge(state)
    entry = own[place - 1] if 1 <= place <= len(own) else None
    if entry and entry.latest.list.is_same_as(stored) and not stored.failure:
        return []
    if why := why_locked(desk, entry or own[0], state):
        raise DeskRefusal("closed", why)
    if entry is None:
        most = judge.rules.format.decks_per_player or 1
        if place != len(own) + 1 or place > most:
            decks = say_count("%(count)s deck", "%(count)s decks", most)
            raise InputError(say("This event takes %(decks)s from each player, one after the other.", decks=decks))
        number = state.next_entry()
        return [_new_entry(number, holder, place, own[0].details, _admitted(stored, number, state, judge))]
    refuse_if_stale(entry, revision)
    return [records.Replaced(entry=entry.number, list=_admitted(stored, entry.number, state, judge))]


def refuse_if_stale(entry: Entry, revision: int | None) -> None:
    if revision not in (None, entry.latest.number):
        raise DeskRefusal(
            "stale", say("The list was changed elsewhere in the meantime. Look at it, and then try again.")
        )


def _admitted(stored: StoredList, entry: int, state: State, judge: Judge) -> StoredList:
    judged = judge_list(stored, entry, state, judge)
    report = report_on(judged._replace(origin=Origin("deck", "memory"), terms=None))
    if report.verdict in (Verdict.ILLEGAL, Verdict.UNREADABLE):
        raise ListRefused(report)
    return with_first_verdict(stored, judged)


def _new_entry(number: int, holder: int, place: int, details: Mapping[str, str], stored: StoredList) -> records.Entered:
    origin = Origin("online", "memory", label=str(holder) if place == 1 else f"{holder}-{place}")
    return records.Entered(entry=number, holder=holder, way="online", origin=origin, details=details, list=stored)


def _identity(details: Mapping[str, str]) -> Identity:
    return Identity.of(details.get("player"), details.get("player-id"))


def _why_closed(state: State) -> str | None:
    if state.phase_now() == "open":
        return None
    if state.phase.phase == "open":
        return say("Entries closed at %(deadline)s. See the head judge.", deadline=state.deadline)
    return say("Entries are closed. See the head judge.")


def _why_taken(is_by_id: bool) -> str:
    return sentences(
        say("There is a list under this ID already.") if is_by_id else say("There is a list under this name already."),
        say("To change it, open the private link that you were given. If you have none, see the head judge."),
        not is_by_id and say("If a namesake sent it, add an initial to your name."),
    )
