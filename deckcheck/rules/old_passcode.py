"""Cards are given by their printed passcodes."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.terms import card_with_ref
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, FixStep, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, sentences


class PrereleasePasscode(NamedTuple):
    passcode: CardRef
    card: Card

    def __str__(self) -> str:
        return sentences(self.notice, say("`deckcheck fix` replaces it."))

    @property
    def notice(self) -> str:
        return say(
            "%(passcode)s is a pre-release passcode, read as %(card)s.",
            passcode=self.passcode,
            card=card_with_ref(self.card),
        )


def check(context: RuleContext) -> Iterator[Finding]:
    for card, refs in context.unusual_cards.items():
        for ref in filter(context.cards.is_prerelease, refs):
            spread = context.spread([ref]) if card.passcode else {}
            fix = [FixStep("replace", ref, card.name, place, n, replacement=card.ref) for place, n in spread.items()]
            yield context.finding(OLD_PASSCODE, PrereleasePasscode(ref, card), card=card, refs=[ref], fix=fix)


OLD_PASSCODE = Rule(
    RuleId("old-passcode"),
    "warning",
    "A pre-release passcode was read as the released card.",
    "Simulators give a card a nine-digit passcode until it is printed.",
    passes=[Example("main: [17885118]")],
    fails=[Example("main: [101108069]")],
    check=check,
)
