"""Gives a run's entries to the registered players, and decides which of them count."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from deckcheck.decks.players import id_key, is_valid_id, name_key
from deckcheck.decks.teams import team_key
from deckcheck.events.deciding import Decision, decide
from deckcheck.events.matching import Match, Matcher
from deckcheck.events.result import Player, Roster, RosterResult, Superseded
from deckcheck.events.submissions import Submission, submissions_in
from deckcheck.rules.entrants import MISSING_PLAYER, DoubtfulMatch, MissingPlayer
from deckcheck.rules.entries import EntryGroup, JudgedEntry, Placing

_MOST_RIVALS = 6


def assign_to_roster(
    entries: Sequence[JudgedEntry], roster: Roster, owners: Mapping[int, Player] | None = None
) -> tuple[EntryGroup, RosterResult]:
    """Gives each entry to its player, and says who is missing.

    The group is without the entries that are superseded. `owners` has, by place, whose an entry is ruled to be.
    """
    matches = Matcher(roster.players).match_all(entries)
    for at, owner in (owners or {}).items():
        matches[at] = Match(owner)
    submissions = submissions_in(entries, {at for at, match in enumerate(matches) if match.doubt})
    placings = list(map(_placing, entries, matches, submissions))
    places: dict[Player, list[int]] = {player: [] for player in roster.players}
    perhaps: defaultdict[Player, dict[str, None]] = defaultdict(dict)
    for at, match in enumerate(matches):
        if match.player:
            places[match.player].append(at)
        for player in match.perhaps:
            perhaps[player][entries[at].origin.short_path] = None
    superseded: dict[int, Superseded] = {}
    for player, own in places.items():
        if not own:
            continue
        decision = decide({at: submissions[at] for at in own}, player.email)
        _apply(decision, own, entries, placings)
        for at, later in sorted(decision.superseded.items()):
            superseded[at] = Superseded(entries[at].origin.path, entries[later].origin.path, player)
    missing = {
        player: MISSING_PLAYER.finding(MissingPlayer(str(player), list(perhaps[player])))._replace(lines=(player.line,))
        for player, own in places.items()
        if not own
    }
    _note_absent(missing, placings)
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
    """Finds the players with several rows in one sheet. Files are not compared: a folder of decks is no mistake."""
    submissions = submissions_in(entries)
    placings = [Placing(entry.details, sent_late=each.late) for entry, each in zip(entries, submissions, strict=True)]
    places = defaultdict(list)
    for at, entry in enumerate(entries):
        if entry.is_row and (who := id_key(entry.player_id) or name_key(entry.player or "")):
            places[submissions[at].sheet, who].append(at)
    for own in places.values():
        if len(own) > 1:
            decision = decide({at: submissions[at] for at in own}, None)
            _apply(decision, own, entries, placings)
            # The earlier lists are reported too, though they are in no sum.
            if decision.superseded:
                _note_rivals(sorted([*decision.counting, *decision.superseded]), entries, placings)
    return EntryGroup(entries, dict(enumerate(placings)))


def _placing(entry: JudgedEntry, match: Match, submission: Submission) -> Placing:
    """An entry's place under the roster's details. Its own ID stays if that is the same one with its zeros."""
    player, doubts = match.player, []
    if match.doubt:
        names = [str(each) for each in ([player] if player else match.perhaps)]
        reason = f"{match.doubt} ({entry.who})" if player and entry.who else match.doubt
        doubts.append(DoubtfulMatch(reason, names, player is not None))
    if player is None:
        return Placing(entry.details, is_unregistered=not doubts, doubts=doubts, sent_late=submission.late)
    is_same_id = id_key(entry.player_id) == id_key(player.player_id)
    is_fuller = is_same_id and is_valid_id(entry.player_id or "") and not is_valid_id(player.player_id or "")
    number = entry.player_id if is_fuller else player.player_id
    registered = {"player": player.name, "player-id": number, "surname": player.surname, "email": player.email}
    registered["team"] = player.team if team_key(player.team) else None
    details = {"email": "", **entry.details, **{key: value for key, value in registered.items() if value}}
    return Placing(details, has_registered_id=is_same_id, doubts=doubts, sent_late=submission.late, owner=player)


def _apply(decision: Decision, own: Sequence[int], entries: Sequence[JudgedEntry], placings: list[Placing]) -> None:
    """Notes what was decided about one player's entries. Their notices go to the player's own address."""
    for at, doubt in decision.from_elsewhere.items():
        old = placings[at]
        placings[at] = old._replace(details={**old.details, "email": doubt.usual}, doubts=[doubt, *old.doubts])
    for at in set(own).difference(decision.counting):
        placings[at] = placings[at]._replace(is_set_aside=True)
    if decision.are_too_many:
        _note_rivals(decision.counting, entries, placings)


def _note_rivals(own: Sequence[int], entries: Sequence[JudgedEntry], placings: list[Placing]) -> None:
    for at in own:
        rivals = [entries[other].origin for other in own[: _MOST_RIVALS + 1] if other != at]
        placings[at] = placings[at]._replace(rivals=rivals[:_MOST_RIVALS])


def _note_absent(missing: Iterable[Player], placings: list[Placing]) -> None:
    absent = defaultdict(list)
    for player in missing:
        if team := team_key(player.team):
            absent[team].append(str(player))
    for at, placing in enumerate(placings if absent else ()):
        if teammates := absent.get(team_key(placing.details.get("team"))):
            placings[at] = placing._replace(absent_teammates=teammates)
