"""Limits bind the sum over the decks of a team, or of a player."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.terms import STATUS_NAMES, remove
from deckcheck.rules.entries import LineupTerms
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.lineups import Lineups, Member, by_player
from deckcheck.rules.rule import Example, Rule
from deckcheck.rules.tally import Limit, Share
from deckcheck.support.messages import CardName, plain, say, say_count, sentences, term
from deckcheck.support.wording import labelled, quoted, some_of

_Holding = tuple[Member, Share]
_RULES = {
    "owned": (
        say("The collection has %(most)s of %(card)s for a team's decks together"),
        say("The collection has %(most)s of %(card)s for a player's decks together"),
    ),
    "listed": (
        say("%(card)s is %(status)s (%(list)s), so a team's decks may have %(most)s together"),
        say("%(card)s is %(status)s (%(list)s), so a player's decks may have %(most)s together"),
    ),
    "name": (
        say("A team's decks may have %(most)s of %(card)s together"),
        say("A player's decks may have %(most)s of %(card)s together"),
    ),
    "group": (
        say("A team's decks may have %(most)s from the group %(group)s together"),
        say("A player's decks may have %(most)s from the group %(group)s together"),
    ),
    "legend": (
        say("A team's decks may have %(most)s Legend %(kind)s together"),
        say("A player's decks may have %(most)s Legend %(kind)s together"),
    ),
}
"""By the kind of limit, for a team and for a player."""


class SharedOverLimit(NamedTuple):
    limit: Limit
    terms: LineupTerms
    copies: int
    is_certain: bool
    holders: Sequence[tuple[str, int]]
    """The path of each deck that holds it, with the copies there."""
    names_over: int
    """How many names break a limit in these decks."""

    def __str__(self) -> str:
        places = some_of([say("%(copies)s in %(place)s", copies=copies, place=path) for path, copies in self.holders])
        return self._sentences(labelled(str(self.copies), places))

    @property
    def notice(self) -> str:
        """Without the other decks, which are secret."""
        return self._sentences(str(self.copies))

    def _sentences(self, copies: str) -> str:
        allowed, rule = self.terms.shared_exceptions, self._rule()
        if self.is_certain:
            # Translators: %(rule)s is a clause such as "A team's decks may have 3 of Sangan together".
            fault = say("%(rule)s, but they have %(copies)s.", rule=rule, copies=copies)
            way_out = remove(self.copies - self.limit.most)
        else:
            fault = say("%(rule)s, but they may have %(copies)s.", rule=rule, copies=copies)
            way_out = say("It depends on which lists and lines count.")
        exceptions = allowed and say_count(
            "%(count)s name may break a shared limit, but %(number)s do.",
            "%(count)s names may break a shared limit, but %(number)s do.",
            allowed, number=self.names_over,
        )  # fmt: skip
        return sentences(fault, way_out, exceptions)

    def _rule(self) -> str:
        kind, title, most, listed_in, _ = self.limit
        return _RULES["listed" if listed_in and kind != "owned" else kind][self.terms.shared_limits == "player"].filled(
            most=most, card=CardName(title), group=quoted(title), kind=term(title), list=listed_in,
            status=listed_in and STATUS_NAMES[most],
        )  # fmt: skip


class _Breach(NamedTuple):
    holdings: Sequence[_Holding]
    limit: Limit
    at_least: int
    at_most: int


def check(lineups: Lineups) -> Iterator[tuple[int, Finding]]:
    if sharer := lineups.terms.shared_limits:
        for members in lineups.of(sharer).values():
            if len(members) > 1 and (breaches := _breaches(members, lineups.terms)):
                yield from _findings(breaches, lineups.terms)


def _breaches(members: Sequence[Member], terms: LineupTerms) -> list[_Breach]:
    """The limits that the decks may break together. What one breaks by itself is left to the rules on one deck."""
    tallied = [(member, member.entry.tally.shares) for member in members if member.entry.tally]
    seen: set[str] = set()
    in_several: set[str] = set()
    for _, shares in tallied:
        in_several |= seen.intersection(shares)
        seen.update(shares)
    breaches, choices = [], _choices(members, terms)
    for key in sorted(in_several):
        holdings = [(member, shares[key]) for member, shares in tallied if key in shares]
        limit = holdings[0][1].limit
        if sum([share.at_most for _, share in holdings]) > limit.most:
            fewest, most = _extremes(holdings, choices)
            if len(most) > 1 and sum(most) > limit.most:
                breaches.append(_Breach(holdings, limit, sum(fewest) if len(fewest) > 1 else 0, sum(most)))
    return breaches


class _Choice(NamedTuple):
    """Lists of which only some will be played."""

    places: tuple[int, ...]
    fewest: int
    most: int


def _choices(members: Sequence[Member], terms: LineupTerms) -> dict[int, _Choice]:
    """By place, each list that may not be played, with the lists that it competes with."""
    choices: dict[int, _Choice] = {}
    owed = terms.decks_per_player
    for own in by_player(members).values():
        is_surplus = len(own) > owed if owed else any(member.placing.rivals for member in own)
        if is_surplus or own[0].is_stranger:
            played = (owed or 1) if is_surplus else len(own)
            places = tuple(member.at for member in own)
            choices |= dict.fromkeys(places, _Choice(places, 0 if own[0].is_stranger else played, played))
    return choices


def _extremes(holdings: Sequence[_Holding], choices: Mapping[int, _Choice]) -> tuple[list[int], list[int]]:
    """The copies in each deck that has any, if the lists and readings with the fewest count, and with the most."""
    fewest, most = [], []
    open_shares: defaultdict[_Choice, list[Share]] = defaultdict(list)
    for member, share in holdings:
        if member.at in choices:
            open_shares[choices[member.at]].append(share)
        else:
            fewest.append(share.copies)
            most.append(share.at_most)
    for choice, shares in open_shares.items():
        without = [0] * (len(choice.places) - len(shares))
        fewest += sorted([*without, *(share.copies for share in shares)])[: choice.fewest]
        most += sorted((share.at_most for share in shares), reverse=True)[: choice.most]
    return [copies for copies in fewest if copies], most


def _findings(breaches: Sequence[_Breach], terms: LineupTerms) -> Iterator[tuple[int, Finding]]:
    """A finding on each holder, if too many names break a limit. Which names to keep is the players' choice."""
    names = len({name for breach in breaches for _, share in breach.holdings for name in share.names})
    if names <= terms.shared_exceptions:
        return
    sure = (breach for breach in breaches if breach.at_least > breach.limit.most)
    sure_names = {name for breach in sure for _, share in breach.holdings if share.copies for name in share.names}
    for holdings, limit, at_least, at_most in breaches:
        is_certain = at_least > limit.most and len(sure_names) > terms.shared_exceptions
        holders = [(m.path, share.copies if is_certain else share.at_most) for m, share in holdings]
        copies = at_least if is_certain else at_most
        facts = SharedOverLimit(limit, terms, copies, is_certain, holders, names)
        message = plain(facts)
        for member, share in holdings:
            lines = tuple(dict.fromkeys([span.line for span in share.spans]))
            yield member.at, Finding(
                SHARED_LIMIT.id, message, limit.card, lines, share.refs, "error", facts, share.spans, is_certain,
                None, None, copies - limit.most,
            )  # fmt: skip


_SHEET = 'Name,Team,Deck list\nPlayer 1,Team 1,"#main\n26202165\n26202165"\nPlayer 2,{},"#main\n26202165\n26202165"'
_ONE_TEAM = _SHEET.format("Team 1")

SHARED_LIMIT = Rule(
    RuleId("shared-limit"),
    "error",
    "The decks of a team, or of a player, break a limit together.",
    "A format asks for this with `shared-limits`, and `shared-exceptions` lets some names off. The error is on each "
    "deck that holds the card. It is uncertain if it depends on which of a player's lists counts, on a list that is "
    "nobody's on the roster, or on text that was not counted.",
    passes=[
        Example(_SHEET.format("Team 2"), "shared-limits: team"),
        Example(_ONE_TEAM, "shared-limits: team\nshared-exceptions: 1"),
    ],
    fails=[Example(_ONE_TEAM, "shared-limits: team")],
)
