"""A deck's receipt: a short code that is made from its cards alone."""

from hashlib import blake2b

from deckcheck.cards.card import SECTIONS, CardRef
from deckcheck.cards.card_table import CardTable
from deckcheck.cards.names import fold
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import starting_skills, without_starting_skills

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Without those that are misread as others."""
_LENGTH = 10


def receipt_of(deck: Deck, cards: CardTable, has_skills: bool) -> str:
    """The same for any order, artwork, language or file format. Players keep receipts, so it must never change."""

    def word(ref: CardRef) -> str:
        card = cards.by_ref[ref]
        return str(card.key) if card else ascii(fold(str(ref)))

    skills = [skill.ref for skill in starting_skills(deck, cards)] if has_skills or deck.skill else []
    rest = without_starting_skills(deck, cards) if skills else deck
    parts = (*map(rest.section, SECTIONS), skills)
    text = "|".join(",".join(sorted(map(word, refs))) for refs in parts)
    code = "".join(_LETTERS[byte % len(_LETTERS)] for byte in blake2b(text.encode(), digest_size=_LENGTH).digest())
    return f"{code[:5]}-{code[5:]}"
