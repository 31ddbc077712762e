"""Card images. The site asks that each be fetched once and kept, so they stay in the data folder."""

import io
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import NamedTuple

from PIL import Image

from deckcheck.sources.network import Client, Missing, Progress
from deckcheck.store.home import Home
from deckcheck.support.days import days_between, parse_day, today
from deckcheck.support.errors import InputError, SourceError, os_cause
from deckcheck.support.files import MIB, write_atomically

ART_URL = "https://images.ygoprodeck.com/images/cards_small/{}.jpg"
SECONDS_BETWEEN = 0.1
"""The site allows 20 requests a second."""
MOST_PER_RUN = 200
_ASK_AGAIN_AFTER_DAYS = 30
_MOST_FAILURES = 3
_MOST_PIXELS = 4_000_000


class Artwork(NamedTuple):
    images: dict[int, Image.Image]
    fetched: int = 0
    trouble: str | None = None


def artwork(passcodes: Iterable[int], home: Home, is_offline: bool, progress: Progress | None) -> Artwork:
    images, wanted = {}, []
    for passcode in dict.fromkeys(passcodes):
        if image := _kept(passcode, home):
            images[passcode] = image
        elif not _is_known_missing(passcode, home):
            wanted.append(passcode)
    if not wanted or is_offline:
        return Artwork(images, 0, "deckcheck is offline" if wanted else None)
    had, troubles = len(images), list[str]()
    try:
        home.create()
        home.art.mkdir(exist_ok=True)
        with closing(Client()) as client:
            for number, passcode in enumerate(wanted[:MOST_PER_RUN]):
                time.sleep(SECONDS_BETWEEN * bool(number))
                try:
                    images |= _fetch(passcode, client, home)
                except SourceError as error:
                    troubles.append(str(error))
                if len(troubles) >= _MOST_FAILURES:  # A server that keeps refusing is left in peace.
                    break
                if progress:
                    progress(number + 1, len(wanted))
    except OSError as error:
        troubles.append(f"the data folder cannot be written: {os_cause(error)}")
    return Artwork(images, len(images) - had, troubles[-1] if troubles else None)


def _fetch(passcode: int, client: Client, home: Home) -> dict[int, Image.Image]:
    body = io.BytesIO()
    try:
        client.download(ART_URL.format(passcode), body, {}, 2 * MIB, 20, retry=False)
    except Missing:
        write_atomically(home.art / f"{passcode}.missing", today().encode())
        return {}
    if (image := _decoded(body.getvalue())) is None:
        return {}
    write_atomically(home.art / f"{passcode}.jpg", body.getvalue())
    return {passcode: image}


def _kept(passcode: int, home: Home) -> Image.Image | None:
    with suppress(OSError):
        return _decoded((home.art / f"{passcode}.jpg").read_bytes())
    return None


def _is_known_missing(passcode: int, home: Home) -> bool:
    with suppress(OSError, ValueError, InputError):
        asked = parse_day((home.art / f"{passcode}.missing").read_text(encoding="ascii"))
        return days_between(asked, today()) < _ASK_AGAIN_AFTER_DAYS
    return False


def _decoded(data: bytes) -> Image.Image | None:
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG"))
        return image.convert("RGB") if image.width * image.height <= _MOST_PIXELS else None
    return None
