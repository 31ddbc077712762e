"""What a rule declares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.context import RuleContext
from deckcheck.rules.entries import EntryGroup
from deckcheck.rules.finding import Facts, Finding, RuleId, Severity
from deckcheck.support.messages import plain

if TYPE_CHECKING:
    from deckcheck.support import documents

Check = Callable[[RuleContext], Iterable[Finding]]
GroupCheck = Callable[[EntryGroup], Iterable[tuple[int, Finding]]]


class Example(NamedTuple):
    """A deck that shows one rule. It need not be legal in other ways."""

    deck: str
    format: str = "tcg"
    """A format's name, or the text of a format file."""
    date: str = "2026-06-01"
    banlist: str | None = None
    """The text of a list file."""
    today: str | None = None
    data_folder: Mapping[str, str] = {}
    """Files in the user's data folder."""
    short_names: bool = False
    roster: str | None = None
    """The text of a roster."""
    command: str = "check"
    """`side` is given the deck as both of its decks. A command of `event` is run after the deck is imported."""
    config: str | None = None
    """The text of a deckcheck.toml."""


class Rule(NamedTuple):
    id: RuleId
    severity: Severity
    summary: str
    explanation: str
    passes: Sequence[Example]
    fails: Sequence[Example]
    check: Check | None = None
    """Gives each problem in a deck, with its fix. Rules that are worked out together share one function."""
    check_data: Callable[[Ruleset], Iterable[Finding]] | None = None
    """Gives each doubt about the data, whatever the deck."""
    applies: Callable[[Ruleset], bool] = lambda rules: True
    """Whether a format, on a day, selects this rule."""
    check_group: GroupCheck | None = None
    """Gives each problem among a run's entries, with the place of the entry that it is on."""

    def finding(self, facts: Facts) -> Finding:
        """A finding that is at no place in a deck. `RuleContext.finding` makes the others."""
        return Finding(self.id, plain(facts), severity=self.severity, facts=facts)

    def uncertain(self, facts: Facts) -> Finding:
        """As `finding`, for one that a person could clear."""
        return self.finding(facts)._replace(certain=False)

    def description(self) -> "RuleDescription":
        return RuleDescription(self.id, self.severity, self.summary, self.explanation, self.passes, self.fails)


class RuleDescription(NamedTuple):
    """A rule without its functions."""

    id: RuleId
    severity: Severity
    summary: str
    explanation: str
    passes: Sequence[Example]
    fails: Sequence[Example]

    def to_dict(self) -> "documents.RuleDescription":
        examples = {key: [example._asdict() for example in getattr(self, key)] for key in ("passes", "fails")}
        return cast("documents.RuleDescription", self._asdict() | examples)
