from pathlib import Path

import pytest
from browsing import SCREENS, chromium
from kit import DAY, SAMPLES, run


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def device(browser):
    """Gives the page of a browser that has stored nothing. It may not fail, break its policy or use the network."""
    trouble, contexts = [], []

    def watch(page):
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog))
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(("file:", "http://127.0.0.1")) or trouble.append(sent.url))

    def made(screen="laptop", **options):
        contexts.append(context := browser.new_context(**SCREENS[screen], timezone_id="UTC", **options))
        context.set_default_timeout(60_000)
        context.on("page", lambda page: watch(page))
        context.clock.set_system_time(f"{DAY}T12:00:00Z")
        return context.new_page()

    yield made
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def report(device):
    """Makes the page of `check` with these arguments, and opens it in `page` or on a new device."""

    def opened(*arguments, page=None, day=DAY):
        run("check", *arguments, "-d", day, "--output-format", "html", "-o", "report.html")
        page = page or device()
        page.goto(Path("report.html").resolve().as_uri())
        return page

    return opened


@pytest.fixture
def sample():
    """The arguments for the sample event."""
    return SAMPLES / "event/entries", "--roster", SAMPLES / "event/roster.csv", "-f", "tcg"
