"""The checks that every downloaded JSON document passes."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from deckcheck.support.errors import SourceError
from deckcheck.support.validation import describe

T = TypeVar("T")


def check_opening(opening: bytes) -> None:
    opening = opening.removeprefix(b"\xef\xbb\xbf").lstrip()
    if not opening:
        raise SourceError("the reply is empty")
    if opening.startswith(b"<"):
        raise SourceError("the reply is an HTML page, not data")


def parse_feed(shape: TypeAdapter[T], body: bytes) -> T:
    check_opening(body[:1000])
    try:
        return shape.validate_json(body.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        cut_off = "EOF while parsing" in error.errors()[0]["msg"]
        cause = "the reply is cut off" if cut_off else f"the reply is malformed: {describe(error).rstrip('.')}"
        raise SourceError(cause) from error


def check_size(count: int, before: int, what: str) -> None:
    if count == 0:
        raise SourceError(f"it is empty: there are no {what}")
    if count * 2 < before:
        raise SourceError(f"it has lost more than half of its {what}: {count:,}, down from {before:,}")
