"""The documents of the judges' board, which the offline page and the event desk both show.

As with `documents`, import this module only under TYPE_CHECKING or in the server.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from deckcheck.support.documents import Notice, RulesCount, Severity

ListVerdict = Literal["legal", "illegal", "needs review", "unreadable"]
RowStanding = Literal["legal", "illegal", "needs review", "unreadable", "missing", "dropped"]
Outcome = Literal["passed", "mismatch", "illegal", "marked", "other", "checked", "open", "note", "drawn", "removed"]
"""The first five end a deck check, and `checked` is one that was stored with no outcome. `open` is one under way."""


class BoardCard(TypedDict):
    name: str
    kind: Literal["Monster", "Spell", "Trap", "Skill", "Unknown"]
    local_name: NotRequired[str]


class BoardFinding(TypedDict):
    rule: str
    severity: Severity
    message: str
    certain: bool
    lines: list[int]
    typed: str | None
    """What the list says, if that is no card."""


class BoardCards(TypedDict):
    """Each section as `CODE*COPIES`, with spaces between. A code is a key of the board's `names`."""

    main: str
    extra: str
    side: str


class BoardList(TypedDict):
    """One deck list. An unreadable one has no receipt and no cards."""

    path: str
    short_path: str
    file: str
    """The end of the path, which stays when a folder or a zip is renamed."""
    title: str | None
    receipt: str | None
    verdict: ListVerdict
    rules: str | None
    points: int | None
    findings: list[BoardFinding]
    cards: BoardCards | None
    faulty: list[str]
    """The codes of the cards that an error is about."""


class BoardRow(TypedDict):
    """One entrant."""

    key: str
    """Unique, and the same when the board is made again. It is also the fragment of a link to the row."""
    player: str | None
    player_id: str | None
    team: str | None
    sort_name: str
    standing: RowStanding
    """The worst of the lists' verdicts. A doubt about whose a list is makes it `needs review` at best."""
    unregistered: bool
    lists: list[BoardList]
    perhaps: list[str]
    """For a missing player, the paths of the entries that may be theirs."""
    superseded: list[str]


class BoardFigures(TypedDict):
    """As in the JSON of `check`: the first five count decks, and `review` is a part of `illegal`."""

    decks: int
    legal: int
    illegal: int
    review: int
    unreadable: int
    registered: int | None
    """Null without a roster."""
    missing: int
    unregistered: int
    dropped: int
    doubtful: int
    """The entrants of whose lists one is not certainly theirs."""
    broken: int
    """The lists that a new ban list broke."""


class BoardBar(TypedDict):
    label: str
    decks: int


class BoardChart(TypedDict):
    bars: list[BoardBar]
    whole: int


class BoardHead(TypedDict):
    """All of a board that is not a row."""

    figures: BoardFigures
    rules: list[RulesCount]
    cards_as_of: str | None
    lists_confirmed: dict[str, str | None]
    warnings: list[Notice]
    problems: BoardChart
    most_played: BoardChart
    passed_over: list[str]


class Board(TypedDict):
    head: BoardHead
    rows: list[BoardRow]
    names: dict[str, BoardCard]
    """The cards of the rows, by code. A code means the same card on every board."""


class Mark(TypedDict):
    """A deck check, a note, or a player's being drawn for a check. Of those with one `id`, the highest version wins."""

    id: str
    version: int
    entrant: str
    """The key of a row."""
    player: str | None
    player_id: str | None
    path: str | None
    """Null if it is about the player, and not about one list."""
    receipt: str | None
    round: int | None
    judge: str
    device: str
    """Random, for each browser. Only the one that began a check goes on with it."""
    outcome: Outcome
    note: str
    ticked: list[str]
    """Each as `SECTION:CODE`."""
    time: str
    """In ISO 8601, in UTC."""
