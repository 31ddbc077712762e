"""Goes through every deck of a space, millions at a time.

The varied cards are split into two halves. A block is a matrix with a row for each choice of the first half and a
column for each of the second, all with one deck size. A sum over the cards is then a row's part plus a column's.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckcheck.analysis.tuning.space import Counts, Space

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
MOST_CHOICES = 300_000_000
"""Fourteen cards of 0 to 3 copies are within this."""


class Block(NamedTuple):
    rows: Integers
    columns: Integers
    size: int
    is_legal: NDArray[np.bool_]

    def totals(self, weights: Sequence[int]) -> Integers:
        vector, split = np.array(weights, dtype=np.int64), self.rows.shape[1]
        totals: Integers = np.add.outer(self.rows @ vector[:split], self.columns @ vector[split:])
        return totals

    def counts_at(self, place: int) -> Counts:
        row, column = divmod(int(place), len(self.columns))
        return (*self.rows[row].tolist(), *self.columns[column].tolist())


def choices_in(space: Space) -> int:
    return prod(max(0, each.most - each.least + 1) for each in space.varied)


class Grid:
    def __init__(self, space: Space) -> None:
        self._space = space
        ranges = [range(each.least, each.most + 1) for each in space.varied]
        self.split = min(
            range(len(ranges) + 1), key=lambda at: prod(map(len, ranges[:at])) + prod(map(len, ranges[at:]))
        )
        self._first, self._second = _by_total(ranges[: self.split]), _by_total(ranges[self.split :])
        self._pairs = [pair for pair in product(self._first, self._second) if space.fixed + sum(pair) in space.sizes]

    def __len__(self) -> int:
        return len(self._pairs)

    def __iter__(self) -> Iterator[Block]:
        for first, second in self._pairs:
            rows, columns = self._first[first], self._second[second]
            block = Block(rows, columns, self._space.fixed + first + second, np.ones((len(rows), len(columns)), bool))
            for cap in self._space.caps:
                block.is_legal[block.totals(cap.weights) > cap.most] = False
            yield block

    def best(self, chances: Callable[[Block], Floats], most: int, progress: Callable[[int, int], None]) -> list[Counts]:
        """The best of each block: by chance, and then by the fewest changes."""
        found: list[Counts] = []
        now = np.array(self._space.current, dtype=np.int64)
        for done, block in enumerate(self, 1):
            if len(legal := np.flatnonzero(block.is_legal)):
                values = chances(block).ravel()[legal]
                close = legal[values >= np.sort(values)[-most:][0]]
                by_row, by_column = abs(block.rows - now[: self.split]), abs(block.columns - now[self.split :])
                changes = np.add.outer(by_row.sum(axis=1), by_column.sum(axis=1)).ravel()[close]
                order = np.lexsort((changes, -values[np.searchsorted(legal, close)]))
                found += map(block.counts_at, close[order[:most]])
            progress(done, len(self))
        return found


def _by_total(ranges: Sequence[range]) -> dict[int, Integers]:
    choices = list(product(*ranges))
    table = np.array(choices, dtype=np.int64).reshape(len(choices), len(ranges))
    totals = table.sum(axis=1)
    return {int(total): table[totals == total] for total in np.unique(totals)}
