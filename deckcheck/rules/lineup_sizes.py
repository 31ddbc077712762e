"""How many players a team has, and how many lists a player has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.formats.format import Sharer
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.lineups import Lineups, absent_from, by_player
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import Message, say, say_count, sentences
from deckcheck.support.wording import quoted, some_of


class WrongTeamSize(NamedTuple):
    team: str
    size: int
    owed: int
    players: Sequence[str]

    def __str__(self) -> str:
        return say(
            "The team %(team)s has %(size)s, which is %(off)s for a team of %(owed)s: %(players)s.",
            team=quoted(self.team), size=_players(self.size), off=_off_by(self.size, self.owed), owed=self.owed,
            players=some_of(self.players),
        )  # fmt: skip

    @property
    def notice(self) -> str:
        fault = say("Your team has %(size)s, which is %(off)s for a team of %(owed)s.")
        return fault.filled(size=_players(self.size), off=_off_by(self.size, self.owed), owed=self.owed)


class WrongListCount(NamedTuple):
    owed: int
    paths: Sequence[str]

    def __str__(self) -> str:
        return self._filled(
            say("This player has %(lists)s, which is %(off)s, since each player owes %(owed)s: %(paths)s.")
        )

    @property
    def notice(self) -> str:
        return sentences(
            self._filled(say("You have %(lists)s, which is %(off)s, since each player owes %(owed)s.")),
            say("Please send the rest.") if len(self.paths) < self.owed else say("Please tell us which of them count."),
        )

    def _filled(self, fault: Message) -> str:
        count = len(self.paths)
        lists = say_count("%(count)s list", "%(count)s lists", count)
        return fault.filled(lists=lists, off=_off_by(count, self.owed), owed=self.owed, paths=some_of(self.paths))


class NothingToCount(NamedTuple):
    sharer: Sharer
    owed: int

    def __str__(self) -> str:
        if self.sharer == "team":
            return say("A team has %(size)s, but nothing tells this list's team.", size=_players(self.owed))
        return say("A player has %(owed)s lists, but nothing tells this list's player.", owed=self.owed)


def _players(count: int) -> str:
    return say_count("%(count)s player", "%(count)s players", count)


def _off_by(count: int, owed: int) -> str:
    off = say("%(number)s too few") if count < owed else say("%(number)s too many")
    return off.filled(number=abs(count - owed))


def check_teams(lineups: Lineups) -> Iterator[tuple[int, Finding]]:
    if not (owed := lineups.terms.team_size):
        return
    yield from ((member.at, TEAM_SIZE.uncertain(NothingToCount("team", owed))) for member in lineups.without("team"))
    for team in lineups.teams.values():
        if (size := lineups.size_of(team)) != owed:
            firsts = (own[0] for own in by_player(team).values())
            players = [each.placing.details.get("player") or each.path for each in firsts]
            finding = TEAM_SIZE.uncertain(WrongTeamSize(team[0].team_name, size, owed, [*players, *absent_from(team)]))
            yield from ((member.at, finding) for member in team)


def check_players(lineups: Lineups) -> Iterator[tuple[int, Finding]]:
    if not (owed := lineups.terms.decks_per_player):
        return
    for member in lineups.without("player") if owed > 1 else ():
        yield member.at, DECKS_PER_PLAYER.uncertain(NothingToCount("player", owed))
    for own in lineups.players.values():
        if len(own) != owed:
            finding = DECKS_PER_PLAYER.uncertain(WrongListCount(owed, [each.path for each in own]))
            yield from ((member.at, finding) for member in own)


_TEAM = "Name,Team,Deck list\nPlayer 1,Team 1,ydke://!!!\nPlayer 2,Team 1,ydke://!!!"
_TWO_DECKS = "Name,Deck 1,Deck 2\nPlayer 1,ydke://!!!,ydke://!!!"

TEAM_SIZE = Rule(
    RuleId("team-size"),
    "error",
    "A team has more or fewer players than the format's `team-size`, or a list has no team.",
    "A player on the roster counts even without an entry. The finding is uncertain, since no list is at fault.",
    passes=[Example(_TEAM, "team-size: 2")],
    fails=[Example(_TEAM, "team-size: 3"), Example(_TEAM, "team-size: 1")],
)
DECKS_PER_PLAYER = Rule(
    RuleId("decks-per-player"),
    "error",
    "A player has more or fewer lists than the format's `decks-per-player`, or a list has no player.",
    "An unreadable list counts, and a superseded one does not. The finding is uncertain, since no list is at fault.",
    passes=[Example(_TWO_DECKS, "decks-per-player: 2")],
    fails=[Example(_TWO_DECKS, "decks-per-player: 3"), Example(_TWO_DECKS, "decks-per-player: 1")],
)
