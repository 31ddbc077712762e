"""A deck's receipt: a short code that is made from its cards alone."""

from deckcheck.cards.card import CardRef
from deckcheck.cards.card_table import CardTable
from deckcheck.cards.names import fold
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import starting_skills, without_starting_skills
from deckcheck.support.memo import Memo

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Without those that are misread as others."""
_PRIME = 2**50 - 27
"""The largest that ten letters can write."""
_MIXER, _POWER = 695_844_219_403_567, 65_537


class Receipts:
    """Gives the same code for any order, artwork, language or file format.

    Each card has a scrambled number, and a section is their sum. That is a checksum and no signature: sorting and
    hashing each deck slowed a large run, and loading hashlib a small one. Players keep receipts, so none may change.
    """

    def __init__(self, cards: CardTable, has_skills: bool) -> None:
        self._cards, self._has_skills = cards, has_skills
        self._numbers: Memo[CardRef, int] = Memo(self._number)

    def of(self, deck: Deck) -> str:
        skills = [skill.ref for skill in starting_skills(deck, self._cards)] if self._has_skills or deck.skill else []
        rest = without_starting_skills(deck, self._cards) if skills else deck
        code = 1
        for refs in (rest.main, rest.extra, rest.side, skills):
            code = (code + sum(map(self._numbers.__getitem__, refs))) * _MIXER % _PRIME
        letters = "".join([_LETTERS[code >> shift & 31] for shift in range(0, 50, 5)])
        return f"{letters[:5]}-{letters[5:]}"

    def _number(self, ref: CardRef) -> int:
        card = self._cards.by_ref[ref]
        word = f"key {card.key}" if card else f"unknown {fold(str(ref))}"
        return pow(int.from_bytes(word.encode(errors="backslashreplace")), _POWER, _PRIME)
