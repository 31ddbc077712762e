"""The verdict on one deck."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, errors_in, not_ignored

Status = Literal["legal", "illegal", "unreadable"]


class Report(NamedTuple):
    path: str
    status: Status
    findings: Sequence[Finding]
    counts: Mapping[str, int]
    rules: Ruleset | None
    """None only for an unreadable deck."""
    points: int | None = None
    warnings: Sequence[Finding] = ()
    """Doubts about the data rather than the deck, such as stale-data."""
    deck: Deck | None = None

    @property
    def legal(self) -> bool:
        return self.status == "legal"

    def without(self, ignored: Collection[str]) -> "Report":
        """Less the warnings and advice that the configuration ignores."""
        return self._replace(findings=not_ignored(self.findings, ignored), warnings=not_ignored(self.warnings, ignored))

    def faulty_cards(self) -> set[CardRef]:
        """The cards that an error is about, each under its own passcode."""
        refs = (ref for finding in errors_in(self.findings) for ref in finding.refs)
        return set(map(self.rules.cards.identity, refs)) if self.rules else set()

    @property
    def format(self) -> str | None:
        return self.rules.format.name if self.rules else None

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.rules.day) if self.rules else None

    @property
    def banlist(self) -> datetime.date | None:
        """The day on which the list that was used took effect."""
        effective = self.rules.effective if self.rules else None
        return datetime.date.fromisoformat(effective) if effective else None
