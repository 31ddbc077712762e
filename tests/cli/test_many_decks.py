"""fix and convert on folders."""

import zipfile
from pathlib import Path

from kit import DAY, FUSIONIST, POT, contents, run, run_json, write, yaml_deck, ydk_deck

import deckcheck

MISPLACED = ydk_deck(FUSIONIST, size=41)


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def test_fix_mends_what_it_can_and_names_the_rest():
    write("decks/a.ydk", MISPLACED)
    write("decks/b.ydk", "#main\n!sde\n1")
    write("decks/deep/c.ydk", ydk_deck(POT))
    write("decks/d.csv", "Name,Quantity\nSangan,1")
    write("decks/notes.txt", "We meet on Fridays.")
    assert "+1641882" in run("fix", "decks", "--diff").stdout
    assert Path("decks/a.ydk").read_text() == MISPLACED
    result = run("fix", "decks", "-d", DAY)
    assert (result.exit_code, deckcheck.load_deck("decks/a.ydk").extra) == (2, [FUSIONIST])
    assert "b.ydk:2: " in result.stderr
    assert all(part in result.stdout for part in ("Fixed 1 of 2 decks", "1 deck illegal", "d.csv", "notes.txt"))


def test_fix_as_a_hook_passes_over_other_files():
    write("deckcheck.toml", 'exclude = ["drafts"]')
    paths = [write("a.ydk", MISPLACED), write("drafts/b.ydk", MISPLACED), write("house.yaml", "extends: tcg")]
    found = run_json("fix", "--only-decks", *paths)
    assert ([deck["path"] for deck in found["decks"]], found["failures"]) == (["a.ydk"], [])
    assert paths[1].read_text() == MISPLACED
    assert run("fix", "--only-decks", paths[2]).exit_code == 0


def test_convert_mirrors_a_folder():
    write("in/a.yaml", yaml_deck("Sangan"))
    write("in/deep/two.ydk", ydk_deck() + ydk_deck(POT))
    with zipfile.ZipFile("in/event.zip", "w") as archive:
        archive.writestr("../../out.ydk", ydk_deck())
    for force in ([], ["--force"]):
        assert run("convert", "in", "--to", "text", "-o", "in/out", *force).exit_code == 0
        assert files_in("in/out") == ["a.txt", "deep/two-1.txt", "deep/two-2.txt", "event/out.txt"]
    assert contents(deckcheck.load_deck("in/out/a.txt")) == contents(deckcheck.load_deck("in/a.yaml"))
    assert run("convert", "in", "--to", "text", "-o", "in/out").exit_code == 2


def test_convert_never_lets_one_deck_replace_another():
    write("in/a.yaml", yaml_deck("Sangan"))
    write("in/a.ydk", ydk_deck(POT))
    clash = run("convert", "in", "--to", "text", "-o", "out", "--force")
    assert (clash.exit_code, "Sangan" in Path("out/a.txt").read_text()) == (2, True)
    assert "a.ydk: It would replace" in clash.stderr
    assert run("convert", "in", "--to", "ydk", "-o", "in", "--force").exit_code == 2
    assert Path("in/a.ydk").read_text() == ydk_deck(POT)
