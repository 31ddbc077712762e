"""It is clear which row of a sign-up sheet an uploaded file belongs to."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.decks.deck import UPLOAD_DOUBT
from deckcheck.rules.entries import EntryGroup
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say


class DoubtfulUpload(NamedTuple):
    doubt: str

    def __str__(self) -> str:
        return self.doubt

    @property
    def notice(self) -> str:
        return say("We could not tell which uploaded file goes with which sign-up. Please tell us which list counts.")


def check(group: EntryGroup) -> Iterator[tuple[int, Finding]]:
    for at, entry in enumerate(group.entries):
        if UPLOAD_DOUBT in entry.details:
            yield at, DOUBTFUL_UPLOAD.finding(DoubtfulUpload(entry.details[UPLOAD_DOUBT]))


_SHEET = "Name,Deck list\nPlayer 1,https://drive.google.com/open?id=1"
_UPLOAD = "Deck list (File responses)/{} - Player 1.ydk"

DOUBTFUL_UPLOAD = Rule(
    RuleId("doubtful-upload"),
    "warning",
    "It is not certain which link of a sign-up sheet an uploaded file is behind.",
    "The file's name fits no row or several players, or a player has several rows or more files than links. Every "
    "file is still checked, and none replaces another. In the examples, the player has one file and then two.",
    passes=[Example(_SHEET, data_folder={_UPLOAD.format("a"): "#main\n26202165"})],
    fails=[Example(_SHEET, data_folder={_UPLOAD.format(name): "#main\n26202165" for name in "ab"})],
    check_group=check,
)
