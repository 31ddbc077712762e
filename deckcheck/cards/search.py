"""Finding cards by name and by their facts."""

import operator
import re
from collections.abc import Callable, Iterable

from deckcheck.cards.card import Card, split
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import rank_cards, unless_also_short
from deckcheck.cards.names import bare, fold
from deckcheck.cards.query import Query
from deckcheck.support.errors import InputError
from deckcheck.support.wording import quoted, unknown_choice

Test = Callable[[Card], bool]
_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "": operator.eq}


class CardSearch:
    """Searches the cards that pass `allowed`. Keep one to search again quickly."""

    def __init__(self, cards: CardIndex, allowed: Test = lambda card: True) -> None:
        self._index = cards
        self._everything = sorted(cards.deck_cards(), key=lambda card: card.name.lower())
        self._allowed = list(filter(allowed, self._everything))
        self._by_key = {card.key: card for card in self._allowed}

    def find(self, query: Query) -> list[Card]:
        """The best name matches first, and otherwise in alphabetical order."""
        found = self._by_name(query.name) if query.name.strip() else self._allowed
        for test in self._tests(query):
            found = list(filter(test, found))
        return found

    def _by_name(self, name: str) -> list[Card]:
        if not bare(name):
            return [card for card in self._allowed if name.strip() in card.name]
        exact = [] if unless_also_short(name, self._index) != name else list(self._index.by_name[name])
        if name.isdecimal() and len(name) < 20 and (by_passcode := self._index.by_ref[int(name)]):
            exact.append(by_passcode)
        ranking = rank_cards(name, self._index, lambda card: card.key in self._by_key, loosely=True)
        # Near spellings are wanted only if nothing has the words themselves.
        has_words = exact or any(match.way == "short" for match in ranking)
        keys = [match.key for match in ranking if not (has_words and match.way == "misspelt" and match.fit < 85)]
        return [
            self._by_key[key] for key in dict.fromkeys([*(card.key for card in exact), *keys]) if key in self._by_key
        ]

    def _tests(self, query: Query) -> Iterable[Test]:
        for word in query.types:
            yield self._one_of("type", word, lambda card: [card.kind, *card.types])
        if query.attribute:
            yield self._one_of("attribute", query.attribute, lambda card: split(card.attribute))
        for field in ("level", "atk", "defense"):
            if (condition := getattr(query, field)) is not None:
                yield _number_test(field, condition)
        if query.archetype:
            archetype = bare(query.archetype)
            names = {name for card in self._everything for name in split(card.archetypes)}
            fitting = {name for name in names if archetype == bare(name)}
            fitting = fitting or {name for name in names if archetype in bare(name)}
            yield lambda card: not fitting.isdisjoint(split(card.archetypes))
        if query.text:
            texts, phrase = self._index.texts(), fold(query.text)
            if not texts:
                raise InputError("Card text is not bundled. Run `deckcheck update` to fetch it.")
            yield lambda card: phrase in texts.get(card.key, "").lower()

    def _one_of(self, what: str, word: str, values: Callable[[Card], list[str]]) -> Test:
        choices = {bare(value): value for value in {v for card in self._everything for v in values(card)}}
        if bare(word) not in choices:
            raise InputError(unknown_choice(what, word, sorted(value.lower() for value in choices.values())))
        chosen = choices[bare(word)]
        return lambda card: chosen in values(card)


def _number_test(field: str, condition: str) -> Test:
    compact = condition.replace(" ", "").lstrip("=")
    value_of = operator.attrgetter(field)
    if span := re.fullmatch(r"(\d{1,9})(?:-|\.\.)(\d{1,9})", compact):
        return lambda card: value_of(card) in range(int(span[1]), int(span[2]) + 1)
    if bound := re.fullmatch(r"([<>]=?|)(\d{1,9})(\+?)", compact):
        compare, number = _COMPARISONS[">=" if bound[3] else bound[1]], int(bound[2])
        return lambda card: value_of(card) is not None and compare(value_of(card), number)
    raise InputError(f"{quoted(condition)} is not a number or a range. Write 4, 1-4, 2500+ or '<=1500'.")
