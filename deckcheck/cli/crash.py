"""What the command does about an error that nobody foresaw."""

import os
import sys
from contextlib import suppress

from deckcheck.support.wording import printable

CRASHED = 2
"""Python's own status for an uncaught exception is 1, which here would mean "illegal"."""


def report_crash(error: Exception) -> None:
    with suppress(OSError, ValueError):
        if os.environ.get("DECKCHECK_TRACEBACK", "0") not in ("", "0"):
            import traceback

            traceback.print_exception(error)
        print(f"error: {crash_message(error)} Set DECKCHECK_TRACEBACK=1 to see where.", file=sys.stderr)


def crash_message(error: Exception) -> str:
    return f"deckcheck failed unexpectedly ({printable(f'{type(error).__name__}: {error}'[:300])})."
