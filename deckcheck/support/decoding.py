"""Turns the bytes that Notepad, Excel or a Mac saved into text."""

import codecs
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from deckcheck.support.errors import InputError, os_cause
from deckcheck.support.files import MIB, read_at_most
from deckcheck.support.messages import say

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
# chardet knows two of the code pages by the name of a near relative.
_CODE_PAGES = {page: page for page in ("cp1252", "mac-roman", "cp932", "gb18030", "cp949", "cp850")}
_CODE_PAGES |= {"cp950": "big5hkscs", "euc-jp": "euc_jis_2004"}
# Far more files are in Windows' Western page than in any other, and a dash or two tells chardet little.
_WESTERN_HEAD_START = 0.01
_CELLS_AS_LINES = bytes.maketrans(b',;\t"<>', b"\n" * 6)
_BINARY = say("The file holds binary data, not text.")
_SETTINGS_LIMIT = 8 * MIB
LINE_END = "\r\r\n|\r\n|[\r\n\x85\u2028\u2029]"


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """`text`, saved the way the original was."""
        return self.mark + text.encode(self.encoding)


def decode(data: bytes, score: Callable[[str], int] = lambda text: 0) -> Decoded:
    """The text of a file. Of the legacy code pages, the one with the best `score` is taken, and then the likeliest."""
    if data.isascii() and b"\0" not in data:
        return Decoded(data.decode("ascii"), "utf-8")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _decode_as(data[len(mark) :], encoding, mark)
    if b"\0" in data:
        likelihood = _likelihoods(data, _WIDE)
        if not likelihood:
            raise InputError(_BINARY)
        return _decode_as(data, max(likelihood, key=likelihood.__getitem__))
    if (text := _attempt(data, "utf-8")) is not None:
        return Decoded(text, "utf-8")
    # Lines and cells of plain ASCII say nothing of the code page, and would drown the few that do.
    telling = b"\n".join(part for part in data.translate(_CELLS_AS_LINES).splitlines() if not part.isascii())
    likelihood = _likelihoods(telling, _CODE_PAGES.values())
    likelihood["cp1252"] = likelihood.get("cp1252", 0) + _WESTERN_HEAD_START
    readings = (Decoded(text, page) for page in _CODE_PAGES if (text := _attempt(data, page)) is not None)
    return max(readings, key=lambda reading: (score(reading.text), likelihood.get(_CODE_PAGES[reading.encoding], 0)))


def with_newlines(text: str) -> str:
    if "\r\r" in text or "\x85" in text or "\u2028" in text or "\u2029" in text:
        return re.sub(LINE_END, "\n", text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_settings_text(path: str) -> str:
    """The text of a format, list or configuration file."""
    try:
        data = read_at_most(path, _SETTINGS_LIMIT)
    except (OSError, ValueError) as error:
        raise InputError(say("Cannot read the file: %(cause)s.", cause=os_cause(error))) from error
    return settings_text(data)


def settings_text(data: bytes) -> str:
    if len(data) > _SETTINGS_LIMIT:
        raise InputError(say("The file is over the limit of 8 MiB."))
    return with_newlines(decode(data).text)


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _likelihoods(data: bytes, encodings: Iterable[str]) -> dict[str, float]:
    """chardet's confidence in each of these encodings that it does not rule out."""
    import chardet

    guesses = chardet.detect_all(
        data, ignore_threshold=True, compat_names=False, include_encodings=encodings, no_match_encoding=None
    )
    return {guess["encoding"]: guess["confidence"] for guess in guesses if guess["encoding"]}


def _decode_as(data: bytes, encoding: str, mark: bytes = b"") -> Decoded:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if not mark:
            raise InputError(_BINARY) from error
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            say("The file is marked as %(encoding)s, but is damaged here.", encoding=encoding.upper()), line
        ) from error
    if "\0" in text:
        raise InputError(_BINARY)
    return Decoded(text, encoding, mark)
