"""Finding cards by name and by their facts."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import attrgetter, not_
from typing import Any, NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.filters import Filters
from deckcheck.cards.finder import Test
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import rank_cards, unless_also_short
from deckcheck.cards.names import bare
from deckcheck.cards.popularity import PopularityOf
from deckcheck.cards.query import SORT_KEYS, Query
from deckcheck.support.errors import InputError
from deckcheck.support.memo import Memo
from deckcheck.support.messages import say
from deckcheck.support.wording import unknown_choice

_MOST_NAMES_KEPT = 200


class Matches(NamedTuple):
    allowed: list[Card]
    others: list[Card]
    """Those that fit, but are not allowed."""


class CardSearch:
    """Searches the cards that pass `allowed`. Keep one to search again quickly."""

    def __init__(
        self,
        cards: CardIndex,
        allowed: Test = lambda card: True,
        points: Mapping[int, int] | None = None,
        region: str = "tcg",
        popularity: PopularityOf | None = None,
    ) -> None:
        self._index, self._region, self._popularity = cards, region, popularity
        self.filters = Filters(cards, points)
        self._skills = cards.skills()
        self._allowed: Memo[int, bool] = Memo(lambda key: (card := cards.by_key[key]) is not None and allowed(card))
        self._named: Memo[str, list[Card]] = Memo(self._by_name, _MOST_NAMES_KEPT)

    def find(self, query: Query) -> Matches:
        """Unless the query sorts them, the best name matches first, and otherwise in alphabetical order."""
        found = self._with_name(query.name) if query.name.strip() else self.filters.everything
        for key, values in query.filters():
            found = list(filter(self.filters.combined(key, values), found))
        for test in map(self.filters.written, [query.exclude] if isinstance(query.exclude, str) else query.exclude):
            found = [card for card in found if not test(card)]
        found = self._sorted(found, query.sort) if query.sort else found
        are_allowed = list(map(self._allowed.__getitem__, map(attrgetter("key"), found)))
        return Matches(list(compress(found, are_allowed)), list(compress(found, map(not_, are_allowed))))

    def _with_name(self, name: str) -> list[Card]:
        if len(name) > 1 or not name.isascii():
            return self._named[name]
        letter, kept = name.lower(), self._index.found_by_letter
        if letter not in kept:
            kept[letter] = self._by_name(letter)
        return kept[letter]

    def _by_name(self, name: str) -> list[Card]:
        """For one letter the order is the same in every ruleset, since it is kept for them all."""
        if not bare(name):
            return [card for card in self.filters.everything if name.strip() in card.name]
        exact = [] if unless_also_short(name, self._index) != name else list(self._index.by_name[name])
        if name.isdecimal() and len(name) < 20 and (by_passcode := self._index.by_ref[int(name)]):
            exact.append(by_passcode)
        exact += [skill for skill in self._skills if bare(name) in bare(skill.name)]
        ranking = rank_cards(name, self._index, self._popularity if len(name) > 1 else None, loosely=True)
        # Near spellings are wanted only if nothing has the words themselves.
        has_words = exact or any(match.way == "short" for match in ranking)
        keys = [match.key for match in ranking if not (has_words and match.way == "misspelt" and match.fit < 85)]
        found = map(self._index.by_key.__getitem__, dict.fromkeys([*(card.key for card in exact), *keys]))
        return [card for card in found if card and self._is_listed(card)]

    def _is_listed(self, card: Card) -> bool:
        return card.is_deck_card or card in self._skills

    def _sorted(self, cards: list[Card], order: str) -> list[Card]:
        """Cards without the fact come last, whichever way round."""
        value_of = self._sort_value(order.removeprefix("-").lower())
        having = [card for card in cards if value_of(card) is not None]
        lacking = [card for card in cards if value_of(card) is None]
        return sorted(having, key=value_of, reverse=order.startswith("-")) + lacking

    def _sort_value(self, key: str) -> Callable[[Card], Any]:
        key = "played" if key == "popular" else key
        if key not in SORT_KEYS:
            raise InputError(unknown_choice(say("order"), key, SORT_KEYS))
        if key == "name":
            return lambda card: card.name.lower()
        if key == "released":
            return lambda card: (release := self._index.release(card, self._region)) and (release.earliest or None)
        if key == "played":
            plays = self._index.plays
            return lambda card: plays.get(card.key, 0)
        return self.filters.number_of(key)
