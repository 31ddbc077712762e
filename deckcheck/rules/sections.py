"""wrong-section: Fusion, Synchro, Xyz and Link Monsters go in the Extra Deck, and nothing else does.

Passes: a Ritual Monster in the Main Deck. Fails: one in the Extra Deck; in 2007, a sided Fusion Monster.
"""

from collections.abc import Iterator

from deckcheck.cards.card import Card, CardRef
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, Places, by_card


def check(deck: Deck, rules: Ruleset) -> Iterator[Finding]:
    for section, refs in strays(deck, rules):
        places, holder = Places(deck, refs), f"the {section.title()} Deck"
        if section == "side":
            holder += f" on {rules.day}"
        for card, appearances in by_card(refs, rules.cards).items():
            message = f"{card.name} is {_kind(card)}, which {holder} cannot hold."
            message += f" Move it to the {card.home.title()} Deck."
            yield places.finding("wrong-section", message, card, appearances, section)


def strays(deck: Deck, rules: Ruleset) -> list[tuple[str, list[CardRef]]]:
    """Each section that holds copies it may not, with those copies."""
    cards = rules.cards
    found = [("main", cards.extra_deck_cards(deck.main)), ("extra", cards.main_deck_cards(deck.extra))]
    if not rules.sizes["side"].extra_monsters:
        found.append(("side", cards.extra_deck_cards(deck.side)))
    return [pair for pair in found if pair[1]]


def _kind(card: Card) -> str:
    if card.kind != "Monster":
        return f"a {card.kind}"
    word = card.extra_type or ("Ritual" if "Ritual" in card.types else "Main Deck")
    return f"{'an' if word == 'Xyz' else 'a'} {word} Monster"
