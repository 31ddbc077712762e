"""Lets one process or thread at a time read, change and write a user's file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def editing_lock(path: str) -> Iterator[None]:
    """Leaves no file beside the user's. The file itself cannot hold the lock, since saving replaces it."""
    with ExitStack() as held:
        if not _lock_folder(path, held):
            from tempfile import gettempdir

            from filelock import FileLock

            with suppress(OSError):  # Saving still notices a file that has changed.
                held.enter_context(FileLock(os.path.join(gettempdir(), "deckcheck-editing.lock")))
        yield


def _lock_folder(path: str, held: ExitStack) -> bool:
    """False on Windows and on the network file systems that cannot lock a folder."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError, ValueError):
            folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
            held.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_EX)
            return True
    return False
