"""Web addresses that hold a deck: those of MDPro3 and YGOMobile, and any that carries the body of a ydke link."""

import base64
import re
import struct
from urllib.parse import parse_qs, unquote, urlsplit

from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

_ADDRESS = r"(?i)\b(?:https?|ygo)://[^\s<>\"]+"
_COUNT_BITS = (8, 4, 4)
"""How many different cards the Main, Extra and Side Decks have."""
_COPIES_BITS, _PASSCODE_BITS = 2, 27


def has_deck_address(text: str) -> bool:
    addresses = (found[0] for found in re.finditer(_ADDRESS, text))
    return any("ygotype=deck" in address or _ydke_body(address) for address in addresses)


def with_ydke_links(text: str) -> str:
    """Each address that holds a deck is replaced by the ydke:// link that says the same."""

    def as_ydke(found: re.Match[str]) -> str:
        if "ygotype=deck" in found[0]:
            return _from_ourygo(found[0].rstrip(").,"), text.count("\n", 0, found.start()) + 1)
        body = _ydke_body(found[0])
        return f"ydke://{body}" if body else found[0]

    return re.sub(_ADDRESS, as_ydke, text)


def ydke_link(sections: list[list[int]]) -> str:
    parts = (struct.pack(f"<{len(codes)}I", *codes) for codes in sections)
    return "ydke://" + "".join(f"{base64.b64encode(part).decode()}!" for part in parts)


def from_base64(code: str) -> bytes:
    """Decodes either alphabet, with or without padding. Raises ValueError."""
    code = code.rstrip("=").replace("-", "+").replace("_", "/")
    return base64.b64decode(code + "=" * (-len(code) % 4), validate=True)


def _ydke_body(address: str) -> str | None:
    plain = unquote(address)
    if plain.count("!") < 3:
        return None
    # Base64 holds slashes too, so a body starts after the last mark that cannot be part of it.
    start = re.split(r"(?i)ydke://|[#?]|=(?![=!])", plain[: plain.index("!") + 1])[-1]
    body = re.match(r"(?:[A-Za-z0-9+/_-]*+={0,2}!){3}", start + plain[plain.index("!") + 1 :])
    return body[0] if body and len(body[0]) > 8 else None


def _from_ourygo(address: str, line: int) -> str:
    try:
        query = parse_qs(urlsplit(address).query)
        sections = _unpack(query["d"][0])
    except (ValueError, KeyError) as error:
        raise DeckError(say("The share link is damaged or cut off."), line) from error
    name = " ".join(query.get("name", [""])[0].replace("://", " ").replace("%", " ").split())
    return ydke_link(sections) + name


def _unpack(code: str) -> list[list[int]]:
    bits = "".join(f"{byte:08b}" for byte in from_base64(code.replace(" ", "+")))
    position = 0

    def take(width: int) -> int:
        nonlocal position
        position += width
        if position > len(bits):
            raise ValueError("cut off")
        return int(bits[position - width : position], 2)

    sections: list[list[int]] = []
    for different in [take(width) for width in _COUNT_BITS]:
        entries = [(take(_COPIES_BITS), take(_PASSCODE_BITS)) for _ in range(different)]
        # Two bits cannot say 4, so a count of 0 has lost its cards.
        if not all(copies for copies, _ in entries):
            raise ValueError("no copies")
        sections.append([passcode for copies, passcode in entries for _ in range(copies)])
    if "1" in bits[position:]:
        raise ValueError("cards past the counts")
    return sections
