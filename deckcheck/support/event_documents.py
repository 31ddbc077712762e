"""The documents of the event desk. As with `documents`, import this only under TYPE_CHECKING or in the server."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from deckcheck.support.board_documents import Board, Mark
from deckcheck.support.documents import DeckCards, Document, Failure, Finding, Report


class EventInfo(Document):
    """What anybody may know of an event. `phase` is `closed` once the deadline has passed."""

    name: str
    slug: str
    phase: Literal["open", "closed", "published"]
    erased: bool
    format: str
    date: str
    banlist_name: str | None
    deadline: str | None
    deadline_text: str | None
    needs_id: bool
    needs_team: bool
    decks_per_player: int
    local_banlist_name: NotRequired[str]


class NewEvent(EventInfo):
    judge_key: str
    head_key: str


class ListVersion(TypedDict):
    revision: int
    time: str
    receipt: str | None
    by_head_judge: bool


class HeldList(TypedDict):
    """One list as it stands, with every version of it. `deck` is its text."""

    entry: int
    path: str
    deck: str
    revision: int
    receipt: str | None
    report: Report
    versions: list[ListVersion]


class OwnList(HeldList):
    counts: bool
    locked: str | None
    """Why the player cannot replace it."""


class OwnEntry(Document):
    """A player's lists. `receipt`, `report`, `deck` and `revision` are those of the one that the request was about."""

    event: EventInfo
    name: str | None
    player_id: str | None
    email: str | None
    team: str | None
    receipt: str | None
    report: Report
    deck: str
    revision: int
    lists: list[OwnList]


class NewEntry(OwnEntry):
    key: str


class ListFailure(Failure):
    """With `report` and `findings` if the list was refused as illegal or unreadable."""

    report: NotRequired[Report]
    findings: NotRequired[list[Finding]]


class Imported(Document):
    added: list[str]
    already_there: list[str]
    passed_over: list[str]


class RulingMade(Document):
    """`key` is that of a new link, and `role` says whose. Neither is given again."""

    summary: str
    key: NotRequired[str]
    role: NotRequired[Literal["player", "judge", "head"]]


class HistoryStep(TypedDict):
    number: int
    time: str
    kind: str
    summary: str
    reason: str | None
    path: str | None
    in_force: bool
    """Whether it is a ruling that can be withdrawn."""
    deck: NotRequired[str]


class History(Document):
    steps: list[HistoryStep]


class BoardChanges(Board):
    """With `whole`, everything. Otherwise the rows and marks that have changed since the cursor that was given."""

    event: EventInfo
    role: Literal["judge", "head"]
    cursor: str
    whole: bool
    gone: list[str]
    marks: list[Mark]
    generation: int
    """Changes when the personal details are erased."""


class MarksStored(TypedDict):
    stored: int


class ArchetypeShare(TypedDict):
    archetype: str
    decks: int


class PublishedList(TypedDict):
    entry: int
    player: str | None
    team: str | None
    archetype: str


class PublishedDeck(PublishedList):
    cards: DeckCards
    deck: str


class Published(Document):
    """The breakdown counts every list, and `lists` has those that were chosen."""

    event: EventInfo
    decks: int
    archetypes: list[ArchetypeShare]
    lists: list[PublishedList]
