"""Opening hands: dealt at random, or counted exactly."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb

from deckcheck.analysis.condition import Condition
from deckcheck.analysis.goal import TOO_LARGE, Goal, Goals
from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say

_MOST_KINDS = 300


def deal(deck: Deck, size: int, hands: int, seed: int | None) -> list[list[CardRef]]:
    check_hand(deck, size)
    shuffler = random.Random(seed)
    return [shuffler.sample(deck.main, size) for _ in range(hands)]


def chances(deck: Deck, condition: Condition, sizes: Sequence[int], cards: CardIndex) -> dict[int, Fraction]:
    """For each size of hand, the share of hands that meet the condition."""
    for size in sizes:
        check_hand(deck, size)
    goals = Goals(condition.subjects)
    goal = goals[condition.formula]
    counter = HandCounter(condition.kinds_in(map(cards.identity, deck.main)), goal.subjects, goals)
    return {size: Fraction(counter.meeting(goal, size), comb(len(deck.main), size)) for size in sizes}


def meets(hand: Sequence[CardRef], condition: Condition, cards: CardIndex) -> bool:
    goal = Goals(condition.subjects)[condition.formula]
    for ref in hand:
        goal = goal.after(condition.kind_of(cards.identity(ref)))
    return goal.is_met


def spread(copies: int, deck_size: int, hand: int) -> list[Fraction]:
    """The chances of 0, 1, 2, and 3 or more of some cards."""
    exact = [
        Fraction(comb(copies, n) * comb(deck_size - copies, hand - n) if n <= hand else 0, comb(deck_size, hand))
        for n in range(3)
    ]
    return [*exact, 1 - sum(exact, Fraction())]


class HandCounter:
    """Counts the hands from some cards that meet a goal, by deciding how many to take of one kind after another."""

    def __init__(self, kinds: Mapping[int, int], subjects: int, goals: Goals) -> None:
        """`kinds` has the copies of each, and `subjects` the bits that can matter."""
        merged: dict[int, int] = {}
        for kind, copies in kinds.items():
            merged[kind & subjects] = merged.get(kind & subjects, 0) + copies
        if len(merged) > _MOST_KINDS:
            raise InputError(TOO_LARGE)
        # One subject is finished after another, so that the goals forget it.
        self._kinds = sorted(merged.items(), key=lambda each: (not each[0], f"{each[0]:b}"[::-1].replace("0", "2")))
        self._still_to_come, self._cards_left = [0], [0]
        for kind, copies in reversed(self._kinds):
            self._still_to_come.insert(0, self._still_to_come[0] | kind)
            self._cards_left.insert(0, self._cards_left[0] + copies)
        self._goals = goals
        self._known: dict[tuple[Goal, int, int], int] = {}

    def meeting(self, goal: Goal, size: int, start: int = 0) -> int:
        if not size:
            return int(goal.is_met)
        goal = goal.without(~self._still_to_come[start])
        if not goal.subjects:
            return comb(self._cards_left[start], size) * goal.is_met
        if (key := (goal, size, start)) not in self._known:
            (kind, copies), ways = self._kinds[start], 0
            self._goals.spend(1)
            for taken in range(min(copies, size) + 1):
                ways += comb(copies, taken) * self.meeting(goal, size - taken, start + 1)
                goal = goal.after(kind)
            self._known[key] = ways
        return self._known[key]


def check_hand(deck: Deck, size: int) -> None:
    if not 1 <= size <= len(deck.main):
        raise InputError(
            say("A hand of %(size)s cannot be drawn from a Main Deck of %(number)s.", size=size, number=len(deck.main)),
            path=deck.path,
        )
