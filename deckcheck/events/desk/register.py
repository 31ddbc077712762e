"""Who an event's players are, and how one is known again under another spelling."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from deckcheck.decks.players import id_key, name_key
from deckcheck.events.desk.records import Person
from deckcheck.events.desk.state import Entry, State
from deckcheck.events.result import Player
from deckcheck.support.origin import Origin


class Identity(NamedTuple):
    """What tells players apart, however they are spelt. Either part may be empty."""

    number: str
    name: str

    @classmethod
    def of(cls, name: str | None, player_id: str | None) -> "Identity":
        return cls(id_key(player_id), name_key(name or "") or name or "")


class Register:
    """The players: those of the roster, or without one those whom the entries name; and those whom a ruling adds."""

    def __init__(self, state: State, entries: Iterable[Entry]) -> None:
        self.origin = state.roster.origin if state.roster else Origin("entries", "memory")
        self.players: list[Player] = []
        self._by_identity: dict[tuple[Identity, int], Player] = {}
        self._by_number: defaultdict[str, list[Player]] = defaultdict(list)
        self._has_roster = state.roster is not None
        ruled = state.rulings.owners
        for player in state.roster.players if state.roster else _named(e for e in entries if e.number not in ruled):
            self._add(player)
        for ruling in ruled.values():
            if not self.find(ruling.player):
                self._add(ruling.player.player())

    def find(self, person: Person) -> Player | None:
        """Whom a ruling means, though a newer roster may spell the name otherwise."""
        identity = Identity.of(person.name or person.email, person.player_id)
        same_id = self._by_number.get(identity.number, []) if self._has_roster and identity.number else []
        return self._by_identity.get((identity, person.namesakes_above)) or (same_id[0] if len(same_id) == 1 else None)

    def _add(self, player: Player) -> None:
        identity = Identity.of(player.name or player.email, player.player_id)
        self.players.append(player)
        self._by_identity[identity, player.namesakes_above] = player
        self._by_number[identity.number].append(player)


def _named(entries: Iterable[Entry]) -> list[Player]:
    """The players whom entries name. Only a name or only an ID makes no player, if another entry gives both."""
    players: dict[Identity, Player] = {}
    for details in (entry.details for entry in entries):
        player = Player(details.get("player"), details.get("player-id"), surname=details.get("surname", ""))
        players.setdefault(Identity.of(player.name, player.player_id), player)
    halves = {half for number, name in players if number and name for half in (("", name), (number, ""))}
    return [player for identity, player in players.items() if any(identity) and identity not in halves]
