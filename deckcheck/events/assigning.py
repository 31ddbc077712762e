"""Gives a run's entries to the registered players, and decides which of them count."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckcheck.decks.players import is_valid_id
from deckcheck.events.deciding import Decision, decide
from deckcheck.events.matching import Match, Matcher, words_in
from deckcheck.events.players import id_key
from deckcheck.events.result import Player, Roster, RosterResult, Superseded
from deckcheck.events.submissions import submissions_in
from deckcheck.rules.entrants import MISSING_PLAYER, DoubtfulMatch, MissingPlayer
from deckcheck.rules.entries import EntryGroup, JudgedEntry, Placing

_MOST_RIVALS = 6


def assign_to_roster(
    entries: Sequence[JudgedEntry], roster: Roster, owners: Mapping[int, Player] | None = None
) -> tuple[EntryGroup, RosterResult]:
    """The group is without the entries that are superseded. `owners` has, by place, whose an entry is ruled to be."""
    matches, submissions = Matcher(roster.players).match_all(entries), submissions_in(entries)
    for at, owner in (owners or {}).items():
        matches[at] = Match(owner)
    placings = [
        _placing(entry, match)._replace(sent_late=submission.late)
        for entry, match, submission in zip(entries, matches, submissions, strict=True)
    ]
    places: dict[Player, list[int]] = {player: [] for player in roster.players}
    perhaps: defaultdict[Player, dict[str, None]] = defaultdict(dict)
    for at, match in enumerate(matches):
        if match.player:
            places[match.player].append(at)
        for player in match.perhaps:
            perhaps[player][entries[at].origin.short_path] = None
    superseded: dict[int, Superseded] = {}
    for player, own in places.items():
        decision = decide(
            {at: replace(submissions[at], is_doubtful=bool(matches[at].doubt)) for at in own}, player.email
        )
        _apply(decision, entries, placings)
        for at, later in sorted(decision.superseded.items()):
            superseded[at] = Superseded(entries[at].origin.path, entries[later].origin.path, player)
    missing = {
        player: MISSING_PLAYER.finding(MissingPlayer(str(player), list(perhaps[player])))._replace(lines=(player.line,))
        for player, own in places.items()
        if not own
    }
    counting = [at for at in range(len(entries)) if at not in superseded]
    result = RosterResult(
        roster.origin.path,
        {player: [entries[at].origin.path for at in own if at not in superseded] for player, own in places.items()},
        missing,
        [entry.origin.path for entry, match in zip(entries, matches, strict=True) if not match.player],
        list(superseded.values()),
        roster.origin,
        [matches[at].player for at in counting],
    )
    group = EntryGroup([entries[at] for at in counting], dict(enumerate(placings[at] for at in counting)), True)
    return group, result


def compare_rows(entries: Sequence[JudgedEntry]) -> EntryGroup:
    """Without a roster, only the rows of one sheet are compared: a folder of one player's decks is no mistake."""
    submissions = submissions_in(entries)
    placings = [Placing(entry.details, sent_late=each.late) for entry, each in zip(entries, submissions, strict=True)]
    places = defaultdict(list)
    for at, entry in enumerate(entries):
        if entry.is_row and (who := id_key(entry.player_id) or " ".join(sorted(words_in(entry.player or "")))):
            places[entry.origin.file_path, who].append(at)
    for own in places.values():
        if len(own) > 1:
            _apply(decide({at: submissions[at] for at in own}, None, may_supersede=False), entries, placings)
    return EntryGroup(entries, dict(enumerate(placings)))


def _placing(entry: JudgedEntry, match: Match) -> Placing:
    """Under the roster's name, ID and address. The entry's own ID stays if it is the same one, with its zeros."""
    player, doubts = match.player, []
    if match.doubt:
        names = [str(each) for each in ([player] if player else match.perhaps)]
        reason = f"{match.doubt} ({entry.who})" if player and entry.who else match.doubt
        doubts.append(DoubtfulMatch(reason, names, player is not None))
    if player is None:
        return Placing(entry.details, is_unregistered=not doubts, doubts=doubts)
    is_same_id = id_key(entry.player_id) == id_key(player.player_id)
    is_fuller = is_same_id and is_valid_id(entry.player_id or "") and not is_valid_id(player.player_id or "")
    number = entry.player_id if is_fuller else player.player_id
    registered = {"player": player.name, "player-id": number, "surname": player.surname, "email": player.email}
    details = {"email": "", **entry.details, **{key: value for key, value in registered.items() if value}}
    return Placing(details, has_registered_id=is_same_id, doubts=doubts)


def _apply(decision: Decision, entries: Sequence[JudgedEntry], placings: list[Placing]) -> None:
    """Notes what was decided about one player's entries. Their notices go to the player's own address."""
    for at, doubt in decision.from_elsewhere.items():
        own = placings[at]
        placings[at] = own._replace(details={**own.details, "email": doubt.usual}, doubts=[doubt, *own.doubts])
    for at in decision.counting:
        rivals = [entries[other].origin for other in decision.counting[: _MOST_RIVALS + 1] if other != at]
        placings[at] = placings[at]._replace(rivals=rivals[:_MOST_RIVALS])
