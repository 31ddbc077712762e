import os
from pathlib import Path

import pytest
from kit import CASES, DAY, FUSIONIST, MAGICIAN, POT, REBORN, SAMPLES, contents, run, write, yaml_deck, ydk_deck

import deckcheck


@pytest.mark.parametrize("name", ["a.yaml", "a.ydk", "a.txt"])
@pytest.mark.parametrize(("sample", "flags"), [("goat-control", ["-f", "goat"]), ("blue-eyes", ["-d", DAY])])
def test_a_deck_is_built_from_nothing(name, sample, flags):
    wanted = contents(deckcheck.load_deck(SAMPLES / f"legal/{sample}.yaml"))
    entries = {section: [f"{n} {card}" for card, n in cards.items()] for section, cards in wanted.items()}
    steps = (
        ["new", name],
        ["add", name, *entries["extra"], *entries["main"]],
        ["add", name, "--side", *entries["side"]],
    )
    assert [run(*step, *flags).exit_code for step in (*steps, ["check", name, "--strict"])] == [0] * 4
    assert contents(deckcheck.load_deck(name)) == wanted


def test_new_remembers_the_format_and_replaces_nothing():
    run("new", "a.yaml", "-f", "goat")
    assert run("add", "a.yaml", "Pot of Greed").exit_code == 0
    assert run("new", "a.yaml").exit_code == 2
    assert deckcheck.load_deck("a.yaml").main == [POT]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("Pot of Greed", "Forbidden"),
        ("3 Dark Magician", "at most 3"),
        ("Leo Wizard", "not been released"),
        ("Sheep Token", "Token"),
        ("3 Fissure", "61 cards"),
    ],
)
def test_add_refuses_a_whole_batch_unless_forced(entry, cause):
    before = yaml_deck("Dark Magician", size=57)
    path = write("a.yaml", before)
    result = run("add", path, "Trap Hole", entry, "-d", DAY)
    assert (result.exit_code, cause in result.stderr, path.read_text("utf-8")) == (1, True, before)
    assert run("add", path, "Trap Hole", entry, "--force").exit_code == 0
    assert len(deckcheck.load_deck(path).main) > 58


def test_a_misspelt_card_is_never_added():
    path = write("a.yaml", "main:\n")
    assert 'Did you mean "Sangan"' in run("add", path, "Sangen", "--force").stderr
    assert path.read_text() == "main:\n"


EDITS = [
    (
        "main:\n  - 2x Sangan  # why\n  # end\nside:\n",
        ["add", "Sangan"],
        "main:\n  - 3x Sangan  # why\n  # end\nside:\n",
    ),
    ("main:\n- Sangan\n", ["add", "Jinzo #7"], "main:\n- Sangan\n- '1 Jinzo #7'\n"),
    ("main:\n  Sangan: 1\n", ["add", "2 Fissure"], "main:\n  Sangan: 1\n  Fissure: 2\n"),
    ("main: |\n  Sangan x2\n", ["remove", "Sangan"], "main: |\n  Sangan x1\n"),
    ("main: [Sangan, Fissure]\n", ["remove", "Sangan"], "main: [Fissure]\n"),
    ("main:\n  - Sangan # why\n  - Fissure\n", ["remove", "Sangan"], "main:\n  # why\n  - Fissure\n"),
    ("main: [Sangan]\n", ["add", "Fusionist"], "main: [Sangan]\nextra:\n  - 1 Fusionist\n"),
    (
        "main:\n  - 2 Sangan\nside: []\n",
        ["move", "Sangan", "--to", "side"],
        "main:\n  - 1 Sangan\nside:\n  - 1 Sangan\n",
    ),
    (
        f"#by me\n#main\n{POT} # x\n!side\n",
        ["add", "Fusionist"],
        f"#by me\n#main\n{POT} # x\n#extra\n{FUSIONIST}\n!side\n",
    ),
    (f"#main\n{REBORN + 1}\n!side\n", ["move", "Monster Reborn", "--to", "side"], f"#main\n!side\n{REBORN + 1}\n"),
    ("Main Deck: 2\n2 Sangan\n", ["add", "Fissure"], "Main Deck: 3\n2 Sangan\n1 Fissure\n"),
]


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
@pytest.mark.parametrize(("before", "edit", "after"), EDITS)
def test_an_edit_touches_only_its_lines(before, edit, after, ending, encoding):
    path = write("deck", before.replace("\n", ending).encode(encoding))
    assert run(edit[0], path, *edit[1:], "-f", "open").exit_code == 0
    assert path.read_bytes() == after.replace("\n", ending).encode(encoding)


@pytest.mark.parametrize(
    ("edit", "status"), [(["remove", "Sangan", "2 Fissure"], 2), (["move", "Sangan", "--to", "extra"], 1)]
)
def test_remove_and_move_are_whole_or_nothing(edit, status):
    path = write("a.yaml", "main: [Sangan, Fissure]")
    assert (run(edit[0], path, *edit[1:]).exit_code, path.read_text()) == (status, "main: [Sangan, Fissure]")


def test_a_failed_write_leaves_the_file_as_it_was(monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    path = write("a.ydk", ydk_deck())
    monkeypatch.setattr(os, "fsync", fail)
    assert run("add", path, "Fissure").exit_code == 2
    assert (path.read_text(), os.listdir()) == (ydk_deck(), ["a.ydk"])


def test_fix_moves_and_replaces_but_cuts_only_when_asked():
    before = ydk_deck(FUSIONIST, 101108069, POT, extra=[MAGICIAN], size=41)
    path = write("a.ydk", before)
    assert "-101108069\n+17885118" in run("fix", path, "--diff").stdout
    assert path.read_text() == before
    run("fix", path)
    deck = deckcheck.load_deck(path)
    assert (deck.main[:2], deck.main[-1], deck.extra) == ([17885118, POT], MAGICIAN, [FUSIONIST])
    run("fix", path, "--cut")
    assert run("check", path, "--strict", "-d", DAY).exit_code == 0


def test_fix_never_cuts_an_unknown_card():
    path = write("a.ydk", (CASES / "rules/unknown.ydk").read_bytes())
    run("fix", path, "--cut")
    assert Path(path).read_bytes() == (CASES / "rules/unknown.ydk").read_bytes()
