"""Extra Deck monsters go in the Extra Deck, and nothing else does."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.cards.terms import A_KIND, DECK_NAMES
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, FixStep, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.days import Day
from deckcheck.support.messages import CardName, say, sentences

_MONSTERS = {
    "Fusion": say("a Fusion Monster"),
    "Synchro": say("a Synchro Monster"),
    "Xyz": say("an Xyz Monster"),
    "Link": say("a Link Monster"),
    "Ritual": say("a Ritual Monster"),
}


class Misplaced(NamedTuple):
    card: Card
    section: Section
    home: Section
    day: Day

    def __str__(self) -> str:
        if self.section == "side":
            fault = say("%(card)s is %(kind)s, which the Side Deck on %(day)s cannot hold.")
        else:
            fault = say("%(card)s is %(kind)s, which the %(deck)s cannot hold.")
        return sentences(
            fault.filled(card=CardName(self.card.name), kind=self._kind(), deck=DECK_NAMES[self.section], day=self.day),
            say("Move it to the %(deck)s.", deck=DECK_NAMES[self.home]),
        )

    def _kind(self) -> str:
        card = self.card
        if card.kind != "Monster":
            return A_KIND[card.kind]
        return next((words for word, words in _MONSTERS.items() if word in card.types), say("a Main Deck Monster"))


def check(context: RuleContext) -> Iterator[Finding]:
    deck, cards = context.deck, context.cards
    if strays := cards.extra_deck_cards(deck.main):
        yield from _findings(strays, "main", context)
    if strays := cards.main_deck_cards(deck.extra):
        yield from _findings(strays, "extra", context)
    if not context.rules.sizes["side"].extra_monsters:
        yield from _findings(cards.extra_deck_cards(deck.side), "side", context)


def _findings(strays: list[CardRef], section: Section, context: RuleContext) -> Iterator[Finding]:
    for card, refs in context.by_card(strays).items():
        home = context.cards.home(refs[0])
        fix = [FixStep("move", ref, card.name, section, len(context.copies([ref], section)), to=home) for ref in refs]
        facts = Misplaced(card, section, home, context.rules.day)
        yield context.finding(WRONG_SECTION, facts, card=card, refs=refs, section=section, fix=fix)


WRONG_SECTION = Rule(
    RuleId("wrong-section"),
    "error",
    "A card is in a deck that cannot hold it.",
    "Fusion, Synchro, Xyz and Link Monsters go in the Extra Deck, and nothing else does. Under the early rules the "
    "Side Deck may not hold a Fusion Monster.",
    passes=[Example("main: [Relinquished]\nside: [Fusionist]")],
    fails=[Example("extra: [Relinquished]"), Example("side: [Fusionist]", "goat")],
    check=check,
)
