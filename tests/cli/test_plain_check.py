"""A check that is run without Typer does what Typer's would."""

import pytest
from kit import DAY, POT, command, process, run, write, ydk_deck

from deckcheck.cli import plain_check as plain

VALUES = {"format": "goat", "date": "2004-01-01", "banlist": "list.yaml"}
EVERY_OPTION = [
    *([option, VALUES[name]] for option, name in plain.RULE_OPTIONS.items()),
    *([flag] for flag in plain.CHECK_FLAGS | plain.WORKSPACE_FLAGS),
]


@pytest.mark.parametrize(
    "options", [*EVERY_OPTION, ["-f", "nonsense"], ["-d", "soon"], ["missing.ydk"], ["--", "-q"]], ids=" ".join
)
def test_the_result_is_that_of_the_full_command(options):
    write("list.yaml", "forbidden: [Sangan]")
    write("deckcheck.toml", 'format = "ocg"')
    decks = [write("a.ydk", ydk_deck(POT)), write("b.ydk", ydk_deck()), write("notes.txt", "We meet on Fridays.")]
    arguments = ["check", "-d", DAY, str(decks[0]), *options, *map(str, decks[1:])]
    assert plain.plain_check(arguments)
    quick, full = process(command(*arguments)), run(*arguments)
    assert (quick.returncode, quick.stdout, quick.stderr) == (full.exit_code, full.stdout, full.stderr)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "check",
        "check -q",
        "when a",
        "check a -h",
        "check -",
        "check a -f",
        "check a -f --json",
        "check --",
        "check a -qf goat",
    ],
)
def test_anything_else_is_left_to_typer(line):
    assert plain.plain_check(line.split()) is None
