"""A deck is not plainly legal under shared limits while a list that shares them could not be counted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.formats.format import Sharer
from deckcheck.rules.entries import LineupTerms
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.lineups import Lineups, Member, absent_from, by_player
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import some_of


class SharerUnknown(NamedTuple):
    sharer: Sharer

    def __str__(self) -> str:
        said = {
            "team": say("Give it the key `team`, or name the team in a sheet or a roster."),
            "player": say("Give it the key `player`, or name the player in a sheet or a roster."),
        }
        return sentences(self.notice, said[self.sharer])

    @property
    def notice(self) -> str:
        said = {
            "team": say("Limits are shared by each team's decks, but nothing tells this list's team."),
            "player": say("Limits are shared by each player's decks, but nothing tells this list's player."),
        }
        return said[self.sharer]


class ListsNotCounted(NamedTuple):
    sharer: Sharer
    reasons: Sequence[str]

    def __str__(self) -> str:
        said = {
            "team": say("The limits that this team's decks share could not be checked in full: %(reasons)s."),
            "player": say("The limits that this player's decks share could not be checked in full: %(reasons)s."),
        }
        return said[self.sharer].filled(reasons=some_of(self.reasons))

    @property
    def notice(self) -> str:
        said = {
            "team": say(
                "Limits are shared by your team's decks, and another of those lists is missing or could not be counted."
            ),
            "player": say(
                "Limits are shared by your decks, and another of those lists is missing or could not be counted."
            ),
        }
        return said[self.sharer]


class NotAddedUp(NamedTuple):
    sharer: Sharer

    def __str__(self) -> str:
        said = {
            "team": say(
                "This list is late, outdated or from another address, so it was not added to the team's decks."
            ),
            "player": say(
                "This list is late, outdated or from another address, so it was not added to the player's decks."
            ),
        }
        return said[self.sharer]


class NoOtherList(NamedTuple):
    sharer: Sharer

    def __str__(self) -> str:
        said = {
            "team": say("Limits are shared by each team's decks, but this is the team's only list."),
            "player": say("Limits are shared by each player's decks, but this is the player's only list."),
        }
        return said[self.sharer]


class StrayLists(NamedTuple):
    sharer: Sharer
    paths: Sequence[str]

    def __str__(self) -> str:
        said = {
            "team": say("%(paths)s cannot be read, and may be this team's and share its limits."),
            "player": say("%(paths)s cannot be read, and may be this player's and share its limits."),
        }
        return said[self.sharer].filled(paths=some_of(self.paths))

    @property
    def notice(self) -> str:
        return say("We could not read every list of the event, and one of them may share its limits with yours.")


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


def _gaps(members: Sequence[Member], terms: LineupTerms) -> Iterator[tuple[Sequence[int], str]]:
    """Why each list is not in the sum, with the places of the entries that have an error for that already."""
    rules = next((member.entry.rules for member in members if member.entry.terms == terms), None)
    for member in members:
        at, entry, path = member.at, member.entry, member.path
        if entry.is_unreadable:
            yield [at], say("%(path)s cannot be read", path=path)
        elif not entry.tally or entry.rules != rules:
            yield [], say("%(path)s is judged by other rules", path=path)
        elif entry.tally.has_unknown_cards:
            yield [at], say("%(path)s has unknown cards", path=path)
    if terms.shared_limits == "team":
        yield from (([], say("%(player)s has no entry", player=player)) for player in absent_from(members))
        if (owed := terms.decks_per_player or 1) > 1:
            for own in by_player(members).values():
                if len(own) < owed:
                    who = own[0].entry.who or own[0].path
                    gap = say(
                        "%(who)s has %(number)s of %(owed)s lists in the team", who=who, number=len(own), owed=owed
                    )
                    yield [member.at for member in own], gap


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
