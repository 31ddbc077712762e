"""Real Chromium, at the size of a laptop or a phone."""

import shutil
from contextlib import contextmanager

from kit import ROOT, require
from playwright.sync_api import expect, sync_playwright

SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True},
}
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Generous, so that a busy machine fails no test.
expect.set_options(timeout=60_000)


@contextmanager
def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require(found, "needs Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=["--disable-quic"])
        yield browser
        browser.close()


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
