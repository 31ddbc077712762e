"""What a server does without being asked."""

import logging
import threading
from contextlib import suppress
from string import ascii_lowercase

from deckcheck.cards.query import Query
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.source import Source
from deckcheck.workspace.workspace import Workspace

HOURS_BETWEEN_UPDATES = 6
_SLOW_AT_FIRST = ("", "type:spell", "blosom sprng", *ascii_lowercase)
"""These load every card, the filters' choices and the names in other languages. Every search begins with a letter."""
_log = logging.getLogger("uvicorn.error")


def warm_up(workspace: Workspace) -> None:
    """Loads what the first check would wait for."""
    with suppress(DeckcheckError):
        workspace.view(Source("deck", b"3 Sangan\n1 Sagnan")).to_dict()
        workspace.view(Source("deck", b"main: [Sangan]"))


def keep_up(workspace: Workspace, stopped: threading.Event) -> None:
    """Fetches the lists and warms the search every few hours. The workspace notices new data by itself."""
    while not stopped.is_set():
        if not workspace.is_offline:
            _fetch_lists(workspace)
        for typed in _SLOW_AT_FIRST:
            if stopped.is_set():
                return
            with suppress(DeckcheckError):
                workspace.search(Query.parse(typed), limit=1)
        stopped.wait(HOURS_BETWEEN_UPDATES * 3600)


def _fetch_lists(workspace: Workspace) -> None:
    try:
        problems = [problem for source in workspace.update(lists_only=True).sources for problem in source.problems]
    except DeckcheckError as error:
        problems = [str(error)]
    if problems:
        _log.warning("Some lists could not be updated: %s", problems[0])
