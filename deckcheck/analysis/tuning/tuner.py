"""Ranks the decks of a space by their chance: all of them where that can be done, and otherwise by climbing."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb, prod
from typing import NamedTuple

import numpy as np

from deckcheck.analysis.condition import Condition
from deckcheck.analysis.goal import MOST_WORK, Goals
from deckcheck.analysis.odds import HandCounter
from deckcheck.analysis.play_out import PlayOut
from deckcheck.analysis.tuning.grid import MOST_CHOICES, Block, Floats, Grid, choices_in
from deckcheck.analysis.tuning.polynomial import Polynomial
from deckcheck.analysis.tuning.space import Counts, Space, with_change
from deckcheck.cards.card import CardRef

Progress = Callable[[int, int | None], None]
MOST_POSITIONS_IN_ALL = 3_000_000
"""Of draw Spells being played. That is a few minutes."""
_LARGEST_HAND = 8


class Ranking(NamedTuple):
    best: Sequence[Counts]
    is_proven: bool


class Tuner:
    def __init__(
        self, space: Space, others: Sequence[CardRef], condition: Condition, hand: int, play_out: PlayOut | None
    ) -> None:
        """`others` are the Main Deck's cards that do not vary."""
        self._space, self._hand, self._play_out = space, hand, play_out
        self._goals = Goals(condition.subjects, 10 * MOST_WORK)
        self._goal = self._goals[condition.formula]
        kind_of = play_out.kinds.__getitem__ if play_out else lambda ref: condition.kind_of(ref) & self._goal.subjects
        self._others = Counter(map(kind_of, others))
        self._kinds = [kind_of(each.card.ref) for each in space.varied]
        self._known: dict[frozenset[tuple[int, int]], Fraction] = {}

    def chance(self, counts: Counts, blanks: int = 0) -> Fraction:
        """With that many more cards that do nothing."""
        kinds = self._others + Counter({0: blanks})
        for kind, copies in zip(self._kinds, counts, strict=True):
            kinds[kind] += copies
        if (key := frozenset((+kinds).items())) not in self._known:
            if kinds.total() < self._hand:
                return Fraction()
            if self._play_out:
                self._known[key] = self._play_out.chance(kinds, self._hand)
            else:
                self._goals.work_left = MOST_WORK
                good = HandCounter(kinds, self._goal.subjects, self._goals).meeting(self._goal, self._hand)
                self._known[key] = Fraction(good, comb(kinds.total(), self._hand))
        return self._known[key]

    def worth(self, counts: Counts, at: int) -> list[Fraction]:
        """What the first, second and third copy of a card add, each in place of a card that does nothing."""
        with_copies = [
            with_change(counts, at, copies - counts[at]) for copies in range(self._space.varied[at].most + 1)
        ]
        return [self.chance(more) - self.chance(fewer, blanks=1) for fewer, more in pairwise(with_copies)]

    def rank(self, most: int, progress: Progress) -> Ranking:
        if choices_in(self._space) <= MOST_CHOICES and self._hand <= _LARGEST_HAND:
            grid = Grid(self._space)
            if not self._play_out:
                return Ranking(self._ordered(grid.best(self._polynomial(grid).chances, most, progress))[:most], True)
            if chances := self._played_out(grid, progress):
                return Ranking(self._ordered(grid.best(chances, most, lambda *_: None))[:most], True)
        return Ranking(self._climbed(progress)[:most], False)

    def _ordered(self, decks: Iterable[Counts]) -> list[Counts]:
        return sorted(
            decks, key=lambda counts: (-self.chance(counts), self._space.changes(counts), sum(counts), counts)
        )

    def _polynomial(self, grid: Grid) -> Polynomial:
        others = HandCounter(self._others, self._goal.subjects, self._goals)
        self._goals.work_left = 10 * MOST_WORK
        return Polynomial(self._space, grid.split, self._kinds, self._goal, others, self._hand)

    def _played_out(self, grid: Grid, progress: Progress) -> Callable[[Block], Floats] | None:
        """Plays out one deck for each number of copies of each kind. None if that would take too long."""
        assert self._play_out
        bases = {
            kind: 1 + sum(v.most for v, k in zip(self._space.varied, self._kinds, strict=True) if k == kind)
            for kind in self._kinds
        }
        weights = [prod(base for other, base in bases.items() if other < kind) for kind in self._kinds]
        examples: dict[int, Counts] = {}
        for block in grid:
            legal = np.flatnonzero(block.is_legal)
            keys, firsts = np.unique(block.totals(weights).ravel()[legal], return_index=True)
            examples |= {key: block.counts_at(at) for key, at in zip(keys.tolist(), legal[firsts], strict=True)}
            if len(examples) > MOST_POSITIONS_IN_ALL // 100:
                return None
        keys, values, start = np.array(sorted(examples)), [], self._play_out.work
        for done, key in enumerate(keys.tolist(), 1):
            values.append(float(self.chance(examples[key])))
            if (self._play_out.work - start) * len(keys) > done * MOST_POSITIONS_IN_ALL and done > 2:
                return None
            progress(done, len(keys))
        table = np.array(values)
        return lambda block: table[np.searchsorted(keys, block.totals(weights)).clip(max=len(keys) - 1)]

    def _climbed(self, progress: Progress) -> list[Counts]:
        """Makes the best change of one copy, until none helps."""
        start = self._space.some_legal()
        ranked, best = [start] if start else [], None
        while ranked and ranked[0] != best:
            best = ranked[0]
            neighbours = list(self._space.neighbours(best))
            for done, counts in enumerate(neighbours, 1):
                self.chance(counts)
                progress(done, len(neighbours))
            ranked = self._ordered({*ranked[:50], *neighbours})
        return ranked
