"""Opening hands: dealt at random, or counted exactly."""

import random
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from deckcheck.analysis.condition import Condition
from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.support.errors import InputError


def deal(deck: Deck, size: int, hands: int, seed: int | None) -> list[list[CardRef]]:
    _check_hand(deck, size)
    shuffler = random.Random(seed)
    return [shuffler.sample(deck.main, size) for _ in range(hands)]


def chances(deck: Deck, condition: Condition, sizes: Sequence[int], cards: CardIndex) -> dict[int, Fraction]:
    """For each size of hand, the share of hands that meet the condition.

    Hands are counted by what the condition can tell apart. A state is one integer in which each subject has
    a field that fills with ones, a bit per card, so that drawing a card is a shift however groups overlap.
    Its value is one integer too, which packs the number of ways to reach it for every number of cards drawn.
    """
    largest = max(sizes)
    for size in sizes:
        _check_hand(deck, size)
    fields, offset = [], 0
    for enough in condition.subjects.values():
        fields.append(((1 << min(enough, largest)) - 1) << offset)
        offset += min(enough, largest)
    lowest_bits = sum(field & -field for field in fields)
    masks = Counter(
        sum(field for field, members in zip(fields, condition.subjects, strict=True) if ref in members)
        for ref in map(cards.identity, deck.main)
    )
    width = comb(len(deck.main), min(largest, len(deck.main) // 2)).bit_length()
    within_hand = (1 << width * (largest + 1)) - 1

    states = {0: 1}
    # Cards in few groups go first, which keeps the states few for as long as possible.
    for mask, copies in sorted(masks.items(), key=lambda pair: pair[0].bit_count()):
        choices = [comb(copies, taken) for taken in range(1, min(copies, largest) + 1)]
        for state, ways in list(states.items()):
            for choice in choices:
                ways = (ways << width) & within_hand
                if not ways:
                    break
                state |= (state << 1 | lowest_bits) & mask
                states[state] = states.get(state, 0) + ways * choice

    good = sum(ways for state, ways in states.items() if condition.test([(state & f).bit_count() for f in fields]))
    return {size: Fraction(good >> width * size & (1 << width) - 1, comb(len(deck.main), size)) for size in sizes}


def _check_hand(deck: Deck, size: int) -> None:
    if not 1 <= size <= len(deck.main):
        raise InputError(f"A hand of {size} cannot be drawn from a Main Deck of {len(deck.main)}.", path=deck.path)
