import pytest
from app_pages import choose_file, expect_copies, expect_verdict, exported, press, tile
from browsing import SCREENS, downloaded
from kit import SAMPLES, contents, filler, yaml_deck
from playwright.sync_api import expect

import deckcheck

pytestmark = pytest.mark.slow
FORTY = "".join(f"{name}\n" for name in filler(40))


@pytest.mark.parametrize("screen", SCREENS)
def test_from_a_messy_list_to_a_legal_deck_and_its_form(visit, address, screen):
    page = visit(address, screen)
    press(page, "Try an example")
    expect_verdict(page, "Not legal")
    expect(page.locator(".doubts q")).to_have_text(["Blue-Eyes for Saturday", "maybe 2 Solemn Strike if I find them"])
    expect(page.locator("#marks .faulty")).to_have_text("2 Monster Reborn")
    for remedy in ("Accept the 2 clear names", "Cut 1 Monster Reborn", "Yes, that is its title", "It is only a note"):
        press(page, remedy)
        expect(page.get_by_role("button", name=remedy)).to_have_count(0)
    expect_verdict(page, "Legal")
    expect(page.locator(".problem:visible, .doubts li")).to_have_count(0)
    assert "\n3 Effect Veiler\n" in (text := page.input_value("#text"))
    press(page, "Deck list")
    page.get_by_label("Full name").fill("Player One")
    form = deckcheck.parse_deck(downloaded(page, page.get_by_role("button", name="Download the PDF")))
    assert contents(form) == contents(deckcheck.parse_deck(text))
    assert form.details["player"] == "Player One"


def test_the_side_deck_is_marked_on_a_line_and_that_is_undone(visit, address):
    page = visit(address)
    page.fill("#text", text := FORTY + "3 Sangan\n2 Raigeki")
    expect_copies(page, "main", "Sangan", 3)
    page.keyboard.press("ArrowUp")
    expect(page.locator("#line-bar")).to_contain_text("3 Sangan (Main Deck)")
    press(page, "The Side Deck starts here")
    expect(page.locator("[data-section=side] .count")).to_have_text("5")
    page.click("#undo")
    expect(page.locator("#text")).to_have_value(text)
    expect_copies(page, "main", "Raigeki", 2)


def test_a_finding_points_at_its_card_which_can_be_moved(visit, address):
    page = visit(address)
    page.fill("#text", yaml_deck("Pot of Greed", "Sangan"))
    page.locator(".problem.illegal", has_text="Pot of Greed").hover()
    expect(page.locator(".tile.pointed.faulty .face-name")).to_have_text("Pot of Greed")
    tile(page, "main", "Sangan").locator(".tile-button").click()
    press(page, "Move to Side")
    expect_copies(page, "side", "Sangan", 1)


def test_the_format_and_the_day_change_the_verdict_and_travel_in_the_link(visit, address):
    page = visit(address)
    page.fill("#text", yaml_deck("Pot of Greed"))
    expect_verdict(page, "Not legal")
    page.fill("#date", "2004-06-01")
    expect_verdict(page, "Legal")
    press(page, "Today")
    expect_verdict(page, "Not legal")
    page.select_option("#format", "goat")
    expect_verdict(page, "Legal")
    press(page, "Share")
    other = visit(exported(page, "Web link"))
    expect_verdict(other, "Legal")
    expect(other.locator("#format")).to_have_value("goat")
    press(other, "Open in the builder")
    expect(other.locator(".page-build #format")).to_have_value("goat")


def test_a_link_leaves_out_the_players_id(visit, address):
    page = visit(address)
    page.fill("#text", yaml_deck(head="player: Player One\nplayer-id: '0123456789'\n"))
    press(page, "Share")
    other = visit(exported(page, "Web link"))
    expect_verdict(other, "Legal")
    assert "0123456789" not in other.input_value("#text")


def test_every_deck_of_a_file_has_its_verdict(visit, address):
    page = visit(address)
    choose_file(page, "sign-up.csv", (SAMPLES / "event/entries/sign-up.csv").read_bytes())
    expect(page.locator(".deck-choice .pill")).to_have_text(
        ["Not legal", "Needs review", "Cannot be read", "Legal", "Legal"]
    )
    page.locator(".deck-choice button").nth(1).click()
    expect_verdict(page, "Needs review")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_file_of_text_is_shown_and_survives_a_reload(visit, address, encoding):
    page = visit(address)
    choose_file(page, "deck.txt", FORTY.replace("\n", "\r\n").encode(encoding))
    expect(page.locator("#text")).to_be_editable()
    expect(page.locator("#text")).to_have_value(FORTY)
    page.reload()
    expect_verdict(page, "Legal")
    expect(page.locator("#marks .cards")).to_have_count(40)


def test_a_verdict_does_not_outlive_its_list_when_the_server_stops(visit, start):
    server = start()
    page, port = visit(server.address), server.port
    page.fill("#text", FORTY)
    expect_verdict(page, "Legal")
    start.stop()
    page.fill("#text", FORTY + "Pot of Greed\n")
    expect(page.locator("#verdict h2")).to_have_text("Not checked")
    start(port)
    expect_verdict(page, "Not legal")


def test_text_stays_text(visit, address):
    markup = "<img src=x onerror=alert(1)>"
    page = visit(address)
    page.fill("#text", yaml_deck(f"'{markup}'", head=f"name: '{markup}'\n"))
    press(page, "Open in the builder")
    expect(page.locator("#name")).to_have_value(markup)
    expect(page.locator(".problem").first).to_contain_text("onerror=alert(1)")
    page.goto(f"{address}decks")
    expect(page.locator(".entry h3")).to_have_text(markup)
    assert page.locator("main img").count() == 0


def test_a_doubt_is_settled_before_the_builder_and_the_list_outlives_its_tab(visit, address):
    page = visit(address)
    page.fill("#text", f"{FORTY}oh and 2 maxx c!!\n")
    expect_verdict(page, "Needs review")
    press(page, "Open in the builder")
    expect(page.locator(".toast")).to_contain_text("First say")
    later = page.context.new_page()
    page.close()
    later.goto(address)
    press(later, "Bring back my last list")
    press(later, 'Count 2 Maxx "C"')
    expect_verdict(later, "Not legal")


def test_an_unknown_card_is_searched_for_and_another_game_is_offered(visit, address):
    page = visit(address)
    page.fill("#text", f"{FORTY}2 that searcher\n")
    tile(page, "main", "that searcher").click()
    page.get_by_label("Which card does it mean?").fill("sanga")
    press(page.locator("dialog"), "Sangan")
    expect_copies(page, "main", "Sangan", 2)
    page.fill(
        "#text", (SAMPLES / "legal/rush-sevens-road.yaml").read_text(encoding="utf-8").replace("format: rush", "")
    )
    press(page, "Switch to Rush Duel")
    expect_verdict(page, "Legal")
