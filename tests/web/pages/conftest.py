from contextlib import ExitStack

import pytest
from browsing import browser as browser
from browsing import new_context as new_context
from serving import serving


@pytest.fixture
def start():
    """Starts a server. `start.stop()` stops those that are running."""
    with ExitStack() as servers:

        def started(port=0, **settings):
            return servers.enter_context(serving(port, **settings))

        started.stop = servers.close
        yield started


@pytest.fixture
def address(start):
    return start().address


@pytest.fixture
def visit(new_context):
    """Opens an address in a browser that has stored nothing."""

    def visited(address, screen="laptop", **options):
        page = new_context(screen, **options).new_page()
        page.goto(address)
        return page

    return visited
