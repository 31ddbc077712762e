"""The rules about players and their entries, and not about cards."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.decks.players import ID_DIGITS, is_valid_id, plain_id
from deckcheck.rules.entries import EntryGroup
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import quoted, some_of

_MOST_NAMED = 5


class BadPlayerId(NamedTuple):
    player_id: str

    def __str__(self) -> str:
        digits = plain_id(self.player_id)
        if digits.isdecimal() and ID_DIGITS - 3 <= len(digits) < ID_DIGITS:
            hint = say("If a spreadsheet dropped its leading zeros, it is %(id)s.", id=digits.zfill(ID_DIGITS))
            return sentences(self.notice, hint)
        return self.notice

    @property
    def notice(self) -> str:
        return say("The ID %(player_id)s is not ten digits.", player_id=quoted(self.player_id))


class MissingPlayer(NamedTuple):
    who: str
    perhaps: Sequence[str]
    """The paths of the entries that may be this player's."""

    def __str__(self) -> str:
        hint = self.perhaps and say("See whether it is %(paths)s.", paths=some_of(self.perhaps, "or", _MOST_NAMED))
        return sentences(say("%(who)s is on the roster, but has no entry.", who=self.who), hint)


class Unregistered(NamedTuple):
    who: str

    def __str__(self) -> str:
        return (
            say("%(who)s is not on the roster.", who=self.who)
            if self.who
            else say("This entry names nobody on the roster.")
        )

    @property
    def notice(self) -> str:
        return say("We could not find you among the registered players. Please register, or tell us your name and ID.")


class DoubtfulMatch(NamedTuple):
    reason: str
    players: Sequence[str]
    is_taken: bool
    """Whether the entry was counted as that player's all the same."""

    def __str__(self) -> str:
        if self.is_taken:
            return say(
                "This entry was taken for that of %(players)s, but %(reason)s.",
                players=self.players[0],
                reason=self.reason,
            )
        players = some_of(self.players, "or", _MOST_NAMED)
        return say(
            "This entry may be that of %(players)s, but %(reason)s. It was given to nobody.",
            players=players,
            reason=self.reason,
        )

    @property
    def notice(self) -> str:
        return say("Your name or ID differs from our list of registered players. Please confirm both.")


class OtherAddress(NamedTuple):
    sender: str
    usual: str
    is_on_roster: bool
    """Whether the usual address is the roster's, and not just that of another entry."""

    def __str__(self) -> str:
        if self.is_on_roster:
            doubt = say("This entry came from %(sender)s, but the roster has %(usual)s.")
        else:
            doubt = say("This entry came from %(sender)s, but another entry of this player came from %(usual)s.")
        return sentences(
            doubt.filled(sender=self.sender, usual=self.usual), say("Ask the player whether it is theirs.")
        )

    @property
    def notice(self) -> str:
        return say("This list was sent under your name from another address. Please tell us whether it is yours.")


class LateEntry(NamedTuple):
    submitted: datetime.date
    day: datetime.date

    def __str__(self) -> str:
        return say(
            "This list was sent on %(submitted)s, after the day of play, %(day)s. It replaces no other.",
            submitted=self.submitted,
            day=self.day,
        )


class Resubmitted(NamedTuple):
    others: Sequence[str]
    has_roster: bool

    def __str__(self) -> str:
        why = say("Nothing tells which one counts.") if self.has_roster else say("Without --roster, none is set aside.")
        return sentences(
            say("The same player also sent %(paths)s.", paths=some_of(self.others, "and", _MOST_NAMED)), why
        )

    @property
    def notice(self) -> str:
        return say("We have more than one list from you. Please tell us which one counts.")


class UnprintableName(NamedTuple):
    text: str
    path: str

    def __str__(self) -> str:
        return say(
            "The sheet for %(path)s cannot show %(text)s properly in our fonts. Write it in by hand.",
            path=self.path,
            text=quoted(self.text),
        )


_Found = Iterator[tuple[int, Finding]]


def check_ids(group: EntryGroup) -> _Found:
    """Finds malformed IDs: the entry's own, unless the roster has the same one; or else the roster's."""
    for at, entry in enumerate(group.entries):
        placing = group.placings.get(at)
        own = None if entry.is_unreadable or (placing and placing.has_registered_id) else entry.details.get("player-id")
        registered = placing.details.get("player-id") if placing and placing.details is not entry.details else None
        if own and not is_valid_id(own):
            spans = (entry.id_span,) if entry.id_span else ()
            yield (
                at,
                PLAYER_ID.finding(BadPlayerId(own))._replace(spans=spans, lines=tuple(span.line for span in spans)),
            )
        elif registered and not is_valid_id(registered):
            yield at, PLAYER_ID.finding(BadPlayerId(registered))


def check_registered(group: EntryGroup) -> _Found:
    for at, placing in group.placings.items():
        if placing.is_unregistered:
            yield at, UNREGISTERED.finding(Unregistered(group.entries[at].who))


def check_matches(group: EntryGroup) -> _Found:
    for at, placing in group.placings.items():
        yield from ((at, DOUBTFUL_MATCH.finding(doubt)) for doubt in placing.doubts)


def check_repeats(group: EntryGroup) -> _Found:
    for at, placing in group.placings.items():
        if placing.rivals:
            yield at, RESUBMITTED.finding(Resubmitted([each.short_path for each in placing.rivals], group.has_roster))


def check_times(group: EntryGroup) -> _Found:
    for at, placing in group.placings.items():
        if placing.sent_late and (day := group.entries[at].date):
            yield at, LATE_ENTRY.finding(LateEntry(placing.sent_late, day))


_ROSTER = "Name,ID\nPlayer 1,0000000001"
_DECK = "player: Player 1\nmain: [Sangan]"
_SHEET = "Timestamp,Name,Deck list\n{},Player 1,ydke://!!!\n2026-05-01 10:00,Player 1,ydke://!!!"

MISSING_PLAYER = Rule(
    RuleId("missing-player"),
    "error",
    "A player on the roster has no entry.",
    "It is about no deck, and makes the exit status at least 1.",
    passes=[Example(_DECK, roster=_ROSTER)],
    fails=[Example(_DECK, roster=f"{_ROSTER}\nPlayer 2,0000000002")],
)
PLAYER_ID = Rule(
    RuleId("player-id"),
    "warning",
    "A player's ID is not ten digits.",
    "An ID that only lacks its leading zeros gets no warning if the roster has it in full.",
    passes=[Example('player-id: "0123456789"\nmain: [Sangan]')],
    fails=[Example('player-id: "12345"\nmain: [Sangan]')],
    check_group=check_ids,
)
UNREGISTERED = Rule(
    RuleId("unregistered"),
    "warning",
    "An entry belongs to nobody on the roster.",
    "The deck is still checked.",
    passes=[Example(_DECK, roster=_ROSTER)],
    fails=[Example("player: Player 2\nmain: [Sangan]", roster=_ROSTER)],
    check_group=check_registered,
)
DOUBTFUL_MATCH = Rule(
    RuleId("doubtful-match"),
    "warning",
    "It is not certain whose entry this is.",
    "Its name is only near a registered one, it fits several players, its name and ID disagree with the roster, or it "
    "came from another address than the player's. Such an entry never supersedes the player's own.",
    passes=[Example(_DECK, roster=_ROSTER)],
    fails=[Example("player: Playre 1\nmain: [Sangan]", roster=_ROSTER)],
    check_group=check_matches,
)
RESUBMITTED = Rule(
    RuleId("resubmitted"),
    "warning",
    "A player has several entries, and all were checked.",
    "With a roster, the latest supersedes the others wherever timestamps tell.",
    passes=[Example(_SHEET.format("2026-05-02 10:00"), roster=_ROSTER)],
    fails=[Example(_SHEET.format("2026-05-01 10:00"), roster=_ROSTER)],
    check_group=check_repeats,
)
LATE_ENTRY = Rule(
    RuleId("late-entry"),
    "warning",
    "A row of a sign-up sheet was sent after the day of play.",
    "It is checked, but supersedes nothing. The day of play is the date that the deck is judged on.",
    passes=[Example(_SHEET.format("2026-05-02 10:00"), roster=_ROSTER)],
    fails=[Example(_SHEET.format("2099-01-01 10:00"), roster=_ROSTER)],
    check_group=check_times,
)
UNPRINTABLE_NAME = Rule(
    RuleId("unprintable-name"),
    "warning",
    "`deckcheck sheet` cannot print a name in its fonts.",
    "A letter that no font has is printed as its code, and a script that runs from right to left comes out reversed.",
    passes=[Example("player: Игрок 1\nmain: [Sangan]", command="sheet")],
    fails=[Example("player: ผู้เล่น 1\nmain: [Sangan]", command="sheet")],
)
ENTRANT_RULES = (MISSING_PLAYER, LATE_ENTRY, RESUBMITTED, PLAYER_ID, UNREGISTERED, DOUBTFUL_MATCH, UNPRINTABLE_NAME)
