"""An event's file: making it, opening it, and what leaves it."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from event_desk import FILE, ID, ROSTER, hand_in, imported, mark, new_event, opened, rule, signed, standing
from kit import DAY, ROOT, run, run_json, write, yaml_deck
from pypdf import PdfReader

from deckcheck import DeskRefusal
from deckcheck.events.desk import history_file

SAMPLE = ROOT / "tests/stored/event-1"
SECRETS = ["Qwertyname", "8765432109", "qwerty@example.org", "Qwertyteam", "Qwertyreason", "Qwertynote", "Qwertyfile"]


def with_secrets():
    made = new_event(roster=f"{ROSTER}Qwertyname,8765432109\n")
    text = "# by Qwertyname\n" + yaml_deck("Sangan")
    with opened() as event:
        entry = event.hand_in(write("own.txt", text), *SECRETS[:2], email=SECRETS[2], team=SECRETS[3])
        event.mark([mark(entry, note="Qwertynote")])
    imported(Qwertyfile=signed(1, yaml_deck("qwerty@example.org")))
    rule("drop", "Player 2", reason="Qwertyreason")
    return made, entry


def test_new_prints_three_links_and_stores_no_key():
    text = run("event", "new", FILE, "--name", "Città Cup", "-d", DAY, "--url", "https://a.example/x").stdout
    links = [word for word in text.split() if word.startswith("https://a.example/x/events/citta-cup")]
    with opened() as event:
        keys = [link.partition("#key=")[2] for link in links[1:]] + [hand_in(event, 1, yaml_deck())["key"]]
        assert list(map(event.role_of, keys)) == ["judge", "head", "player"]
    assert not any(key.encode() in Path(FILE).read_bytes() for key in keys)


@pytest.mark.parametrize("options", [["-f", "nope"], ["--deadline", "noon"], ["--roster", "none.csv"], ["--name", " "]])
def test_a_failure_leaves_no_file(options):
    assert run("event", "new", FILE, "--name", "Cup", *options).exit_code == 2
    assert list(Path().iterdir()) == []


def test_an_event_is_never_replaced():
    new_event()
    before = Path(FILE).read_bytes()
    assert "never replaced" in run("event", "new", FILE, "--name", "Other").stderr
    assert run("event", "report", FILE, "-o", FILE, "--force").exit_code == 2
    assert Path(FILE).read_bytes() == before


def test_a_file_that_is_no_event_is_named_and_left():
    new_event()
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE a (b)")
    with closing(sqlite3.connect(shutil.copy(FILE, "newer"))) as newer:
        newer.execute("PRAGMA user_version = 999")
    write("cut", Path(FILE).read_bytes()[:5000])
    causes = {"other.db": "not an event", "newer": "newer deckcheck", "cut": "damaged"}
    for name, cause in (
        causes | {str(write("text", "main:" * 99)): "not an event", str(write("empty", "")): "not"}
    ).items():
        before, result = Path(name).read_bytes(), run("event", "close", name)
        assert (result.exit_code, name in result.stderr, cause in result.stderr) == (2, True, True), result.stderr
        assert Path(name).read_bytes() == before


@pytest.mark.parametrize("later", [(), (("CREATE TABLE later (a)",),)])
def test_an_event_of_version_1_opens_whole(monkeypatch, later):
    monkeypatch.setattr(history_file, "MIGRATIONS", history_file.MIGRATIONS + later)
    known = json.loads((SAMPLE / "contents.json").read_text(encoding="utf-8"))
    with opened(shutil.copy(SAMPLE / FILE, FILE)) as event:
        assert {role: event.role_of(key) for role, key in known["keys"].items()} == {r: r for r in known["keys"]}
        assert [[each.path, each.receipt, each.verdict] for each in event.report().reports] == known["lists"]
        assert [step["kind"] for step in event.history()["steps"]] == known["history"]
        assert event.board()["marks"] == known["marks"]
    with closing(sqlite3.connect(FILE)) as stored:
        assert stored.execute("PRAGMA user_version").fetchone() == (len(history_file.MIGRATIONS),)


def test_erased_details_are_gone_from_the_file_itself():
    made, entry = with_secrets()
    assert all(secret.encode() in Path(FILE).read_bytes() for secret in SECRETS)
    assert "still open" in run("event", "erase", FILE, "--yes").stderr
    with opened() as served:
        run("event", "publish", FILE)
        assert "--yes" in run("event", "erase", FILE).stderr
        assert run_json("event", "erase", FILE, "--yes")["erased"]
        left = b"".join(path.read_bytes() for path in Path().glob(f"{FILE}*")).lower()
        shown = str([served.board(), served.published(), served.history(), served.export()]).lower()
        assert [each for each in map(str.lower, SECRETS) if each.encode() in left or each in shown] == []
        assert entry["receipt"] in [report.receipt for report in served.report().reports]
        assert (served.role_of(made["head_key"]), len(served.published()["lists"])) == ("head", 2)
        with pytest.raises(DeskRefusal):
            served.own_entry(entry["key"])


def test_an_empty_name_publishes_no_list():
    new_event()
    imported(a=signed(1, yaml_deck()))
    assert run("event", "publish", FILE, "--only", "").exit_code == 2
    with opened() as event:
        assert event.info()["phase"] == "open"


def test_the_public_sees_the_chosen_lists_with_names_and_nothing_more():
    with_secrets()
    with opened() as event:
        event.hand_in(write("a.txt", yaml_deck()), f"Player 3 ({ID[3]}) a@example.org", ID[3])
        with pytest.raises(DeskRefusal):
            event.published()
        run("event", "publish", FILE, "--only", "Qwertyfile.txt", "--only", "8765432109")
        published = event.published()
        assert (published["decks"], [each["player"] for each in published["lists"]]) == (3, ["Player 1", "Qwertyname"])
        with pytest.raises(DeskRefusal):
            event.published_deck(3)
        event.publish()
        shown = str([event.published(), *map(event.published_deck, (1, 2, 3))])
        assert [text for text in ("@", "8765432109", *ID, "Qwertyfile", "Qwertynote") if text in shown] == []
        event.close()
        with pytest.raises(DeskRefusal):
            event.published_deck(1)


def test_an_export_is_checked_as_the_event_was():
    made = new_event(roster=ROSTER)
    imported(a=signed(1, yaml_deck("Sangen")), b=signed(2, yaml_deck("Pot of Greed")))
    rule("name", "Sangen", "Sangan")
    run("event", "export", FILE)
    again = run_json("check", "cup-export/lists", "--roster", "cup-export/roster.csv", "-d", DAY)
    assert [(deck["player"], deck["status"]) for deck in again["decks"]] == [row[:2] for row in standing()]
    assert "Sangen" in Path("cup-export/history.json").read_text(encoding="utf-8")
    assert "exists already" in run("event", "export", FILE).stderr
    run("event", "export", FILE, "-o", "all.zip")
    with zipfile.ZipFile("all.zip") as archive:
        assert "report.html" in archive.namelist()
        assert not any(made["head_key"].encode() in archive.read(name) for name in archive.namelist())


def test_the_poster_names_the_event_and_its_address():
    new_event("--deadline", "2201-01-01 18:00 Europe/Berlin")
    assert "no phone can reach" in run("event", "poster", FILE).stderr
    assert run("event", "poster", FILE, "--url", "https://a.example").stderr == ""
    text = PdfReader("cup-poster.pdf").pages[0].extract_text()
    assert all(words in text for words in ("City Cup", "a.example/events/city-cup", "18:00 Europe/Berlin"))


def test_changes_that_were_made_together_are_lost_together():
    new_event()
    with opened() as event:
        with pytest.raises(ZeroDivisionError), event.together():
            lost = hand_in(event, 1, yaml_deck("Sangan"))
            raise ZeroDivisionError
        with event.together():
            hand_in(event, 2, yaml_deck("Kuriboh"))
            assert "Sangan" not in str(hand_in(event, 1, yaml_deck()))
        with pytest.raises(DeskRefusal):
            event.own_entry(lost["key"])
        assert [report.player for report in event.report().reports] == ["Player 2", "Player 1"]
