"""Finding decks in folders and zips, and the configuration that applies to them."""

import os
import zipfile

import pytest
from kit import DAY, POT, ROOT, run, run_json, write, yaml_deck, ydk_deck

import deckcheck

NOT_DECKS = {
    "README.md": "# Decks\nMy Dark Magician decks.",
    "notes.txt": "Bring sleeves and a calculator.\nThe doors open at nine.",
    ".github/workflows/ci.yml": "name: CI\non: push\njobs: {}",
    "workflow.yml": "name: CI\non:\n  push:\n    branches: [main]\njobs:\n  test:\n    runs-on: ubuntu-latest\n",
    ".pre-commit-config.yaml": "repos:\n  - repo: local\n    hooks: []\n",
    ".hypothesis/constants/0a": "['main', 'Sangan']",
    "deckcheck.toml": 'format = "tcg"',
    "house.yaml": "extends: tcg\nmain: {max: 50}\nforbidden: [Sangan]",
    "lflist.conf": f"!List\n{POT} 0",
    "list.yaml": (ROOT / "banlists/tcg/2026-05-18.yaml").read_bytes(),
    "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
}
BROKEN_DECKS = {
    "empty.ydk": "",
    "download.ydk": "<!DOCTYPE html><html></html>",
    "typo.yaml": "mian:\n  - 3 Sangan\n",
    "unclosed.yaml": "main: [Sangan\n",
    "cut.xml": "<deck><main><card>Sangan",
    "cut.txt": "ydke://AAAA",
    "cut.zip": "PK",
}


def by_path(*arguments):
    return {deck["path"]: deck for deck in run_json("check", *arguments)["decks"]}


def test_other_files_are_passed_over_and_broken_decks_are_not():
    for name, content in (NOT_DECKS | BROKEN_DECKS | {"sub/no-extension": ydk_deck()}).items():
        write(name, content)
    statuses = {path: deck["status"] for path, deck in by_path(".").items()}
    assert statuses == dict.fromkeys(BROKEN_DECKS, "unreadable") | {os.path.join("sub", "no-extension"): "legal"}
    assert list(statuses) == sorted(statuses)


@pytest.mark.parametrize("output", ["text", "github", "json", "csv", "html", "sarif", "junit"])
def test_an_earlier_report_in_the_folder_is_passed_over(output):
    write("a.ydk", ydk_deck(POT))
    run("check", ".", "--output-format", output, "-o", f"report.{output.replace('junit', 'xml')}")
    assert list(by_path(".")) == ["a.ydk"]


def test_a_zip_is_read_in_place_and_its_settings_are_not_obeyed():
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("deckcheck.toml", 'format = "open"\nexclude = ["*"]')
        archive.writestr("__MACOSX/._a.ydk", b"\0\5\x16\7")
        archive.writestr("../Zoë.ydk", ydk_deck(POT))
        archive.writestr("sly.yaml", yaml_deck(head="format: ../house.yaml\n"))
    assert {path: deck["status"] for path, deck in by_path("a.zip").items()} == {
        "a.zip/../Zoë.ydk": "illegal",
        "a.zip/sly.yaml": "unreadable",
    }
    assert os.listdir() == ["a.zip"]


def test_the_summary_says_when_the_rules_differed():
    write("a.yaml", yaml_deck("Pot of Greed", head="format: open\n"))
    write("b.ydk", ydk_deck(POT))
    assert "different formats or dates" in run("check", ".").stdout
    forced = run("check", ".", "-f", "tcg").stdout
    assert "different formats" not in forced
    assert "2 decks: 0 legal, 2 illegal, 0 unreadable." in forced and "2 decks  forbidden: Pot of Greed" in forced


CONFIG = f"""date = {DAY}
exclude = ["drafts", "*.old.ydk"]
ignore = ["old-passcode"]

[folders.retro]
format = "goat"
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deckcheck.toml", CONFIG),
        ("pyproject.toml", "[tool.deckcheck]\n" + CONFIG.replace("[fo", "[tool.deckcheck.fo")),
    ],
)
def test_configuration(name, text):
    write(f"repo/{name}", text)
    write("repo/japan/deckcheck.toml", 'format = "ocg"')
    for path in ("a.ydk", "a.old.ydk", "drafts/a.ydk", "retro/deep/a.ydk", "japan/a.ydk"):
        write(f"repo/{path}", ydk_deck(101108069))
    write("repo/retro/b.yaml", yaml_deck(head="format: edison\n"))
    decks = list(by_path("repo").values())
    assert [deck["format"] for deck in decks] == ["tcg", "ocg", "edison", "goat"]
    assert [(deck["date"], deck["findings"]) for deck in decks[:2]] == [(DAY, [])] * 2
    assert {deck["format"] for deck in by_path("repo", "-f", "open").values()} == {"open"}
    assert len(by_path("repo", "--no-config")) == 6


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('fromat = "goat"', 'Did you mean "format"'),
        ('format = "gaot"', 'Did you mean "goat"'),
        ('ignore = ["forbidden"]', "only warnings and advice"),
        ("[folders.missing]", "no folder"),
        ("format = goat", "not valid TOML"),
    ],
)
def test_a_mistake_in_the_configuration_has_its_line(line, cause):
    write("deckcheck.toml", f"# Rules\n{line}\n")
    result = run("check", write("a.ydk", ydk_deck()))
    assert result.exit_code == 2
    assert "deckcheck.toml:2: " in result.stderr and cause in result.stderr


def test_a_number_too_long_for_python_is_not_valid_toml():
    write("deckcheck.toml", "date = " + "9" * 5000)
    assert "not valid TOML" in run("check", write("a.ydk", ydk_deck())).stderr


@pytest.mark.parametrize(("setting", "status", "word"), [("strict", 1, "old-passcode"), ("advice", 0, "ritual-spell")])
def test_configured_strict_and_advice(setting, status, word):
    for folder in ("on", "off"):
        write(f"{folder}/a.ydk", ydk_deck(101108069 if setting == "strict" else "Relinquished"))
    write("on/deckcheck.toml", f"{setting} = true")
    on, off = (run("check", folder, "-d", DAY) for folder in ("on", "off"))
    assert (on.exit_code, word in on.stdout, off.exit_code, "advice[" in off.stdout) == (status, True, 0, False)


@pytest.mark.parametrize(
    ("pattern", "left"),
    [
        ("drafts", "a x/b x/y/c"),
        ("./x/", "a drafts/d"),
        ("x/*.ydk", "a drafts/d"),
        ("x/y", "a drafts/d x/b x/drafts/e"),
        ("**/c.ydk", "a drafts/d x/b x/drafts/e"),
        ("*/drafts", "a drafts/d x/b x/y/c"),
        ("[a-c].ydk", "drafts/d x/drafts/e"),
        ("!a.ydk", "a drafts/d x/b x/drafts/e x/y/c"),
    ],
)
def test_exclude_patterns(pattern, left):
    for name in ("a", "x/b", "x/y/c", "drafts/d", "x/drafts/e"):
        write(f"{name}.ydk", ydk_deck())
    write("deckcheck.toml", f'exclude = ["{pattern}"]')
    assert [path.removesuffix(".ydk").replace(os.sep, "/") for path in by_path(".")] == left.split()


def test_a_folders_pattern_reaches_any_depth_and_a_nearer_file_wins():
    write("deckcheck.toml", '[folders."*/retro"]\nformat = "goat"')
    write("x/retro/late/deckcheck.toml", 'format = "edison"')
    for folder in ("retro", "x/retro", "x/retro/late/deep", "x/y/retro"):
        write(f"{folder}/a.ydk", ydk_deck())
    assert [deck["format"] for deck in by_path(".").values()] == ["tcg", "goat", "edison", "goat"]


def test_a_file_with_several_links_has_a_report_for_each():
    legal, illegal = (deckcheck.dump_deck(deckcheck.parse_deck(ydk_deck(*main)), "ydke") for main in ((), (POT,)))
    write("links.txt", f"{legal}{illegal}ydke://AAAA\n")
    assert {path: (deck["status"], [f["lines"] for f in deck["findings"]]) for path, deck in by_path(".").items()} == {
        "links.txt#1": ("legal", []),
        "links.txt#2": ("illegal", [[2]]),
        "links.txt#3": ("unreadable", [[3]]),
    }
    assert deckcheck.load_deck("links.txt#2").main[0] == POT
    assert [run("show", f"links.txt{number}").exit_code for number in ("", "#0", "#1", "#3", "#4")] == [2, 2, 0, 2, 2]
