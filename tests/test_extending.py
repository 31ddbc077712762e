"""A new rule, file format, output, region or game is one file and one line. Each is tried in a copy of the project."""

import json
import sys

import pytest
from kit import DAY, POT, command, copy_of_checkout, process, write, yaml_deck, ydk_deck

RULE = """
from deckcheck.rules.finding import RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, say


def check(context):
    for card, refs in context.by_card(context.refs).items():
        if card.type_line == "Field":
            facts = say("%(card)s is a Field Spell.", card=CardName(card.name))
            yield context.finding(NO_FIELDS, facts, card=card, refs=refs, fix=context.cuts(refs))


NO_FIELDS = Rule(RuleId("no-fields"), "error", "A Field Spell.", "None at all.", [], [Example("main: [Umi]")], check)
"""
FILE_FORMAT = """
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import FileFormat


def read(file):
    runs = file.data[4:].split(b"\\xff")
    return [Deck([int(code) for code in run.split()], path=file.path) for run in runs]


PACKED = FileFormat("packed", lambda file: False, read, has_signature=lambda data: data.startswith(b"\\0PKD"))
"""
OUTPUT = """
from deckcheck.reports.check.output import Output

COUNT = Output("count", lambda run, options: f"Count: {len(run.reports)}", "Count: ")
"""
GAME = """
from deckcheck.formats.games.game import Game, Region

MINI = Game("mini", "mini", ("Ritual",), 4, 5, (Region("moon", "Moon"),), ())
"""


@pytest.fixture
def copy(tmp_path_factory):
    return copy_of_checkout(tmp_path_factory.mktemp("project") / "copy")


def declare(copy, module, source, name):
    path = write(copy / f"deckcheck/{module}.py", source)
    table, dotted = path.with_name("table.py"), module.replace("/", ".")
    line = f"    from deckcheck.{dotted} import {name}; yield {name}\n"
    write(table, table.read_text("utf-8").replace("    # fmt: on\n", f"{line}    # fmt: on\n", 1))


def deckcheck(copy, *arguments):
    return process(
        command(*arguments, "-d", DAY) if arguments[0] != "rule" else command(*arguments), env={"PYTHONPATH": str(copy)}
    )


@pytest.mark.slow
def test_a_rule_a_file_format_and_an_output(copy):
    declare(copy, "rules/no_fields", RULE, "NO_FIELDS")
    declare(copy, "decks/files/packed", FILE_FORMAT, "PACKED")
    declare(copy, "reports/check/count", OUTPUT, "COUNT")
    path = write("decks/a.yaml", yaml_deck("Umi", size=41))
    assert "a.yaml:2: error[no-fields] Umi is a Field Spell." in deckcheck(copy, "check", path).stdout
    assert '"id": "no-fields"' in deckcheck(copy, "check", path, "--output-format", "sarif").stdout
    assert deckcheck(copy, "add", path, "Sogen").stderr == "refused: Sogen is a Field Spell. Nothing was changed.\n"
    assert "Cut 1 Umi from the Main Deck (no-fields).\n" in deckcheck(copy, "fix", path, "--cut").stdout
    assert "None at all." in deckcheck(copy, "rule", "no-fields").stdout
    write("decks/two.bin", b"\0PKD1 2\xff%d" % POT)
    assert "two.bin#2: error[forbidden]" in deckcheck(copy, "check", "decks").stdout
    assert deckcheck(copy, "check", "decks", "--output-format", "count").stdout == "Count: 3"


@pytest.mark.slow
def test_a_game_with_its_own_cards_and_region(copy):
    declare(copy, "formats/games/mini", GAME, "MINI")
    data = copy / "deckcheck/data"
    write(
        data / "mini/cards.tsv",
        "key\tpasscode\tname\tkind\ttype_line\n1\t11\tSangan\tMonster\tFiend / Ritual\n2\t12\tComet\tSpell\tNormal\n",
    )
    write(data / "mini/names.tsv", "key\n")
    write(data / "mini/passcodes.tsv", "passcode\tkey\tkind\n")
    write(data / "releases/moon.tsv", "key\tearliest\tlatest\n1\t2020-01-01\t2020-01-01\n2\t2026-07-01\t2026-07-01\n")
    write(data / "formats/mini.yaml", "game: mini\npool: moon\nlimited: [Comet]\n")
    write("a.yaml", "format: mini\nmain: [Sangan, 3 Comet]\n")
    write("b.ydk", ydk_deck("Sangan"))
    mini, usual = json.loads(deckcheck(copy, "check", "a.yaml", "b.ydk", "--json").stdout)["decks"]
    found = {finding["rule"]: finding["card"]["passcode"] for finding in mini["findings"]}
    assert (found, usual["status"]) == ({"limited": 12, "wrong-section": 11, "not-in-pool": 12}, "legal")
    assert json.loads(deckcheck(copy, "odds", "a.yaml", "spells", "--json").stdout)["hand"] == 4


MISTAKES = """
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.rules.finding import Finding
from deckcheck.support.days import shift

def read(file: DeckFile) -> Deck: ...

Finding("forbiden", "A misspelt rule.")
Deck().section("mian")
shift("tomorrow", 1)
FileFormat("broken", lambda file: True, read)
"""


@pytest.mark.slow
def test_mypy_catches_a_misspelt_rule_section_or_day_and_a_broken_reader(copy):
    write(copy / "mistakes.py", MISTAKES)
    said = process([sys.executable, "-m", "mypy", "mistakes.py"], cwd=copy).stdout
    assert [
        line.split(":")[1]
        for line in said.splitlines()
        if line.startswith("mistakes.py") and line.endswith("[arg-type]")
    ] == ["9", "10", "11", "12"]
