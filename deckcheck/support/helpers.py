"""Helper processes that never outlive the one that started them.

Each has its own pipe and shares nothing else. A ProcessPoolExecutor can fail or hang if a worker dies while it is
starting another.
"""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection
from typing import Any

_MakeWork = Callable[[], Callable[[Any], Any]]
_Share = Sequence[Sequence[Any]]
"""The chunks of items that one helper works on."""


@contextmanager
def map_in_helpers(make_work: _MakeWork, shares: Sequence[_Share]) -> Iterator[Iterator[list[Any]]]:
    """Starts a helper on each share, and gives each chunk's results in order.

    Raises EOFError or OSError where a helper has failed, for whatever reason.
    """
    with ExitStack() as stopping:
        with _ctrl_c_held_back():
            pipes = [stopping.enter_context(_helper(make_work)) for _ in shares]
        for pipe, share in zip(pipes, shares, strict=True):
            pipe.send(share)  # As an argument, it would block for ever on a helper that died before reading it.
        yield (pipe.recv() for pipe, share in zip(pipes, shares, strict=True) for _ in share)


@contextmanager
def _helper(make_work: _MakeWork) -> Iterator[Connection]:
    context: Any = get_context("fork" if _is_only_thread() else "spawn")
    ours, theirs = Pipe()
    with ours:
        with theirs:
            process = context.Process(target=_help, args=(make_work, theirs), daemon=True)
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _is_only_thread() -> bool:
    """Whether a fork, which is quicker, can copy no lock that another thread holds.

    Linux is asked, since Python knows nothing of a library's own threads. No other code runs between this and the fork.
    """
    with suppress(OSError):
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    return False


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A helper inherits this, so that a press while it is starting gives no traceback."""
    with ExitStack() as restoring:
        if sys.platform != "win32":
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            restoring.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield


def _help(make_work: _MakeWork, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for all.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(200_000)
    with suppress(Exception):  # The parent does the work again, and reports what goes wrong.
        share, work = pipe.recv(), make_work()
        # Nothing is sent until all is done, since the parent is busy with its own share and a pipe holds little.
        for results in [pickle.dumps(list(map(work, chunk))) for chunk in share]:
            pipe.send_bytes(results)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
