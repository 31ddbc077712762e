"""The board as the event desk starts it, against a desk that the test plays."""

import copy
import json

import pytest
from board_pages import check_deck, entry, history, load_marks, opened, row_of, saved_marks, shown
from kit import DAY, ROOT
from playwright.sync_api import expect
from pydantic import TypeAdapter

from deckcheck import Workspace
from deckcheck.reports.check.board import board_of
from deckcheck.support.board_documents import Mark

pytestmark = pytest.mark.slow
ADDRESS = "http://127.0.0.1/"
SHEETS = "".join(
    f'<link rel="stylesheet" href="styles/{name}.css">' for name in ("base", "controls", "verdict", "board")
)
PAGE = f'<!doctype html><html lang="en">{SHEETS}<script type="module" src="start.js"></script><main></main>'
START = """
import { startDeskBoard } from "./board/desk.js";
import { Refused, Unreachable } from "./lib/api.js";
import { button } from "./lib/dom.js";

const asking = (name) => async (given) => {
  const reply = JSON.parse(await window[name](given));
  if (reply.down) throw new Unreachable("The server does not answer.");
  if (reply.refused) throw new Refused(422, reply.refused);
  return reply;
};
window.board = startDeskBoard({
  container: document.querySelector("main"),
  fetchBoard: asking("fetchBoard"),
  sendMarks: asking("sendMarks"),
  storageKey: "event",
  rowExtras: (row) => button(`Drop ${row.player}`, () => {}),
  listExtras: (row, list) => button(`Correct ${list.file}`, () => {}),
  findingExtras: (row, list, finding) => button(`Settle ${finding.rule}`, () => {}),
  onBoard: (reply) => (window.cursor = reply.cursor),
});
"""


class Desk:
    def __init__(self):
        for number, card in enumerate(["Sangan", "Sangan", "Pot of Greed"], 1):
            entry(f"in/{number}.yaml", f"Player {number}", None, card)
        self.board = board_of(Workspace().check_paths(["in"], date=DAY))
        self.marks, self.batches, self.states = {}, [], []
        self.generation, self.is_down, self.refuses = 0, False, lambda mark: False

    def fetch(self, since):
        if self.is_down:
            return {"down": True}
        rows, marks = self.states[int(since)] if since else ([], {})
        self.states.append(copy.deepcopy((self.board["rows"], self.marks)))
        return {
            **self.board,
            "cursor": str(len(self.states) - 1),
            "whole": since is None,
            "rows": [row for row in self.board["rows"] if row not in rows],
            "gone": list({row["key"] for row in rows} - {row["key"] for row in self.board["rows"]}),
            "marks": [mark for mark in self.marks.values() if mark != marks.get(mark["id"])],
            "generation": self.generation,
        }

    def send(self, marks):
        assert TypeAdapter(list[Mark]).validate_python(marks, strict=True) == marks
        if self.is_down or any(map(self.refuses, marks)):
            return {"down": self.is_down, "refused": "Not that one."}
        self.batches.append(len(marks))
        for mark in marks:
            if mark["version"] > self.marks.get(mark["id"], {"version": 0})["version"]:
                self.marks[mark["id"]] = mark
        return {}

    def outcomes(self):
        return sorted((mark["player"], mark["outcome"]) for mark in self.marks.values())


def serve(route):
    name = route.request.url.removeprefix(ADDRESS)
    if not name:
        policy = {"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'"}
        route.fulfill(body=PAGE, content_type="text/html", headers=policy)
    elif name == "start.js":
        route.fulfill(body=START, content_type="text/javascript")
    else:
        route.fulfill(path=ROOT / "deckcheck/web/static" / name)


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def judge(device, desk):
    def arrived():
        page = device()
        page.route("**/*", serve)
        page.expose_function("fetchBoard", lambda since: json.dumps(desk.fetch(since)))
        page.expose_function("sendMarks", lambda marks: json.dumps(desk.send(marks)))
        page.goto(ADDRESS)
        page.wait_for_selector("article")
        return page

    return arrived


def refresh(page):
    page.evaluate("board.refresh()")


def test_judges_see_each_others_checks_and_the_hooks_add_buttons(judge):
    one, other = judge(), judge()
    check_deck(one, "Player 1", "Mismatch", round="3")
    expect(row_of(other, "Player 1").locator(".tag")).to_have_text("Mismatch · Round 3")
    labels = opened(other, "Player 3").locator("button").all_text_contents()
    assert {"Drop Player 3", "Correct 3.yaml", "Settle forbidden"} <= set(labels)
    assert other.evaluate("cursor").isdecimal()


def test_a_poll_does_not_disturb_a_judge_who_is_typing(judge, desk):
    page = judge()
    page.select_option("#status", "illegal")
    row = opened(page, "Player 3")
    row.get_by_role("radio", name="Marked cards").check()
    row.locator("textarea").press_sequentially("Bent ")
    first, _, third = desk.board["rows"]
    first["lists"][0]["verdict"] = first["standing"] = "illegal"
    third["lists"][0] |= {"verdict": "legal", "findings": []}
    third["standing"] = "legal"
    refresh(page)
    page.keyboard.type("sleeves")
    assert shown(page) == ["Player 3", "Player 1"]
    assert row.locator(".line .pill").inner_text() == "Legal"
    assert row.locator("textarea").input_value() == "Bent sleeves"
    assert row.get_by_role("radio", name="Marked cards").is_checked()


def test_marks_made_while_the_network_is_down_are_kept_over_a_reload_and_sent(judge, desk):
    page = judge()
    desk.is_down = True
    check_deck(page, "Player 1")
    opened(page, "Player 2").locator(".cards input").first.check()
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("2 marks are kept here, and will be sent.")
    desk.is_down = False
    expect(page.locator("#trouble")).to_be_empty()
    assert desk.outcomes() == [("Player 1", "passed"), ("Player 2", "open")]
    assert opened(page, "Player 2").locator(".cards :checked").count() == 1
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ":mark:" in key]


def test_a_refused_mark_is_shown_and_holds_up_no_other(judge, desk):
    page = judge()
    desk.is_down, desk.refuses = True, lambda mark: mark["player"] == "Player 2"
    for number in (1, 2, 3):
        check_deck(page, f"Player {number}")
    desk.is_down = False
    refresh(page)
    assert desk.outcomes() == [("Player 1", "passed"), ("Player 3", "passed")]
    page.reload()
    expect(page.locator("#refused")).to_contain_text("Player 2 · Not that one.")
    desk.refuses = lambda mark: False
    page.get_by_role("button", name="Try again").click()
    refresh(page)
    assert len(desk.marks) == 3
    assert page.inner_text("#refused") == ""


def test_a_check_is_not_lost_to_another_judges_removal_of_its_draft(judge, desk):
    page = judge()
    row = opened(page, "Player 1")
    row.locator(".cards input").first.check()
    refresh(page)
    (mark,) = desk.marks.values()
    desk.is_down = True
    mark |= {"outcome": "removed", "version": mark["version"] + 1}
    row.get_by_role("radio", name="Passed").check()
    row.get_by_role("button", name="Save the check").click()
    desk.is_down = False
    refresh(page)
    assert desk.outcomes() == [("Player 1", "passed")]


def test_an_erasure_makes_the_page_forget_what_it_had_not_sent(judge, desk):
    page = judge()
    desk.is_down = True
    check_deck(page, "Player 1", note="Personal")
    page.reload()
    desk.generation, desk.is_down = 7, False
    refresh(page)
    assert desk.marks == {}
    assert history(page, "Player 1") == []
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert not any(words in kept for words in ("Personal", "Player 1", "Judge 1"))


def test_a_mark_follows_its_list_to_another_player(judge, desk):
    page = judge()
    check_deck(page, "Player 1")
    first = desk.board["rows"].pop(0)
    desk.board["rows"][1]["lists"] = first["lists"]
    refresh(page)
    assert shown(page) == ["Player 3", "Player 2"]
    assert history(page, "Player 3")[0].endswith("Made under the name Player 1.")


def test_broken_lists_teams_and_dropped_players(judge, desk):
    page = judge()
    assert page.locator("#status [value=broken]").count() == 0
    first, second, _ = desk.board["rows"]
    finding = {"rule": "new-list", "severity": "advice", "message": "Broken.", "certain": True, "lines": []}
    first["lists"][0]["findings"].append(finding)
    first["team"] = "North"
    second |= {"standing": "dropped", "lists": []}
    desk.board["head"]["figures"] |= {"broken": 1, "dropped": 1}
    refresh(page)
    page.fill("#search", "north")
    assert shown(page) == ["Player 1"]
    page.fill("#search", "")
    for label, name in {"1 broken by a new ban list": "Player 1", "1 dropped": "Player 2"}.items():
        page.get_by_role("button", name=label).click()
        assert shown(page) == [name]
    page.get_by_role("button", name="Draw", exact=True).click()
    page.fill("dialog [name=round]", "1")
    page.click("dialog .primary")
    refresh(page)
    assert desk.outcomes() == [("Player 1", "drawn"), ("Player 3", "drawn")]


def test_an_offline_pages_marks_are_loaded_and_sent_a_hundred_at_a_time(judge, desk, report):
    offline = report(entry("elsewhere.yaml", "Player 1", None, "Sangan"))
    check_deck(offline, "Player 1")
    header, line = saved_marks(offline).splitlines(keepends=True)
    page = judge()
    load_marks(page, header + b"".join(line.replace(b'","m', b'","m%d' % number) for number in range(150)))
    refresh(page)
    assert desk.batches == [100, 50]
    assert {mark["path"] for mark in desk.marks.values()} == {desk.board["rows"][0]["lists"][0]["path"]}
