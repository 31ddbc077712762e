"""Who sent each entry of a run, and when."""

import datetime
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from deckcheck.cards.names import fold
from deckcheck.decks.deck import ROW, SHEET
from deckcheck.decks.players import id_key
from deckcheck.events.times import read_times
from deckcheck.rules.entries import JudgedEntry
from deckcheck.support.origin import Origin

_PAST_FORMAT = datetime.timedelta(days=365)
"""A date that is so long before every entry chooses the rules of a past format, and is not the day of play."""


@dataclass(frozen=True, kw_only=True)
class Submission:
    sheet: str = ""
    player_id: str = ""
    sender: str = ""
    times: Sequence[datetime.datetime] = ()
    """Each reading of the timestamp, the likeliest first."""
    late: datetime.date | None = None
    """The day on which it was sent, if that is after the day of play."""
    is_for_team: bool = False
    """Whether its row has other players too, so that any of them may have sent it."""
    sender_has_others: bool = False
    """Whether its address also sent an entry under another name."""
    is_doubtful: bool = False
    """Whether its name or ID leaves a doubt about whose it is."""
    lists_owed: int | None = 1
    """None if a player may have any number."""


def sender_of(details: Mapping[str, str]) -> str:
    """The address that an entry was sent from, folded. Empty if there is none."""
    return fold(details.get("sender") or details.get("email", ""))


def row_of(origin: Origin, details: Mapping[str, str]) -> tuple[str, str]:
    """The sheet and the row on which an entry was handed in. An upload has a path of its own besides."""
    if SHEET in details:
        return details[SHEET], details.get(ROW) or origin.path
    return origin.file_path, (origin.label or "").partition("-")[0]


def submissions_in(entries: Sequence[JudgedEntry], doubtful: Container[int] = ()) -> list[Submission]:
    """One for each entry. `doubtful` has the places of those whose name or ID leaves a doubt."""
    senders = [sender_of(entry.details) for entry in entries]
    rows = [row_of(entry.origin, entry.details) for entry in entries]
    numbers = [id_key(entry.player_id) for entry in entries]
    by_sender, by_row = defaultdict(set), defaultdict(set)
    for entry, sender, row, number in zip(entries, senders, rows, numbers, strict=True):
        by_sender[sender].add(number or fold(entry.who))
        if entry.is_row:
            by_row[row].add((entry.player, entry.player_id))
    times = _times(entries, [sheet for sheet, _ in rows])
    first_day = min((own[0].date() for own in times.values()), default=datetime.date.max)

    def late(at: int) -> datetime.date | None:
        day = entries[at].date if at in times else None
        is_late = day and times[at][0].date() > day and first_day - day < _PAST_FORMAT
        return times[at][0].date() if is_late else None

    return [
        Submission(
            sheet=rows[at][0],
            player_id=numbers[at],
            sender=senders[at],
            times=times.get(at, ()),
            late=late(at),
            is_for_team=entry.is_row and len(by_row[rows[at]]) > 1,
            sender_has_others=len(by_sender[senders[at]]) > 1,
            is_doubtful=at in doubtful,
            lists_owed=entry.lists_owed,
        )
        for at, entry in enumerate(entries)
    ]


def _times(entries: Sequence[JudgedEntry], sheets: Sequence[str]) -> dict[int, list[datetime.datetime]]:
    """By place, the readings of each timestamp that can be read."""
    by_sheet = defaultdict(list)
    for at, entry in enumerate(entries):
        if "submitted" in entry.details:
            by_sheet[sheets[at]].append(at)
    times: dict[int, list[datetime.datetime]] = {}
    for places in by_sheet.values():
        readings = read_times([entries[at].details["submitted"] for at in places], entries[places[0]].date)
        times |= {at: own for at, own in zip(places, readings, strict=True) if own}
    return times
