"""The chances of a whole block of decks at once, where no draw Spell is played.

The good hands number the sum, over how many copies of each varied card a hand takes, of the ways to take them times
the ways to complete the hand from the other cards. The last factor is the same for every deck, so a block is a
product of three matrices. Every number in them is a whole one that a float holds exactly.
"""

from collections.abc import Sequence
from functools import reduce
from math import comb

import numpy as np

from deckcheck.analysis.goal import Goal
from deckcheck.analysis.odds import HandCounter
from deckcheck.analysis.tuning.grid import Block, Floats, Integers
from deckcheck.analysis.tuning.space import Counts, Space


def ways_to_take(most: Sequence[int], hand: int) -> list[Counts]:
    """Each choice of how many copies of each card a hand holds, the smallest first."""
    choices: list[Counts] = [()]
    for copies in most:
        choices = [(*choice, n) for choice in choices for n in range(min(copies, hand - sum(choice)) + 1)]
    return sorted(choices, key=sum)


class Polynomial:
    def __init__(
        self, space: Space, split: int, kinds: Sequence[int], goal: Goal, others: HandCounter, hand: int
    ) -> None:
        """`kinds` are those of the varied cards, and `others` counts hands of the rest of the deck."""
        most = [each.most for each in space.varied]
        self._hand = hand
        self._first, self._second = ways_to_take(most[:split], hand), ways_to_take(most[split:], hand)
        self._binomials = np.array([[comb(n, k) for k in range(max(most) + 1)] for n in range(max(most) + 1)], float)
        self._completions = np.zeros((len(self._first), len(self._second)))
        second_kinds = [_spelled_out(kinds[split:], taken) for taken in self._second]
        for row, taken in enumerate(self._first):
            start, room = reduce(Goal.after, _spelled_out(kinds[:split], taken), goal), hand - sum(taken)
            for column, more in enumerate(second_kinds):
                if len(more) > room:
                    break
                self._completions[row, column] = others.meeting(reduce(Goal.after, more, start), room - len(more))

    def chances(self, block: Block) -> Floats:
        good = self._ways(block.rows, self._first) @ self._completions @ self._ways(block.columns, self._second).T
        return good / comb(block.size, self._hand)

    def _ways(self, decks: Integers, choices: list[Counts]) -> Floats:
        ways = np.ones((len(decks), len(choices)))
        for card, taken in enumerate(zip(*choices, strict=True)):
            ways *= self._binomials[decks[:, card]][:, list(taken)]
        return ways


def _spelled_out(kinds: Sequence[int], copies: Counts) -> list[int]:
    return [kind for kind, count in zip(kinds, copies, strict=True) for _ in range(count)]
