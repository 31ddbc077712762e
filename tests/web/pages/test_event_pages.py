"""An event in browsers: its players, its judges and the public."""

import io
import os
import re

import pytest
from app_pages import choose_file, enter, expect_verdict, press, turn_storage_off
from board_pages import check_deck, opened, row_of
from browsing import downloaded, faults_of
from event_desk import FILE, imported, new_event, signed, standing
from kit import run, write, yaml_deck, ydk_deck
from playwright.sync_api import expect
from pypdf import PdfReader

pytestmark = pytest.mark.slow
PLAYERS = int(os.environ.get("DECKCHECK_TEST_PLAYERS", "8"))


@pytest.fixture
def event(start):
    """Starts an event, and gives its links."""

    def started(*options, **more):
        made = new_event(*options, **more)
        address = f"{start(events=(FILE,)).local_address}events/{made['slug']}"
        return address, f"{address}/judge#key={made['judge_key']}", f"{address}/judge#key={made['head_key']}"

    return started


def fill_in(page, number, text, *, as_file=False):
    expect(page.locator("#event-facts")).not_to_be_empty()
    page.fill("[name=name]", f"Player {number}")
    page.fill("[name=player_id]", f"{number:010}")
    choose_file(page, "deck.ydk", text) if as_file else page.fill("#text", text)


def confirm(page):
    press(page, "Hand in…")
    for box in page.locator("dialog [type=checkbox]").all():
        box.check()
    press(page, "Yes, hand it in")


def expect_receipt(page, words):
    expect(page.locator("#receipt:visible .receipt-card h2")).to_contain_text(words)


def found(page, name):
    page.fill("#search", name)
    return opened(page, name)


def give_reason(page):
    page.fill("dialog [name=reason]", "Asked the player")
    press(page, "Rule")
    expect(page.locator("dialog[open] [name=reason]")).to_have_count(0)


def test_from_the_poster_to_the_published_lists(event, visit):
    roster = "Name,ID\n" + "".join(f"Player {number},{number:010}\n" for number in range(1, PLAYERS + 1))
    _, judges, head_link = event(roster=roster)
    head = visit(head_link)
    press(head, "More")
    press(head, "Poster and the players' link")
    poster = PdfReader(io.BytesIO(downloaded(head, head.get_by_role("button", name="Download the poster"))))
    address = "http://" + re.search(r"127\S+", poster.pages[0].extract_text())[0]
    head.keyboard.press("Escape")

    # Players 1 and 2 are on paper, 3 never comes, and one is not registered.
    for number in range(4, PLAYERS + 2):
        page, has_typo = visit(address, ("phone", "laptop")[number % 2]), number % 5 == 0
        text = yaml_deck("Sangen") if has_typo else ydk_deck() if number % 3 else yaml_deck("Kuriboh")
        fill_in(page, number, text, as_file=text.startswith("#"))
        confirm(page)
        expect_receipt(page, "needs review" if has_typo else "is legal")
        page.context.close()
    press(head, "More")
    press(head, "Import entries")
    paper = [write("one.txt", signed(1, yaml_deck("Pot of Greed"))), write("unsigned.txt", yaml_deck())]
    head.set_input_files("dialog [type=file]", paper)
    press(head, "Import")
    expect(head.locator("dialog[open]")).to_have_count(0)
    assert run("event", "report", FILE).exit_code == 1

    expect(found(head, "Player 1").get_by_role("button", name="Drop the player")).to_be_visible()
    expect(head.get_by_role("button", name="Enter another list")).to_have_count(0)
    press(found(head, "Player 1"), "Correct the list")
    head.set_input_files("dialog [type=file]", write("huge.txt", "\n" * (15 << 20)))
    expect(head.locator("dialog")).to_contain_text("huge.txt is over the limit")
    expect(head.locator("dialog [name=deck]")).to_have_value("")
    head.fill("dialog [name=deck]", yaml_deck("Fissure"))
    give_reason(head)
    press(found(head, "Player 5"), "Say which card")
    press(head.locator("dialog"), "Sangan")
    head.get_by_label("In every list of this event").check()
    give_reason(head)
    press(found(head, "unsigned.txt"), "Give it to a player")
    head.fill("dialog [name=player]", "Player 2")
    give_reason(head)
    press(found(head, "Player 3"), "Drop the player")
    give_reason(head)
    press(found(head, f"Player {PLAYERS + 1}"), "Register this player")
    give_reason(head)
    assert run("event", "report", FILE).exit_code == 0
    assert {row[1:] for row in standing()} == {("legal",), ("legal", "ruling")}

    judge = visit(judges, "phone")
    judge.fill("#search", "Player 4")
    check_deck(judge, "Player 4", note="side 14; -1 Ash")
    head.fill("#search", "Player 4")
    expect(row_of(head, "Player 4")).to_contain_text("side 14; -1 Ash")
    assert ("#key" in judge.url, judge.get_by_role("button", name="Correct the list").count()) == (False, 0)

    public = visit(f"{address}/lists", "phone")
    expect(public.locator("#page-notice")).to_contain_text("not been published")
    for button, sure in (("Close entries", "Close entries"), ("Publish…", "Publish")):
        press(head, button)
        press(head.locator("dialog"), sure)
        expect(head.locator("dialog[open]")).to_have_count(0)
    public.reload()
    expect(public.locator("#lists-title")).to_have_text(f"{PLAYERS} published lists")
    public.locator("#lists button").first.click()
    expect(public.locator("dialog")).to_contain_text("Fissure")
    assert "0000000" not in public.content()


def test_a_list_is_settled_handed_in_and_changed_from_another_device(event, visit):
    page = visit(event()[0], "phone")
    fill_in(page, 1, yaml_deck("Pot of Greed", "Sangen", size=41))
    expect_verdict(page, "Not legal")
    expect(page.get_by_role("button", name="Hand in…")).to_be_disabled()
    expect(page.locator("#hand-in")).to_be_in_viewport(ratio=1)
    page.fill("#text", yaml_deck("Sangen"))
    press(page.locator("#problems"), "Sangan")
    expect_verdict(page, "Legal")
    confirm(page)
    expect_receipt(page, "is legal")
    first, other = page.inner_text(".receipt-code"), visit(page.get_by_label("Your private link").input_value())
    press(other, "Change the list")
    other.fill("#text", yaml_deck("Kuriboh"))
    confirm(other)
    expect(other.locator(".receipt-code")).not_to_have_text(first)
    run("event", "set", FILE, "-f", write("house.yaml", "extends: tcg\nforbidden: [Kuriboh]\n"))
    page.reload()
    expect_receipt(page, "no longer legal")


def test_a_reply_that_is_lost_costs_neither_the_list_nor_the_link(event, visit):
    page = visit(event()[0])
    page.route("**/entries", lambda route: (route.fetch(), route.abort()), times=1)
    fill_in(page, 1, yaml_deck())
    confirm(page)
    expect(page.locator("dialog")).to_contain_text("no receipt for this list yet")
    page.reload()
    confirm(page)
    expect_receipt(page, "is legal")
    assert standing() == [("Player 1", "legal")]


def test_a_list_is_built_and_brought_back(event, visit):
    page = visit(event()[0])
    fill_in(page, 1, yaml_deck(size=39))
    expect_verdict(page, "Not legal")
    press(page, "Build")
    page.wait_for_selector(".page-build .tile")
    enter(page, "Sangan")
    expect_verdict(page, "Legal")
    page.click("#to-event")
    confirm(page)
    expect_receipt(page, "is legal")


@pytest.mark.parametrize(("screen", "theme"), [("laptop", "light"), ("phone", "dark")])
def test_each_page_is_accessible_and_keeps_text_as_text(event, visit, screen, theme):
    name = "<img src=x onerror=alert(1)>"
    address, _, head_link = event(name=name)
    imported(a=f"player: {name}\n" + yaml_deck("Sangen"))
    page = visit(address, screen, color_scheme=theme)
    fill_in(page, 1, yaml_deck("Sangen"))
    press(page, "Hand in…")
    faults = faults_of(page)
    page.keyboard.press("Escape")
    faults += faults_of(page)
    confirm(page)
    expect_receipt(page, "needs review")
    faults += faults_of(page)
    page.goto(head_link)
    press(opened(page, name), "Allow as a new card")
    faults += faults_of(page)
    give_reason(page)
    faults += faults_of(page)
    run("event", "publish", FILE)
    page.goto(f"{address}/lists")
    expect(page.locator("#lists")).to_contain_text(name)
    assert (faults + faults_of(page), page.inner_text("h1")) == ([], name)


def test_a_player_whose_browser_stores_nothing_gets_a_receipt(event, visit):
    page = visit(event()[0])
    turn_storage_off(page)
    page.reload()
    fill_in(page, 1, yaml_deck())
    confirm(page)
    expect_receipt(page, "it is legal")
    expect(page.locator("dialog")).to_have_count(0)
