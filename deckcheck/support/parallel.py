"""Shares a long list of work between this process and some helpers."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 8
SMALLEST_SHARE = 1000
"""A helper must earn the time that it takes to start."""
_CHUNK = 250


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(MOST_PROCESSES, cores or 1)


def parallel_map(
    work: Callable[[T], R],
    items: Sequence[T],
    processes: int,
    make_helper_work: Callable[[], Callable[[T], R]],
    progress: Callable[[int], None],
) -> list[R]:
    """`work` on each item, in order. This process does the first share, and a helper calls `make_helper_work`.

    What the helpers fail to do is done again here, so errors surface in order and a lost helper costs only time.
    """
    results: list[R] = []

    def take(chunks: Iterable[Iterable[R]]) -> None:
        for done in chunks:
            results.extend(done)
            progress(len(results))

    if (count := min(processes, len(items) // SMALLEST_SHARE)) > 1:
        from deckcheck.support.helpers import map_in_helpers

        ends = [len(items) * number // count for number in range(count + 1)]
        own, *others = (_chunks(items[first:end]) for first, end in pairwise(ends))
        with suppress(EOFError, OSError), map_in_helpers(make_helper_work, others) as rest:
            take(map(work, chunk) for chunk in own)
            take(rest)
    take(map(work, chunk) for chunk in _chunks(items[len(results) :]))
    return results


def _chunks(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start : start + _CHUNK] for start in range(0, len(items), _CHUNK)]
