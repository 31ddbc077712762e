"""The errors that deckcheck raises on purpose. The command line prints them without a traceback."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.origin import Origin
from deckcheck.support.wording import labelled

if TYPE_CHECKING:
    from deckcheck.support import documents

DeskReason = Literal["unknown-key", "forbidden", "closed", "not-found", "taken", "stale", "not-legal", "not-stored"]


class DeckcheckError(Exception):
    """The job could not be done. The message says why."""

    kind: ClassVar[str] = "failed"

    def to_dict(self, language: Language = ENGLISH) -> "documents.Error":
        return {"kind": self.kind, "message": language(self), "path": None, "line": None}


class InputError(DeckcheckError):
    """A file or a value that the user gave cannot be used."""

    kind = "input"

    def __init__(self, cause: str, line: int | None = None, path: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.path = path

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return labelled(place, self.cause) if place else self.cause

    def to_dict(self, language: Language = ENGLISH) -> "documents.Error":
        return {
            "kind": self.kind,
            "message": language(self.cause),
            "path": self.path or None,
            "line": self.line or None,
        }


class DeckError(InputError):
    """A file cannot be read as a deck."""

    kind = "deck"
    details: Mapping[str, str] = {}
    """Whose deck it is, as in a Deck, if that much could be read."""
    origin = Origin()
    """Where it came from, once it stands for a deck among others."""
    line_offset = 0
    wants_list = False
    """Whether what was sent is no list at all, so that the player must be asked for one."""

    def asking_for_list(self) -> Self:
        self.wants_list = True
        return self

    def of_player(self, details: Mapping[str, str]) -> Self:
        self.details = details
        return self


class NotADeck(DeckError):
    """A file is plainly something else, and not a broken deck."""


class NotAnEntry(NotADeck):
    """A file is no deck, and nobody hands such a file in for one: a README, say, or an earlier report."""


class FormatError(InputError):
    """A format, ban list or date cannot be used."""

    kind = "format"


class FileChanged(InputError):
    """Saving would replace what somebody else has written."""

    kind = "file-changed"


class EditRefused(DeckcheckError):
    """An edit would break a rule."""

    kind = "refused"

    def __init__(self, reason: str, path: str | None = None) -> None:
        super().__init__(reason)
        self.path = path

    def to_dict(self, language: Language = ENGLISH) -> "documents.Error":
        return {**super().to_dict(language), "path": self.path}


class DeskRefusal(DeckcheckError):
    """An event's desk will not do it, or could not store it. Nothing was changed."""

    def __init__(self, reason: DeskReason, message: str) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason, *self.args)

    def to_dict(self, language: Language = ENGLISH) -> "documents.Error":
        return {**super().to_dict(language), "kind": self.reason}


class SourceError(DeckcheckError):
    """A download failed or was refused."""

    kind = "source"


def os_cause(error: OSError | ValueError) -> str:
    """The system's reason for a failed file operation. A path with a NUL in it gives a ValueError."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
