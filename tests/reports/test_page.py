"""The HTML report, in a real browser."""

import csv
import shutil
from pathlib import Path

import pytest
from browsing import chromium
from documents import csv_of, deck_as
from entries import HOSTILE_NAMES, event_zip, hostile_zip
from kit import DAY, SAMPLES, run, write, yaml_deck


@pytest.fixture
def open_report():
    trouble = []
    with chromium() as browser:

        def opened(entries, width=1200, *options):
            run("check", entries, *options, "-d", DAY, "--output-format", "html", "-o", "report.html")
            address = Path("report.html").resolve().as_uri()
            page = browser.new_page(viewport={"width": width, "height": 800})
            for event in ("pageerror", "dialog"):
                page.on(event, lambda what: trouble.append(what))
            page.on("request", lambda request: request.url == address or trouble.append(request.url))
            page.goto(address)
            return page

        yield opened
    assert trouble == []


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1200])
def test_entrants_text_stays_text_and_fits_the_screen(open_report, width):
    page = open_report(hostile_zip("a.zip"), width)
    for summary in page.locator("summary").all():
        summary.click()
    page.locator("mark").nth(len(HOSTILE_NAMES) - 1).wait_for()
    assert {f"1 {name}" for name in HOSTILE_NAMES[:2]} <= set(page.locator("mark").all_text_contents())
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.slow
def test_print_shows_the_lists_and_no_controls(open_report):
    page = open_report(hostile_zip("a.zip"))
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert not page.is_visible("#search")
    assert page.locator("details[open] mark").count() == len(HOSTILE_NAMES)


def shown(page, selector=".name"):
    return page.locator(f"article:not([hidden]) {selector}").all_text_contents()


@pytest.fixture
def event(open_report):
    return open_report(SAMPLES / "event/entries", 360, "--roster", SAMPLES / "event/roster.csv")


def test_what_needs_a_judge_is_in_the_headline_and_comes_first(event):
    assert event.locator(".totals .badge").all_text_contents()[:3] == ["1 unreadable", "1 missing", "1 needs review"]
    order = event.eval_on_selector_all("article", "all => all.map(article => article.className)")
    assert order[:4] == ["unreadable", "missing", "review", "illegal"]
    event.select_option("#order", "surname")
    assert shown(event) == [f"Player {number}" for number in range(1, 10)]
    assert event.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_search_ignores_accents_punctuation_and_order_and_finds_an_id(open_report):
    players = {"Płayer O'Ñandú-Two": "0123456789", "Player 1": "2000000001", "Player 10": "2000000002"}
    for number, (name, player_id) in enumerate(players.items()):
        write(
            f"in/{number}.yaml",
            yaml_deck(*["Pot of Greed"] * number, head=f'player: {name}\nplayer-id: "{player_id}"\n'),
        )
    page, (first, second, third) = open_report("in"), players
    for query, expected in {
        "two, onandu PLAYER": [first], "123456789": [first], "0123 456 789": [first], "ID 2000000002": [third],
        "1 player": [second], "greed pot": [second, third], "nobody": [],
    }.items():  # fmt: skip
        page.fill("#search", query)
        assert shown(page) == expected, query


@pytest.mark.slow
def test_a_deck_is_ticked_off_and_its_marks_survive_a_reload_and_are_saved(event):
    event.goto(f"{event.url}#deck-0000000001")
    deck = event.locator("#deck-0000000001")
    assert deck.locator("h4").all_text_contents() == ["Monsters (27)", "Spells (9)", "Traps (4)"]
    deck.locator(".list input").first.check()
    deck.locator(".checked input").check()
    deck.locator(".note").fill('=1+1, "marked" sleeves')
    event.reload()
    assert deck.locator(".list input:checked").count() == 1
    event.select_option("#status", "checked")
    assert shown(event) == ["Player 1"]
    with event.expect_download() as download:
        event.click("#save")
    (row,) = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert (row["player"], row["id"], row["checked"]) == ("Player 1", "0000000001", "yes")
    assert row["note"] == '\'=1+1, "marked" sleeves'


@pytest.mark.slow
def test_print_gives_the_lists_that_are_shown(event):
    event.select_option("#status", "legal")
    event.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert event.locator("details[open] .list").count() == len(shown(event, ".path")) > 2


@pytest.mark.slow
def test_every_registered_player_of_a_large_event_appears_once(open_report):
    names = [f"Player {number}" for number in range(1, 321)]
    rows = [[f"2026-05-{day} 9:00", name, deck_as("ydke")] for day in (29, 30) for name in names[:150]]
    write("in/form.csv", csv_of([["Timestamp", "Name", "Deck"], *rows]))
    for number, name in enumerate(names[140:300]):
        write(f"in/{name}", [deck_as("ydk"), deck_as("text"), b"\x89PNG\0", "%PDF-1.4"][number % 4])
    roster = write("roster.csv", "\n".join(["Name", *names]))
    assert sorted(shown(open_report(shutil.make_archive("in", "zip", "in"), 1200, "--roster", roster))) == sorted(names)
