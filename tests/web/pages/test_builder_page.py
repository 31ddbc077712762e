import re

import pytest
from app_pages import builder_with, choose_file, enter, expect_copies, expect_verdict, exported, press, show_pane, tile
from browsing import SCREENS, downloaded
from kit import POT, SAMPLES, contents, filler, yaml_deck, ydk_deck
from playwright.sync_api import expect

import deckcheck

pytestmark = pytest.mark.slow
ASH = "Ash Blossom & Joyous Spring"


@pytest.mark.parametrize("screen", SCREENS)
def test_from_an_empty_page_to_a_tuned_deck(visit, address, screen):
    page = visit(f"{address}build", screen)
    expect_verdict(page, "Not legal")
    enter(page, "3 ash", "1 sangan", *(f"3 {name}" for name in filler(36)[::3]))
    expect(page.locator("[data-section=main] .count")).to_have_text("40")
    expect_verdict(page, "Legal")
    show_pane(page, "study")
    press(page, "New group")
    page.get_by_label("Name", exact=True).fill("my starters")
    page.locator("dialog").get_by_label("Sangan").check()
    press(page, "Save")
    expect(page.locator(".figure strong").first).to_have_text("12.5%")
    press(page, "Tune for my starters")
    page.locator("dialog").get_by_role("checkbox", name=ASH).check()
    press(page, "Find the best counts")
    press(page, "Use")
    expect(page.locator(".figure").first).to_contain_text("33.8%+21.3")
    expect_copies(page, "main", "Sangan", 3)
    expect_copies(page, "main", ASH, 1)
    expect_verdict(page, "Legal")


def test_the_keyboard_alone_adds_moves_removes_and_undoes(visit, address):
    page = visit(f"{address}build")
    expect(page.locator("#query")).to_be_focused()
    enter(page, "2 sangan", "accesscode", "7 colored fish")
    enter(page, "raigeki", key="Shift+Enter")
    for section, name, copies in [
        ("main", "7 Colored Fish", 1),
        ("extra", "Accesscode Talker", 1),
        ("side", "Raigeki", 1),
    ]:
        expect_copies(page, section, name, copies)
    tile(page, "main", "Sangan").locator(".tile-button").focus()
    for key, copies in [("+", 3), ("s", 2), ("-", 1), ("Control+z", 2), ("Control+y", 1)]:
        page.keyboard.press(key)
        expect_copies(page, "main", "Sangan", copies)
    expect_copies(page, "side", "Sangan", 1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Delete")
    expect_copies(page, "extra", "Accesscode Talker", 0)
    page.keyboard.press("/")
    enter(page, "zzzzqqqq")
    expect(page.locator(".toast")).to_contain_text("nothing was added")


def test_dragging(visit, address):
    page = visit(f"{address}build")
    page.fill("#query", "sangan")
    page.locator(".result", has=page.get_by_text("Sangan", exact=True)).drag_to(page.locator("[data-section=main]"))
    tile(page, "main", "Sangan").drag_to(page.locator("[data-section=side]"))
    expect_copies(page, "main", "Sangan", 0)
    tile(page, "side", "Sangan").drag_to(page.locator("#preview"))
    expect(page.locator(".tile")).to_have_count(0)


def test_tapping_and_filters(visit, address):
    page = visit(f"{address}build", "phone")
    show_pane(page, "search")
    page.get_by_text("Filters", exact=True).tap()
    page.get_by_label("Attribute").select_option("DIVINE")
    page.fill("#query", "obelisk")
    expect(page.locator(".result-name")).to_have_text(["Obelisk the Tormentor"])
    page.get_by_label("Add Obelisk the Tormentor").tap()
    expect(page.locator(".result .held")).to_have_text("×1")
    show_pane(page, "deck")
    tile(page, "main", "Obelisk the Tormentor").tap()
    expect(page.locator("dialog")).to_contain_text("4000/4000")
    page.get_by_label("One more: Main Deck").tap()
    expect_copies(page, "main", "Obelisk the Tormentor", 2)


def test_formats_days_and_the_timeline(visit, address):
    page = builder_with(visit, address, yaml_deck("Pot of Greed"))
    page.get_by_role("tab", name="Dates").click()
    page.locator("#panel-dates button").first.click()
    expect_verdict(page, "Legal")
    expect(page.locator("#date")).to_have_value(re.compile("^2005-"))
    expect(tile(page, "main", "Pot of Greed").locator(".badge")).to_have_text("1")
    press(page, "Today")
    page.select_option("#format", "genesys")
    page.fill("#date", "2026-06-01")
    expect(page.locator("#verdict")).to_contain_text("30 of 100 points")
    page.select_option("#format", "goat")
    expect(page.locator("#date")).to_be_disabled()


def test_what_the_next_list_breaks_is_in_sight(visit, address, monkeypatch):
    change = next(
        each
        for each in deckcheck.Workspace().banlist_diff("2026-10-01", "2026-10-20").to_dict()["changes"]
        if each["to"] < each["from"]
    )
    monkeypatch.setenv("DECKCHECK_TODAY", "2026-10-18")
    page = visit(f"{address}build")
    enter(page, f"{change['from']} {change['name']}")
    expect(page.locator(".problem.warning", has_text=change["name"])).to_be_visible()
    press(page, "Next list")
    expect(page.locator(".problem.illegal", has_text=change["name"])).to_be_visible()


def test_a_speed_duel_deck_takes_a_skill(visit, address):
    text = (SAMPLES / "legal/speed-magicians.yaml").read_text(encoding="utf-8")
    page = builder_with(visit, address, text)
    page.locator(".tile-button", has_text="Ultimate Wizardry").press("Delete")
    expect_verdict(page, "Not legal")
    press(page, "Choose a Skill")
    page.keyboard.type("wizardry\n")
    expect_verdict(page, "Legal")


def test_a_siding_plan_moves_the_odds_and_the_test_hand(visit, address):
    page = builder_with(visit, address, yaml_deck("3 Sangan", side=["3 Raigeki"]))
    press(page, "New hand")
    page.get_by_label("Name", exact=True).fill("wipe")
    page.get_by_label("What it must hold").fill("spells")
    press(page, "Save")
    expect(page.locator(".figure strong").first).to_have_text("0.0%")
    page.get_by_role("tab", name="Siding").click()
    press(page, "New plan")
    page.get_by_label("Name", exact=True).fill("second")
    for name in ("Sangan", "Raigeki"):
        press(page.locator("dialog"), f"One more: {name}")
    press(page, "Save")
    expect(page.locator("#panel-siding li")).to_have_text("second−1 Sangan+1 Raigeki")
    page.get_by_role("tab", name="Odds").click()
    page.locator("#panel-odds select").select_option("second")
    expect(page.locator("#panel-odds li").first.locator(".figure strong")).to_have_text(["12.5%", "15.0%"])
    page.get_by_role("tab", name="Hand").click()
    for label, cards in [("Go first", 5), ("Draw one", 6), ("Draw one", 7), ("Go second", 6)]:
        press(page, label)
        expect(page.locator(".hand li")).to_have_count(cards)


def test_every_way_out_holds_the_deck(visit, address):
    text = yaml_deck("2 Sangan", extra=["Accesscode Talker"], side=["Raigeki"])
    page, wanted = builder_with(visit, address, text), contents(deckcheck.parse_deck(text))
    press(page, "Export")
    for way in ("Web link", "YDK", "ydke", "Text", "YAML", "JSON"):
        assert contents(deckcheck.parse_deck(exported(page, way))) == wanted, way
    save = page.get_by_role("button", name="Download", exact=True)
    assert contents(deckcheck.parse_deck(downloaded(page, save))) == wanted
    press(page, "Picture")
    assert downloaded(page, save).startswith(b"\x89PNG")
    assert "2 Sangan\n" in exported(page, "Shopping list")
    page.get_by_label("Your collection").set_input_files(
        {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"1 Sangan"}
    )
    expect(page.get_by_label("Exported deck")).to_have_value(re.compile("^1 Sangan$", re.M))


def test_an_import_that_is_in_doubt_goes_to_the_checker(visit, address):
    page = visit(f"{address}build")
    press(page, "Import")
    page.locator("dialog textarea").fill("3 Sangan\nI also run 2 Raigeki sometimes\n3 Kuriboh")
    press(page.locator("dialog"), "Import")
    press(page, "Count 2 Raigeki")
    expect_copies(page, "main", "Raigeki", 2)


def test_a_count_may_follow_the_name_and_undo_outlives_a_reload(visit, address):
    page = visit(f"{address}build")
    enter(page, "veiler x3", "dark magician 2", "harpie lady 3")
    for name, copies in [("Effect Veiler", 3), ("Dark Magician", 2), ("Harpie Lady 3", 1)]:
        expect_copies(page, "main", name, copies)
    page.reload()
    expect_copies(page, "main", "Harpie Lady 3", 1)
    page.click("#undo")
    expect_copies(page, "main", "Harpie Lady 3", 0)


def test_an_import_takes_the_chosen_format(visit, address):
    page = visit(f"{address}build")
    expect_verdict(page, "Not legal")
    page.select_option("#format", "goat")
    expect(page.locator("#verdict")).to_contain_text("Goat")
    choose_file(page, "deck.ydk", ydk_deck(POT))
    expect_verdict(page, "Legal")
    page.get_by_role("link", name="My decks").click()
    expect(page.locator(".entry")).to_have_count(1)
