from pathlib import Path

import pytest
from browsing import browser as browser
from browsing import new_context as new_context
from kit import DAY, SAMPLES, run


@pytest.fixture
def device(new_context):
    """Gives the page of a browser that has stored nothing, on the tests' day."""

    def made(screen="laptop", **options):
        context = new_context(screen, timezone_id="UTC", **options)
        context.clock.set_system_time(f"{DAY}T12:00:00Z")
        return context.new_page()

    return made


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
