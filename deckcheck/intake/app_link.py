"""The address of a deck in the app's builder. It holds the deck's text, deflated and in URL-safe base64."""

import base64
import codecs
import re
import zlib
from collections.abc import Sequence

from deckcheck.intake.incoming import Found, IncomingFile, ReadText, numbered
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

_LINK = rb"(?:\xef\xbb\xbf)?\s*<?https?://[^\s#]{1,500}/build[^\s#]{0,200}#d=([\w-]*)(?:&[^\s>]*)?>?\s*"
_MOST_BYTES = 64 << 10


def is_app_link(file: IncomingFile) -> bool:
    return len(file.data) <= _MOST_BYTES and re.fullmatch(_LINK, _narrow(file.data)) is not None


def read(file: IncomingFile, read_text: ReadText) -> Sequence[Found]:
    packed, inflater = re.findall(_LINK, _narrow(file.data))[0], zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed + b"=="), _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        text = ""
    if not (text and inflater.eof) or re.fullmatch(_LINK, text.encode()):
        raise DeckError(say("The share link is damaged or cut off."), 1)
    return numbered(file.origin, read_text(text, file))


def _narrow(data: bytes) -> bytes:
    """PowerShell saves a link in UTF-16."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16", "replace").encode() if is_wide else data
