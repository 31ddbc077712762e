"""Standard output and error. Everything that the commands print goes through here."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from deckcheck.reports.check.json_report import SCHEMA, dumps, warning_json
from deckcheck.rules.finding import Finding
from deckcheck.support.errors import DeckcheckError, os_cause
from deckcheck.support.wording import printable


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR", "0") not in ("", "0"):
        return True
    # The classic Windows console prints escape codes as they are.
    understands = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return sys.stdout.isatty() and understands and os.environ.get("TERM") != "dumb"


def write(text: str, *, is_file: bool = False) -> None:
    """With `is_file`, redirected output is UTF-8 whatever the console can show."""
    try:
        if is_file and not sys.stdout.isatty():
            sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
        else:
            sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again at exit, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise DeckcheckError(f"Cannot write the output: {os_cause(error)}.") from error


def complain(message: str) -> None:
    with suppress(OSError):
        print(printable(message), file=sys.stderr, flush=True)


def answer(as_json: bool, document: dict[str, Any], lines: Iterable[str], warnings: Iterable[Finding] = ()) -> None:
    """A command's result, as JSON or as text."""
    if as_json:
        write(dumps({"schema": SCHEMA, "warnings": list(map(warning_json, warnings)), **document}))
    else:
        write("".join(f"{printable(line)}\n" for line in lines))
        warn(warnings)


def warn(warnings: Iterable[Finding]) -> None:
    for warning in warnings:
        complain(f"warning[{warning.rule}] {warning.message}")


def bar(length: int) -> str:
    return ("█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#") * length


@contextmanager
def progress_bar(
    label: str, *, in_bytes: bool = False, wanted: bool = True
) -> Iterator[Callable[[int, int | None], None]]:
    """Yields a function to call with the amount done and the total. Shows nothing off a terminal."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, MofNCompleteColumn, Progress

    columns = (label, BarColumn(), DownloadColumn() if in_bytes else MofNCompleteColumn())
    # A download can stall, so a thread redraws its bar. A check must stay free to fork.
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, auto_refresh=in_bytes) as progress:
        task = progress.add_task(label, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total, refresh=not in_bytes)
