"""Sorts a run's entries by team and by player, for the rules that judge them together."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deckcheck.decks.players import id_key, name_key
from deckcheck.decks.teams import team_key
from deckcheck.formats.format import Sharer
from deckcheck.rules.entries import EntryGroup, JudgedEntry, LineupTerms, Placing


class Member(NamedTuple):
    """An entry, with whose it is."""

    at: int
    entry: JudgedEntry
    placing: Placing
    player: Hashable | None
    team: str
    """Its key. Empty if it has none."""
    path: str

    @property
    def team_name(self) -> str:
        return self.placing.details.get("team", "")

    @property
    def is_stranger(self) -> bool:
        """Whether the roster gave it to nobody, so that it may not be played at all."""
        return self.placing.owner is None and (self.placing.is_unregistered or bool(self.placing.doubts))


class Lineups:
    """The entries of a run as those under one format's terms see them."""

    def __init__(self, terms: LineupTerms, members: Sequence[Member]) -> None:
        self.terms = terms
        self.set_aside = [member for member in members if member.placing.is_set_aside]
        self.counting = [member for member in members if not member.placing.is_set_aside]

    @cached_property
    def teams(self) -> Mapping[Hashable, Sequence[Member]]:
        teams: defaultdict[Hashable, list[Member]] = defaultdict(list)
        for member in self.counting:
            if member.team:
                teams[member.team].append(member)
        return teams

    @cached_property
    def players(self) -> Mapping[Hashable, Sequence[Member]]:
        return by_player([member for member in self.counting if member.player])

    def of(self, sharer: Sharer) -> Mapping[Hashable, Sequence[Member]]:
        return self.teams if sharer == "team" else self.players

    def without(self, sharer: Sharer) -> list[Member]:
        """Those whose team, or whose player, cannot be told."""
        return [member for member in self.counting if not (member.team if sharer == "team" else member.player)]

    def size_of(self, team: Sequence[Member]) -> int:
        """How many players a team has, with those on the roster who have no entry."""
        named = {member.player for member in team if member.player}
        nameless = sum(not member.player for member in team)
        return len(named) + -(-nameless // (self.terms.decks_per_player or 1)) + len(absent_from(team))


def lineups_in(group: EntryGroup) -> Iterator[Lineups]:
    """The run's entries, sorted once for each set of terms in it. A deck by itself has no lineup."""
    all_terms = dict.fromkeys(entry.terms for entry in group.entries if entry.terms)
    if all_terms and not group.is_one_deck:
        members = _members(group)
        yield from (Lineups(terms, members) for terms in all_terms)


def by_player(members: Sequence[Member]) -> dict[Hashable, list[Member]]:
    """Groups the entries by player. A list that names no player stands by itself."""
    players: dict[Hashable, list[Member]] = {}
    for member in members:
        players.setdefault(member.player or member.at, []).append(member)
    return players


def absent_from(team: Sequence[Member]) -> Sequence[str]:
    """Its registered players who have no entry."""
    return next((member.placing.absent_teammates for member in team if member.placing.absent_teammates), ())


def _members(group: EntryGroup) -> list[Member]:
    placings = [group.placings.get(at) or Placing(entry.details) for at, entry in enumerate(group.entries)]
    unowned = {at: entry for at, entry in enumerate(group.entries) if placings[at].owner is None}
    ids: defaultdict[str, set[str]] = defaultdict(set)
    for entry in unowned.values():
        if entry.player and (number := id_key(entry.player_id)):
            ids[name_key(entry.player)].add(number)

    def player_of(entry: JudgedEntry) -> str | None:
        """A list that gives no ID goes with those of the same name, unless that name has several IDs."""
        name = name_key(entry.player or "")
        known = ids.get(name, set())
        number = id_key(entry.player_id) or (min(known) if len(known) == 1 else "")
        return f"ID {number}" if number else name or None

    return [
        Member(
            at,
            entry,
            placing,
            placing.owner or player_of(entry),
            team_key(placing.details.get("team")),
            entry.origin.short_path,
        )
        for at, (entry, placing) in enumerate(zip(group.entries, placings, strict=True))
    ]
