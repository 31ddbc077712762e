"""What an event's history is made of. These are stored as JSON, so a field is only ever added, and with a default."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from deckcheck.events.desk.stored_list import Said, StoredList
from deckcheck.events.result import Player
from deckcheck.support.origin import Origin

Role = Literal["player", "judge", "head"]
Phase = Literal["open", "closed", "published"]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class StoredRules(Stored):
    format: str
    date: str
    banlist: str | None = None
    banlist_name: str | None = None
    points: int | None = None
    files: Mapping[str, str] = {}
    """The format, list and collection files in Base64, so that the event needs no other file."""


class Person(Stored):
    name: str | None = None
    player_id: str | None = None
    email: str | None = None
    surname: str = ""
    line: int = 1
    namesakes_above: int = 0
    team: str | None = None

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(**player._asdict())

    def player(self) -> Player:
        return Player(**dict(self))


class Settings(Stored):
    kind: Literal["settings"] = "settings"
    name: str
    slug: str
    rules: StoredRules
    deadline: str | None = None
    """In ISO 8601, with its offset."""
    zone: str | None = None
    """The name of the deadline's time zone, if it was given by name."""
    secret: str
    """Makes the key of a request that may be sent twice."""


class RosterGiven(Stored):
    kind: Literal["roster"] = "roster"
    path: str
    players: list[Person]


class PhaseEntered(Stored):
    kind: Literal["phase"] = "phase"
    phase: Phase
    chosen: list[int] = []
    """The entries whose lists are published."""


class KeyIssued(Stored):
    """A new key, in place of the earlier one of that role or of that player."""

    kind: Literal["key"] = "key"
    role: Role
    digest: str
    holder: int | None = None
    reason: str = ""


class Entered(Stored):
    kind: Literal["entry"] = "entry"
    entry: int
    holder: int
    """The first of the entries that one key opens. It differs from `entry` for a player's further decks."""
    way: Literal["online", "import", "ruling"]
    origin: Origin
    details: Mapping[str, Said] = {}
    is_row: bool = False
    list: StoredList
    reason: str = ""


class Replaced(Stored):
    kind: Literal["list"] = "list"
    entry: int
    list: StoredList
    reason: str = ""
    """Given if the head judge corrected it."""


class Ruled(Stored):
    reason: Said


class NameRuled(Ruled):
    kind: Literal["name"] = "name"
    typed: str
    card: int | str
    card_name: str
    entry: int | None = None
    """None if it holds for every list."""


class Assigned(Ruled):
    """These entries are that player's, who is registered by it if they were not."""

    kind: Literal["assign"] = "assign"
    entries: list[int]
    player: Person


class Counted(Ruled):
    kind: Literal["count"] = "count"
    entries: list[int]
    player: Person
    set_aside: list[int]


class Discarded(Ruled):
    kind: Literal["discard"] = "discard"
    entry: int


class Dropped(Ruled):
    kind: Literal["drop"] = "drop"
    player: Person


class Accepted(Ruled):
    kind: Literal["accept"] = "accept"
    entry: int
    revision: int
    finding: str
    """Its `identity`."""
    message: Said


class Withdrawn(Ruled):
    kind: Literal["withdraw"] = "withdraw"
    number: int


class Marked(Stored):
    """A version of one of the judges' marks."""

    kind: Literal["mark"] = "mark"
    mark: Mapping[str, Any]


class Erased(Stored):
    kind: Literal["erased"] = "erased"


StandingRuling = NameRuled | Assigned | Counted | Discarded | Dropped | Accepted
"""Those that hold until they are withdrawn."""
Record = Annotated[
    Settings
    | RosterGiven
    | PhaseEntered
    | KeyIssued
    | Entered
    | Replaced
    | StandingRuling
    | Withdrawn
    | Marked
    | Erased,
    Field(discriminator="kind"),
]


class Step(NamedTuple):
    """A record at its place in the history."""

    number: int
    time: datetime
    record: Record
