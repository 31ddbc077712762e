"""The address, the library and the user's files. No work is lost."""

import json
import re
from pathlib import Path

import pytest
from app_pages import builder_with, choose_file, enter, expect_copies, expect_verdict, press, turn_storage_off
from browsing import downloaded
from kit import ROOT, write, yaml_deck, ydk_deck
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
LIBRARY = ROOT / "tests/stored/library-1/deckcheck-library.json"


def test_a_reload_the_back_button_and_the_address_keep_the_deck(visit, address):
    page = visit(f"{address}build")
    enter(page, "2 sangan")
    expect_copies(page, "main", "Sangan", 2)
    page.reload()
    expect_copies(page, "main", "Sangan", 2)
    page.get_by_role("link", name="My decks").click()
    expect(page.locator(".entry")).to_have_count(1)
    page.go_back()
    expect_copies(page, "main", "Sangan", 2)
    expect(page).to_have_url(re.compile("#d="))
    expect_copies(visit(page.url), "main", "Sangan", 2)


def test_the_builder_works_without_storage_and_says_that_it_cannot_keep_the_deck(visit, address):
    page = visit(address)
    turn_storage_off(page)
    page.goto(f"{address}build")
    enter(page, "2 sangan")
    expect_copies(page, "main", "Sangan", 2)
    expect(page.locator("#keeping-notice")).to_contain_text("cannot keep the deck")


def test_a_link_that_was_cut_off_says_so(visit, address):
    page = visit(builder_with(visit, address, yaml_deck()).url.partition("&")[0][:-8])
    expect(page.locator("#keeping-notice")).to_contain_text("damaged or cut off")
    expect(page.locator(".tile")).to_have_count(0)


def test_edits_wait_for_a_server_that_has_stopped_even_if_the_tab_is_closed(visit, start):
    server = start()
    address, port = server.address, server.port
    page = builder_with(visit, address, yaml_deck("Sangan"))
    expect_verdict(page, "Legal")
    start.stop()
    for _ in range(3):
        page.locator(".tile-button", has_text="Sangan").press("+")
    expect(page.locator("#notices")).to_contain_text("3 edits will be made")
    expect(page.locator("#verdict h2")).to_have_text("Not checked")
    later = page.context.new_page()
    page.close()
    start(port)
    later.goto(f"{address}decks")
    later.get_by_role("link", name="Untitled deck").click()
    expect_copies(later, "main", "Sangan", 4)
    expect_verdict(later, "Not legal")


def test_two_tabs_share_a_deck(visit, address):
    first = builder_with(visit, address, yaml_deck("Sangan"))
    second = first.context.new_page()
    second.goto(first.url)
    enter(second, "raigeki")
    expect_copies(first, "main", "Raigeki", 1)
    enter(first, "kuriboh")
    expect_copies(second, "main", "Kuriboh", 1)
    expect_copies(second, "main", "Raigeki", 1)


def test_a_library_is_exported_imported_and_tidied(visit, address):
    page = builder_with(visit, address, yaml_deck(head="name: Mine\n"))
    page.goto(f"{address}decks")
    library = downloaded(page, page.get_by_role("button", name="Export all"))
    other = visit(f"{address}decks")
    for said in ("Added 1 deck.", "Added 0 decks."):
        choose_file(other, "library.json", library)
        expect(other.locator(".toast")).to_have_text(said)
    choose_file(other, "library.json", library[:-20])
    expect(other.locator(".toast")).to_contain_text("damaged")
    press(other, "Delete Mine")
    expect(other.locator(".entry")).to_have_count(0)
    press(other, "Undo")
    expect(other.locator(".entry .pill")).to_have_text("Legal")


@pytest.mark.parametrize("way", ["exported", "in the browser"])
def test_a_library_of_version_1_opens_whole(visit, address, way):
    page = visit(f"{address}decks")
    if way == "exported":
        choose_file(page, LIBRARY.name, LIBRARY.read_bytes())
    else:
        [deck] = json.loads(LIBRARY.read_bytes())["decks"]
        page.evaluate("(deck) => localStorage.setItem(`deckcheck:deck:${deck.id}`, JSON.stringify(deck))", deck)
        page.reload()
    page.get_by_role("link", name="Critters").click()
    expect_copies(page, "main", "Kuriboh", 2)
    expect_copies(page, "main", "Sangan", 1)
    expect(page.locator("#format")).to_have_value("goat")
    expect(page.locator("#notices")).to_contain_text("passed over")


@pytest.mark.parametrize(
    ("name", "text", "added"),
    [
        ("a.yaml", "# mine\n" + yaml_deck("Sangan"), "  - 1 Raigeki"),
        ("a.ydk", "#created by me\n" + ydk_deck(), "12580477"),
    ],
    ids=["yaml", "ydk"],
)
def test_a_file_keeps_its_comments_and_its_unsaved_changes(visit, start, name, text, added):
    file = write(f"decks/{name}", text.replace("\n", "\r\n"))
    page = visit(start(decks="decks").address)
    page.get_by_role("link", name=name).click()
    enter(page, "raigeki")
    expect_copies(page, "main", "Raigeki", 1)
    page.reload()
    press(page, "Save")
    expect(page.locator("#saving")).to_have_text(f"Saved in {name}")
    assert (
        file.read_bytes().decode().replace(f"{added}\r\n", "")
        == text.replace("\n", "\r\n")
        != file.read_bytes().decode()
    )
    assert "key" not in page.url


def test_a_file_that_changed_on_disk_is_never_overwritten(visit, start):
    file = write("decks/a.yaml", yaml_deck("Sangan"))
    page = visit(start(decks="decks").address)
    page.get_by_role("link", name="a.yaml").click()
    enter(page, "raigeki")
    expect_copies(page, "main", "Raigeki", 1)
    write(file, theirs := yaml_deck("Kuriboh"))
    press(page, "Save")
    press(page, "Load the file")
    expect_copies(page, "main", "Kuriboh", 1)
    assert file.read_text() == theirs
    page.get_by_role("link", name="My decks").click()
    page.get_by_role("link", name="a.yaml (my changes)").click()
    press(page, "Save as a file")
    page.get_by_label("File name").fill("a.yaml")
    press(page.locator("dialog"), "Save")
    expect(page.locator("dialog .failure")).to_have_text("That name is taken.")
    page.get_by_label("File name").fill("b.ydk")
    press(page.locator("dialog"), "Save")
    expect(page.locator("#saving")).to_have_text("Saved in b.ydk")
    assert "12580477" in Path("decks/b.ydk").read_text()
