"""Standard output and error. Everything that the commands print goes through here."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import NamedTuple, Protocol
from unicodedata import east_asian_width

from deckcheck.cli.streams import is_terminal
from deckcheck.reports.json_text import dumps
from deckcheck.rules.finding import Finding
from deckcheck.support.errors import DeckcheckError, EditRefused
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import as_utf8, printable


class Result(Protocol):
    def to_dict(self, language: Language) -> Mapping[str, object]: ...


def is_interactive() -> bool:
    """Whether somebody can see a question and answer it."""
    return sys.stdin.isatty() and is_terminal(sys.stdout)


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR", "0") not in ("", "0"):
        return True
    # The classic Windows console prints escape codes as they are.
    understands = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return sys.stdout.isatty() and understands and os.environ.get("TERM") != "dumb"


def write(text: str | bytes, *, is_file: bool = False) -> None:
    """With `is_file`, redirected output is UTF-8 whatever the console can show."""
    if isinstance(text, bytes):
        sys.stdout.buffer.write(text)
    elif is_file and not sys.stdout.isatty():
        sys.stdout.buffer.write(as_utf8(text))
    else:
        sys.stdout.write(as_utf8(text).decode())
    sys.stdout.flush()


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def complain_of(error: DeckcheckError, language: Language = ENGLISH) -> None:
    for note in getattr(error, "__notes__", ()):
        complain(language(note))
    if isinstance(error, EditRefused):
        complain(f"refused: {language(sentences(error, say('Nothing was changed.')))}")
    else:
        complain(f"error: {language(error)}")


class Voice(NamedTuple):
    """Prints a command's results in a language."""

    language: Language = ENGLISH

    def answer(self, as_json: bool, result: Result, lines: Iterable[str], warnings: Iterable[Finding] = ()) -> None:
        """A command's result, as JSON or as text."""
        if as_json:
            write(dumps(result.to_dict(self.language)))
        else:
            self.tell(lines)
            self.warn(warnings)

    def tell(self, lines: Iterable[str]) -> None:
        write("".join(f"{printable(self.language(line))}\n" for line in lines))

    def warn(self, warnings: Iterable[Finding]) -> None:
        for warning in warnings:
            complain(f"warning[{warning.rule}] {warning.message_in(self.language)}")

    def caution(self, caveats: Iterable[str]) -> None:
        for caveat in caveats:
            complain(f"warning: {self.language(caveat)}")


def width_of(text: str) -> int:
    """In columns, of which a Japanese character takes two."""
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def bar(length: int) -> str:
    return ("█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#") * length


@contextmanager
def progress_bar(
    label: str, *, in_bytes: bool = False, wanted: bool = True, from_total: int = 0
) -> Iterator[Callable[[int, int | None], None]]:
    """Yields a function to call with the amount done and the total. Shows nothing off a terminal or for a small job."""
    with ExitStack() as shown:

        @cache
        def bar_updater() -> Callable[[int, int | None], None]:
            from rich.console import Console
            from rich.progress import BarColumn, DownloadColumn, MofNCompleteColumn, Progress

            columns = (label, BarColumn(), DownloadColumn() if in_bytes else MofNCompleteColumn())
            # A download can stall, so a thread redraws its bar. A check must stay free to fork.
            console = Console(stderr=True)
            bar = Progress(*columns, console=console, transient=True, redirect_stdout=False, auto_refresh=in_bytes)
            task = shown.enter_context(bar).add_task(label, total=None)
            return lambda done, total: bar.update(task, completed=done, total=total, refresh=not in_bytes)

        def show(done: int, total: int | None) -> None:
            if is_shown and (total or 0) >= from_total:
                bar_updater()(done, total)

        is_shown = wanted and sys.stderr.isatty()
        yield show
