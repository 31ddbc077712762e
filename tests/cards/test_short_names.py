"""Short names, misspellings and old names: what is suggested, accepted and written."""

import csv

import pytest

import deckcheck
from deckcheck.cards.lookup import explain_unknown
from tests.support.kit import CARDS, DAY, ROOT, judged, run, run_json, write, yaml_deck

THIRTY = """3 ash, 3 imperm, 2 veiler, 2 nibiru, 2 droll, 1 belle, 1 ogre, 1 mourner, 2 fuwalos, 1 purulia, 1 called by,
1 crossout, 1 talent, 1 thrust, 2 droplet, 1 dark ruler no, 1 evenly, 1 prosperity, 1 desires, 1 extravagance, 1 duster,
1 lightning stor, 2 mst, 1 torrential, 1 compulsory evac, 1 bottomless, 1 magnamhut, 1 druiswurm, 3 pankratops,
1 accesscode""".replace("\n", " ").split(", ")


@pytest.mark.slow
def test_the_right_card_is_first_nine_times_in_ten():
    rows = list(csv.DictReader((ROOT / "tests/faults/names.csv").read_text("utf-8").splitlines()))
    firsts = [
        CARDS.by_ref[row["typed"]] or next(iter(explain_unknown(row["typed"], CARDS).suggestions), None) for row in rows
    ]
    assert sum(card == CARDS.by_ref[row["card"]] for card, row in zip(firsts, rows, strict=True)) >= 0.9 * len(rows)


def test_thirty_short_names_become_a_legal_deck_with_one_command():
    path = write("a.txt", "\n".join(THIRTY) + "\n")
    assert run("check", path, "-d", DAY).exit_code == 1
    assert run("check", path, "-d", DAY, "--short-names").stdout.count("[short-name]") == len(THIRTY) == 30
    assert run("fix", path, "-d", DAY, "--names").exit_code == 0
    report = judged(path.read_text("utf-8"))
    assert (report.status, report.findings, report.counts["extra"]) == ("legal", [], 1)


def test_the_configuration_can_accept_short_names():
    write("deckcheck.toml", "short-names = true")
    assert (
        '"imperm" was taken for Infinite Impermanence'
        in run("check", write("a.yaml", "main: [imperm]"), "-d", DAY).stdout
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("main:\n  - 2 nibiru  # rock\n", "main:\n  - 2 Nibiru, the Primal Being  # rock\n"),
        ("main: [2 nibiru, Sangan]\n", "main: ['2 Nibiru, the Primal Being', Sangan]\n"),
        ("main:\n  Harpie's Brother: 2\n", "main:\n  Sky Scout: 2\n"),
        ("main:\n  - Efect Veiler\n", "main:\n  - Effect Veiler\n"),
        ("main:\n  - BLS\n", "main:\n  - BLS\n"),
        ("main: [veiler]\ngroups:\n  a: [veiler]\n", "main: [Effect Veiler]\ngroups:\n  a: [Effect Veiler]\n"),
        ("main:\n  - dragon\n", "main:\n  - dragon\n"),
    ],
)
def test_fix_writes_only_clear_names(before, after):
    path = write("a.yaml", before)
    deckcheck.Workspace().fix(path, names=True, date=DAY)
    assert path.read_text("utf-8") == after


def test_fix_asks_about_the_rest():
    path, asked = write("a.txt", "3 Sangan\n1 TY-PHON\n"), {}
    deckcheck.Workspace().fix(path, names=True, ask=lambda typed, cards: asked.setdefault(typed, cards[0]), date=DAY)
    assert (list(asked), "1 Super Starslayer TY-PHON - Sky Crisis" in path.read_text("utf-8")) == (["TY-PHON"], True)


def test_commands_say_which_card_they_took():
    path = write("a.yaml", "main:\n")
    assert "Added 3 Infinite Impermanence" in run("add", path, "3", "imperm", "-d", DAY).stdout
    assert "taken for Infinite Impermanence" in run("odds", path, '"infinite"', "--hand", "1").stderr
    assert "Removed 1 Infinite Impermanence" in run("remove", path, "infinite", "-d", DAY).stdout
    assert run("card", "mst").stdout.startswith("Mystical Space Typhoon")


def test_one_entry_leaves_a_line_of_several():
    path = write("a.txt", "2x Effect Veiler, 1x Raigeki, 2x Kuriboh\n")
    deckcheck.Workspace().remove(path, ["Raigeki"], date=DAY)
    assert path.read_text("utf-8") == "2x Effect Veiler, 2x Kuriboh\n"


def test_a_passcode_one_digit_off_gets_a_hint():
    assert "one digit off that of Pot of Greed (55144522)" in str(explain_unknown(55144622, CARDS))


def test_suggestions_prefer_the_formats_pool():
    def first(format, date):
        (finding,) = [f for f in judged("main: [solemn, Sangan]", format, date).findings if f.rule == "unknown-card"]
        return finding.to_dict()["suggestions"][0]["name"]

    assert first("tcg", DAY) == "Solemn Strike"
    assert first("goat", None) == "Solemn Judgment"


def test_the_span_of_a_foreign_name_leaves_out_the_count():
    (finding,) = [finding for finding in judged("main:\n  - 4 青眼の白龍\n").findings if finding.rule == "copies"]
    assert finding.spans == (deckcheck.Span(2, 7, 12),)


@pytest.mark.parametrize(("typed", "wrong"), [("TER", "Terraforming"), ("Dust", "Harpie's Feather Duster")])
def test_plays_do_not_make_a_name_clear_that_another_card_fits_better(typed, wrong):
    assert (
        wrong
        not in run("check", write("a.yaml", f"main: [{typed}]"), "-f", "goat", "--short-names").stdout.split("Did you")[
            0
        ]
    )


def test_a_short_name_is_not_taken_for_a_card_that_the_deck_lists_in_full():
    path = write("a.yaml", text := yaml_deck("3 Ash", "3 Ash Blossom & Joyous Spring"))
    (report,) = run_json("check", path, "--short-names", "-d", DAY)["decks"]
    assert [finding["rule"] for finding in report["findings"]] == ["unknown-card"]
    run("fix", path, "--names", "--cut", "-d", DAY)
    assert path.read_text() == text
    grouped = write("b.yaml", yaml_deck("3 Ash Blossom & Joyous Spring") + "groups: {traps: [Ash]}\n")
    assert run("check", grouped, "--short-names", "-d", DAY).exit_code == 0
