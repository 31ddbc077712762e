"""The real misreadings in tests/faults, and Forbidden cards planted in decks of every text format."""

import csv
import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deckcheck
from tests.support.kit import CARDS, DAY, POT, ROOT, SHARED, filler, require, yaml_deck, ydk_deck

FAULTS = ROOT / "tests/faults"
ROWS = list(csv.DictReader((FAULTS / "expected.csv").read_text("utf-8").splitlines()))
# The table has 2026-06-01, but this list's Empire of Endymion came out in the TCG three days later.
LATER_DATES = {"typed/early-name.txt": "2026-06-04"}


@pytest.mark.parametrize("is_named", [True, False], ids=["named", "found"])
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_expected(row, is_named, tmp_path):
    (folder := tmp_path / "entries").mkdir()
    path = shutil.copy(FAULTS / row["file"], folder)
    run = deckcheck.Workspace().check_paths(
        [path if is_named else folder], date=LATER_DATES.get(row["file"], row["date"])
    )
    if row["expect"] == "noticed":
        assert run.reports
        assert all(report.findings for report in run.reports)
    else:
        (report,) = run.reports
        assert (report.status, "/".join(map(str, report.counts.values()))) == (row["expect"], row["counts"])
        assert {finding.rule for finding in report.findings} <= {"old-name", "other-language"}


def test_real_decks_get_no_warning_from_the_readers():
    require(SHARED.is_dir(), "needs ../shared")
    run = deckcheck.Workspace().check_paths([SHARED / "decks"], date=DAY)
    assert len(run.reports) > 500
    of_readers = {"unread-card", "heading-type", "other-language", "repeated-main"}
    assert [(r.path, f.message) for r in run.reports for f in r.findings if f.rule in of_readers] == []


NAMES = filler(40)
CODES = [CARDS.by_ref[name].passcode for name in NAMES]
VALID = {
    "ydk": ydk_deck(),
    "yaml": yaml_deck(),
    "text": "Main Deck:\n" + "".join(f"1 {name}\n" for name in NAMES) + "Side Deck:\n",
    "bare text": "".join(f"{name}\n" for name in NAMES),
    "csv": "Name,Quantity,Notes\n" + "".join(f'"{name}",1,\n' for name in NAMES),
    "markdown": "| Main | Side |\n|---|---|\n" + "".join(f"| 1 {name} | |\n" for name in NAMES),
    "ydke": deckcheck.dump_deck(deckcheck.parse_deck(ydk_deck()), "ydke"),
    "xml": "<deck>\n<main>\n" + "".join(f"<card>{name}</card>\n" for name in NAMES) + "</main>\n</deck>\n",
    "json": json.dumps({"main": [{"card": {"name": name}, "amount": 1} for name in NAMES], "side": []}, indent=1),
}
PLANTS = ["Pot of Greed", "1 Pot of Greed", "Pot of Greed x2", "- Pot of Greed", str(POT), "Side: Pot of Greed"]


def is_clean(text):
    try:
        report = deckcheck.check(deckcheck.parse_deck(text), "tcg", DAY)
    except deckcheck.DeckError:
        return False
    return not report.findings


@pytest.mark.parametrize("kind", VALID)
def test_the_decks_to_plant_in_are_clean(kind):
    assert is_clean(VALID[kind])


@pytest.mark.parametrize("kind", VALID)
@settings(max_examples=80)
@given(data=st.data())
def test_a_planted_forbidden_card_is_never_a_clean_legal(kind, data):
    lines = VALID[kind].split("\n")
    at = data.draw(st.sampled_from([0, 1, 2, len(lines) // 2, -3, -2, -1]).filter(lambda at: abs(at) < len(lines)))
    plant = data.draw(st.sampled_from(PLANTS))
    joint = data.draw(st.sampled_from(["\n", " ", ", ", ",", "\t", " - ", "; ", " | ", " / ", " ("]))
    is_before = data.draw(st.booleans()) and not re.search(r"\($", joint)
    if lines[at].startswith("#created") and "\n" not in joint:
        joint = "\n"  # That line is a real comment.
    lines[at] = plant + joint + lines[at] if is_before else lines[at] + joint + plant + ")" * joint.endswith("(")
    assert not is_clean("\n".join(lines))
