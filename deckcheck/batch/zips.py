"""Reads a zip of entries in place. Nothing is unpacked to disk."""

import os
import struct
import zipfile
import zlib
from contextlib import suppress

from deckcheck.decks.deck import MOST_BYTES
from deckcheck.support.errors import DeckError, os_cause
from deckcheck.support.files import MIB

MOST_FILES = 20_000
MOST_UNPACKED = 200 * MIB
_TOO_MANY = f"The archive is over the limit of {MOST_FILES:,} files."
_LARGEST_DIRECTORY = MOST_FILES * 400
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, struct.error)


class ZipReader:
    def __init__(self, path: str) -> None:
        try:
            _refuse_huge_directory(path)
            self._archive = zipfile.ZipFile(path)
        except OSError as error:
            raise DeckError(f"Cannot read the file: {os_cause(error)}.") from error
        except _DAMAGE as error:
            raise DeckError("This is not a whole zip archive. The download may have failed.") from error
        self._files = [info for info in self._archive.infolist() if not info.filename.endswith("/")]

    def members(self) -> list[tuple[str, int]]:
        """Each file's name, with the place by which `read` knows it."""
        if len(self._files) > MOST_FILES:
            raise DeckError(_TOO_MANY)
        if sum(info.file_size for info in self._files) > MOST_UNPACKED:
            raise DeckError("The archive is over the limit of 200 MiB unpacked.")
        return sorted((_name(info), place) for place, info in enumerate(self._files))

    def read(self, place: int) -> bytes:
        if place >= len(self._files):
            raise DeckError("The archive changed while it was being read.")
        return _read(self._archive, self._files[place])

    def close(self) -> None:
        self._archive.close()


def _refuse_huge_directory(path: str) -> None:
    """zipfile reads the whole directory before it can be counted, so look at its stated size first."""
    with open(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - 66_000))
        tail = file.read()
    end = tail.rfind(b"PK\5\6")
    # 0xFFFFFFFF means that the size is stated elsewhere, which some tools do even for small archives.
    if end >= 0 and _LARGEST_DIRECTORY < struct.unpack_from("<I", tail, end + 12)[0] < 0xFFFFFFFF:
        raise DeckError(_TOO_MANY)


def _name(info: zipfile.ZipInfo) -> str:
    name = info.filename.replace("\\", "/")
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # A Mac writes UTF-8 without saying so.
            return name.encode("cp437").decode()
    return name


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.filename.lower().endswith(".zip"):
        raise DeckError("This is an archive inside an archive. Unpack it and check it by itself.")
    if info.flag_bits & _ENCRYPTED:
        raise DeckError("This file is protected by a password.")
    # zipfile bounds the memory that it uses for these two methods only.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DeckError("This file is not compressed with Deflate. Make the zip with default settings.")
    try:
        with archive.open(info) as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, *_DAMAGE) as error:
        raise DeckError("This file is damaged inside the archive.") from error
