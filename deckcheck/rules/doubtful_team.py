"""It is certain which team an entry plays for."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.decks.teams import is_row_team, near_names, team_key
from deckcheck.rules.entries import EntryGroup
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.lineups import Lineups
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted, some_of


class OtherTeam(NamedTuple):
    given: str
    registered: str

    def __str__(self) -> str:
        return say(
            "This list names the team %(given)s, but the roster's %(registered)s counts.",
            given=quoted(self.given),
            registered=quoted(self.registered),
        )


class NearTeam(NamedTuple):
    team: str
    other: str

    def __str__(self) -> str:
        return say(
            "The teams %(team)s and %(other)s were judged apart, but may be one.",
            team=quoted(self.team),
            other=quoted(self.other),
        )

    @property
    def notice(self) -> str:
        return say(
            "Another team's name is nearly the same as yours. Please check that your whole team spells it alike."
        )


class SeveralTeams(NamedTuple):
    teams: tuple[str, ...]

    def __str__(self) -> str:
        return say("This player's lists are in several teams: %(teams)s.", teams=some_of(list(map(quoted, self.teams))))


def check_roster(group: EntryGroup) -> Iterator[tuple[int, Finding]]:
    for at, placing in group.placings.items():
        given, registered = group.entries[at].details.get("team", ""), placing.details.get("team", "")
        is_other = given != registered and team_key(given) not in ("", team_key(registered))
        if is_other and not (is_row_team(given) or is_row_team(registered)):
            yield at, DOUBTFUL_TEAM.finding(OtherTeam(given, registered))


def check_names(lineups: Lineups) -> Iterator[tuple[int, Finding]]:
    terms = lineups.terms
    if not (terms.team_size or terms.shared_limits == "team"):
        return
    teams = {team[0].team_name: team for team in lineups.teams.values()}
    # Two teams that each have all their players are not one.
    unsettled = {
        name for name, team in teams.items() if not terms.team_size or lineups.size_of(team) != terms.team_size
    }
    for name, other in near_names(teams).items() if unsettled else ():
        if name in unsettled or other in unsettled:
            yield from ((member.at, DOUBTFUL_TEAM.finding(NearTeam(name, other))) for member in teams[name])
    for own in lineups.players.values():
        if len(own) > 1 and len(names := {member.team: member.team_name for member in own if member.team}) > 1:
            yield from ((member.at, DOUBTFUL_TEAM.finding(SeveralTeams(tuple(names.values())))) for member in own)


_SHEET = "Name,Team,Deck list\nPlayer 1,Dragons,ydke://!!!\nPlayer 2,{},ydke://!!!"

DOUBTFUL_TEAM = Rule(
    RuleId("doubtful-team"),
    "warning",
    "It is not certain which team an entry plays for.",
    "The roster gives another team, which counts. In a format for teams it is also given if two teams' names are "
    "nearly the same, or if a player's lists name several teams. Case, accents and spacing make no difference.",
    passes=[Example(_SHEET.format("DRAGONS"), "team-size: 2")],
    fails=[
        Example(_SHEET.format("Dargons"), "team-size: 2"),
        Example("player: Player 1\nteam: Team 2\nmain: [Sangan]", roster="Name,Team\nPlayer 1,Team 1"),
    ],
    check_group=check_roster,
)
