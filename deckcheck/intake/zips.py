"""Reads a zip of entries in place. Nothing is unpacked to disk."""

import io
import os
import struct
import zipfile
import zlib
from contextlib import closing, suppress

from deckcheck.decks.deck import MOST_BYTES_OF_ENTRIES
from deckcheck.support.errors import DeckError, os_cause
from deckcheck.support.files import MIB
from deckcheck.support.messages import Figure, say

MOST_FILES = 20_000
MOST_UNPACKED = 200 * MIB
_TOO_MANY = say("The archive is over the limit of %(limit)s files.", limit=Figure(f"{MOST_FILES:,}"))
_LARGEST_DIRECTORY = MOST_FILES * 400
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, struct.error)


class ZipReader:
    def __init__(self, path_or_content: str | bytes) -> None:
        try:
            _refuse_huge_directory(path_or_content)
            file = path_or_content if isinstance(path_or_content, str) else io.BytesIO(path_or_content)
            self._archive = zipfile.ZipFile(file)
        except OSError as error:
            raise DeckError(say("Cannot read the file: %(cause)s.", cause=os_cause(error))) from error
        except _DAMAGE as error:
            raise DeckError(say("This is not a whole zip archive. The download may have failed.")) from error
        self._files = [info for info in self._archive.infolist() if not info.filename.endswith("/")]

    def members(self) -> list[tuple[str, int]]:
        """Each file's name, with the place by which `read` knows it."""
        if len(self._files) > MOST_FILES:
            raise DeckError(_TOO_MANY)
        # A file past its own limit is never unpacked, so it costs only its own entry.
        if sum(info.file_size for info in self._files if info.file_size <= MOST_BYTES_OF_ENTRIES) > MOST_UNPACKED:
            raise DeckError(say("The archive is over the limit of 200 MiB unpacked."))
        return _told_apart(sorted((_name(info), place) for place, info in enumerate(self._files)))

    def read(self, place: int) -> bytes:
        if place >= len(self._files):
            raise DeckError(say("The archive changed while it was being read."))
        return _read(self._archive, self._files[place])

    def close(self) -> None:
        self._archive.close()


def read_member(path: str, name: str) -> bytes:
    try:
        with closing(ZipReader(path)) as archive:
            place = dict(archive.members()).get(name.replace("\\", "/"))
            if place is None:
                raise DeckError(say("The archive has no such file."))
            return archive.read(place)
    except DeckError as error:
        raise DeckError(error.cause, path=f"{path}/{name}") from error


def _told_apart(members: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """A second a.ydk becomes "a (2).ydk"."""
    taken, numbers, renamed = {name for name, _ in members}, dict[str, int](), []
    for name, place in members:
        stem, ending = os.path.splitext(name)
        own = name
        while name in numbers and own in taken:
            numbers[name] += 1
            own = f"{stem} ({numbers[name]}){ending}"
        numbers.setdefault(name, 1)
        taken.add(own)
        renamed.append((own, place))
    return renamed


def _refuse_huge_directory(archive: str | bytes) -> None:
    """zipfile reads the whole directory before it can be counted, so look at its stated size first."""
    with open(archive, "rb") if isinstance(archive, str) else io.BytesIO(archive) as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 66_000))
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
        raise DeckError(say("This is an archive inside an archive. Unpack it and check it by itself."))
    if info.flag_bits & _ENCRYPTED:
        raise DeckError(say("This file is protected by a password."))
    if info.file_size > MOST_BYTES_OF_ENTRIES:
        raise DeckError(say("The file is over the limit of 1 MiB, or 20 MiB for a PDF, a workbook or a sign-up sheet."))
    # zipfile bounds the memory that it uses for these two methods only.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DeckError(say("This file is not compressed with Deflate. Make the zip with default settings."))
    try:
        with archive.open(info) as file:
            return file.read(MOST_BYTES_OF_ENTRIES + 1)
    except (OSError, *_DAMAGE) as error:
        raise DeckError(say("This file is damaged inside the archive.")) from error
