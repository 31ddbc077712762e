"""The judges' page as a local file: reading, searching and printing."""

import shutil

import pytest
from board_pages import check_deck, entry, opened, row_of, shown
from browsing import faults_of
from documents import csv_of, deck_as
from entries import HOSTILE_NAMES, event_zip, hostile_zip
from kit import DAY, run_json, write
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def standings(page):
    return page.eval_on_selector_all("article", "all => all.map(article => article.className)")


def test_a_large_event_is_drawn_a_part_at_a_time_and_searched_whole(report):
    page = report(event_zip("event.zip"))
    assert "TCG list of 2026-05-18" in page.inner_text(".board-head")
    assert set(standings(page)) == {"unreadable"}
    assert "3,960" in page.locator(".chart").last.inner_text()
    for count in (20, 40):
        expect(page.locator("article")).to_have_count(count)
        page.evaluate("document.querySelector('.more').scrollIntoView()")
    expect(page.locator("article.illegal")).to_have_count(20)
    page.select_option("#status", "illegal")
    assert page.inner_text("#shown") == "Showing 400 of 4,000"
    page.fill("#search", "3120.ydk")
    assert opened(page, "3120.ydk").locator("mark").text_content() == "1 Pot of Greed"
    page.goto(f"{page.url}#deck-3999-ydk")
    expect(page.locator("#deck-3999-ydk .cards input").first).to_be_in_viewport()


def test_the_headline_has_the_figures_of_the_json_and_problems_come_first(report, sample):
    page, summary = report(*sample), run_json("check", *sample, "-d", DAY)["summary"]
    assert page.locator(".totals button").all_text_contents() == [
        f"{summary['legal']} legal",
        f"{summary['illegal']} illegal",
        f"{summary['review']} of them needs review",
        f"{summary['unreadable']} unreadable",
        "1 missing",
        "1 unregistered",
    ]
    assert standings(page)[:4] == ["unreadable", "missing", "review", "illegal"]
    page.select_option("#order", "surname")
    assert shown(page) == [f"Player {number}" for number in range(1, 10)]
    page.click(".totals .illegal")
    assert shown(page) == ["Player 2", "Player 6"]
    assert page.input_value("#status") == "illegal"


def test_verdicts_and_findings_can_be_read_without_scripts(report, device, sample):
    page = report(*sample, page=device(java_script_enabled=False))
    assert page.locator("article").count() == 9
    assert "The Main Deck has 39 cards" in page.inner_text("article.illegal")


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_entrants_text_stays_text_and_fits_the_screen(report, device, screen):
    page = report(hostile_zip("a.zip"), page=device(screen))
    for line in page.locator(".line").all():
        line.click()
    assert {f"1 {name}" for name in HOSTILE_NAMES[:2]} <= set(page.locator("mark").all_text_contents())
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 3)  # Data, words and code.
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("screen", "colours"), [("phone", "dark"), ("laptop", "light")])
def test_the_page_is_accessible(report, device, sample, screen, colours):
    page = report(*sample, page=device(screen, color_scheme=colours))
    check_deck(page, "Player 6", "Mismatch", "A note")
    opened(page, "Player 6").get_by_role("radio", name="Illegal deck").check()
    page.evaluate("scrollTo(0, 0)")
    assert faults_of(page) == []


def test_on_a_phone_the_reasons_come_first_and_the_controls_fit_a_thumb(report, device, sample):
    row = opened(report(*sample, page=device("phone")), "Player 6")
    assert row.locator(".finding").last.bounding_box()["y"] < row.locator(".cards").bounding_box()["y"]
    controls = row.locator("button, .cards label, .outcomes label, .field input")
    assert min(controls.evaluate_all("all => all.map(each => each.offsetHeight)")) >= 44


def test_the_policy_is_advice_with_its_version(report, sample):
    page = report(*sample)
    assert "Tournament Policy 2.3" in opened(page, "Player 6").locator(".policy").text_content()
    legal = opened(page, "Player 1")
    assert legal.locator(".policy").count() == 0
    legal.get_by_role("radio", name="Mismatch").check()
    assert "the deck is changed to match it" in legal.locator(".policy").inner_text()


def test_search_ignores_accents_punctuation_and_order_and_finds_an_id_or_a_receipt(report):
    players = {"Płayer O'Ñandú-Two": "0123456789", "Player 1": "2000000001", "Player 10": "2000000002"}
    for number, (name, player_id) in enumerate(players.items()):
        entry(f"in/{number}.yaml", name, player_id, *["Pot of Greed"] * number)
    page, (first, second, third) = report("in"), players
    receipt = run_json("check", "in/2.yaml")["decks"][0]["receipt"]
    for query, expected in {
        "two, onandu PLAYER": [first], "123456789": [first], "0123 456 789": [first], "ID 2000000002": [third],
        "1 player": [second], "greed pot": [second, third], "nobody": [], "789": [first], "0002": [third],
        receipt.lower(): [third],
    }.items():  # fmt: skip
        page.fill("#search", query)
        assert shown(page) == expected, query


def test_names_come_before_cards(report):
    for number in range(30):
        entry(f"in/{number}.yaml", f"Player {number}", None, "King of the Swamp", "Bottomless Trap Hole", size=39)
    for name in ("Player Viking", "Player King", "Player Kingly", "Hole Bo"):
        entry(f"in/{name}.yaml", name)
    page = report("in")
    page.fill("#search", "king")
    assert shown(page)[:4] == ["Player King", "Player Kingly", "Player Viking", "Player 0"]
    assert "Plays King of the Swamp." in row_of(page, "Player 0").inner_text()
    page.fill("#search", "bo hol")
    assert shown(page)[:2] == ["Hole Bo", "Player 0"]


def test_a_print_names_its_filter_and_has_every_list_that_fits(report):
    for number in range(50):
        entry(f"in/{number}.yaml", f"Player {number}", None, "Sangan" if number < 5 else "Pot of Greed")
    page = report("in")
    page.select_option("#status", "illegal")
    page.fill("#search", "greed")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert not page.is_visible("#search")
    assert page.inner_text(".board-paper h1") == "Illegal · Search: greed"
    assert page.locator(".sheet mark").count() == 45


def test_files_that_were_passed_over_are_listed(report):
    entry("in/a.yaml")
    write("in/photo.png", b"\x89PNG\0")
    assert "photo.png" in report("in").inner_text("#passed-over + ul")


def test_every_registered_player_of_a_large_event_appears_once(report):
    names = [f"Player {number}" for number in range(1, 321)]
    rows = [[f"2026-05-{day} 9:00", name, deck_as("ydke")] for day in (29, 30) for name in names[:150]]
    write("in/form.csv", csv_of([["Timestamp", "Name", "Deck"], *rows]))
    for number, name in enumerate(names[140:300]):
        write(f"in/{name}", [deck_as("ydk"), deck_as("text"), b"\x89PNG\0", "%PDF-1.4"][number % 4])
    roster = write("roster.csv", "\n".join(["Name", *names]))
    page = report(shutil.make_archive("in", "zip", "in"), "--roster", roster)
    while page.is_visible(".more"):
        page.dispatch_event(".more", "click")
    assert sorted(shown(page)) == sorted(names)
