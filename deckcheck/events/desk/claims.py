"""Who has a list already, and who plays with whom. It keeps up with new entries, so handing in stays quick."""

from collections import defaultdict
from collections.abc import Iterable

from deckcheck.decks.teams import team_key
from deckcheck.events.desk.register import Identity, Register
from deckcheck.events.desk.state import Entry, State
from deckcheck.events.desk.verdicts import unjudged
from deckcheck.events.matching import Matcher
from deckcheck.events.result import Player


class Claims:
    def __init__(self, state: State) -> None:
        self._state, self._placed_number = state, state.placed_number
        self.register = Register(state, ())
        self.owners: dict[int, Player] = {}
        """By entry, where the roster or a ruling tells."""
        self.roster_teams: defaultdict[str, list[Player]] = defaultdict(list)
        players = state.roster.players if state.roster else ()
        self.needs_id = bool(players) and all(player.player_id for player in players)
        self.has_teams = bool(players) and all(player.team for player in players)
        for player in players:
            self.roster_teams[team_key(player.team)].append(player)
        self._matcher = Matcher(players)
        self._seen = 0
        self._identities: dict[int, Identity] = {}
        self._teams: dict[int, str] = {}
        self._by_number, self._by_name, self._by_team = (defaultdict[str, list[int]](list) for _ in range(3))

    def can_follow(self, state: State) -> bool:
        """Whether entries have only been added since it was made."""
        return state is self._state and state.placed_number == self._placed_number

    def catch_up(self, state: State) -> None:
        for number in range(self._seen + 1, state.next_entry()):
            if number not in state.rulings.set_aside:
                self._add(state.entries[number], state)
            self._seen = number

    def entries_of(self, identity: Identity) -> list[int]:
        """Those with that ID, and those with that name unless their IDs tell them apart."""
        namesakes = self._by_name.get(identity.name, []) if identity.name else []
        same = [entry for entry in namesakes if not (identity.number and self._identities[entry].number)]
        return [*(self._by_number.get(identity.number, []) if identity.number else []), *same]

    def has_dropped(self, entry: Entry, state: State) -> bool:
        """Whether its player was dropped after it was handed in."""
        later = (each.player for at, each in state.rulings.dropped.items() if at > entry.revisions[0].number)
        return any(entry.number in self.entries_of(Identity.of(each.name, each.player_id)) for each in later)

    def circle_of(self, entries: Iterable[int]) -> list[int]:
        """These entries, with the other entries of their players and teams."""
        circle = set(entries)
        for entry in circle & self._identities.keys():
            circle.update(self.entries_of(self._identities[entry]), self._by_team.get(self._teams[entry], ()))
        return sorted(circle)

    def _add(self, entry: Entry, state: State) -> None:
        ruling, details = state.rulings.owners.get(entry.number), entry.details
        if ruling:
            owner = self.register.find(ruling.player)
        else:
            (match,) = self._matcher.match_all([unjudged(entry)])
            owner = None if match.doubt else match.player
        name, number = (None, None) if ruling else (details.get("player"), details.get("player-id"))
        if owner:
            self.owners[entry.number] = owner
            name, number = name or owner.name, owner.player_id or number
        identity = self._identities[entry.number] = Identity.of(name, number)
        team = self._teams[entry.number] = team_key((owner and owner.team) or details.get("team"))
        for index, key in ((self._by_number, identity.number), (self._by_name, identity.name), (self._by_team, team)):
            if key:
                index[key].append(entry.number)
