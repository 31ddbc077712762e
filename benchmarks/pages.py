"""The app in Chromium: the weight of its first page, and the time from an edit to its verdict on the screen."""

import os
import shutil
import subprocess
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from measuring import ROOT
from playwright.sync_api import Browser, sync_playwright

EDITS = 100
MOST_KILOBYTES, MOST_MILLISECONDS = 300, 100
# The clock stops in the first task after the frame that shows the new verdict.
_TIMED_EDIT = """(key) => new Promise((resolve) => {
  const began = performance.now();
  const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  const watcher = new MutationObserver(() => (watcher.disconnect(), painted()));
  watcher.observe(document.querySelector("#verdict"), { childList: true });
  document.querySelector(".tile-button").dispatchEvent(new KeyboardEvent("keydown", { key }));
})"""
_KILOBYTES = """(size) => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, entry) => sum + entry[size], 0) / 1000"""


def first_page(browser: Browser, address: str) -> tuple[float, float]:
    """As it is sent, and uncompressed."""
    page = browser.new_context().new_page()
    page.goto(address, wait_until="networkidle")
    return page.evaluate(_KILOBYTES, "transferSize"), page.evaluate(_KILOBYTES, "decodedBodySize")


def edit_times(browser: Browser, address: str) -> list[float]:
    """A fourth copy goes in and out of a full deck, whose odds are on the screen too."""
    page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
    page.goto(f"{address}build", wait_until="networkidle")
    page.set_input_files("#file", ROOT / "sample_decks/legal/blue-eyes.yaml")
    page.wait_for_selector("#panel-odds .figure")
    times = []
    for number in range(EDITS):
        page.wait_for_timeout(200)
        times.append(page.evaluate(_TIMED_EDIT, "+-"[number % 2]))
        assert page.inner_text("#verdict h2") == ("Not legal", "Legal")[number % 2]
    return times


def main() -> int:
    command = [sys.executable, "-m", "deckcheck", "serve", "--port", "0", "--no-browser"]
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        environment = {**os.environ, "DECKCHECK_HOME": home, "DECKCHECK_OFFLINE": "1"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().strip()
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                (sent, plain), times = first_page(browser, address), edit_times(browser, address)
            finally:
                server.terminate()
    slow = quantiles(times, n=20)[-1]
    print(f"The first page: {sent:.0f} kB, or {plain:.0f} kB uncompressed (budget {MOST_KILOBYTES})")
    print(f"An edit to its verdict: median {median(times):.0f} ms, p95 {slow:.0f} ms (budget {MOST_MILLISECONDS})")
    return int(sent > MOST_KILOBYTES or slow > MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
