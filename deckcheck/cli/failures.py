"""How a command's failure reaches standard error, as text or as JSON, and the exit status that goes with it."""

import io
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

import typer

from deckcheck.cli.common_options import language_of
from deckcheck.cli.crash import CRASHED, crash_message, report_crash
from deckcheck.cli.terminal import complain_of
from deckcheck.reports.json_text import dumps
from deckcheck.support.errors import DeckcheckError, EditRefused
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import plural, printable

if TYPE_CHECKING:
    from deckcheck.support import documents


def wants_json_errors(arguments: Sequence[str]) -> bool:
    """Looks at the raw arguments, so that a mistake in another option is reported as JSON too."""
    options = list(takewhile(lambda argument: argument != "--", arguments))
    return "--error-format=json" in options or ("--error-format", "json") in pairwise(options)


@contextmanager
def reporting_failures(context: typer.Context, *, as_json: bool) -> Iterator[None]:
    """Writes a failure to standard error, and ends the command with its status."""
    try:
        with _as_json(context) if as_json else _as_text(context):
            yield
    except (typer.Exit, typer.Abort, typer.TyperException):
        raise
    except Exception as error:
        # Typer would turn some of these, such as an EOFError, into status 1.
        report_crash(error)
        raise typer.Exit(CRASHED) from error


def fail_for(messages: Collection[str]) -> None:
    """Ends a job on many decks, if some of them failed, with each one's message."""
    if messages:
        error = DeckcheckError(f"{plural(len(messages), 'deck')} could not be done.")
        for message in messages:
            error.add_note(message)
        raise error


@contextmanager
def _as_text(context: typer.Context) -> Iterator[None]:
    try:
        yield
    except DeckcheckError as error:
        complain_of(error, _language(context))
        raise typer.Exit(_status(error)) from error
    except typer.TyperException as error:
        # A shell glob can pass an entrant's file name as an option.
        message = error.format_message()
        if (harmless := "\n".join(map(printable, message.split("\n")))) != message:
            context.fail(harmless)
        raise


@contextmanager
def _as_json(context: typer.Context) -> Iterator[None]:
    """Holds other messages back. After a failure they are its `details`, so standard error is one document."""
    said = io.StringIO()
    try:
        with redirect_stderr(said):
            yield
    except (typer.Exit, typer.Abort):
        raise
    except Exception as error:
        language = _language(context)
        details = [*said.getvalue().splitlines(), *map(language, getattr(error, "__notes__", ()))]
        said = io.StringIO(dumps({"error": {**_fields(error, language), "details": details}}, indent=None))
        raise typer.Exit(_status(error)) from error
    finally:
        sys.stderr.write(said.getvalue())


def _language(context: typer.Context) -> Language:
    """English if the language is what failed."""
    with suppress(DeckcheckError):
        return language_of(context)
    return ENGLISH


def _fields(error: Exception, language: Language) -> "documents.Error":
    if isinstance(error, DeckcheckError):
        return error.to_dict(language)
    if isinstance(error, typer.TyperException):
        return {"kind": "usage", "message": error.format_message(), "path": None, "line": None}
    return {"kind": "internal", "message": crash_message(error), "path": None, "line": None}


def _status(error: Exception) -> int:
    return 1 if isinstance(error, EditRefused) else 2
