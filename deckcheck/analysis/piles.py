"""Heaps of cards that are told apart only by their kind."""

from collections.abc import Iterable
from functools import cached_property


class Pile:
    """There is one for each content, so piles compare and hash by identity, and remember what follows from them."""

    def __init__(self, counts: tuple[tuple[int, int], ...], piles: "Piles") -> None:
        self.counts, self._piles = counts, piles
        """Each kind with its copies."""
        self.size: int = 0
        self.bits: int = 0
        for kind, copies in counts:
            self.size += copies
            self.bits |= kind
        self._changed: dict[tuple[int, int], Pile] = {}
        self._masked: dict[int, Pile] = {self.bits: self}

    @cached_property
    def draws(self) -> list[tuple[int, int, "Pile"]]:
        """Each kind with its copies, and the pile without one of them."""
        return [(kind, copies, self.changed(kind, -1)) for kind, copies in self.counts]

    def changed(self, kind: int, by: int) -> "Pile":
        if (pile := self._changed.get((kind, by))) is None:
            counts = dict(self.counts)
            counts[kind] = counts.get(kind, 0) + by
            if not counts[kind]:
                del counts[kind]
            pile = self._changed[kind, by] = self._piles[tuple(sorted(counts.items()))]
        return pile

    def masked(self, bits: int) -> "Pile":
        """With the kinds that differ only in other bits made one."""
        bits &= self.bits
        if (pile := self._masked.get(bits)) is None:
            pile = self._masked[bits] = self._piles.of((kind & bits, copies) for kind, copies in self.counts)
        return pile


class Piles(dict[tuple[tuple[int, int], ...], Pile]):
    def __missing__(self, counts: tuple[tuple[int, int], ...]) -> Pile:
        pile = self[counts] = Pile(counts, self)
        return pile

    def of(self, counts: Iterable[tuple[int, int]]) -> Pile:
        merged: dict[int, int] = {}
        for kind, copies in counts:
            merged[kind] = merged.get(kind, 0) + copies
        return self[tuple(sorted(each for each in merged.items() if each[1]))]
