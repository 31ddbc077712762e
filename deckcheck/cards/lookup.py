"""Finding the one card that a person means, or saying why there is none."""

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.support.errors import InputError
from deckcheck.support.wording import did_you_mean, listing, quoted


def explain_unknown(ref: CardRef, cards: CardIndex, *, suggest: bool = True) -> str:
    if isinstance(ref, int):
        return f"No card has the passcode {ref}.{_passcode_hint(ref, cards)}"
    if fits := cards.by_name[ref]:
        choices = listing([f"{card.name} ({card.ref})" for card in fits])
        return f"{quoted(ref)} fits several cards: {choices}. Write the exact English name or the passcode."
    hint = did_you_mean(cards.suggestions[ref]) if suggest else ""
    return f"No card is called {quoted(ref)}.{hint}"


def find_card(text: str, cards: CardIndex, line: int | None = None) -> Card:
    """The card with this name or passcode."""
    text = text.strip()
    ref: CardRef = int(text) if text.isdecimal() and len(text) < 20 and not cards.by_name[text] else text
    card = cards.by_ref[ref]
    if card is None:
        raise InputError(explain_unknown(ref, cards), line)
    return card


def _passcode_hint(passcode: int, cards: CardIndex) -> str:
    if passcode == 0:
        return " Deck editors write 0 for a card that has no passcode yet: put its name there instead."
    if passcode >= 100_000_000:
        return " Simulators give nine digits to unreleased and custom cards."
    for step in (-1, -2, -3, -4, 1):
        if (card := cards.by_ref[passcode + step]) and card.is_deck_card:
            return f" It is close to that of {card.name} ({passcode + step}), so it may be a Token or an artwork."
    return ""
