"""A judge's marks on the offline page."""

import json
import shutil

import pytest
from board_pages import check_deck, entry, history, load_marks, opened, row_of, rows_in, saved_marks, shown
from kit import DAY, ROOT, run_json, write
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
STORED = ROOT / "tests/stored"


def fitting(page, name):
    page.select_option("#status", name)
    return shown(page)


def with_storage(page, sample):
    page.evaluate("(all) => Object.assign(localStorage, all)", json.loads((STORED / sample).read_bytes()))
    page.reload()
    return page


def test_ticks_and_a_note_survive_a_reload_and_reach_another_tab(report, sample):
    page = report(*sample)
    other = page.context.new_page()
    other.goto(f"{page.url}#deck-0000000001")
    row = opened(page, "Player 1")
    assert row.locator("h3").all_text_contents()[:3] == ["Monsters 27", "Spells 9", "Traps 4"]
    row.locator(".cards input").first.check()
    row.locator("textarea").fill("Half done")
    expect(other.locator("textarea")).to_have_value("Half done")
    page.reload()
    assert opened(page, "Player 1").locator(".cards :checked").count() == 1
    assert row.locator("textarea").input_value() == "Half done"


def test_a_second_check_is_fresh_and_both_are_kept(report, sample):
    page = report(*sample)
    check_deck(page, "Player 1", "Marked cards", "Bent sleeves")
    row = opened(page, "Player 1")
    assert row.locator(":checked").count() == 0
    assert row.locator("textarea").input_value() == ""
    check_deck(page, "Player 1", round="4", judge="Judge 2")
    first, second = history(page, "Player 1")
    assert first.startswith("Marked cards Round 1 · Judge 1") and first.endswith("Bent sleeves")
    assert second.startswith("Passed Round 4 · Judge 2")


def test_filters_follow_a_mark_at_once_and_it_can_be_undone(report, sample):
    page = report(*sample)
    assert "Player 1" in fitting(page, "unchecked")
    check_deck(page, "Player 1")
    assert "Player 1" not in shown(page)
    assert page.inner_text("#shown") == "Showing 7 of 9"
    page.get_by_role("button", name="Undo").click()
    assert row_of(page, "Player 1").locator(".cards :checked").count() == 1
    assert fitting(page, "checked") == []


def test_a_missing_players_note_stays_when_the_list_arrives(report):
    arguments = entry("in/a.yaml", "Player 1").parent, "--roster", write("roster.txt", "Player 1\nPlayer 2")
    page = report(*arguments)
    opened(page, "Player 2").locator("textarea").fill("On the way")
    page.get_by_role("button", name="Save the note").click()
    entry("in/b.yaml", "Player 2")
    (note,) = history(report(*arguments, page=page), "Player 2")
    assert note.endswith("On the way")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("a", "Player 1", None), ("a", "Player 1", None)),
        (("a", None, None), ("a", None, None)),
        (("a", "Playre 1", "0000000001"), ("b", "Player 1", "0000000001")),
        (("a", "Playre 1", None), ("a", "Player 1", None)),
        (("a", "Player Oen", None), ("b", "Player One", None)),
        (("a", "Player 1", "0000000007"), ("b", "Player 1", "0000000001")),
        (("a", None, None), ("a", "Player 1", "0000000001")),
    ],
)
def test_marks_follow_the_player_to_another_day_zip_and_name(report, before, after):
    def zipped(name, file, player, player_id):
        entry(f"{name}/{file}.yaml", player, player_id)
        entry(f"{name}/same cards.yaml", "Player 2")
        return shutil.make_archive(name, "zip", name)

    page = report(zipped("first", *before))
    check_deck(page, before[1] or "a.yaml")
    report(zipped("renamed", *after), page=page, day="2026-06-02")
    assert fitting(page, "checked") == [after[1] or "a.yaml"]


def test_a_mark_does_not_pass_to_another_player_with_the_same_cards(report):
    entry("in/b.yaml", "Player 2")
    page = report(entry("in/a.yaml", "Player 1").parent)
    check_deck(page, "Player 1", note="Gone home")
    assert fitting(report("in/b.yaml", page=page), "checked") == []
    page.get_by_role("button", name="1 mark fits nobody here").click()
    assert "Gone home" in page.inner_text("dialog")


def test_a_note_stays_when_the_list_is_replaced_and_the_page_says_so(report):
    page = report(entry("in/a.yaml", "Player 1").parent)
    check_deck(page, "Player 1", note="Proxy in the Side Deck")
    entry("in/a.yaml", "Player 1", None, "Sangan")
    report("in", page=page)
    assert fitting(page, "checked") == []
    assert fitting(page, "changed") == ["Player 1"]
    assert "The list has changed" in page.inner_text(".tags")
    assert "Proxy in the Side DeckThe list has changed since" in history(page, "Player 1")[0]


def test_each_of_a_players_lists_has_its_own_check(report):
    entry("in/a.yaml", "Player 1")
    page = report(entry("in/b.yaml", "Player 1", None, "Sangan").parent)
    for block, checked in zip(range(2), ([], ["Player 1"]), strict=True):
        form = opened(page, "Player 1").locator(".list").nth(block)
        form.get_by_role("radio", name="Passed").check()
        form.get_by_role("button", name="Save the check").click()
        assert fitting(page, "checked") == checked
        fitting(page, "")


def test_two_judges_marks_merge_once(report, sample):
    one, other = report(*sample), report(*sample)
    check_deck(one, "Player 1")
    check_deck(other, "Player 1", "Mismatch", round="2", judge="Judge 2")
    check_deck(other, "Player 4", round="2", judge="Judge 2")
    assert load_marks(one, saved_marks(other)) == "a.csv: 2 marks loaded."
    assert load_marks(one, saved_marks(other)) == "a.csv: 0 marks loaded. 2 were here already."
    assert sorted(mark.split(" · Jun")[0] for mark in history(one, "Player 1")) == [
        "Mismatch Round 2 · Judge 2",
        "Passed Round 1 · Judge 1",
    ]
    opened(other, "Player 4").get_by_role("button", name="Remove this mark").click()
    load_marks(one, saved_marks(other))
    assert fitting(one, "checked") == ["Player 1"]
    assert load_marks(one, b"Name,ID\nPlayer 1,1") == "a.csv is not a file of saved marks."


def test_a_note_is_saved_as_typed_and_no_cell_is_a_formula(report, sample):
    notes = {"Player 1": "side 14; -1 Ash", "Player 4": '=1+1, "marked"\n+1;@x', "Player 5": "'=quoted"}
    page = report(*sample)
    for name, note in notes.items():
        check_deck(page, name, note=note, judge="=1;=2")
    content = saved_marks(page)
    assert rows_in(content)[1][:3] == ["side 14; -1 Ash", "Player 1", "0000000001"]
    for delimiter in ",;":
        cells = [cell for row in rows_in(content, delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
    other = report(*sample)
    load_marks(other, content)
    assert {name: opened(other, name).locator(".mark .note").text_content() for name in notes} == notes
    assert saved_marks(other) == content


@pytest.mark.parametrize("sample_file", ["marks-0/deck-checks.csv", "marks-1/deck-checks.csv"])
def test_saved_marks_among_the_entries_are_no_entry(sample_file):
    entry("in/a.yaml", "Player 1")
    shutil.copy(STORED / sample_file, "in")
    assert len(run_json("check", "in", "--roster", write("roster.txt", "Player 1"), "-d", DAY)["decks"]) == 1


def test_a_draw_prefers_the_unchecked_and_prints_whom_to_see(report, sample):
    def draw(count, round):
        page.get_by_role("button", name="Draw", exact=True).click()
        page.fill("dialog [name=round]", round)
        page.get_by_label("How many").fill(count)
        page.click("dialog .primary")

    page = report(*sample)
    for name in ("Player 1", "Player 2", "Player 4", "Player 5"):
        check_deck(page, name)
    draw("3", "2")
    assert shown(page) == ["Player 6", "Player 7", "Player 9"]
    check_deck(page, "Player 7", round="2")
    page.evaluate("() => { window.print = () => dispatchEvent(new Event('beforeprint')); }")
    page.get_by_role("button", name="Print whom to see").click()
    assert page.locator(".board-paper td b").all_text_contents() == ["Player 6", "Player 9"]
    draw("50", "2")
    assert shown(page) == [f"Player {number}" for number in (1, 2, 4, 5, 6, 9)]
    draw("1", "2")
    expect(page.locator("dialog .failure")).to_have_text("Nobody is left to draw in this round.")


@pytest.mark.parametrize("day", ["2026-06-01", "2026-06-03"])
def test_the_first_pages_marks_survive(report, sample, day):
    """marks-0 was stored by the first judges' page, for 2026-06-01. Never edit a sample: add one for a new format."""
    page = with_storage(report(*sample, day=day), "marks-0/local-storage.json")
    assert history(page, "Player 1") == ["Checked Jun 1, 10:30 AMside 14; -1 Ash"]
    unfinished = opened(page, "Player 2")
    ticked = unfinished.locator(".cards :checked + *").all_text_contents()
    assert ticked == ["3 Sage with Eyes of Blue", "2 Solemn Strike"]
    assert unfinished.locator("textarea").input_value() == '=1+1, "marked" sleeves'
    assert "2 were here already" in load_marks(page, (STORED / "marks-0/deck-checks.csv").read_bytes())
    assert fitting(report(*sample, page=page, day="2026-07-01"), "checked") == ["Player 1"]


def test_the_first_pages_marks_that_cannot_be_placed_are_shown_until_its_csv_is_loaded(report, sample):
    page = with_storage(report(*sample, day="2026-07-01"), "marks-0/local-storage.json")
    assert page.inner_text(".strays") == "2 marks fit nobody here"
    assert load_marks(page, (STORED / "marks-0/deck-checks.csv").read_bytes()) == "a.csv: 2 marks loaded."
    assert not page.is_visible(".strays")
    assert history(page, "Player 1") == ["Checked Jun 1, 10:30 AMside 14; -1 Ash"]
    assert history(page, "Player 2")[0].endswith('PM=1+1, "marked" sleeves')


def test_marks_of_format_1_open_from_storage_and_from_a_file(report, sample):
    from_storage, from_file = with_storage(report(*sample), "marks-1/local-storage.json"), report(*sample)
    load_marks(from_file, (STORED / "marks-1/deck-checks.csv").read_bytes())
    assert from_storage.inner_text(".judge") == "Round 2 · Judge 1"
    for page in (from_storage, from_file):
        assert history(page, "Player 1") == ["Mismatch Round 2 · Judge 1 · Jun 1, 10:30 AMside 14; -1 Ash"]
        assert fitting(page, "drawn") == ["Player 2", "Player 6", "Player 9", "Player 4", "Player 5", "Player 7"]


def test_last_weeks_marks_are_pointed_out_and_can_be_cleared(report, sample):
    page = with_storage(report(*sample), "marks-0/local-storage.json")
    clear = page.get_by_role("button", name="Clear the old marks")
    assert not clear.is_visible()
    page.clock.set_system_time("2026-06-08T12:00:00Z")
    page.reload()
    check_deck(page, "Player 4")
    clear.click()
    page.get_by_role("button", name="Clear them").click()
    page.reload()
    assert fitting(page, "checked") == ["Player 4"]


def test_the_page_says_so_if_it_cannot_keep_marks(report, device, sample):
    page = device()
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('Full'); };")
    check_deck(report(*sample, page=page), "Player 1")
    assert page.is_visible("#unsaved")
    assert len(rows_in(saved_marks(page))) == 2
