"""Cards are given by their printed passcodes."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, FixStep, RuleId
from deckcheck.rules.rule import Example, Rule


class PrereleasePasscode(NamedTuple):
    passcode: CardRef
    card: Card

    def __str__(self) -> str:
        return f"{self.notice} `deckcheck fix` replaces it."

    @property
    def notice(self) -> str:
        return f"{self.passcode} is a pre-release passcode, read as {self.card.name} ({self.card.ref})."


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
