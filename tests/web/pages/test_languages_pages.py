"""The app and the desk in other languages."""

import pytest
from app_pages import choose_file, press, show_pane, tile
from browsing import faults_of
from event_desk import FILE, hand_in, new_event, opened
from kit import run, write, yaml_deck
from playwright.sync_api import expect

import deckcheck
from deckcheck.support.messages import term
from deckcheck.web.addresses import event_link

pytestmark = pytest.mark.slow


def words_in(code):
    language = deckcheck.Workspace().language(code)
    return lambda english: language(term(english))


@pytest.mark.parametrize(("locale", "pot"), [("de-AT", "Topf der Gier"), ("ja-JP", "強欲な壺")])
def test_the_builder_follows_the_browser_and_fits_a_phone(visit, address, locale, pot):
    page, words = visit(f"{address}build", "phone", locale=locale), words_in(locale[:2])
    expect(page.locator("#verdict h2")).to_have_text(words("Not legal"))
    choose_file(page, "deck.yaml", yaml_deck("Pot of Greed"))
    expect(tile(page, "main", pot)).to_be_visible()
    assert faults_of(page) == []
    assert (
        page.evaluate("(({scrollWidth, clientWidth}) => scrollWidth - clientWidth)(document.querySelector('main'))")
        == 0
    )
    show_pane(page, "verdict")
    expect(page.locator(".problem").first).to_contain_text(pot)
    page.locator(".problem .remedy").first.click()
    expect(tile(page, "main", pot)).to_have_count(0)
    show_pane(page, "study")
    page.get_by_role("tab", name=words("Ideas")).click()
    expect(page.locator("#panel-ideas .result").first).to_be_visible()
    expect(page.locator("#panel-ideas")).not_to_contain_text("Called by the Grave")


def test_the_switch_outranks_the_browser_keeps_the_list_and_is_remembered(visit, address):
    page = visit(address, locale="de-DE")
    choose_file(page, "deck.yaml", yaml_deck("Pot of Greed"))
    expect(tile(page, "main", "Topf der Gier")).to_be_visible()
    page.select_option("#language", "ko")
    expect(tile(page, "main", "욕망의 항아리")).to_be_visible()
    page.get_by_role("link", name="My decks").click()
    expect(page.locator("#language")).to_have_value("ko")


def test_a_judge_reads_and_accepts_a_doubt_in_their_own_language(visit, start):
    made, words = new_event(), words_in("de")
    with opened() as event:
        hand_in(event, 1, yaml_deck("Sangen"), language=deckcheck.Workspace().language("ja"))
    page = visit(event_link(start(events=(FILE,)).address, made["slug"], "head", made["head_key"]), locale="de")
    page.get_by_text("Player 1").first.click()
    expect(page.locator(".finding:visible").first).to_contain_text("„Sangen“")
    press(page, words("Allow as a new card"))
    page.locator("dialog").get_by_label(words("Reason")).fill("Gesehen")
    page.locator("dialog button.primary").click()
    expect(page.locator(".pill.legal").first).to_have_text(words("Legal"))


def test_the_offline_page_holds_its_own_catalogue(browser):
    deck = write("a.yaml", yaml_deck("Pot of Greed"))
    run("check", deck, "--output-format", "html", "-o", "report.html", "--lang", "de")
    page = browser.new_page()
    page.goto(deck.with_name("report.html").absolute().as_uri())
    page.locator("input[type=search]").fill("topf")
    expect(page.locator(".tools")).to_contain_text(words_in("de")("Print"))
    expect(page.locator("#board")).to_contain_text("Topf der Gier")
    page.close()
