"""What a server does without being asked."""

import logging
import threading
from contextlib import suppress

from deckcheck.cards.query import Query
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.source import Source
from deckcheck.workspace.workspace import Workspace

HOURS_BETWEEN_UPDATES = 6
_log = logging.getLogger("uvicorn.error")


def warm_up(workspace: Workspace) -> None:
    """Loads what the first check and the first search would wait for."""
    with suppress(DeckcheckError):
        workspace.view(Source("deck", b"3 Sangan\n1 Sagnan")).to_dict()
        workspace.view(Source("deck", b"main: [Sangan]"))
        workspace.search(Query.parse("a"), limit=1)


def keep_lists_new(workspace: Workspace, stopped: threading.Event) -> None:
    """The workspace notices new data by itself, whether this or `deckcheck update` has fetched it."""
    while True:
        try:
            problems = [problem for source in workspace.update(lists_only=True).sources for problem in source.problems]
        except DeckcheckError as error:
            problems = [str(error)]
        if problems:
            _log.warning("Some lists could not be updated: %s", problems[0])
        if stopped.wait(HOURS_BETWEEN_UPDATES * 3600):
            return
