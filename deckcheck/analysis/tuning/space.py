"""The legal decks that differ from one deck only in the counts of some cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset

Counts = tuple[int, ...]
"""The copies of each varied card."""


class Varied(NamedTuple):
    card: Card
    least: int
    most: int
    now: int


class Cap(NamedTuple):
    """A total that the varied cards share, such as the points that the other cards leave."""

    weights: Sequence[int]
    most: int


class Space(NamedTuple):
    varied: Sequence[Varied]
    fixed: int
    """How many other cards the Main Deck has."""
    sizes: Sequence[int]
    caps: Sequence[Cap]

    @property
    def current(self) -> Counts:
        return tuple(each.now for each in self.varied)

    def changes(self, counts: Counts) -> int:
        return sum(abs(copies - each.now) for copies, each in zip(counts, self.varied, strict=True))

    def is_within_limits(self, counts: Counts) -> bool:
        return all(each.least <= n <= each.most for n, each in zip(counts, self.varied, strict=True)) and all(
            sum(n * weight for n, weight in zip(counts, cap.weights, strict=True)) <= cap.most for cap in self.caps
        )

    def allows(self, counts: Counts) -> bool:
        return self.fixed + sum(counts) in self.sizes and self.is_within_limits(counts)

    def neighbours(self, counts: Counts) -> Iterator[Counts]:
        """With a copy added, taken out, or swapped for one of another card."""
        places = (None, *range(len(counts)))
        moved = (with_change(with_change(counts, a, -1), b, 1) for a in places for b in places if a != b)
        return filter(self.allows, moved)

    def some_legal(self) -> Counts | None:
        """The current counts, or else the cheapest that fill the deck."""
        if self.allows(self.current):
            return self.current
        counts = tuple(each.least for each in self.varied)
        for at in sorted(range(len(counts)), key=lambda at: sum(cap.weights[at] for cap in self.caps)):
            while not self.allows(counts) and self.is_within_limits(more := with_change(counts, at, 1)):
                counts = more
        return counts if self.allows(counts) else None


def with_change(counts: Counts, at: int | None, by: int) -> Counts:
    return counts if at is None else (*counts[:at], counts[at] + by, *counts[at + 1 :])


def _sided_out(deck: Deck, card: Card, rules: Ruleset) -> int:
    plans = deck.siding.values()
    return max((sum(m.copies for m in plan.outgoing if rules.cards.by_ref[m.ref] == card) for plan in plans), default=0)


def space_of(deck: Deck, asked: Sequence[Varied], sizes: Sequence[int], rules: Ruleset) -> Space:
    """Copies in the Side Deck, namesakes, shared limits, points and siding plans all bind."""
    cards = [each.card for each in asked]
    main = [card for card in map(rules.cards.by_ref.__getitem__, deck.main) if card not in cards]
    skill = [deck.skill.ref] if deck.skill else []
    others = Counter(filter(None, [*main, *map(rules.cards.by_ref.__getitem__, [*deck.extra, *deck.side, *skill])]))

    def cap(most: int, weights: dict[Card, int]) -> Cap:
        spent = sum(weights.get(card, 0) * copies for card, copies in others.items())
        return Cap([weights.get(card, 0) for card in cards], most - spent)

    everything = [*cards, *others]
    names = {card.name_key for card in cards}
    caps = [cap(rules.limit_on(key), {c: 1 for c in everything if c.name_key == key}) for key in names]
    caps += [cap(group.limit, {c: 1 for c in everything if group.holds(c)}) for group in rules.groups]
    if rules.format.collection is not None:
        caps += [cap(rules.format.collection.get(card.key, 0), {card: 1}) for card in cards]
    playing = filter(None, [*main, *map(rules.cards.by_ref.__getitem__, deck.extra)])
    kinds, held = list(map(rules.legend_kind, cards)), Counter(map(rules.legend_kind, playing))
    caps += [Cap([int(each == kind) for each in kinds], 1 - held[kind]) for kind in {*kinds, *held} if kind]
    if rules.format.points is not None:
        caps.append(cap(rules.format.points, {card: rules.points.get(card.key, 0) for card in everything}))
    varied = [
        each._replace(
            most=min(each.most, max(0, rules.limit(each.card) * rules.has_in_pool(each.card) - others[each.card]))
        )
        for each in asked
    ]
    varied = [each._replace(least=max(each.least, _sided_out(deck, each.card, rules))) for each in varied]
    binding = [
        cap for cap in caps if sum(w * each.most for w, each in zip(cap.weights, varied, strict=True)) > cap.most
    ]
    return Space(varied, len(main), sizes, binding)
