"""A deck is not plainly legal under shared limits while a list that shares them could not be counted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.formats.format import Sharer
from deckcheck.rules.entries import Terms
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.lineups import Lineups, Member, absent_from, by_player
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.wording import some_of


class SharerUnknown(NamedTuple):
    sharer: Sharer

    def __str__(self) -> str:
        return f"{self.notice} Give it the key `{self.sharer}`, or name the {self.sharer} in a sheet or a roster."

    @property
    def notice(self) -> str:
        return f"Limits are shared by each {self.sharer}'s decks, but nothing tells this list's {self.sharer}."


class ListsNotCounted(NamedTuple):
    sharer: Sharer
    reasons: Sequence[str]

    def __str__(self) -> str:
        return (
            f"The limits that this {self.sharer}'s decks share could not be checked in full: {some_of(self.reasons)}."
        )

    @property
    def notice(self) -> str:
        whose = "your team's" if self.sharer == "team" else "your"
        return f"Limits are shared by {whose} decks, and another of those lists is missing or could not be counted."


class NotAddedUp(NamedTuple):
    sharer: Sharer

    def __str__(self) -> str:
        return f"This list is late, outdated or from another address, so it was not added to the {self.sharer}'s decks."


class NoOtherList(NamedTuple):
    sharer: Sharer

    def __str__(self) -> str:
        return f"Limits are shared by each {self.sharer}'s decks, but this is the {self.sharer}'s only list."


class StrayLists(NamedTuple):
    sharer: Sharer
    paths: Sequence[str]

    def __str__(self) -> str:
        return f"{some_of(self.paths)} cannot be read, and may be this {self.sharer}'s and share its limits."

    @property
    def notice(self) -> str:
        return "We could not read every list of the event, and one of them may share its limits with yours."


def check(lineups: Lineups) -> Iterator[tuple[int, Finding]]:
    terms = lineups.terms
    if not (sharer := terms.shared_limits):
        return
    untold = lineups.without(sharer)
    yield from ((member.at, SHARED_UNCHECKED.uncertain(SharerUnknown(sharer))) for member in untold)
    yield from ((member.at, SHARED_IN_PART.finding(NotAddedUp(sharer))) for member in lineups.set_aside)
    strays = [member.path for member in untold if member.entry.is_unreadable]
    # Where the format says how many are owed, a list that is lacking is an error of its own.
    is_size_known = terms.team_size if sharer == "team" else terms.decks_per_player
    for members in lineups.of(sharer).values():
        gaps = list(_gaps(members, terms))
        for member in members:
            if reasons := [reason for places, reason in gaps if member.at not in places]:
                yield member.at, SHARED_UNCHECKED.uncertain(ListsNotCounted(sharer, reasons))
            elif not is_size_known and (strays or len(members) == 1):
                yield member.at, SHARED_IN_PART.finding(StrayLists(sharer, strays) if strays else NoOtherList(sharer))


def _gaps(members: Sequence[Member], terms: Terms) -> Iterator[tuple[Sequence[int], str]]:
    """Why each list is not in the sum, with the places of the entries that have an error for that already."""
    rules = next((member.entry.rules for member in members if member.entry.terms == terms), None)
    for at, entry, *_ in members:
        if entry.is_unreadable:
            yield [at], f"{entry.origin.short_path} cannot be read"
        elif not entry.tally or entry.rules != rules:
            yield [], f"{entry.origin.short_path} is judged by other rules"
        elif entry.tally.has_unknown_cards:
            yield [at], f"{entry.origin.short_path} has unknown cards"
    if terms.shared_limits == "team":
        yield from (([], f"{player} has no entry") for player in absent_from(members))
        if (owed := terms.decks_per_player or 1) > 1:
            for own in by_player(members).values():
                if len(own) < owed:
                    who = own[0].entry.who or own[0].path
                    yield [member.at for member in own], f"{who} has {len(own)} of {owed} lists in the team"


_SHARED = "shared-limits: team"
_SHEET = "Name,Team,Deck list\nPlayer 1,Team 1,ydke://!!!\nPlayer 2,{},{}"
_WHOLE = Example(_SHEET.format("Team 1", "ydke://!!!"), _SHARED)

SHARED_UNCHECKED = Rule(
    RuleId("shared-unchecked"),
    "error",
    "Shared limits could not be checked for this deck.",
    "Nothing tells its team or its player, or a list that shares its limits is missing, unreadable, has unknown cards "
    "or is judged by other rules. The finding is uncertain, so the deck needs review.",
    passes=[_WHOLE],
    fails=[Example(_SHEET.format("Team 1", ""), _SHARED)],
)
SHARED_IN_PART = Rule(
    RuleId("shared-in-part"),
    "warning",
    "Shared limits were checked, but perhaps not over the right lists.",
    "The format does not say how many lists share them, and this one stands alone or an unreadable entry may belong "
    "with it. A late, outdated or stranger's list beside the player's own is in no sum, and gets it too.",
    passes=[_WHOLE],
    fails=[Example(_SHEET.format("Team 2", "ydke://!!!"), _SHARED)],
)
