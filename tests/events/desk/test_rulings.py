"""Imports, the head judge's rulings, and the report that they come to."""

import os
import shutil
from pathlib import Path

import pytest
from documents import deck_as
from event_desk import FILE, ID, ROSTER, hand_in, imported, new_event, opened, rule, signed, standing
from kit import DAY, SAMPLES, run, run_json, write, yaml_deck

from deckcheck.reports.check.table import outputs

PILE, SAMPLE_ROSTER = SAMPLES / "event/entries", SAMPLES / "event/roster.csv"


def report():
    return run_json("event", "report", FILE)


def test_an_imported_pile_has_the_report_of_check():
    new_event("--roster", SAMPLE_ROSTER)
    run("event", "import", FILE, PILE)
    arguments = "check", PILE, "--roster", SAMPLE_ROSTER, "-f", "tcg", "-d", DAY
    documents = report(), run_json(*arguments)
    # A link is stored as its cards, and so has no columns.
    for finding in (finding for each in documents for deck in each["decks"] for finding in deck["findings"]):
        finding["spans"] = [span for span in finding["spans"] if span["column"] > 1]
    assert documents[0] == documents[1]
    assert run("event", "report", FILE).exit_code == run(*arguments).exit_code == 2


@pytest.mark.parametrize("output", [each.name for each in outputs()])
def test_the_report_has_every_output_of_check(output):
    new_event(roster=ROSTER)
    imported(a=signed(1, yaml_deck("Pot of Greed")))
    assert run("event", "report", FILE, "--output-format", output, "-o", "out").exit_code == 1
    assert "Pot of Greed" in Path("out").read_text(encoding="utf-8")


def test_the_same_pile_adds_nothing_from_anywhere():
    new_event("--roster", SAMPLE_ROSTER)
    added = run_json("event", "import", FILE, PILE)["added"]
    for again in (PILE, shutil.copytree(PILE, "copy"), shutil.make_archive("renamed", "zip", PILE)):
        done = run_json("event", "import", FILE, again)
        assert (done["added"], len(done["already_there"])) == ([], len(added))


def test_an_unreadable_entry_and_a_changed_file_are_taken_in():
    new_event()
    imported(a=signed(1, yaml_deck()), b="main: [")
    assert imported(a=signed(1, yaml_deck("Sangan")), b="main: [")["added"] == [os.path.join("pile", "a (2).txt")]
    assert ("unreadable", "syntax") in [row[1:] for row in standing()]


def test_the_event_and_its_roster_are_no_entries_of_their_own_folder():
    new_event(roster=ROSTER)
    write("a.txt", signed(1, yaml_deck()))
    done = run_json("event", "import", FILE, ".")
    assert (len(done["added"]), len(done["passed_over"])) == (1, 2)


def test_a_sign_up_sheet_is_imported_though_the_roster_has_its_name():
    new_event(roster=ROSTER)
    write("pile/roster.csv", sheet(("2026-05-28 12:00", deck_as("ydke", "Sangan").strip())))
    write("pile/b.txt", signed(2, yaml_deck()))
    assert run_json("event", "import", FILE, "pile")["passed_over"] == []
    assert sorted(standing()) == [("Player 1", "legal"), ("Player 2", "legal")]


def test_rulings_alone_lead_to_a_clean_report():
    new_event(roster=ROSTER + f"Player 4,{ID[4]}\nPlayer 5,{ID[5]}\nPlayer 6,{ID[6]}\n")
    imported(
        typo=signed(1, yaml_deck("Sangen")), nameless=yaml_deck(), first=signed(3, yaml_deck("Kuriboh")),
        second=signed(3, yaml_deck("Fissure")), banned=signed(4, yaml_deck("Pot of Greed")), torn="main: [",
        stranger=signed(9, yaml_deck()),
    )  # fmt: skip
    mended = write("mended.txt", yaml_deck())
    for words in [
        ("name", "Sangen", "Sangan"), ("assign", "nameless.txt", "Player 2"), ("count", "first.txt"),
        ("correct", ID[4], mended), ("discard", "torn.txt"), ("register", "stranger.txt"), ("drop", "Player 5"),
        ("enter", "Player 6", mended),
    ]:  # fmt: skip
        assert run("event", "report", FILE).exit_code != 0
        assert rule(*words).exit_code == 0
    assert run("event", "report", FILE).exit_code == 0
    assert sorted(standing()) == [(f"Player {number}", "legal", "ruling") for number in (1, 2, 3, 4, 6, 9)]
    steps = run_json("event", "history", FILE, "--rulings")["steps"]
    assert [step["reason"] for step in steps] == ["Asked the player"] * 8


def test_a_ruling_on_a_name_cannot_hide_a_fault():
    new_event()
    imported(a=signed(1, yaml_deck("Sangen", "3 Sangan")), b=signed(2, yaml_deck("PoG")), c=signed(3, yaml_deck("PoG")))
    rule("name", "sangen", "Sangan")
    rule("name", "PoG", "Pot of Greed", "b.txt")
    assert [row[1:3] for row in standing()] == [
        ("illegal", "copies"),
        ("illegal", "forbidden"),
        ("needs review", "unknown-card"),
    ]


def test_a_withdrawn_ruling_no_longer_holds_and_stays_in_the_history():
    new_event()
    imported(a=signed(1, yaml_deck("Sangen")))
    before = report()
    rule("name", "Sangen", "Sangan")
    assert "ruled already" in rule("name", "Sangen", "Sangan").stdout
    (step,) = run_json("event", "history", FILE, "--rulings")["steps"]
    rule("withdraw", step["number"])
    assert report() == before
    assert [each["kind"] for each in run_json("event", "history", FILE, "--rulings")["steps"]] == ["name", "withdraw"]


def test_only_a_doubt_is_accepted_and_only_for_that_version():
    new_event()
    imported(a=signed(1, yaml_deck("Sangen")), b=signed(2, yaml_deck("Pot of Greed")))
    assert rule("accept", "a.txt", "unknown-card").exit_code == 0
    assert "this is certain" in rule("accept", "b.txt", "forbidden").stderr
    assert [row[1] for row in standing()] == ["legal", "illegal"]
    rule("correct", "a.txt", write("new.txt", yaml_deck("Sangen", "Kuriboh")))
    assert standing()[0][1] == "needs review"


def test_a_player_is_told_of_a_ruling_but_not_its_reason():
    new_event()
    with opened() as event:
        key = hand_in(event, 1, yaml_deck("Sangen"))["key"]
        rule("name", "Sangen", "Sangan", reason="A secret")
        own = str(event.own_entry(key))
    assert ("means Sangan" in own, "A secret" in own) == (True, False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("ban", "x"), "ruling"),
        (("assign", "a.txt"), "Write it as: assign ENTRY PLAYER"),
        (("assign", "a.txt", "Playr 2"), "Did you mean"),
        (("discard", "Player 1"), "fits several entries"),
        (("name", "Sangan", "Kuriboh"), "is read as Sangan"),
        (("name", "Sangen", "Nothing At All"), "Nothing At All"),
        (("withdraw", "1"), "no ruling in force"),
        (("correct", "a.txt", "absent.ydk"), "absent.ydk"),
    ],
)
def test_a_ruling_that_is_unclear_changes_nothing(words, cause):
    new_event(roster=ROSTER)
    imported(a=signed(1, yaml_deck("Sangen")), b=signed(1, yaml_deck()))
    before, result = Path(FILE).read_bytes(), rule(*words)
    assert (result.exit_code, cause in result.stderr, Path(FILE).read_bytes()) == (2, True, before), result.stderr


@pytest.mark.parametrize("cards", [["Pot of Gred"], ["Ash", "3 Ash Blossom & Joyous Spring"]])
def test_a_name_is_not_accepted_if_the_card_that_it_clearly_means_breaks_the_deck(cards):
    new_event()
    imported(a=signed(1, yaml_deck(*cards)))
    assert "Say which card" in rule("accept", "a.txt", "unknown-card").stderr
    assert standing()[0][1] == "needs review"


def sheet(*rows):
    return "Timestamp,Name,Deck list\n" + "".join(f"{time},Player 1,{cell}\n" for time, cell in rows)


def test_a_row_after_the_deadline_replaces_nothing():
    new_event("--deadline", "2026-05-29 18:00 Europe/Berlin")
    rows = [
        (f"2026-05-29 {time}", deck_as("ydke", card).strip()) for time, card in (("17:59", "Sangan"), ("18:01", "Umi"))
    ]
    run("event", "import", FILE, write("a.csv", sheet(*rows)))
    assert standing() == [("Player 1", "legal", "resubmitted"), ("Player 1", "legal", "late-entry", "resubmitted")]


def test_a_later_row_does_not_displace_a_correction_in_silence():
    new_event()
    rows = [(f"2026-05-{day} 12:00", deck_as("ydke", card).strip()) for day, card in ((28, "Sangan"), (29, "Umi"))]
    run("event", "import", FILE, write("a.csv", sheet(rows[0])))
    rule("correct", "Player 1", write("new.txt", yaml_deck()))
    run("event", "import", FILE, write("a.csv", sheet(*rows)))
    assert standing() == [("Player 1", "legal", "resubmitted", "ruling"), ("Player 1", "legal", "resubmitted")]


def test_an_upload_that_comes_later_takes_the_place_of_its_link():
    new_event()
    write("form/a.csv", sheet(("2026-05-28 12:00", "https://drive.google.com/open?id=1")))
    run("event", "import", FILE, "form")
    assert standing() == [("Player 1", "unreadable", "syntax")]
    write("form/Deck list (File responses)/deck - Player 1.txt", yaml_deck())
    for _ in range(2):
        run("event", "import", FILE, "form")
        assert standing() == [("Player 1", "legal")]


def test_a_nameless_twin_from_another_folder_is_named():
    new_event()
    results = [run("event", "import", FILE, write(f"{folder}/deck.txt", yaml_deck())) for folder in "aab"]
    assert ["b/deck.txt for a/deck.txt" in each.stderr.replace(os.sep, "/") for each in results] == [False, False, True]


@pytest.mark.parametrize("earlier", ["", yaml_deck("Pot of Greed")])
def test_a_list_that_is_entered_takes_the_place_of_the_players_own(earlier):
    new_event("--roster", write("one.csv", "Name\nPlayer 1\n"))
    run("event", "import", FILE, write("Player 1.txt", earlier))
    for _ in range(2):
        assert rule("enter", "Player 1", write("new.txt", yaml_deck())).exit_code == 0
    assert standing() == [("Player 1", "legal", "ruling")]


def test_publishing_names_the_lists_that_are_not_settled():
    new_event()
    imported(first=signed(1, yaml_deck()), again=signed(1, yaml_deck("Sangan")), sound=signed(2, yaml_deck()))
    warning = run("event", "publish", FILE).stderr
    assert "first.txt" in warning and "again.txt" in warning and "sound.txt" not in warning
    rule("count", "again.txt")
    assert run("event", "publish", FILE).stderr == ""
