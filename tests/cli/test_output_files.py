"""-o replaces only an earlier output, and --error-format json."""

import json

import pytest
from kit import DAY, POT, run, write, yaml_deck, ydk_deck

from deckcheck.reports.check.table import outputs

PRECIOUS = {
    "b.yaml": yaml_deck(),
    "settings.toml": 'format = "tcg"',
    "house.yaml": "extends: tcg",
    "entrant.pdf": "%PDF-1.4",
    "notes.txt": "Doors open at nine.",
    "package.json": '{"name": "x"}',
}


@pytest.mark.parametrize("name", PRECIOUS)
def test_a_users_file_is_replaced_only_when_forced(name):
    deck, path = write("a.yaml", yaml_deck()), write(name, PRECIOUS[name])
    for command in ("check", "sheet"):
        assert (run(command, deck, "-o", path).exit_code, path.read_text("utf-8")) == (2, PRECIOUS[name])
    assert run("check", deck, "-o", path, "--force").exit_code == 0
    assert "a.yaml: legal" in path.read_text()


@pytest.mark.parametrize("output", [output.name for output in outputs()])
@pytest.mark.parametrize(("deck", "flags"), [(ydk_deck(), []), (ydk_deck(POT), ["-q"]), ("", []), (ydk_deck(), ["-q"])])
def test_an_earlier_report_is_replaced(output, deck, flags):
    write("a.ydk", deck)
    run("check", "a.ydk", "-o", "report", "--output-format", output, *flags)
    assert run("check", write("b.ydk", ydk_deck()), "-o", "report").exit_code == 0


def test_an_earlier_sheet_is_replaced_and_another_pdf_only_when_forced(shared):
    deck, form = write("a.ydk", ydk_deck()), ["--form", shared / "archive/ydk2decklist/KDE_DeckList.pdf"]
    assert [run("sheet", deck, "-o", "a.pdf", *flags).exit_code for flags in ([], form, [])] == [0, 0, 0]
    other = write("b.pdf", form[1].read_bytes())
    assert [run("sheet", deck, "-o", other, *flags).exit_code for flags in ([], ["--force"])] == [2, 0]


@pytest.mark.parametrize(
    ("arguments", "opening"),
    [
        (["check", "a.ydk"], b"a.ydk: legal"),
        (["convert", "a.ydk", "--to", "ydke"], b"ydke://"),
        (["banlist", "export"], b"#["),
        (["sheet", "a.ydk"], b"%PDF"),
    ],
)
def test_a_dash_is_standard_output(arguments, opening, tmp_path):
    write("a.ydk", ydk_deck())
    assert run(*arguments, "-o", "-").stdout_bytes.startswith(opening)
    assert not (tmp_path / "-").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        (["show", "bad.yaml"], 2, ("deck", "bad.yaml", 2)),
        (["check", "a.ydk", "-f", "gaot"], 2, ("format", None, None)),
        (["add", "a.ydk", "Pot of Greed", "-d", DAY], 1, ("refused", "a.ydk", None)),
        (["sheet", "pot.ydk", "-o", "a.pdf"], 1, ("refused", None, None)),
        (["banlist", "diff", "soon", "later"], 2, ("format", None, None)),
        (["update"], 2, ("source", None, None)),
        (["check", "--no-such-flag"], 2, ("usage", None, None)),
        (["chekc"], 2, ("usage", None, None)),
        (["rule", "x"], 2, ("input", None, None)),
    ],
)
@pytest.mark.parametrize("is_first", [True, False])
def test_a_failure_as_json(arguments, status, expected, is_first):
    for name, content in {"a.ydk": ydk_deck(), "pot.ydk": ydk_deck(POT), "bad.yaml": "main: []\nsied: []"}.items():
        write(name, content)
    result = run(*(["--error-format", "json", *arguments] if is_first else [*arguments, "--error-format=json"]))
    error = json.loads(result.stderr)["error"]
    assert (result.exit_code, result.stdout, (error["kind"], error["path"], error["line"])) == (status, "", expected)
    assert error["message"]


def test_warnings_still_arrive_when_nothing_fails():
    result = run("banlist", "list", "-d", "2090-01-01", "--error-format", "json")
    assert (result.exit_code, result.stderr[:19]) == (0, "warning[stale-data]")
    assert run("formats", "--error-format", "xml").exit_code == 2
