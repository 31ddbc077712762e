"""A finding: the facts of one problem, where it is, and what would mend it."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, NewType, Protocol

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.cards.lookup import NoSuchCard
from deckcheck.decks.spans import Span
from deckcheck.support.wording import short_repr

SCHEMA = 1
"""The version of every JSON document. Keys are only ever added."""

RuleId = NewType("RuleId", str)
Severity = Literal["error", "warning", "advice"]


class Facts(Protocol):
    """A record of a problem's cards and numbers, which reads as the finding's sentence.

    One that has a `refusal` property has other words for an edit that would cause the problem. One that has
    a `notice` property has other words for the player, who does not run deckcheck.
    """

    def __str__(self) -> str: ...


class FixStep(NamedTuple):
    action: Literal["move", "replace", "cut"]
    ref: CardRef
    name: str
    section: Section
    copies: int
    to: Section | None = None
    """Where a move goes."""
    replacement: CardRef | None = None

    @property
    def is_safe(self) -> bool:
        """Whether the deck keeps all of its cards."""
        return self.action != "cut"

    def to_dict(self) -> dict[str, Any]:
        return {
            "action": self.action,
            "passcode": self.ref if isinstance(self.ref, int) else None,
            "name": self.name,
            "section": self.section,
            "copies": self.copies,
            "to": self.to,
            "replacement": self.replacement,
            "safe": self.is_safe,
        }


class Finding(NamedTuple):
    rule: RuleId
    message: str
    card: Card | None = None
    lines: tuple[int, ...] = ()
    refs: tuple[CardRef, ...] = ()
    """The entries of the deck that it is about."""
    severity: Severity = "error"
    facts: Facts | None = None
    spans: tuple[Span, ...] = ()
    certain: bool = True
    """False if a person or newer data could clear it."""
    fix: tuple[FixStep, ...] | None = None
    section: Section | None = None
    """The one section that it is about, if it is about one."""
    excess: int = 0
    """How far past the rule the deck is. An edit that would raise this is refused."""
    needs_newer_cards: bool = False
    """Whether newer card data could clear it."""

    def __repr__(self) -> str:
        return short_repr(self, "severity")

    def __hash__(self) -> int:
        """Without the facts, which may hold lists."""
        return hash((self.rule, self.message, self.lines))

    @property
    def refusal(self) -> str:
        """Why an edit that would cause this is refused."""
        return str(getattr(self.facts, "refusal", self.message))

    @property
    def notice(self) -> str:
        """What to tell the player."""
        return str(getattr(self.facts, "notice", self.message))

    def to_dict(self) -> dict[str, Any]:
        fields = {
            "rule": self.rule,
            "severity": self.severity,
            "message": self.message,
            "card": self.card and card_json(self.card),
            "lines": list(self.lines),
            "certain": self.certain,
            "spans": [span._asdict() for span in self.spans],
            "fix": [step.to_dict() for step in self.fix] if self.fix else None,
        }
        if isinstance(unknown := getattr(self.facts, "unknown", None), NoSuchCard):
            fields |= {"typed": str(unknown.typed), "suggestions": list(map(card_json, unknown.suggestions))}
        return fields


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def card_json(card: Card) -> dict[str, Any]:
    return {"passcode": card.passcode, "name": card.name}


def document(warnings: Sequence[Finding], **keys: Any) -> dict[str, Any]:
    """A command's JSON, with the keys that every one has."""
    return {"schema": SCHEMA, "warnings": [{"rule": w.rule, "message": w.message} for w in warnings], **keys}
