"""A deck with any piece of Exodia has all five."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say
from deckcheck.support.wording import card_names, listing

PIECES = tuple(
    f"{part} the Forbidden One" for part in ("Exodia", "Left Arm of", "Right Arm of", "Left Leg of", "Right Leg of")
)


class MissingPieces(NamedTuple):
    missing: Sequence[str]

    def __str__(self) -> str:
        return say(
            "Exodia wins only with all five pieces. The deck lacks %(missing)s.",
            missing=listing(card_names(self.missing)),
        )


def check(context: RuleContext) -> Iterator[Finding]:
    deck = AdviceContext(context)
    missing = [name for name in PIECES if name not in deck.names]
    if 0 < len(missing) < len(PIECES) and not deck.has_unknown_cards:
        yield deck.advice(EXODIA, MissingPieces(missing), [card for card in deck.cards if card.name in PIECES])


EXODIA = Rule(
    RuleId("exodia"),
    "advice",
    "The deck has some pieces of Exodia but not all.",
    "A piece in the Side Deck does not count.",
    passes=[Example("main:" + "".join(f"\n  - {piece}" for piece in PIECES))],
    fails=[Example("main: [Exodia the Forbidden One]")],
    check=check,
)
