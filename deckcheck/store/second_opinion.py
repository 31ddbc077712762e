"""Project Ignis's current lists, kept to notice when the feed has missed one. They never change a verdict."""

from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import CardDoubt, History
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.store.checked_json import read_parts, write_parts
from deckcheck.support.days import Day, shift
from deckcheck.support.messages import say


class SecondOpinion(NamedTuple):
    month: str
    """As YYYY-MM. Project Ignis gives no day."""
    first_seen: Day
    limits: dict[int, int]


def load_opinion(path: Path) -> SecondOpinion | None:
    def parse(fields: dict[str, Any]) -> SecondOpinion:
        return SecondOpinion(fields["month"], fields["first_seen"], {int(k): v for k, v in fields["limits"].items()})

    return read_parts(path, parse)


def save_opinion(path: Path, opinion: SecondOpinion) -> None:
    write_parts(path, opinion._asdict())


def disagreement(opinion: SecondOpinion, history: History, cards: CardIndex) -> CardDoubt | None:
    """The cards on which the opinion differs from ours, if it is for a month in which we have no list."""
    published = [day for day in history.days if day not in history.amendments]
    following = next((day for day in published if day[:7] >= opinion.month), None)
    last = following and shift(following, -1)
    newest = history.day_in_force(last) if last else history.days[-1]
    if newest is None or (following and following[:7] == opinion.month):
        return None
    ours, theirs = history.entries[newest], opinion.limits
    differing = [key for key in {*ours, *theirs} if ours.get(key) != theirs.get(key)]
    # An lflist.conf cannot name a card that has no passcode.
    entries = [(key, theirs.get(key, UNLIMITED)) for key in differing if (card := cards.by_key[key]) and card.passcode]
    first = min(Day(f"{opinion.month}-01"), opinion.first_seen)
    return CardDoubt(
        first, last, entries, say("Project Ignis's list for %(month)s, which our source lacks", month=opinion.month)
    )
