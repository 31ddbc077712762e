"""A deck is legal only if it is legal on every plausible reading of its file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.terms import deck_sizes
from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Doubt, apply_readings
from deckcheck.rules.context import RuleContext
from deckcheck.rules.copies import LIMIT_RULES
from deckcheck.rules.finding import Finding, RuleId, errors_in
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import listing

_MOST_JUDGED_ALONE = 50
_MOST_NAMED = 3
_FORBIDDEN = LIMIT_RULES[0].id


class UnclearList(NamedTuple):
    counts: Mapping[Section, int]
    doubts: Sequence[Doubt]
    other_counts: Mapping[Section, int]
    error: Finding
    """The first of the other reading."""

    def __str__(self) -> str:
        suppositions = [doubt.supposition for doubt in self.doubts[:_MOST_NAMED]]
        suppositions += [say("the other doubts hold too")] if self.doubts[_MOST_NAMED:] else []
        doubt = say(
            "The deck is legal as it was read (%(sizes)s), but not if %(suppositions)s (%(other_sizes)s).",
            sizes=deck_sizes(self.counts), suppositions=listing(suppositions),
            other_sizes=deck_sizes(self.other_counts),
        )  # fmt: skip
        return sentences(doubt, self.doubts[0].remedy, say("On that reading: %(error)s", error=self.error.notice))


def check_other_readings(context: RuleContext, findings_of: Callable[[Deck], Iterable[Finding]]) -> Iterator[Finding]:
    """For a deck that is legal as it was read: an error for each doubt under which it is not."""

    def judged(doubts: Sequence[Doubt]) -> list[Finding]:
        other = _read_otherwise(context.as_given, doubts)
        errors = errors_in(findings_of(other))
        # That a card is mentioned says too little of where it is, or how often, for any other error.
        if doubts[0].kind == "mention":
            errors = [error for error in errors if error.rule == _FORBIDDEN]
        if not errors:
            return []
        facts = UnclearList(context.counts(), doubts, RuleContext(other, context.rules).counts(), errors[0])
        lines = sorted({doubt.line for doubt in doubts})
        return [context.finding(UNCLEAR_LIST, facts, card=errors[0].card, lines=lines, excess=0, certain=False)]

    doubts = [note for note in context.deck.notes if isinstance(note, Doubt)]
    mentions = [doubt for doubt in doubts if doubt.kind == "mention"]
    additions = [doubt for doubt in doubts if doubt.reading.added and doubt.kind != "mention"]
    moves = [doubt for doubt in doubts if doubt.reading.moved]
    found: list[Finding] = []
    for group in (additions, mentions):
        alone = [finding for doubt in group[:_MOST_JUDGED_ALONE] for finding in judged([doubt])]
        reported = {finding.card for finding in found}
        found += [each for each in alone or (judged(group) if len(group) > 1 else []) if each.card not in reported]
    # The moves exclude one another, and the likeliest comes first.
    for extras in ([], additions) if additions and not found else ([],):
        if moved := next(filter(None, (judged([move, *extras]) for move in moves[:_MOST_JUDGED_ALONE])), None):
            found += moved
            break
    yield from found


def _read_otherwise(deck: Deck, doubts: Sequence[Doubt]) -> Deck:
    sections = {section: list(deck.section(section)) for section in SECTIONS}
    apply_readings([doubt.reading for doubt in doubts], sections)
    return Deck(sections["main"], sections["extra"], sections["side"], skill=deck.skill)


_SMALL_FORMAT = "main: {min: 4}"

UNCLEAR_LIST = Rule(
    RuleId("unclear-list"),
    "error",
    "The deck is legal as it was read, but not on another plausible reading of its file.",
    "The other reading counts text that may be a card, or starts the Side Deck at a blank line, a rule or an unknown "
    "heading. The finding is uncertain, so the deck needs review. In the examples, a Main Deck needs four cards.",
    passes=[
        Example("3 Sangan\n1 Fissure (and 1 Kuriboh)", _SMALL_FORMAT),
        Example("3 Sangan\n\n1 Fissure\n\n1 Trap Hole", _SMALL_FORMAT),
    ],
    fails=[
        Example("3 Sangan\n1 Fissure (and 1 Pot of Greed)", _SMALL_FORMAT),
        Example("3 Sangan\nSdie Deck:\n1 Fissure", _SMALL_FORMAT),
    ],
)
