"""A deck's cards as the board holds them: short codes, and one table of their names."""

from collections import Counter
from hashlib import blake2b
from typing import TYPE_CHECKING

from deckcheck.cards.card import CardRef
from deckcheck.cards.card_table import CardTable
from deckcheck.decks.deck import Deck
from deckcheck.support.language import Language
from deckcheck.support.wording import printable

if TYPE_CHECKING:
    from deckcheck.support.board_documents import BoardCard, BoardCards

_LONGEST_NAME = 200


class CardCodes(dict[CardRef, str]):
    """The code of each ref of one game. Looking one up also enters its card in `names`."""

    def __init__(self, cards: CardTable, names: "dict[str, BoardCard]", language: Language) -> None:
        self.cards = cards
        self._names, self._language = names, language

    def __missing__(self, ref: CardRef) -> str:
        card, name = self.cards.by_ref[ref], printable(self.cards.label(ref)[:_LONGEST_NAME])
        # Only Konami's numbers are the same in every game and every release of the data.
        if card and card.key > 0:
            code = str(card.key)
        else:
            code = f"n{blake2b(ascii((name, card is None)).encode(), digest_size=6).hexdigest()}"
        entry: BoardCard = {"name": name, "kind": "Unknown"}
        for kind in ("Monster", "Spell", "Trap", "Skill"):
            if card and card.kind == kind:
                entry["kind"] = kind
        if card and not self._language.is_english:
            entry["local_name"] = self._language.card_name(card.name)
        self._names[code] = entry
        self[ref] = code
        return code

    def of_deck(self, deck: Deck) -> "tuple[BoardCards, set[str]]":
        """The deck's sections, and every code in them."""
        counts = [Counter(map(self.__getitem__, refs)) for refs in (deck.main, deck.extra, deck.side)]
        main, extra, side = (" ".join([f"{code}*{copies}" for code, copies in each.items()]) for each in counts)
        return {"main": main, "extra": extra, "side": side}, {*counts[0], *counts[1], *counts[2]}


def codes_in(cards: "BoardCards") -> list[str]:
    text = f"{cards['main']} {cards['extra']} {cards['side']}"
    return [entry.partition("*")[0] for entry in text.split()]
