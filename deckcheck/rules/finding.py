"""A finding: the facts of one problem, where it is, and what would mend it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, NewType, Protocol

from deckcheck.cards.card import Card, CardRef, Section, passcode_in
from deckcheck.cards.lookup import NoSuchCard
from deckcheck.decks.spans import Span
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import short_repr

if TYPE_CHECKING:
    from deckcheck.support import documents


SCHEMA: Final = 1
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

    def to_dict(self) -> "documents.FixStep":
        return {
            "action": self.action,
            "passcode": passcode_in(self.ref),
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
    def identity(self) -> str:
        """The same for the same problem when a deck is judged again."""
        return ascii((self.rule, self.certain, self.refs or self.message))

    @property
    def words(self) -> str:
        """The message, in the form that a Language translates. It is made again, which keeps a large run small."""
        said = str(self.facts)
        return said if said == self.message else self.message

    def message_in(self, language: Language) -> str:
        return language(self.message if language.is_english else self.words)

    @property
    def refusal(self) -> str:
        """Why an edit that would cause this is refused."""
        return getattr(self.facts, "refusal", None) or self.words

    @property
    def notice(self) -> str:
        """What to tell the player."""
        return getattr(self.facts, "notice", None) or self.words

    def to_dict(self, language: Language = ENGLISH) -> "documents.Finding":
        fields: documents.Finding = {
            "rule": self.rule,
            "severity": self.severity,
            "message": self.message_in(language),
            "card": _named_card(self.card) if self.card else None,
            "lines": list(self.lines),
            "certain": self.certain,
            "spans": [{"line": line, "column": start, "end_column": end} for line, start, end in self.spans],
            "fix": [step.to_dict() for step in self.fix] if self.fix else None,
        }
        if isinstance(unknown := getattr(self.facts, "unknown", None), NoSuchCard):
            fields |= {"typed": str(unknown.typed), "suggestions": list(map(_named_card, unknown.suggestions))}
        return fields if language.is_english else language.document(fields)


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def _named_card(card: Card) -> "documents.NamedCard":
    return {"passcode": card.passcode, "name": card.name}


def notices(warnings: Iterable[Finding]) -> "list[documents.Notice]":
    """The warnings as a document gives them."""
    return [{"rule": warning.rule, "message": warning.words} for warning in warnings]


def document(warnings: Sequence[Finding] = (), caveats: Iterable[str] = ()) -> "documents.Document":
    """The keys that every result's JSON starts with."""
    others: list[documents.Notice] = [{"rule": None, "message": caveat} for caveat in caveats]
    return {"schema": SCHEMA, "warnings": notices(warnings), "notices": notices(warnings) + others}
