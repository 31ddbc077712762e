"""What a rule is given: a deck, the rules of the day, and the means to say where a problem is."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Protocol

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import with_skill_placed, without_starting_skills
from deckcheck.decks.spans import Span, is_link_or_code, spans_on_line, whole_line
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Facts, Finding, FixStep, RuleId, Severity
from deckcheck.support.memo import Memo
from deckcheck.support.messages import plain

_SMALL_DECK, _FEW_LOOKS = 100, 3
"""Looking through a deck of up to this size, up to this often, is quicker than indexing it."""
_MOST_MESSAGES = 4096

Copy = tuple[CardRef, Section, int]
"""One copy of a card, with its section and line."""


class RuleName(Protocol):
    """What a finding takes from its rule."""

    @property
    def id(self) -> RuleId: ...
    @property
    def severity(self) -> Severity: ...


class RuleContext:
    """Places are worked out only once a rule has found something, which keeps legal decks quick."""

    def __init__(self, deck: Deck, rules: Ruleset) -> None:
        self.as_given = deck
        self.deck = deck = with_skill_placed(deck)
        self.rules = rules
        self.cards = rules.cards
        self.refs = deck.everything()
        self.unusual_refs = unusual = rules.unusual(self.refs)
        """Those that are unknown, outside the pool or the like."""
        self.unusual_cards = self.by_card(unusual) if unusual else {}
        self._found: dict[tuple[CardRef, ...], list[Copy]] = {}

    def counts(self) -> dict[Section, int]:
        """The size of each deck, which a starting Skill is no part of."""
        deck = self.as_given
        return (without_starting_skills(deck, self.cards) if self.rules.format.game.has_skills else deck).counts()

    def by_card(self, refs: Iterable[CardRef]) -> dict[Card, list[CardRef]]:
        """The known cards among `refs`, each with the passcodes and names that it appears under."""
        groups: dict[Card, list[CardRef]] = {}
        for ref in dict.fromkeys(refs):
            if card := self.cards.by_ref[ref]:
                groups.setdefault(card, []).append(ref)
        return groups

    def copies(self, refs: Collection[CardRef], section: Section | None = None) -> Sequence[Copy]:
        """In the deck's own order."""
        if (key := tuple(refs)) not in self._found:  # One finding asks for the same copies several times.
            self._found[key] = self._find(refs)
        return [copy for copy in self._found[key] if copy[1] == section] if section else self._found[key]

    def spread(self, refs: Collection[CardRef]) -> dict[Section, int]:
        counts: dict[Section, int] = {}
        for _, section, _ in self.copies(refs):
            counts[section] = counts.get(section, 0) + 1
        return counts

    def cuts(self, refs: Collection[CardRef], count: int | None = None) -> list[FixStep]:
        """The fix that takes out the last `count` copies, or all of them."""
        if (skill := self.as_given.skill) and skill.ref in refs:  # Which Skill to play instead is the player's choice.
            return []
        last: dict[tuple[CardRef, Section], int] = {}
        for ref, section, _ in self.copies(refs)[::-1][:count]:
            last[ref, section] = last.get((ref, section), 0) + 1
        return [FixStep("cut", ref, self.cards.label(ref), section, copies) for (ref, section), copies in last.items()]

    def finding(
        self,
        rule: RuleName,
        facts: Facts,
        *,
        card: Card | None = None,
        refs: Collection[CardRef] = (),
        section: Section | None = None,
        lines: Sequence[int | None] = (),
        fix: Sequence[FixStep] = (),
        excess: int | None = None,
        certain: bool = True,
        needs_newer_cards: bool = False,
    ) -> Finding:
        """It stands at each copy of `refs`; or failing those on `lines`, or at the heading of `section`.

        `excess` is the number of those copies, or 1, unless it is given.
        """
        copies = self.copies(refs, section) if refs else []
        if refs:
            spans = sorted(
                {span for ref, _, number in dict.fromkeys(copies) if number for span in self._spans_of(ref, number)}
            )
        else:
            numbers = lines if any(lines) or not section else [self._first_line_of(section)]
            spans = [self.span_of_line(number) for number in numbers if number]
        # Other facts may hold a user's text of any length, which must not be kept.
        message = self._kept_message(facts) if card or section else plain(facts)
        return Finding(
            rule.id, message, card, tuple(dict.fromkeys(span.line for span in spans)), tuple(refs), rule.severity,
            facts, tuple(spans), certain, tuple(fix) if fix and certain else None, section,
            (len(copies) or 1) if excess is None else excess, needs_newer_cards,
        )  # fmt: skip

    def spans_by_ref(self) -> dict[CardRef, tuple[Span, ...]]:
        """Where each of the deck's cards stands."""
        spans: dict[CardRef, tuple[Span, ...]] = {}
        for ref, number in sorted(
            {(ref, number): None for ref, _, number in self._copies if number}, key=itemgetter(1)
        ):
            spans[ref] = (*spans.get(ref, ()), *self._spans_of(ref, number))
        return spans

    def span_of_line(self, number: int) -> Span:
        return whole_line(number, self._line(number))

    def _kept_message(self, facts: Facts) -> str:
        """The decks of a large run repeat the same faults, so each sentence is made once for these rules."""
        made = self.rules.kept.get(Finding) or self.rules.kept.setdefault(Finding, Memo(_sentence, _MOST_MESSAGES))
        try:
            message: str = made[type(facts), facts]
        except TypeError:  # Facts that hold a list cannot be looked up.
            return plain(facts)
        return message

    def _find(self, refs: Collection[CardRef]) -> list[Copy]:
        if len(self.refs) <= _SMALL_DECK and len(self._found) < _FEW_LOOKS:
            return list(self.deck.placed(refs))
        return [self._copies[at] for at in sorted(at for ref in refs for at in self._positions[ref])]

    def _first_line_of(self, section: Section) -> int | None:
        return self.deck.heading_lines.get(section) or next(iter(self.deck.lines.get(section, ())), None)

    @cached_property
    def _copies(self) -> list[Copy]:
        return list(self.deck.placed())

    @cached_property
    def _positions(self) -> defaultdict[CardRef, list[int]]:
        positions = defaultdict(list)
        for position, ref in enumerate(self.refs):
            positions[ref].append(position)
        return positions

    def _line(self, number: int) -> str:
        lines = _lines_of(self.deck.source)
        return lines[number - 1] if number <= len(lines) else ""

    @cached_property
    def _refs_by_line(self) -> dict[int, dict[CardRef, None]]:
        refs: defaultdict[int, dict[CardRef, None]] = defaultdict(dict)
        for ref, _, line in self._copies:
            refs[line][ref] = None
        return refs

    @cached_property
    def _spans_by_line(self) -> dict[int, dict[CardRef, list[Span]]]:
        return {}

    def _spans_of(self, ref: CardRef, number: int) -> list[Span]:
        if number not in self._spans_by_line:
            if (text := self._line(number)).isdecimal():
                return [_passcode_span(number, len(text))]
            if is_link_or_code(text):
                whole = [whole_line(number, text)]
                self._spans_by_line[number] = defaultdict(lambda: whole)
            else:
                self._spans_by_line[number] = spans_on_line(number, text, self._refs_by_line[number], self.cards)
        return self._spans_by_line[number][ref]


def _sentence(key: tuple[type, Facts]) -> str:
    return plain(key[1])


@lru_cache(2)
def _lines_of(source: str) -> list[str]:
    """The decks of one file share its text, which must not be split again for each."""
    return source.split("\n")


@lru_cache(4096)
def _passcode_span(line: int, digits: int) -> Span:
    """Findings share these, which makes a large run smaller and quicker to pass between processes."""
    return Span(line, 1, digits + 1)
