"""A sign-up sheet whose cells link to uploaded files is paired with the downloaded folder."""

import csv
import io
import shutil

import pytest
from documents import csv_of, deck_as, outcomes, xlsx_of
from kit import DAY, run, run_json, write, yaml_deck

import deckcheck
from deckcheck.support import parallel

GOOD, BAD = deck_as("ydk"), deck_as("ydk", "Pot of Greed")
HEADER = ["Timestamp", "Email Address", "Name", "Konami ID", "Deck list"]
FOLDER = "Deck list (File responses)"
ROSTER = "Name,ID\nPlayer 1,0000000001\nPlayer 2,0000000002"
DOUBT = "doubtful-upload"


def link(number):
    return f"https://drive.google.com/open?id=1AbCdEfGhIjKlMnOpQrStUvWxYz_-{number}"


def row(number, cell=None, day=20, name=None):
    who = [f"p{number}@example.org", name or f"Player {number}", f"{number:010}"]
    return [f"2026/05/{day} 10:00:00", *who, cell or link(f"{number}{day}")]


def event(rows, files, header=HEADER):
    """A file is in the question's folder, unless its name has a folder."""
    for name, content in files.items():
        write(f"in/{name}" if "/" in name else f"in/{FOLDER}/{name}", content)
    return [write("responses.csv", csv_of([header, *rows])), "in"]


def judged(*arguments):
    return {path.rpartition("/")[2]: outcome for path, outcome in outcomes(*arguments).items()}


def test_an_upload_stands_under_its_rows_details():
    paths = event([row(1), row(2)], {"deck - Player 1.ydk": GOOD, "a - b - PLAYER 2(1).ydk": BAD})
    assert judged(*paths) == {
        "deck - Player 1.ydk": ("Player 1", "legal"),
        "a - b - PLAYER 2(1).ydk": ("Player 2", "illegal", "forbidden"),
    }
    bad, good = deckcheck.Workspace().check_paths(paths, date=DAY, keep_decks=False).reports
    assert (good.player_id, good.details["email"]) == ("0000000001", "p1@example.org")
    assert good.details["submitted"] == "2026/05/20 10:00:00"
    assert (bad.line_offset, bad.findings[0].lines) == (0, (BAD.split("\n").index("55144522") + 1,))


def test_a_workbook_and_the_zip_that_drive_makes():
    event([], {"deck - Player 1 (2).ydk": GOOD})
    archive = shutil.make_archive(f"{FOLDER}-20260601T100000Z-001", "zip", "in")
    assert judged(archive, write("r.xlsx", xlsx_of([HEADER, row(1)]))) == {
        "deck - Player 1 (2).ydk": ("Player 1", "legal")
    }


def test_helper_processes_give_the_same(monkeypatch):
    paths = event(map(row, range(1, 9)), {f"deck - Player {n}.ydk": GOOD if n % 2 else BAD for n in range(1, 8)})
    alone = deckcheck.Workspace().check_paths(paths, date=DAY).to_dict()
    monkeypatch.setattr(parallel, "SMALLEST_SHARE", 2)
    assert deckcheck.Workspace(processes=2).check_paths(paths, date=DAY).to_dict() == alone
    assert [alone["summary"][status] for status in ("legal", "illegal", "unreadable")] == [4, 3, 1]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("deck - 1 Player.ydk", GOOD),
        ("deck - Player Middle 1.ydk", GOOD),
        ("deck - p1.ydk", GOOD),
        ("0000000001 - Some Account.ydk", GOOD),
        ("Player 1 final - Some Account.ydk", GOOD),
        ("deck - Some Account.yaml", yaml_deck(head="player: Player 1\n")),
        ("Player 1.ydk", GOOD),
        ("renamed/deck - Player 1.ydk", GOOD),
    ],
)
def test_what_shows_whose_a_file_is(name, content):
    found = judged(*event([row(1), row(2)], {name: content}))
    assert found == {
        name.rpartition("/")[2]: ("Player 1", "legal"),
        "responses.csv#3": ("Player 2", "unreadable", "syntax"),
    }


def test_the_roster_lends_its_names():
    paths = event([row(1, name="Nickname"), row(2)], {"a - Player 1.ydk": GOOD, "a - Player 2.ydk": GOOD})
    found = judged(*paths, "--roster", write("roster.csv", ROSTER))
    assert found == {
        "a - Player 1.ydk": ("Player 1", "legal", "doubtful-match"),
        "a - Player 2.ydk": ("Player 2", "legal"),
    }


def test_a_row_with_no_file_says_what_to_do():
    (deck,) = run_json("check", event([row(1)], {})[0])["decks"]
    assert (deck["player"], deck["status"]) == ("Player 1", "unreadable")
    assert "folder of uploads must be downloaded" in deck["findings"][0]["message"]


def test_an_account_of_another_name_is_not_guessed():
    paths = event([row(1), row(2)], {"deck - Player 1.ydk": GOOD, "deck - Some Account.ydk": BAD})
    assert judged(*paths) == {
        "responses.csv#3": ("Player 2", "unreadable", "syntax", DOUBT),
        "deck - Player 1.ydk": ("Player 1", "legal"),
        "deck - Some Account.ydk": (None, "illegal", "forbidden", DOUBT),
    }
    assert "It may be that of responses.csv#3." in run("check", *paths).stdout
    assert "Some Account" not in run("check", *paths, "--output-format", "notices").stdout.split("Hello,")[0]


def test_namesakes_are_paired_only_by_what_tells_them_apart():
    rows = [row(1), row(2, name="Player 1")]
    assert judged(*event(rows, {"a - Player 1.ydk": GOOD, "0000000002 - Player 1.ydk": GOOD})) == {
        "responses.csv#2": ("Player 1", "unreadable", "syntax", DOUBT),
        "0000000002 - Player 1.ydk": ("Player 1", "legal"),
        "a - Player 1.ydk": (None, "legal", DOUBT),
    }


def test_a_file_that_names_one_player_from_anothers_account():
    found = judged(*event([row(1), row(2)], {"Player 2 - Player 1.ydk": GOOD}))
    assert found["Player 2 - Player 1.ydk"] == (None, "legal", DOUBT)


def test_one_account_sends_a_friends_list_too():
    rows = [row(1), [*row(1)[:2], *row(2)[2:]]]
    assert judged(*event(rows, {"Player 1 - Player 1.ydk": GOOD, "Player 2 - Player 1.ydk": GOOD})) == {
        "Player 1 - Player 1.ydk": ("Player 1", "legal"),
        "Player 2 - Player 1.ydk": ("Player 2", "legal"),
    }


@pytest.mark.parametrize("rows", [[row(1), row(1, day=21)], [row(1)]])
@pytest.mark.parametrize("has_roster", [False, True])
def test_files_that_nothing_orders_all_count(rows, has_roster):
    paths = event(rows, {"deck - Player 1.ydk": BAD, "deck - Player 1(1).ydk": GOOD})
    assert judged(*paths, *(["--roster", write("roster.csv", ROSTER)] if has_roster else [])) == {
        "deck - Player 1(1).ydk": ("Player 1", "legal", "resubmitted", DOUBT),
        "deck - Player 1.ydk": ("Player 1", "illegal", "forbidden", "resubmitted", DOUBT),
    }


def test_two_rows_and_one_file_leave_a_row_unreadable():
    paths = event([row(1), row(1, day=21)], {"deck - Player 1.ydk": GOOD})
    assert judged(*paths, "--roster", write("roster.csv", ROSTER)) == {
        "responses.csv#3": ("Player 1", "unreadable", "syntax", "resubmitted"),
        "deck - Player 1.ydk": ("Player 1", "legal", "resubmitted", DOUBT),
    }


def test_an_upload_supersedes_a_pasted_list_and_can_be_late():
    late = ["2026/06/05 10:00:00", *row(2)[1:]]
    rows = [row(1, deck_as("ydke", "Pot of Greed"), day=19), row(1), late]
    paths = event(rows, {"a - Player 1.ydk": GOOD, "a - Player 2.ydk": GOOD})
    assert judged(*paths, "--roster", write("roster.csv", ROSTER)) == {
        "a - Player 1.ydk": ("Player 1", "legal"),
        "a - Player 2.ydk": ("Player 2", "legal", "late-entry"),
    }


@pytest.mark.parametrize(
    "cell", [f"{link(1)}, {link(2)}", ";".join(f"https://drive.google.com/u/0/open?usp=forms_web&id={n}" for n in "ab")]
)
def test_several_links_in_a_cell(cell):
    house = ["-f", write("house.yaml", "decks-per-player: 2")]
    assert judged(*event([row(1, cell)], {"a - Player 1.ydk": GOOD}), *house) == {
        "responses.csv#2-2": ("Player 1", "unreadable", "syntax"),
        "a - Player 1.ydk": ("Player 1", "legal"),
    }
    assert set(judged(*event([row(1, cell)], {"b - Player 1.ydk": GOOD}), *house).values()) == {("Player 1", "legal")}


def test_a_captain_uploads_for_each_seat():
    header = ["Timestamp", "Team name", "Player 1 name", "Player 1 deck?", "Player 2 name", "Player 2 deck?"]
    cells = ["2026/05/20 10:00:00", "Team 1", "Player 7", link(1), "Player 8", link(2)]
    files = {f"Player {n} deck_ (File responses)/deck{n} - Player 7.ydk": deck for n, deck in ((1, GOOD), (2, BAD))}
    decks = run_json("check", *event([cells], files, header), "-d", DAY)["decks"]
    assert [(deck["player"], deck["team"], deck["status"]) for deck in decks] == [
        ("Player 7", "Team 1", "legal"),
        ("Player 8", "Team 1", "illegal"),
    ]


def test_a_photo_is_its_players_entry_but_not_one_for_another_question():
    photo = b"\x89PNG\r\n\x1a\n" + bytes(50)
    files = {"IMG - Player 1.png": photo, "a - Player 2.ydk": GOOD, "Payment (File responses)/a - Player 2.png": photo}
    paths = event([[*row(n), link(n)] for n in (1, 2)], files, [*HEADER, "Payment"])
    assert judged(*paths) == {
        "IMG - Player 1.png": ("Player 1", "unreadable", "syntax"),
        "a - Player 2.ydk": ("Player 2", "legal"),
    }


def test_cards_typed_beside_an_upload_are_not_lost():
    paths = event([[*row(1), "1 Pot of Greed"]], {"a - Player 1.ydk": GOOD}, [*HEADER, "Side Deck"])
    assert judged(*paths) == {"a - Player 1.ydk": ("Player 1", "illegal", "unclear-list", "unread-card")}


def test_a_question_in_other_words():
    paths = event([row(1)], {"Datei (File responses)/a - Player 1.ydk": GOOD}, [*HEADER[:4], "Datei"])
    assert judged(*paths) == {"a - Player 1.ydk": ("Player 1", "legal")}


def test_sheets_of_one_name_lose_no_row():
    sheets = [deckcheck.Source("r.csv", csv_of([HEADER, row(number)])) for number in (1, 2)]
    sources = [*sheets, deckcheck.Source("a - Player 1.ydk", GOOD.encode())]
    reports = deckcheck.Workspace(sandbox=True).check_sources(sources, date=DAY).reports
    assert {report.player for report in reports} >= {"Player 1", "Player 2"}
    assert reports[-1].legal


def test_the_notice_goes_to_the_rows_address():
    text = run("check", *event([row(1)], {"a - Player 1.ydk": GOOD}), "-d", DAY, "--output-format", "notices").stdout
    (notice,) = csv.DictReader(io.StringIO(text))
    assert (notice["email"], notice["status"]) == ("p1@example.org", "legal")
