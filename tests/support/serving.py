"""A real server on loopback, in a thread of the test's own process."""

import os
import threading
from contextlib import contextmanager

from deckcheck.web.server import Server
from deckcheck.web.settings import Settings


@contextmanager
def serving(port=0, **settings):
    """Yields the Server. Its helper processes inherit the test's environment, and end with it."""
    environment, server = dict(os.environ), Server(Settings(**settings), port)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
        if "PYTHONSAFEPATH" not in environment:
            os.environ.pop("PYTHONSAFEPATH", None)
