"""Each screen is accessible and fits, at both sizes and in both themes."""

import io

import pytest
from app_pages import builder_with, press, show_pane, tile
from browsing import faults_of
from kit import CARDS, SAMPLES, write, yaml_deck
from PIL import Image
from playwright.sync_api import expect

from deckcheck.store.home import Home

pytestmark = pytest.mark.slow
LOOKS = [("laptop", "light"), ("laptop", "dark"), ("phone", "light"), ("phone", "dark")]
DECK = (SAMPLES / "legal/blue-eyes.yaml").read_text(encoding="utf-8").replace("Monster Reborn\n", "3 Pot of Greed\n")


@pytest.mark.parametrize(("screen", "theme"), LOOKS)
def test_the_checker_and_the_library(visit, start, screen, theme):
    write("decks/a.yaml", DECK)
    server = start(decks="decks")
    page = visit(server.local_address, screen, color_scheme=theme)
    assert faults_of(page) == []
    press(page, "Try an example")
    page.wait_for_selector(".tile")
    assert faults_of(page) == []
    press(page, "Open in the builder")
    page.wait_for_selector(".page-build .tile")
    page.goto(server.address)
    expect(page.locator(".entry .pill")).to_have_text(["Not legal", "Not legal"])
    assert faults_of(page) == []


@pytest.mark.parametrize(("screen", "theme"), LOOKS)
def test_the_builder(visit, address, screen, theme):
    page, faults = builder_with(visit, address, DECK, screen, color_scheme=theme), []

    def look_at_dialog(button, part):
        button.click()
        page.wait_for_selector(f"dialog {part}")
        faults.extend(faults_of(page))
        page.keyboard.press("Escape")

    look_at_dialog(tile(page, "main", "Pot of Greed").locator(".tile-button"), "details")
    look_at_dialog(page.locator("#export"), "textarea")
    look_at_dialog(page.locator("#way-sheet"), "form")
    show_pane(page, "search")
    page.get_by_text("Filters", exact=True).click()
    for pane in ("search", "deck", "verdict", "study") if screen == "phone" else ("study",):
        show_pane(page, pane)
        faults += faults_of(page)
    for label in ("Tune for strong", "Edit strong", "Edit starters"):
        look_at_dialog(page.get_by_label(label), "form")
    page.get_by_role("tab", name="Siding").click()
    look_at_dialog(page.get_by_role("button", name="New plan"), "form")
    page.get_by_role("tab", name="Hand").click()
    press(page, "Go first")
    for tab, part in [("Hand", ".face"), ("Ideas", ".result"), ("Dates", "p"), ("Make-up", ".meter")]:
        page.get_by_role("tab", name=tab).click()
        page.wait_for_selector(f"#panel-{tab.lower()} {part}")
        faults += faults_of(page)
    assert faults == []


def test_the_audit_can_fail(visit, address):
    page = visit(address)
    page.evaluate("document.querySelector('#format').removeAttribute('aria-label')")
    assert [fault[0] for fault in faults_of(page)] == ["select-name"]


def test_artwork_that_the_server_holds_covers_its_frame(visit, address):
    Image.new("RGB", (168, 246), "teal").save(jpeg := io.BytesIO(), "JPEG")
    write(Home(None).art / f"{CARDS.by_ref['Sangan'].passcode}.jpg", jpeg.getvalue())
    page = builder_with(visit, address, yaml_deck("Sangan"))
    expect(tile(page, "main", "Sangan").locator("img")).to_have_js_property("naturalWidth", 168)
    expect(page.locator(".tile img")).to_have_count(1)
