"""Decides which of the entries under one player's name count. It knows nothing of reports or files."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from deckcheck.cards.names import fold
from deckcheck.events.submissions import Submission
from deckcheck.events.times import is_before
from deckcheck.rules.entrants import OtherAddress


@dataclass(frozen=True, kw_only=True)
class Decision:
    """What becomes of one player's entries, by the keys that they were given under."""

    counting: Sequence[int]
    are_too_many: bool
    """Whether more count than are owed, so that nothing tells which are meant."""
    superseded: Mapping[int, int]
    """Each with the later entry that replaces it."""
    from_elsewhere: Mapping[int, OtherAddress]


def decide(entries: Mapping[int, Submission], roster_address: str | None) -> Decision:
    """Decides which of one player's entries count.

    An entry replaces only one from the same address. A late one or a stranger's counts only if no other does.
    """
    registered = fold(roster_address or "")
    superseded = _superseded(entries) if len(entries) > 1 else {}
    left = {at: entry for at, entry in entries.items() if at not in superseded}
    usual = registered or _likeliest_address(list(entries.values()))
    has_one_sender = len({entry.sender for entry in entries.values()}) == 1
    from_elsewhere = {
        at: OtherAddress(entry.sender, roster_address or usual, bool(registered))
        for at, entry in entries.items()
        if entry.sender not in ("", usual) and not (entry.is_for_team and has_one_sender)
    }
    own = [at for at, entry in left.items() if not entry.late and not (registered and at in from_elsewhere)]
    counting = own or list(left)
    are_too_many = all(len(counting) > (entries[at].lists_owed or len(counting)) for at in counting)
    return Decision(counting=counting, are_too_many=are_too_many, superseded=superseded, from_elsewhere=from_elsewhere)


def _likeliest_address(entries: Sequence[Submission]) -> str:
    """The player's own address: the first, unless it also sent another's list or its entry is in doubt."""

    def doubts(entry: Submission) -> tuple[bool, ...]:
        return not entry.sender, entry.is_doubtful, entry.sender_has_others

    if len(entries) == 1:
        return entries[0].sender
    best = min(entries, key=doubts)
    for entry in entries:
        best = entry if doubts(entry) == doubts(best) and _is_before(entry, best) else best
    return best.sender


def _superseded(entries: Mapping[int, Submission]) -> dict[int, int]:
    """For each entry that is certainly earlier than its sender's latest whole set of lists, the first of that set."""
    by_sender = defaultdict(list)
    for at, entry in entries.items():
        if entry.times and not entry.late and not entry.is_doubtful:
            by_sender[entry.sender].append(at)
    # A roster of names cannot tell namesakes apart, but their own IDs can.
    groups = (own for own in by_sender.values() if len({entries[at].player_id for at in own} - {""}) <= 1)
    superseded: dict[int, int] = {}
    for own in groups:
        if whole := _in_whole_sets(own, entries):
            latest = whole[0]
            for at in whole:
                latest = at if _is_before(entries[latest], entries[at]) else latest
            superseded |= {at: latest for at in own if _is_before(entries[at], entries[latest])}
    return superseded


def _in_whole_sets(own: Sequence[int], entries: Mapping[int, Submission]) -> list[int]:
    """Those that were sent at one time with all the lists that are owed. Fewer do not say which ones they replace."""
    sizes = Counter(tuple(entries[at].times) for at in own)
    largest = max(2, *sizes.values())
    return [at for at in own if sizes[tuple(entries[at].times)] >= (entries[at].lists_owed or largest)]


def _is_before(first: Submission, second: Submission) -> bool:
    return is_before(first.times, second.times, first.sheet == second.sheet)
