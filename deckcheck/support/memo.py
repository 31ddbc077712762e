from collections.abc import Callable
from typing import TypeVar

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
