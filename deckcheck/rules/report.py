"""The verdict on one deck."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckcheck.cards.card import CardRef, Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.players import name_and_id
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.rules.finding import Finding, errors_in
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import plain, say
from deckcheck.support.origin import Origin

if TYPE_CHECKING:
    from deckcheck.decks.contents import DeckCards
    from deckcheck.support import documents


Status = Literal["legal", "illegal", "unreadable"]
STATUSES: tuple[Status, ...] = ("legal", "illegal", "unreadable")


class Verdict(StrEnum):
    """A status, with the illegal decks that need review set apart. Compare the members, not their text."""

    LEGAL = "legal"
    ILLEGAL = "illegal"
    NEEDS_REVIEW = "needs review"
    UNREADABLE = "unreadable"


VERDICT_NAMES = {
    Verdict.LEGAL: say("legal"),
    Verdict.ILLEGAL: say("illegal"),
    Verdict.NEEDS_REVIEW: say("needs review"),
    Verdict.UNREADABLE: say("unreadable"),
}


class Report(NamedTuple):
    path: str
    status: Status
    findings: Sequence[Finding]
    counts: Mapping[Section, int]
    rules: RulesSummary | None
    """None only for an unreadable deck."""
    points: int | None = None
    warnings: Sequence[Finding] = ()
    """Doubts about the data rather than the deck, such as stale-data."""
    deck: Deck | None = None
    player: str | None = None
    player_id: str | None = None
    is_strict: bool = False
    """Whether a warning on this deck fails a run."""
    details: Mapping[str, str] = {}
    """As in a Deck. A sign-up sheet adds `surname`, `email` and `submitted`."""
    deck_name: str | None = None
    line_offset: int = 0
    is_row: bool = False
    """Whether it is on a row of a sign-up sheet."""
    origin: Origin = Origin()
    """The parts of `path`."""
    cards: "DeckCards | None" = None
    """The deck's cards by name, if they were asked for."""
    receipt: str | None = None
    """A short code that is made from the cards alone. None for an unreadable deck."""

    @property
    def legal(self) -> bool:
        return self.status == "legal"

    @property
    def review(self) -> bool:
        """Whether the deck is illegal only by errors that a person or newer data could clear."""
        return self.status == "illegal" and not any(finding.certain for finding in errors_in(self.findings))

    @property
    def verdict(self) -> Verdict:
        return Verdict.NEEDS_REVIEW if self.review else Verdict(self.status)

    @property
    def fails_strictly(self) -> bool:
        return self.is_strict and any(found.severity == "warning" for found in (*self.findings, *self.warnings))

    @property
    def who(self) -> str:
        """The player's name and ID, as far as they are known."""
        return name_and_id(self.player, self.player_id)

    @property
    def team(self) -> str | None:
        return self.details.get("team")

    def without(self, ignored: Collection[str]) -> "Report":
        """A copy that lacks the findings and warnings of these rules. Its status stays as it is."""
        findings, warnings = (
            [each for each in own if each.rule not in ignored] for own in (self.findings, self.warnings)
        )
        return self._replace(findings=findings, warnings=warnings)

    def faulty_cards(self) -> set[CardRef]:
        """The entries that an error is about, and their cards' own passcodes."""
        errors = errors_in(self.findings)
        return {ref for error in errors for ref in error.refs} | {error.card.ref for error in errors if error.card}

    @property
    def format(self) -> str | None:
        return self.rules.format if self.rules else None

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.rules.day) if self.rules else None

    @property
    def banlist(self) -> datetime.date | None:
        """The day on which the list that was used took effect."""
        effective = self.rules.effective if self.rules else None
        return datetime.date.fromisoformat(effective) if effective else None

    def to_dict(self, language: Language = ENGLISH) -> "documents.Report":
        """As one of the `decks` in the JSON of `check`."""
        rules, counts = self.rules, self.counts
        deck: documents.Report = {
            "path": self.path,
            "status": self.status,
            "format": self.format,
            "date": rules.day if rules else None,
            "banlist": rules.effective if rules else None,
            "banlist_name": rules.list_name and plain(rules.list_name) if rules else None,
            "counts": {"main": counts["main"], "extra": counts["extra"], "side": counts["side"]},
            "findings": [finding.to_dict(language) for finding in self.findings],
            "review": self.review,
            "player": self.player,
            "player_id": self.player_id,
            "team": self.team,
            "receipt": self.receipt,
            "warnings": [{"rule": each.rule, "message": each.message_in(language)} for each in self.warnings],
        }
        if self.points is not None:
            deck["points"] = self.points
        if self.cards is not None:
            deck["cards"] = self.cards.to_dict() if language.is_english else language.document(self.cards.to_dict())
        if rules and rules.list_name and not language.is_english:
            deck["local_banlist_name"] = language(rules.list_name)
        return deck
