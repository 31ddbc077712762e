"""Runs the rules about teams and about a player's several decks, which share one sorting of the entries."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.rules import doubtful_team, lineup_sizes, shared_gaps, shared_limit
from deckcheck.rules.entries import EntryGroup, LineupTerms
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.lineups import lineups_in
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say
from deckcheck.support.wording import listing

_CHECKS = (
    shared_limit.check,
    lineup_sizes.check_teams,
    lineup_sizes.check_players,
    shared_gaps.check,
    doubtful_team.check_names,
)


class CheckedAlone(NamedTuple):
    terms: LineupTerms

    def __str__(self) -> str:
        terms = self.terms
        unchecked = (
            (terms.shared_limits == "team", say("the limits that the team's decks share")),
            (terms.shared_limits == "player", say("the limits that the player's decks share")),
            (terms.team_size, say("the size of the team")),
            (terms.decks_per_player, say("the number of the player's lists")),
        )
        rules = listing([words for applies, words in unchecked if applies])
        return say("This deck was checked alone, which leaves out %(rules)s.", rules=rules)


def check(group: EntryGroup) -> Iterator[tuple[int, Finding]]:
    if group.is_one_deck and (terms := group.entries[0].terms) and not group.entries[0].is_unreadable:
        yield 0, CHECKED_ALONE.finding(CheckedAlone(terms))
    for lineups in lineups_in(group):
        for at, finding in (found for each in _CHECKS for found in each(lineups)):
            # The others are seen too, since they may be teammates.
            if (entry := group.entries[at]).terms == lineups.terms and not entry.is_unreadable:
                yield at, finding


CHECKED_ALONE = Rule(
    RuleId("checked-alone"),
    "advice",
    "The format has rules about several decks, and this one was checked by itself.",
    "It is given without `--advice`. Check the decks of the team or the player together to apply those rules.",
    passes=[Example("main: [Sangan]")],
    fails=[Example("main: [Sangan]", "shared-limits: team")],
)
_OF_LINEUPS = (
    shared_limit.SHARED_LIMIT,
    lineup_sizes.TEAM_SIZE,
    lineup_sizes.DECKS_PER_PLAYER,
    shared_gaps.SHARED_UNCHECKED,
    shared_gaps.SHARED_IN_PART,
    CHECKED_ALONE,
)
TEAM_RULES = (*(rule._replace(check_group=check) for rule in _OF_LINEUPS), doubtful_team.DOUBTFUL_TEAM)
