"""How a server is set up, and its limits."""

import ipaddress
import secrets
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from deckcheck.support.errors import InputError
from deckcheck.support.files import MIB

DEFAULT_PORT = 8642
PUBLIC_RATE, PRIVATE_RATE = 50, 1000


@dataclass(frozen=True, kw_only=True)
class Limits:
    body: int = 20 * MIB
    bodies_at_once: int = 100 * MIB
    body_seconds: float = 30
    json_values: int = 20_000
    quick_body: int = 8 << 10
    """A larger deck is read in a helper process, where it can be stopped."""
    work_seconds: float = 20
    burst_seconds: float = 10
    """A client may make that many seconds' worth of requests at once."""
    request_seconds: float = 0.01
    """Work in the server's own process counts as one more request for each time that it takes this long."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    url: str | None = None
    """The address at which the public reaches the server."""
    decks: str | None = None
    events: tuple[str, ...] = ()
    format: str | None = None
    banlist: str | None = None
    """These two make the rules that the app starts with."""
    rate: int | None = None
    """Requests a second, for each client."""
    home: str | None = None
    offline: bool = False
    language: str = "en"
    """That of the pages, for a browser that asks for none that we have."""
    limits: Limits = Limits()
    key: str = field(default_factory=lambda: secrets.token_urlsafe(24), repr=False)

    def __post_init__(self) -> None:
        try:
            address = self.public_address
            is_usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            is_usable = False
        if not is_usable or address.query or address.fragment or address.username or " " in address.netloc:
            raise InputError("Give --url as the address that people will open, such as https://decks.example.org.")

    @property
    def public_address(self) -> SplitResult:
        """The parts of `url`, with its host as a browser sends it."""
        address = urlsplit(self.url or "http://localhost")
        return address._replace(netloc=address.netloc.lower().encode("idna").decode())

    @property
    def listens_widely(self) -> bool:
        return not is_loopback(self.host)

    @property
    def requests_a_second(self) -> int:
        return self.rate or (PUBLIC_RATE if self.url or self.listens_widely else PRIVATE_RATE)


def is_loopback(host: str) -> bool:
    address = ip_address(host)
    return address.is_loopback if address else host == "localhost"


def ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
