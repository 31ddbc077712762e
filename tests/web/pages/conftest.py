from contextlib import ExitStack

import pytest
from browsing import SCREENS, chromium
from serving import serving


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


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
def visit(browser):
    """Opens an address in a browser that has stored nothing. No page may fail, break its policy or leave our host."""
    trouble, contexts = [], []

    def watch(page):
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog))
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda request: "//127.0.0.1:" in request.url or trouble.append(request.url))

    def visited(address, screen="laptop", **options):
        contexts.append(context := browser.new_context(**SCREENS[screen], **options))
        context.set_default_timeout(60_000)
        context.on("page", lambda page: watch(page))
        page = context.new_page()
        page.goto(address)
        return page

    yield visited
    for context in contexts:
        context.close()
    assert trouble == []
