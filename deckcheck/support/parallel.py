"""Shares a long list of work between this process and some helpers."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 8
SMALLEST_SHARE = 500
_CHUNK = 250

_helper_job: tuple[Callable[[Any], Any], Sequence[Any]]
"""In a helper, its work and all the items."""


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
    """`work` on each item, in order. A forked helper inherits `work`, and any other calls `make_helper_work`.

    What a helper fails to do is done again here, so errors surface in order and a lost helper costs only time.
    """
    chunks = [range(start, min(start + _CHUNK, len(items))) for start in range(0, len(items), _CHUNK)]
    done: dict[range, list[R]] = {}
    helpers = min(processes, len(items) // SMALLEST_SHARE) - 1
    for chunk, results in _shared(work, items, chunks, helpers, make_helper_work) if helpers > 0 else ():
        done[chunk] = results
        progress(min(len(items), len(done) * _CHUNK))
    for chunk in chunks:
        if chunk not in done:
            done[chunk] = _do(work, items, chunk)
            progress(min(len(items), len(done) * _CHUNK))
    return [result for chunk in chunks for result in done[chunk]]


def _shared(
    work: Callable[[T], R],
    items: Sequence[T],
    chunks: list[range],
    helpers: int,
    make_helper_work: Callable[[], Callable[[T], R]],
) -> Iterator[tuple[range, list[R]]]:
    """Each chunk that gets done, by a helper or by this process. It stops at the first trouble."""
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is quickest, but is safe only on Linux and only with no other thread running.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context, job = get_context("fork" if can_fork else "spawn"), (lambda: work) if can_fork else make_helper_work
    waiting = deque(chunks)
    if can_fork:  # The helpers inherit the caches that this fills.
        with suppress(Exception):
            yield waiting[0], _do(work, items, waiting[0])
            waiting.popleft()
    given: dict[Future[list[R]], range] = {}
    with suppress(Exception), ProcessPoolExecutor(helpers, context, _start_helper, (job, items)) as pool:
        while waiting or given:
            # A few each, so that a helper has the next at hand while this process is busy.
            while len(given) < min(3 * helpers, len(waiting)):
                given[pool.submit(_help, waiting[0])] = waiting[0]
                waiting.popleft()
            if waiting:
                chunk = waiting.popleft()
                yield chunk, _do(work, items, chunk)
            for future in [future for future in given if future.done() or not waiting]:
                yield given.pop(future), future.result()


def _do(work: Callable[[T], R], items: Sequence[T], chunk: range) -> list[R]:
    return list(map(work, items[chunk.start : chunk.stop]))


def _start_helper(make_work: Callable[[], Callable[[Any], Any]], items: Sequence[Any]) -> None:
    import signal

    global _helper_job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for all.
    _helper_job = make_work(), items


def _help(chunk: range) -> list[Any]:
    return _do(*_helper_job, chunk)
