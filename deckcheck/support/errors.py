"""The errors that deckcheck raises on purpose. The command line prints them without a traceback."""


class DeckcheckError(Exception):
    """The job could not be done. The message says why."""


class InputError(DeckcheckError):
    """A file that the user gave cannot be used."""

    def __init__(self, cause: str, line: int | None = None, path: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.path = path

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.cause}" if place else self.cause


class DeckError(InputError):
    """A file cannot be read as a deck."""


class FormatError(InputError):
    """A format, ban list or date cannot be used."""


class FileChanged(InputError):
    """Saving would replace what somebody else has written."""


class EditRefused(DeckcheckError):
    """An edit would break a rule."""


class SourceError(DeckcheckError):
    """A download failed or was refused."""


def os_cause(error: OSError) -> str:
    return error.strerror or str(error)
