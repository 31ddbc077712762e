"""The entries of a run before they are reports, which is what a rule about several of them is given."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.players import name_and_id
from deckcheck.decks.spans import Span
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.rules.finding import Facts, Finding, RuleId
from deckcheck.support.origin import Origin


class JudgeOptions(NamedTuple):
    advice: bool = False
    strict: bool = False
    ignore: frozenset[RuleId] = frozenset()
    """The warnings and advice to leave out."""
    keep_deck: bool = True
    short_names: bool = False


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
    """The same player's other entries that count."""
    sent_late: datetime.date | None = None


class EntryGroup(NamedTuple):
    entries: Sequence[JudgedEntry]
    placings: Mapping[int, Placing] = {}
    """By place among the entries. Empty where there is neither a roster nor a sign-up sheet."""
    has_roster: bool = False
