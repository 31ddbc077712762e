"""The error of a request that is turned away."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING, Self

from deckcheck.support.errors import DeckcheckError
from deckcheck.support.language import ENGLISH, Language

if TYPE_CHECKING:
    from deckcheck.support import documents


class Refusal(DeckcheckError):
    def __init__(self, status: int, kind: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.headers, self._kind = status, headers, kind

    @classmethod
    def for_now(cls, message: str, seconds: float) -> Self:
        """A refusal that says after how many seconds the same request may succeed."""
        return cls(429, "limit", message, {"Retry-After": str(ceil(seconds))})

    def to_dict(self, language: Language = ENGLISH) -> "documents.Error":
        return {**super().to_dict(language), "kind": self._kind}
