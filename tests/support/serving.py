"""A real server on loopback, in a thread of the test's own process or as a command."""

import os
import subprocess
import threading
from contextlib import contextmanager

from kit import command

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


@contextmanager
def started(*arguments, program=None):
    """The process, in a group of its own as under a shell, and the first line that it prints."""
    line = [*(program or command()), "serve", "--port", "0", "--no-browser", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, **pipes, encoding="utf-8", start_new_session=True) as running:
        try:
            yield running, running.stdout.readline().strip()
        finally:
            running.kill()
