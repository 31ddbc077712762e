"""Between duels a player keeps the same cards overall, and each deck keeps its size."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS, Card, CardRef, Section
from deckcheck.cards.lookup import MOST_SUGGESTIONS, NoSuchCard, explain_unknown
from deckcheck.cards.terms import DECK_NAMES
from deckcheck.decks.deck import Deck, Mention
from deckcheck.rules import unknown_card, wrong_section
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Facts, Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.errors import InputError
from deckcheck.support.messages import CardName, say, say_count, sentences
from deckcheck.support.wording import quoted, unknown_choice


class CardChanged(NamedTuple):
    name: str
    registered: int
    sided: int

    def __str__(self) -> str:
        return say(
            "%(card)s: the registered deck has %(registered)s, but the sided deck has %(sided)s.",
            card=CardName(self.name),
            registered=self.registered,
            sided=self.sided,
        )


class SizeChanged(NamedTuple):
    section: Section
    registered: int
    sided: int

    def __str__(self) -> str:
        return say_count(
            "The %(deck)s had %(count)s card, but has %(sided)s after siding. Swap cards one for one.",
            "The %(deck)s had %(count)s cards, but has %(sided)s after siding. Swap cards one for one.",
            self.registered, deck=DECK_NAMES[self.section], sided=self.sided,
        )  # fmt: skip


class TooFewToSwap(NamedTuple):
    name: str
    copies: int
    section: Section
    held: int

    def __str__(self) -> str:
        return say(
            "It takes %(copies)s %(card)s from the %(deck)s, which has %(held)s.",
            copies=self.copies,
            card=CardName(self.name),
            deck=DECK_NAMES[self.section],
            held=self.held,
        )


class FaultyPlan(NamedTuple):
    plan: str
    fault: Facts

    def __str__(self) -> str:
        return say("Plan %(name)s: %(fault)s", name=quoted(self.plan), fault=self.fault)


class IllegalAsRegistered(NamedTuple):
    errors: int
    first: str

    def __str__(self) -> str:
        more = self.errors > 1 and say_count(
            "It has %(count)s more error; `check` lists all.",
            "It has %(count)s more errors; `check` lists all.",
            self.errors - 1,
        )
        return sentences(say("The registered deck is itself illegal."), self.first, more)


def check(context: RuleContext) -> Iterator[Finding]:
    """Tests a YAML deck's plans."""
    if context.deck.siding:
        plans = _Plans(context)
        for name in context.deck.siding:
            yield from plans.follow(name)[1]


def check_change(registered: Deck, sided: RuleContext) -> Iterator[Finding]:
    """The findings are on the lines of the sided deck."""
    cards, unsided = sided.cards, RuleContext(registered, sided.rules)
    before, after = (Counter(map(cards.identity, refs)) for refs in (unsided.refs, sided.refs))
    appearances = defaultdict(list)
    for ref in dict.fromkeys(sided.refs):
        appearances[cards.identity(ref)].append(ref)
    for ref in dict.fromkeys([*after, *before]):
        if before[ref] != after[ref]:
            facts = CardChanged(cards.label(ref), before[ref], after[ref])
            yield sided.finding(SIDING, facts, card=cards.by_ref[ref], refs=appearances[ref])
    sizes_before, sizes_after = unsided.counts(), sided.counts()
    for section in SECTIONS:
        was, now = sizes_before[section], sizes_after[section]
        if was != now:
            yield sided.finding(SIDING, SizeChanged(section, was, now), section=section)
    yield from wrong_section.check(sided)
    yield from unknown_card.check(sided)


def sided_deck(context: RuleContext, name: str) -> Deck:
    """The deck after one of its plans, which must be sound."""
    deck = context.deck
    if name not in deck.siding:
        cause = (
            unknown_choice(say("siding plan"), name, deck.siding)
            if deck.siding
            else say("The deck has no siding plans.")
        )
        raise InputError(cause, path=deck.path)
    plans = _Plans(context)
    swaps, problems = plans.follow(name)
    if problems:
        raise InputError(problems[0].words, problems[0].lines[0], deck.path)
    main, extra, side = (
        [*(plans.piles[section] - swaps.leaving[section]).elements(), *swaps.arriving[section]] for section in SECTIONS
    )
    return deck._replace(main=main, extra=extra, side=side, lines={})


class _Swaps(NamedTuple):
    leaving: dict[Section, Counter[CardRef]]
    arriving: dict[Section, list[CardRef]]


class _Plans:
    """Works on just the cards that a plan swaps, so that many plans in a large deck stay quick."""

    def __init__(self, context: RuleContext) -> None:
        self._context, cards = context, context.cards
        self.piles = {section: Counter(map(cards.identity, context.deck.section(section))) for section in SECTIONS}
        self._misplaced = {finding.facts for finding in wrong_section.check(context)}
        self._unknown = 0

    def follow(self, name: str) -> tuple[_Swaps, list[Finding]]:
        """The swaps, with those that cannot be made or else the first problem that the plan adds."""
        plan, problems = self._context.deck.siding[name], []
        swaps = _Swaps({section: Counter() for section in SECTIONS}, {section: [] for section in SECTIONS})
        for mentions, is_incoming in ((plan.outgoing, False), (plan.incoming, True)):
            for mention in mentions:
                if fault := self._swap(mention, is_incoming, swaps):
                    problems.append(self._finding(name, fault, mention.line, self._context.cards.by_ref[mention.ref]))
        if not problems and (added := next(self._added_faults(swaps), None)):
            problems.append(self._finding(name, added, plan.line))
        return swaps, problems

    def _swap(self, mention: Mention, is_incoming: bool, swaps: _Swaps) -> Facts | None:
        cards = self._context.cards
        card, home = cards.by_ref[mention.ref], cards.home(mention.ref)
        if card is None:
            self._unknown += 1
            return explain_unknown(mention.ref, cards, suggest=self._unknown <= MOST_SUGGESTIONS)
        source: Section = "side" if is_incoming else home
        held = self.piles[source][card.ref] - swaps.leaving[source][card.ref]
        if held < mention.copies:
            return TooFewToSwap(card.name, mention.copies, source, held)
        swaps.leaving[source][card.ref] += mention.copies
        swaps.arriving[home if is_incoming else "side"] += [card.ref] * mention.copies
        return None

    def _added_faults(self, swaps: _Swaps) -> Iterator[Facts]:
        for section, was in self._context.deck.counts().items():
            if growth := len(swaps.arriving[section]) - swaps.leaving[section].total():
                yield SizeChanged(section, was, was + growth)
        for finding in wrong_section.check(RuleContext(Deck(side=swaps.arriving["side"]), self._context.rules)):
            if finding.facts and finding.facts not in self._misplaced:
                yield finding.facts

    def _finding(self, plan: str, fault: Facts, line: int, card: Card | None = None) -> Finding:
        # A plan can be put right after an edit, so it never refuses one.
        certain = not (isinstance(fault, NoSuchCard) and fault.suggestions)
        return self._context.finding(
            SIDING, FaultyPlan(plan, fault), card=card, lines=[line], excess=0, certain=certain
        )


_DECK = "main: [2 Sangan]\nside: [2 Fissure]\nsiding:\n  Burn: "

SIDING = Rule(
    RuleId("siding"),
    "error",
    "Siding changes the cards overall, or the size of a deck.",
    "It applies to a YAML deck's plans, and to the two decks given to `deckcheck side`.",
    passes=[Example(_DECK + "{out: [2 Sangan], in: [2 Fissure]}")],
    fails=[Example(_DECK + "{out: [2 Sangan], in: [Fissure]}")],
    check=check,
)

REGISTERED_DECK = Rule(
    RuleId("registered-deck"),
    "warning",
    "The registered deck given to `deckcheck side` is itself illegal.",
    "The siding is judged all the same.",
    passes=[Example("main: [Sangan]", "extends: tcg\nmain: {min: 1}", command="side")],
    fails=[Example("main: [Sangan]", command="side")],
)
