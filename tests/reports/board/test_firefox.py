"""The judges' page as a local file in Firefox, through Mozilla's Marionette."""

import shutil
import socket
from importlib.util import find_spec
from pathlib import Path

import pytest
from kit import DAY, require, run

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox(tmp_path):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    require(found and find_spec("marionette_driver"), "needs Firefox on the PATH, and marionette-driver")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(bin=found, port=port, headless=True, gecko_log=str(tmp_path / "firefox.log"))
    try:
        driver.start_session()
        driver.timeout.implicit = 60
        yield driver
    finally:
        driver.cleanup()


def test_a_deck_is_found_and_checked_and_the_check_outlasts_a_new_page(firefox, sample):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def press(selector):
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", [find(selector)])
        find(selector).click()

    def make_page(day):
        run("check", *sample, "-d", day, "--output-format", "html", "-o", "report.html")
        firefox.navigate(Path("report.html").resolve().as_uri())

    make_page(DAY)
    find("#search").send_keys("player 6")
    assert find("#shown").text == "Showing 1 of 9"
    assert firefox.execute_script("return document.querySelector('.pill use').getBBox().width") > 0
    assert find("article").value_of_css_property("border-top-left-radius") == "10px"
    for selector in (".line", ".cards input", "[value=mismatch]"):
        press(selector)
    find("textarea").send_keys("side 14; -1 Ash")
    press(".saving .primary")
    make_page("2026-06-02")
    assert find("#deck-0000000006 .tag").text == "Mismatch"
    assert find("#deck-0000000006 .note").text == "side 14; -1 Ash"
