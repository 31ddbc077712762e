"""Whole decks with known verdicts."""

import csv
import re

import pytest
from kit import CASES, DAY, SAMPLES, contents, errors, run, run_json

import deckcheck

ROWS = list(csv.DictReader((CASES / "expected.csv").read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_expected_verdict(row):
    arguments = ["check", CASES / row["file"], "-f", row["format"], *(["-d", row["date"]] if row["date"] else [])]
    (deck,) = run_json(*arguments)["decks"]
    found = [finding for finding in deck["findings"] if finding["severity"] == "error"]
    assert deck["status"] == row["status"]
    assert sorted(finding["rule"] for finding in found) == sorted(row["errors"].split())
    assert all(finding["lines"] for finding in found)
    assert run(*arguments).exit_code == ["legal", "illegal", "unreadable"].index(row["status"])


@pytest.mark.parametrize("status", ["legal", "illegal"])
def test_sample_decks_are_in_the_right_folder(status):
    assert {deck["status"] for deck in run_json("check", SAMPLES / status, "-d", DAY)["decks"]} == {status}


def tournament_reports(shared):
    folder = shared / "decks/tournament"
    return {
        row["file"]: deckcheck.check(deckcheck.load_deck(folder / row["file"]), row["format"], row["date"], advice=True)
        for row in csv.DictReader((folder / "index.csv").read_text(encoding="utf-8").splitlines())
    }


def test_tournament_decks_were_legal_on_their_dates(shared):
    reports = tournament_reports(shared)
    too_new = reports.pop("elfnote.ydk")
    assert [errors(report) for report in reports.values()] == [[]] * 13
    assert errors(too_new) == ["not-in-pool"] * 7
    assert all("deckcheck update" in finding.message for finding in too_new.findings[:7])


def test_tournament_decks_get_little_advice(shared):
    advised = [
        name
        for name, report in tournament_reports(shared).items()
        if any(f.severity == "advice" and f.rule != "deck-size" for f in report.findings)
    ]
    assert len(advised) <= 3


def test_wild_decks_all_get_a_verdict_and_lose_no_card(shared):
    decks = run_json("check", shared / "decks/wild", "-d", DAY)["decks"]
    assert len(decks) == 696
    for deck in decks:
        with open(deck["path"], encoding="utf-8-sig", errors="replace") as file:
            passcodes = re.findall(r"(?m)^\d+\s*?$", file.read())
        assert deck["status"] != "unreadable"
        assert sum(deck["counts"].values()) == len(passcodes), deck["path"]


def test_real_decks_in_other_formats(shared):
    folder = shared / "decks/other-formats"
    decks = run_json("check", folder, "-f", "open")["decks"]
    assert len(decks) == sum(path.is_file() for path in folder.rglob("*"))
    for deck in decks:
        if deck["path"].endswith(".yaml"):
            assert "another tool's YAML" in deck["findings"][0]["message"]
        else:
            assert deck["counts"]["main"] >= (5 if "fragment" in deck["path"] else 40), deck["path"]
    link, typed = (deckcheck.load_deck(next(folder.glob(f"{kind}/snake_eye*"))) for kind in ("ydke", "text"))
    assert contents(link) == contents(typed)
