"""Reading with a size limit, and writing whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deckcheck.support.errors import InputError, os_cause

MIB = 1 << 20
PARTIAL_SUFFIX = ".partial"
_CHUNK = 1 << 15
_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)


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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path beside `path`, and moves it into place if the block succeeds."""
    target = Path(os.path.realpath(path))
    scratch = target.with_name(f".{os.urandom(6).hex()}{PARTIAL_SUFFIX}")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(FileNotFoundError):
            scratch.chmod(stat.S_IMODE(target.stat().st_mode))
        os.replace(scratch, target)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def write_user_file(path: Path, data: bytes, *, overwrite: bool) -> None:
    try:
        if path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
            return
        if not overwrite and os.path.lexists(path):
            raise InputError("The file exists. Pass --force to replace it.", path=str(path))
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError("The file is read-only.", path=str(path))
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot write the file: {os_cause(error)}.", path=str(path)) from error
