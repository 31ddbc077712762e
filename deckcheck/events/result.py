"""What a roster says about a run."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.decks.players import name_and_id
from deckcheck.rules.finding import Finding
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin

if TYPE_CHECKING:
    from deckcheck.support import documents


class Player(NamedTuple):
    """Somebody on a roster."""

    name: str | None
    player_id: str | None = None
    email: str | None = None
    surname: str = ""
    line: int = 1
    """In the roster."""
    namesakes_above: int = 0
    """Tells apart players of whom the roster gives only the same name."""
    team: str | None = None

    def __str__(self) -> str:
        return name_and_id(self.name, self.player_id) or self.email or ""


class Roster(NamedTuple):
    origin: Origin
    players: Sequence[Player]


class Superseded(NamedTuple):
    path: str
    by: str
    """The path of a later entry that counts."""
    player: Player

    def __str__(self) -> str:
        return say("superseded by %(path)s", path=self.by)


class RosterResult(NamedTuple):
    path: str
    entries: Mapping[Player, Sequence[str]]
    """Every registered player, with the paths of the entries that count."""
    missing: Mapping[Player, Finding]
    unregistered: Sequence[str]
    """The paths of the entries that were given to nobody."""
    superseded: Sequence[Superseded]
    origin: Origin = Origin()
    owners: Sequence[Player | None] = ()
    """Whose each of the run's reports is. Their paths cannot tell, since uploads often share a name."""
    dropped: Sequence[Player] = ()
    """Those who have left an event. They are not in `entries`, and their lists have no reports."""

    def to_dict(self) -> "documents.Roster":
        roster: documents.Roster = {
            "missing": [{"player": player.name, "player_id": player.player_id} for player in self.missing],
            "unregistered": list(self.unregistered),
            "superseded": [entry.path for entry in self.superseded],
            "players": len(self.entries),
        }
        if self.dropped:
            roster["dropped"] = [{"player": player.name, "player_id": player.player_id} for player in self.dropped]
        return roster
