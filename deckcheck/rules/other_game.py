"""The deck is one for the game that it is checked in."""

from collections.abc import Iterable
from typing import NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.formats.games.standard import STANDARD
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say, term

_SPEED_SIZES = range(20, 32)
_RUSH_MILLIONS = (120, 160)
"""How YGOPro's and EDOPro's passcodes for Rush cards begin."""


class LooksLike(NamedTuple):
    title: str
    format: str

    def __str__(self) -> str:
        return say(
            "This looks like a %(title)s deck. If it is, check it with `--format %(format)s`.",
            title=term(self.title),
            format=self.format,
        )


def check(context: RuleContext) -> Iterable[Finding]:
    is_small = len(context.deck.main) in _SPEED_SIZES
    if not (is_small or context.unusual_refs):
        return ()
    cards, refs = context.cards, context.refs

    def is_rush(ref: CardRef) -> bool:
        card = cards.by_ref[ref]
        return card.kind == "Rush Duel card" if card else isinstance(ref, int) and ref // 10**6 in _RUSH_MILLIONS

    if 3 * sum(map(is_rush, context.unusual_refs)) > len(refs):
        return [context.finding(OTHER_GAME, LooksLike("Rush Duel", "rush"))]
    known = list(filter(None, map(cards.by_ref.__getitem__, refs)))
    if is_small and (
        any(card.kind == "Skill" for card in known)
        or sum(bool(cards.release(card, "speed")) for card in known) == len(refs)
    ):
        return [context.finding(OTHER_GAME, LooksLike("Speed Duel", "speed"))]
    return ()


OTHER_GAME = Rule(
    RuleId("other-game"),
    "advice",
    "The deck looks like one for Rush Duel or Speed Duel.",
    "It is always given. A third of the cards are Rush cards; or the Main Deck has Speed Duel's size, and there is a "
    "Skill or every card is in that pool.",
    passes=[Example("main: [Sangan]")],
    fails=[Example("main: [Sevens Road Magician]")],
    check=check,
    applies=lambda rules: rules.format.game == STANDARD and not rules.sizes["main"].allows(_SPEED_SIZES[-1]),
)
