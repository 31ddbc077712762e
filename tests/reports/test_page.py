"""The HTML report, in a real browser."""

import shutil
from pathlib import Path

import pytest
from entries import HOSTILE_NAMES, event_zip, hostile_zip
from kit import DAY, require, run
from playwright.sync_api import sync_playwright


@pytest.fixture
def open_report():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require(found, "needs Chromium on the PATH")
    trouble = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=["--disable-quic"])

        def opened(entries, width=1200):
            run("check", entries, "-d", DAY, "--output-format", "html", "-o", "report.html")
            address = Path("report.html").resolve().as_uri()
            page = browser.new_page(viewport={"width": width, "height": 800})
            for event in ("pageerror", "dialog"):
                page.on(event, lambda what: trouble.append(what))
            page.on("request", lambda request: request.url == address or trouble.append(request.url))
            page.goto(address)
            return page

        yield opened
        browser.close()
    assert trouble == []


def test_problems_come_first_and_can_be_filtered_and_searched(open_report):
    page = open_report(event_zip("event.zip"))
    assert "TCG list of 2026-05-18" in page.inner_text("header") and "Card data of" in page.inner_text("header")
    order = page.eval_on_selector_all("article", "all => all.map(article => article.className)")
    assert order == ["unreadable"] * 40 + ["illegal"] * 400 + ["legal"] * 3560
    assert "3,960" in page.locator(".chart").last.inner_text()
    page.select_option("#status", "illegal")
    assert page.inner_text("#shown") == "Showing 400 of 4,000"
    page.fill("#search", "0120.ydk")
    page.click("article:not([hidden]) summary")
    assert page.inner_text("mark") == "1 Pot of Greed"


@pytest.mark.parametrize("width", [360, 1200])
def test_entrants_text_stays_text_and_fits_the_screen(open_report, width):
    page = open_report(hostile_zip("a.zip"), width)
    for summary in page.locator("summary").all():
        summary.click()
    page.locator("mark").nth(len(HOSTILE_NAMES) - 1).wait_for()
    assert {f"1 {name}" for name in HOSTILE_NAMES[:2]} <= set(page.locator("mark").all_text_contents())
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_print_shows_the_lists_of_illegal_decks_and_no_controls(open_report):
    page = open_report(hostile_zip("a.zip"))
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert not page.is_visible("#search")
    assert page.locator("details[open] mark").count() == len(HOSTILE_NAMES)
