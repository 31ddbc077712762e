"""points: the three decks together cost no more than the format's cap.

Passes in Genesys: cards worth 100 points. Fails: the same with a 1-point card in the Side Deck.
"""

from collections import Counter
from collections.abc import Iterator

from deckcheck.cards.card import Card
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, Places


def costly_cards(deck: Deck, rules: Ruleset) -> Counter[Card]:
    """The copies of each card that costs points."""
    cards = map(rules.cards.by_ref.__getitem__, deck.everything())
    return Counter(card for card in cards if card and card.key in rules.points)


def total(deck: Deck, rules: Ruleset) -> int | None:
    """None in a format without points."""
    if rules.format.points is None:
        return None
    return sum(rules.points[card.key] * copies for card, copies in costly_cards(deck, rules).items())


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    cap, spent = rules.format.points, total(deck, rules)
    if cap is None or spent is None or spent <= cap:
        return
    costly = costly_cards(deck, rules)
    dearest = sorted(costly, key=lambda card: -rules.points[card.key] * costly[card])
    bill = ", ".join(f"{costly[card]} {card.name} at {rules.points[card.key]}" for card in dearest)
    message = f"The deck costs {spent} points, but the cap is {cap} ({rules.list_name}): {bill}."
    refs = [ref for ref in dict.fromkeys(deck.everything()) if rules.cards.by_ref[ref] in costly]
    yield Places(deck, refs).finding("points", f"{message} Cut cards worth {spent - cap}.", None, refs)
