"""Finding the one card that a person means, or saying why there is none."""

from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.support.errors import InputError
from deckcheck.support.wording import did_you_mean, listing, quoted

# A suggestion compares with every name in every language, so a file of nonsense gets only so many.
MOST_SUGGESTIONS = 15


class NoSuchCard(NamedTuple):
    """Why a passcode or a name is not one card."""

    typed: CardRef
    suggestions: tuple[Card, ...] = ()
    """Best first."""
    is_ambiguous: bool = False
    """Whether the name fits all of the suggestions."""
    neighbour: tuple[int, str] | None = None
    """A passcode close to this one, and its card's name."""

    def __str__(self) -> str:
        if isinstance(self.typed, int):
            return f"No card has the passcode {self.typed}.{self._passcode_hint(self.typed)}"
        if self.is_ambiguous:
            choices = listing([f"{card.name} ({card.ref})" for card in self.suggestions])
            return f"{quoted(self.typed)} fits several cards: {choices}. Write the exact English name or the passcode."
        return f"No card is called {quoted(self.typed)}.{did_you_mean([card.name for card in self.suggestions])}"

    def _passcode_hint(self, passcode: int) -> str:
        if passcode == 0:
            return " Deck editors write 0 for a card that has no passcode yet: put its name there instead."
        if passcode >= 100_000_000:
            return " Simulators give nine digits to unreleased and custom cards."
        if self.neighbour:
            near, name = self.neighbour
            return f" It is close to that of {name} ({near}), so it may be a Token or an artwork."
        return ""


def explain_unknown(ref: CardRef, cards: CardIndex, *, suggest: bool = True) -> NoSuchCard:
    if isinstance(ref, int):
        near = ((code, cards.by_ref[code]) for code in (ref - 1, ref - 2, ref - 3, ref - 4, ref + 1))
        return NoSuchCard(ref, neighbour=next(((code, c.name) for code, c in near if c and c.is_deck_card), None))
    if fits := cards.by_name[ref]:
        return NoSuchCard(ref, fits, is_ambiguous=True)
    return NoSuchCard(ref, tuple(cards.suggestions[ref]) if suggest else ())


def find_card(text: str, cards: CardIndex, line: int | None = None) -> Card:
    """The card with this name or passcode."""
    text = text.strip()
    ref: CardRef = int(text) if text.isdecimal() and len(text) < 20 and not cards.by_name[text] else text
    card = cards.by_ref[ref]
    if card is None:
        raise InputError(str(explain_unknown(ref, cards)), line)
    return card
