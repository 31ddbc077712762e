"""Every card is one that a deck may hold, and is in the format's pool on the day."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import Kind
from deckcheck.cards.terms import A_KIND
from deckcheck.formats.exclusion import Exclusion, NotReleased
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say, sentences


class NotADeckCard(NamedTuple):
    name: str
    kind: Kind

    def __str__(self) -> str:
        return sentences(self.refusal, say("Remove it."))

    @property
    def refusal(self) -> str:
        return say("%(card)s is %(kind)s, which no deck may hold.", card=CardName(self.name), kind=A_KIND[self.kind])


class OutsidePool(NamedTuple):
    name: str
    reason: Exclusion
    is_also_skill: bool = False

    def __str__(self) -> str:
        hint = self.is_also_skill and say('For the Skill, write "%(name)s (Skill)".', name=self.name)
        return sentences(self.reason.about(CardName(self.name)), hint)


def check(context: RuleContext) -> Iterator[Finding]:
    for card, refs in context.unusual_cards.items():
        if not context.rules.can_hold(card):
            facts = NotADeckCard(card.name, card.kind)
            yield context.finding(NOT_A_DECK_CARD, facts, card=card, refs=refs, fix=context.cuts(refs))
        elif reason := context.rules.exclusion(card):
            is_also_skill = context.cards.has_skills and context.cards.skill(card.name) not in (None, card)
            may_be_out = isinstance(reason, NotReleased) and context.rules.has_old_cards
            yield context.finding(
                NOT_IN_POOL,
                OutsidePool(card.name, reason, is_also_skill),
                card=card,
                refs=refs,
                fix=context.cuts(refs),
                certain=not may_be_out,
                needs_newer_cards=may_be_out,
            )


NOT_IN_POOL = Rule(
    RuleId("not-in-pool"),
    "error",
    "A card was not released by the date, or the format bars it.",
    "A card that is unreleased in card data more than seven days older than the date is uncertain.",
    passes=[Example("main: [Cyber Dragon]"), Example("main: [Labrynth Cooclock]", "master-duel", "2022-12-08")],
    fails=[Example("main: [Cyber Dragon]", "goat"), Example("main: [Labrynth Cooclock]", "master-duel", "2022-11-29")],
    check=check,
)

NOT_A_DECK_CARD = Rule(
    RuleId("not-a-deck-card"),
    "error",
    "A Token, Skill, prize, Rush Duel or anime-only card is in the deck.",
    "Simulators have passcodes for these, so they turn up in deck files.",
    passes=[Example("main: [Scapegoat]")],
    fails=[Example("main: [Sheep Token]")],
    check=check,
)
