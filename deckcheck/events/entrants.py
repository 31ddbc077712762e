"""Groups a run's reports by player, so that each registered player stands exactly once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.decks.players import words_in
from deckcheck.events.result import Player, RosterResult, Superseded
from deckcheck.rules.entrants import DOUBTFUL_MATCH, DoubtfulMatch, LateEntry, OtherAddress
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report, Verdict

MISSING, DROPPED = "missing", "dropped"
STANDINGS = (Verdict.UNREADABLE, MISSING, Verdict.NEEDS_REVIEW, Verdict.ILLEGAL, Verdict.LEGAL, DROPPED)
"""In the order in which a judge must attend to them."""
_WORST_FIRST = (Verdict.UNREADABLE, Verdict.ILLEGAL, Verdict.NEEDS_REVIEW, Verdict.LEGAL)


class Entrant(NamedTuple):
    player: Player
    reports: Sequence[Report]
    missing: Finding | None = None
    superseded: Sequence[Superseded] = ()
    is_unregistered: bool = False
    registered: Player | None = None
    """The player as the roster has them."""

    @property
    def own_standing(self) -> str:
        """The worst that any entry has. One that is late or a stranger's is left out, if there is another."""
        own = [report for report in self.reports if not _is_set_aside(report)] or self.reports
        return min(
            (report.verdict for report in own), key=_WORST_FIRST.index, default=MISSING if self.missing else DROPPED
        )

    @property
    def standing(self) -> str:
        """As `own_standing`, but a player is not legal while any list under their name is not."""
        is_open = self.own_standing is Verdict.LEGAL and not all(report.legal for report in self.reports)
        return Verdict.NEEDS_REVIEW if is_open else self.own_standing

    @property
    def is_doubtful(self) -> bool:
        """Whether it is not certain whose one of the entries is."""
        return any(finding.rule == DOUBTFUL_MATCH.id for report in self.reports for finding in report.findings)


def _is_set_aside(report: Report) -> bool:
    facts = (finding.facts for finding in report.findings)
    return any(isinstance(f, LateEntry) or (isinstance(f, OtherAddress) and f.is_on_roster) for f in facts)


def entrants_of(reports: Sequence[Report], roster: RosterResult | None) -> list[Entrant]:
    """Those with entries in the run's order, then the missing, and then those who dropped."""
    owners = dict(enumerate(roster.owners if roster else ()))
    groups: defaultdict[object, list[Report]] = defaultdict(list)
    for at, report in enumerate(reports):
        groups[owners.get(at) or _plain_who(report) or at].append(report)
    earlier = defaultdict(list)
    for entry in roster.superseded if roster else ():
        earlier[entry.player].append(entry)
    unregistered = set(roster.unregistered if roster else ())
    entrants = [
        Entrant(_player_of(own), own, None, earlier[key], registered=key)
        if isinstance(key, Player)
        else Entrant(_player_of(own), own, is_unregistered=own[0].path in unregistered)
        for key, own in groups.items()
    ]
    if roster:
        entrants += [Entrant(player, (), finding, registered=player) for player, finding in roster.missing.items()]
        entrants += [Entrant(player, (), registered=player) for player in roster.dropped]
    return entrants


def _plain_who(report: Report) -> str:
    return report.who and ("".join(words_in(report.who)) or report.who)


def _player_of(reports: Sequence[Report]) -> Player:
    """The address is that of the last entry that is certainly this player's, if there is one."""
    by_trust = sorted(reports, key=lambda report: not any(isinstance(f.facts, DoubtfulMatch) for f in report.findings))
    details = {key: value for report in by_trust for key, value in report.details.items() if value}
    return Player(reports[0].player, reports[0].player_id, details.get("email"), details.get("surname", ""))
