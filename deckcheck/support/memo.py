"""Caches that large runs can ask at C speed."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

MOST_ENTRIES = 100_000


class Memo(dict[K, V]):
    """A dict that computes what it lacks. `map(memo.__getitem__, keys)` runs at C speed on a hit."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= MOST_ENTRIES:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Sieve(Generic[K]):
    """Picks out the items that meet a test. Quickest when, as usual, none does."""

    def __init__(self, test: Callable[[K], bool]) -> None:
        self._test = test
        self._passed: set[K] = set()

    def __call__(self, items: Sequence[K]) -> list[K]:
        if self._passed.issuperset(items):
            return []
        if len(self._passed) >= MOST_ENTRIES:
            self._passed.clear()
        untried = set(items).difference(self._passed)
        caught = set(filter(self._test, untried))
        self._passed |= untried - caught
        return list(filter(caught.__contains__, items)) if caught else []
