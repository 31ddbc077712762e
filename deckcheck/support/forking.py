"""Work done ahead of time in forked copies of this process."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import repeat
from typing import IO, TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 4
SMALLEST_SHARE = 500


def done_ahead(work: Callable[[T], R | None], items: Sequence[T]) -> Iterator[R | None]:
    """For each item in order, what a helper made of it; or None if the caller has to do that one itself.

    The first share is always the caller's, so it works while the helpers do. So is the share of a helper that
    fails, which lets errors surface in the caller, in order.
    """
    size = max(1, -(-len(items) // _processes(len(items))))
    shares = [items[start : start + size] for start in range(size, len(items), size)]
    with ExitStack() as helpers:
        pipes = [_start(work, share, helpers) for share in shares]
        yield from repeat(None, min(size, len(items)))
        for share, pipe in zip(shares, pipes, strict=True):
            yield from _results(pipe) or repeat(None, len(share))


def _processes(items: int) -> int:
    """Forking is safe only on Linux, and only with no other thread running."""
    if sys.platform == "linux" and items >= 2 * SMALLEST_SHARE and _is_only_thread():
        return min(MOST_PROCESSES, len(os.sched_getaffinity(0)), items // SMALLEST_SHARE)
    return 1


def _is_only_thread() -> bool:
    """A thread that was just joined stays listed for a moment, so this waits up to a fifth of a second."""
    with suppress(OSError):
        for _ in range(40):
            if len(os.listdir("/proc/self/task")) == 1:
                return True
            time.sleep(0.005)
    return False


def _start(work: Callable[[T], R | None], share: Sequence[T], helpers: ExitStack) -> IO[bytes] | None:
    import pickle

    reader, writer = os.pipe()
    pipe = helpers.enter_context(os.fdopen(reader, "rb"))
    with os.fdopen(writer, "wb") as sink:
        try:
            helper = os.fork()
        except OSError:
            return None
        if helper == 0:
            try:
                pipe.close()
                sink.write(pickle.dumps(list(map(work, share))))
                sink.flush()
            finally:
                os._exit(0)
    helpers.callback(_stop, helper)
    return pipe


def _results(pipe: IO[bytes] | None) -> list[R | None]:
    import pickle

    with suppress(EOFError, pickle.UnpicklingError):
        return list(pickle.loads(pipe.read() if pipe else b""))
    return []


def _stop(helper: int) -> None:
    from signal import SIGKILL

    with suppress(OSError):
        os.kill(helper, SIGKILL)
        os.waitpid(helper, 0)
