"""How often one client may ask."""

import ipaddress
import time
from collections.abc import Callable

from starlette.types import Scope

from deckcheck.support.messages import say_count
from deckcheck.web.refusal import Refusal
from deckcheck.web.settings import ip_address

_MOST_REMEMBERED = 10_000


def client_of(scope: Scope) -> str:
    """The client's address. An IPv6 network counts as one client, since a household holds all of its addresses."""
    host = str((scope.get("client") or ("",))[0])
    address = ip_address(host) if ":" in host else None
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or address.exploded[:19])
    return host


class RateLimit:
    """Limits each client's rate. A request books the next free moment, and is refused if that is too far ahead."""

    def __init__(self, a_second: int, burst_seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._a_second, self._burst_seconds, self._clock = a_second, burst_seconds, clock
        self._booked_until: dict[str, float] = {}

    def count(self, client: str) -> None:
        now = self._clock()
        if (wait := self._booked_until.get(client, now) - now - self._burst_seconds) >= 0:
            message = say_count(
                "That is over the limit of %(count)s request a second. Try again in a moment.",
                "That is over the limit of %(count)s requests a second. Try again in a moment.",
                self._a_second,
            )
            raise Refusal.for_now(message, max(wait, 1))
        self.book(client, 1)

    def book(self, client: str, requests: int) -> None:
        now = self._clock()
        self._booked_until[client] = max(self._booked_until.pop(client, now), now) + requests / self._a_second
        if len(self._booked_until) > _MOST_REMEMBERED:
            del self._booked_until[next(iter(self._booked_until))]
