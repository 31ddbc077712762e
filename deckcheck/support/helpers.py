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
from multiprocessing.connection import Connection, wait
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
            helpers = [stopping.enter_context(_helper(make_work)) for _ in shares]
        # A share is sent only to a helper that has asked for it. Writing to one that died as it started would block.
        for (pipe, ending), share in zip(helpers, shares, strict=True):
            if pipe not in wait([pipe, ending]):
                raise EOFError
            pipe.recv()
            pipe.send(share)
        yield (pipe.recv() for (pipe, _), share in zip(helpers, shares, strict=True) for _ in share)


@contextmanager
def _helper(make_work: _MakeWork) -> Iterator[tuple[Connection, int]]:
    """Gives the pipe to a new helper, and the handle that becomes ready when it ends."""
    context: Any = get_context("fork" if _is_only_thread() else "spawn")
    ours, theirs = Pipe()
    with ours:
        with theirs:
            process = context.Process(target=_help, args=(make_work, theirs), daemon=True)
            process.start()
        try:
            yield ours, process.sentinel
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
        pipe.send("ready")
        share, work = pipe.recv(), make_work()
        # Nothing is sent until all is done, since the parent is busy with its own share and a pipe holds little.
        for results in [pickle.dumps(list(map(work, chunk))) for chunk in share]:
            pipe.send_bytes(results)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
