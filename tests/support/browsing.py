"""Real Chromium, at the size of a laptop or a phone."""

import shutil

import pytest
from kit import ROOT, require
from playwright.sync_api import expect, sync_playwright

SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True},
}
_OURS = ("file:", "http://127.0.0.1:", "http://127.0.0.1/", "blob:http://127.0.0.1:")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Generous, so that a busy machine fails no test.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require(found, "needs Chromium on the PATH")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=found, args=["--disable-quic"])
        yield launched
        launched.close()


@pytest.fixture
def new_context(browser):
    """Makes a context that has stored nothing. No page may fail, break its policy or leave our host."""
    trouble, contexts = [], []

    def watch(page):
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog))
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(_OURS) or trouble.append(sent.url))

    def made(screen, **options):
        contexts.append(context := browser.new_context(**SCREENS[screen], **options))
        context.set_default_timeout(60_000)
        context.on("page", lambda page: watch(page))
        return context

    yield made
    for context in contexts:
        context.close()
    assert trouble == [], trouble


def faults_of(page):
    """What axe-core finds, and whatever makes the page wider than the screen."""
    require(AXE.exists(), "needs axe-core: run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    page.wait_for_selector("body:not(.waiting)")
    violations = page.evaluate("axe.run({preload: false}).then((result) => result.violations)")
    faults = [(each["id"], node["target"], node["failureSummary"]) for each in violations for node in each["nodes"]]
    width = page.evaluate("document.documentElement.scrollWidth")
    return faults + [("too wide", width)] * (width > page.viewport_size["width"])


def downloaded(page, button):
    with page.expect_download() as waiting:
        button.click()
    return waiting.value.path().read_bytes()
