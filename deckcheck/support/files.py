"""Reading with a size limit, and writing whole or not at all."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from deckcheck.support.errors import InputError, os_cause
from deckcheck.support.messages import say

MIB = 1 << 20
PARTIAL_SUFFIX = ".partial"
_CHUNK = 1 << 15
_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_LARGE_FOLDER = 500
_large_folders: set[Path] = set()
"""They are swept once, or writing thousands of files into one would take time with the square of their number."""


def read_at_most(path: str | Path, limit: int) -> bytes:
    """A file's bytes, stopping soon after `limit`. Bypasses `open`, which costs more than parsing a deck."""
    descriptor = os.open(path, _READ_FLAGS)
    try:
        data = b""
        while len(data) <= limit and (chunk := os.read(descriptor, max(_CHUNK, len(data)))):
            data += chunk
        return data
    finally:
        os.close(descriptor)


def file_stamp(path: str | Path) -> str | None:
    """Changes whenever the file does. None if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return f"{status.st_size:x}-{status.st_mtime_ns:x}-{status.st_ino:x}"


def is_scratch_name(name: str) -> bool:
    """Whether it is that of a file that `replacing` has begun."""
    return name.endswith(PARTIAL_SUFFIX) and re.fullmatch(r"\.[0-9a-f]{12}\.\w+", name) is not None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path beside `path`, and moves it into place if the block succeeds."""
    target = Path(os.path.realpath(path))
    scratch = target.with_name(f".{os.urandom(6).hex()}{PARTIAL_SUFFIX}")
    remove_abandoned_scratch(target.parent)
    try:
        with scratch.open("wb") as held:
            _try_lock(held)
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            with suppress(FileNotFoundError):
                scratch.chmod(stat.S_IMODE(target.stat().st_mode))
            if sys.platform == "win32":  # It cannot move an open file.
                held.close()
            os.replace(scratch, target)
    finally:
        with suppress(OSError):
            scratch.unlink()


def remove_abandoned_scratch(folder: Path) -> None:
    """Removes what killed writers left. A live one holds a lock on its file, and Windows deletes no open file."""
    with suppress(OSError):
        names = [] if folder in _large_folders else os.listdir(folder)
        if len(names) > _LARGE_FOLDER:
            _large_folders.add(folder)
        for name in filter(is_scratch_name, names):
            with suppress(OSError):
                with open(folder / name, "rb") as file:
                    is_abandoned = _try_lock(file)
                if is_abandoned:
                    os.unlink(folder / name)


def _try_lock(file: IO[bytes]) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            return False
    return True


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def write_user_file(path: Path, data: bytes, *, overwrite: bool) -> None:
    try:
        if path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
            return
        if not overwrite and os.path.lexists(path):
            raise InputError(say("The file exists. Pass --force to replace it."), path=str(path))
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(say("The file is read-only."), path=str(path))
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise InputError(say("Cannot write the file: %(cause)s.", cause=os_cause(error)), path=str(path)) from error
