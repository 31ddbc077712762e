"""Extra Deck monsters go in the Extra Deck, and nothing else does."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, FixStep, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.days import Day


class Misplaced(NamedTuple):
    card: Card
    section: Section
    home: Section
    day: Day

    def __str__(self) -> str:
        holder = f"the {self.section.title()} Deck" + (f" on {self.day}" if self.section == "side" else "")
        return (
            f"{self.card.name} is {self._kind()}, which {holder} cannot hold. Move it to the {self.home.title()} Deck."
        )

    def _kind(self) -> str:
        card = self.card
        if card.kind != "Monster":
            return f"a {card.kind}"
        word = card.extra_type or ("Ritual" if "Ritual" in card.types else "Main Deck")
        return f"{'an' if word == 'Xyz' else 'a'} {word} Monster"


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
