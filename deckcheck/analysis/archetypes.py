"""Names a deck as players would, from its cards alone."""

from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

import yaml

from deckcheck.cards.card import Card, CardRef, split
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.store import bundle
from deckcheck.support.memo import Memo

OTHER = "Other"
_EXTRA_DECK_WEIGHT, _ENGINE_WEIGHT = 0.5, 0.6
_FEWEST_NAMES, _FEWEST_COPIES, _FEWEST_OF_A_TYPE = 2, 4.5, 10
_FEWEST_KEY_CARDS, _NEARLY_AS_MANY = 3, 0.8


class _Table(NamedTuple):
    names: dict[str, list[str]]
    """By a series or a card's name, the decks that it counts for."""
    engines: frozenset[str]
    ignored: frozenset[str]


@cache
def _table() -> _Table:
    written, names = yaml.safe_load((bundle.DATA / "archetypes.yaml").read_bytes()), defaultdict(list)
    for name, parts in written["names"].items():
        for part in parts:
            names[part].append(name)
    return _Table(dict(names), frozenset(written["engines"]), frozenset(written["ignored"]))


class Archetypes:
    def __init__(self, cards: CardIndex) -> None:
        self.cards = cards
        self.of_card: Memo[CardRef, frozenset[str]] = Memo(self._of_card)

    def in_deck(self, deck: Deck) -> list[str]:
        """The archetypes that a deck has enough cards of, the largest first."""
        copies: defaultdict[str, float] = defaultdict(float)
        members = defaultdict(set)
        for refs, weight in ((deck.main, 1), (deck.extra, _EXTRA_DECK_WEIGHT)):
            for ref, count in Counter(refs).items():
                for name in self.of_card[ref]:
                    copies[name] += weight * count
                    members[name].add(self.cards.identity(ref))
        sizes = {
            name: count * (_ENGINE_WEIGHT if name in _table().engines else 1)
            for name, count in copies.items()
            if count >= _FEWEST_COPIES and len(members[name]) >= _FEWEST_NAMES
        }
        found: list[str] = []
        while sizes:
            best = max(sorted(sizes), key=sizes.__getitem__)
            # Players say "Gladiator Beast", and not "Gladiator".
            longer = (name for name in sorted(sizes) if best in name and sizes[name] >= _NEARLY_AS_MANY * sizes[best])
            found.append(best := max(longer, key=len))
            sizes = {
                name: size
                for name, size in sizes.items()
                if 2 * len(members[name] - members[best]) > len(members[name])
            }
        return found

    def name_of(self, deck: Deck, found: list[str] | None = None) -> str:
        """Its largest archetype; or else what its key cards say, its monsters' Type, or the monster that marks it."""
        if found := self.in_deck(deck) if found is None else found:
            return found[0]
        keys = Counter(name for ref in deck.main for name in _table().names.get(self.cards.label(ref), ()))
        if keys and keys.most_common(1)[0][1] >= _FEWEST_KEY_CARDS:
            return keys.most_common(1)[0][0]
        monsters = Counter(card for ref in deck.main if (card := self.cards.by_ref[ref]) and card.kind == "Monster")
        types = Counter(card.types[0] for card in monsters.elements())
        for name, count in types.most_common(1):
            if count >= max(_FEWEST_OF_A_TYPE, monsters.total() / 2):
                return name
        marking = [card for card, count in monsters.items() if count >= 3 and not self._is_staple(card)]
        return max(marking, key=lambda card: (card.level or 0, card.name)).name if marking else OTHER

    def _is_staple(self, card: Card) -> bool:
        return not {"hand-trap", "board-breaker"}.isdisjoint(self.cards.effects[card.key].roles)

    def _of_card(self, ref: CardRef) -> frozenset[str]:
        card, table = self.cards.by_ref[ref], _table()
        if card is None:
            return frozenset()
        series = [name for name in split(card.archetypes) if name not in table.ignored]
        names = [name for each in series for name in table.names.get(each, [each])]
        return frozenset(name.partition(" (")[0] for name in (*names, *table.names.get(card.name, ())))
