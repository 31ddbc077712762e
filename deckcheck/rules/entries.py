"""The entries of a run before they are reports, which is what a rule about several of them is given."""

import datetime
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.cards.card import Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.players import name_and_id
from deckcheck.decks.spans import Span
from deckcheck.formats.format import Format, Sharer
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.rules.finding import Facts, Finding, RuleId
from deckcheck.support.origin import Origin

if TYPE_CHECKING:
    from deckcheck.rules.tally import Tally


class JudgeOptions(NamedTuple):
    advice: bool = False
    strict: bool = False
    ignore: frozenset[RuleId] = frozenset()
    """The warnings and advice to leave out."""
    keep_deck: bool = True
    short_names: bool = False
    is_locked: bool = False
    warnings: tuple[Finding, ...] = ()
    """About the configuration."""


class LineupTerms(NamedTuple):
    """What a format asks of several decks together."""

    shared_limits: Sharer | None
    shared_exceptions: int
    decks_per_player: int | None
    team_size: int | None

    @classmethod
    def of(cls, format: Format) -> "LineupTerms | None":
        """None if it asks nothing."""
        terms = cls(format.shared_limits, format.shared_exceptions, format.decks_per_player, format.team_size)
        return terms if terms.shared_limits or terms.decks_per_player or terms.team_size else None


class JudgedEntry(NamedTuple):
    """One deck, or one file that cannot be read, with what the rules found in it alone."""

    origin: Origin
    findings: Sequence[Finding]
    counts: Mapping[Section, int]
    rules: RulesSummary | None
    options: JudgeOptions
    details: Mapping[str, str]
    line_offset: int = 0
    deck: Deck | None = None
    deck_name: str | None = None
    points: int | None = None
    warnings: Sequence[Finding] = ()
    id_span: Span | None = None
    """Where the file gives the player's ID."""
    is_unreadable: bool = False
    is_row: bool = False
    """Whether it is on a row of a sign-up sheet."""
    receipt: str | None = None
    terms: LineupTerms | None = None
    tally: "Tally | None" = None
    """Only where limits are shared."""
    accepted: frozenset[str] = frozenset()
    """The `identity` of each finding that a head judge has ruled to be in order."""

    @property
    def lists_owed(self) -> int | None:
        """How many lists its player is to hand in. None for any number."""
        if self.terms is None:
            return 1
        return self.terms.decks_per_player or (None if self.terms.shared_limits == "player" else 1)

    @property
    def player(self) -> str | None:
        return self.details.get("player")

    @property
    def player_id(self) -> str | None:
        return self.details.get("player-id")

    @property
    def who(self) -> str:
        return name_and_id(self.player, self.player_id)

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.rules.day) if self.rules else None


class Placing(NamedTuple):
    """What an event makes of one entry."""

    details: Mapping[str, str]
    """The entry's own, under those of the registered player."""
    is_unregistered: bool = False
    has_registered_id: bool = False
    """Whether the entry's ID is the roster's, leading zeros aside."""
    doubts: Sequence[Facts] = ()
    """About whose it is."""
    rivals: Sequence[Origin] = ()
    """The same player's other entries that count, if there are more than are owed."""
    sent_late: datetime.date | None = None
    owner: Hashable | None = None
    """The registered player whose it is."""
    is_set_aside: bool = False
    """Whether the player has others that count in its place, as they do for a late list or a stranger's."""
    absent_teammates: Sequence[str] = ()
    """The registered players of its team who have no entry."""


class EntryGroup(NamedTuple):
    entries: Sequence[JudgedEntry]
    placings: Mapping[int, Placing] = {}
    """By place among the entries. Empty where there is neither a roster nor a sign-up sheet."""
    has_roster: bool = False

    @property
    def is_one_deck(self) -> bool:
        """Whether it is a deck by itself, and not an event with one entry."""
        return len(self.entries) == 1 and not (self.placings or self.has_roster)
