"""No reader's note and no odd name makes any command fail unexpectedly."""

import json
import os
import zipfile
from pathlib import Path
from typing import get_args

import pytest
from command_lines import OTHERS, USUAL, arguments_of, write_files
from kit import ROOT, run, write, yaml_deck

import deckcheck
from deckcheck.cli.table import COMMANDS
from deckcheck.decks.notes import Note
from deckcheck.rules.table import all_rules

LINES = USUAL + OTHERS
DECK_LINES = [line for line in LINES if " DECK" in line or " . " in line]
UNDECODABLE = "\udce9"
"""How Python gives a byte of a file's name that is not UTF-8."""
HALF_A_PAIR = "\ud83d"
"""Half of a UTF-16 pair. JSON can hold one, and so can a name or an argument on Windows."""
UNENCODABLE = UNDECODABLE + HALF_A_PAIR if os.name == "nt" else UNDECODABLE
UNPRINTABLE = "\x01\x1b[2J\x7f\x85\u2028\uffff☆😀"
MARKUP = "[bold][/x]<b>&{0}%s"


def survives(arguments):
    result = run(*arguments)
    assert "unexpectedly" not in result.stderr, (arguments, result.stderr)
    assert "\x1b" not in result.stderr, arguments
    return result


def test_there_is_a_line_for_every_command():
    assert [line.split()[0] for line in USUAL] == [name for name in COMMANDS if name not in ("serve", "lsp")]


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("build")])
def test_each_line_works(line):
    result = run(*arguments_of(line, write_files()))
    assert result.exit_code == (1 if "--roster" in line else 0) or " . " in line, result.stderr


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("odd", [UNENCODABLE + UNPRINTABLE + MARKUP, "long" * 80], ids=["odd", "long"])
def test_odd_text_in_any_argument(line, odd):
    arguments = arguments_of(line, write_files())
    for at, argument in enumerate(arguments):
        if at and not argument.startswith("-"):
            write_files()
            survives([*arguments[:at], odd + argument, *arguments[at + 1 :]])


@pytest.mark.parametrize("line", [line for line in LINES if "." in line or "DECK" in line])
def test_files_with_odd_names(line):
    """Each gives the status that it gives under a plain name."""
    plain = arguments_of(line, write_files())
    status = run(*plain).exit_code
    prefix = "[b]%s☆😀" if os.name == "nt" else f"{UNDECODABLE}\x01\x1b[2J\n[b]%s☆😀"
    os.mkdir("odd")
    os.chdir("odd")
    write_files()
    for name in os.listdir():
        try:
            os.rename(name, prefix + name)
        except OSError:
            pytest.skip("the file system takes only names that are valid Unicode")
    odd = [prefix + word if Path(word).suffix else word for word in plain]
    assert survives(odd).exit_code == status


@pytest.mark.parametrize("line", DECK_LINES)
def test_odd_text_in_a_deck(line):
    write_files()
    text = HALF_A_PAIR + UNPRINTABLE + MARKUP
    odd = json.dumps(text)
    head = f"name: {odd}\nplayer: {odd}\ngroups:\n  {odd}: [Sangan]\n"
    as_json = json.dumps({"name": text, "player": text, "main": ["Sangan", text]})
    for deck in (yaml_deck("Sangan", head=head), yaml_deck("Sangan", side=[odd]), as_json, f"1 Sangan\n1 {text[1:]}"):
        survives(arguments_of(line, write("deck.yaml", deck)))


@pytest.mark.parametrize("name", ["NUL", "CON", "aux", "COM1", "a?b", "a<b>", "a. ", "long" * 80], ids=range(8))
def test_a_name_that_a_system_reserves_is_converted_or_refused(name):
    os.mkdir("in")
    with zipfile.ZipFile("in/decks.zip", "w") as archive:
        archive.writestr(f"{name}.yaml", yaml_deck())
    result = run("convert", "in", "--to", "ydk", "-o", "out")
    written = [file for _, _, files in os.walk("out") for file in files]
    assert (result.exit_code, len(written)) in [(0, 1), (2, 0)]


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_converting_into_a_loop_of_links():
    write("in/a.yaml", yaml_deck())
    os.symlink("loop", "loop")
    assert "Cannot make the folder" in run("convert", "in", "--to", "ydk", "-o", "loop").stderr


def test_a_new_deck_finds_a_format_on_another_drive(tmp_path):
    if tmp_path.drive == ROOT.drive:
        pytest.skip("needs the checkout and the temporary folder on two Windows drives")
    assert run("new", "a.yaml", "-f", ROOT / "deckcheck/data/formats/traditional.yaml").exit_code == 0
    assert run("add", "a.yaml", "Pot of Greed").exit_code == 0


@pytest.fixture(scope="module")
def file_for_each_note(shared, tmp_path_factory):
    """The first of the rules' own examples, or of the filled forms, that gives each kind of note."""
    folder = tmp_path_factory.mktemp("notes")
    examples = [example.deck for rule in all_rules() for example in rule.fails]
    paths = [write(folder / f"{number}.txt", deck) for number, deck in enumerate(examples)]
    paths += sorted((shared / "archive/forms/filled").glob("*.pdf"))
    workspace, found = deckcheck.Workspace(folder / "home", offline=True), {}
    for path in paths:
        for report in workspace.check_paths([str(path)], short_names=True).reports:
            for note in report.deck.notes if report.deck else ():
                found.setdefault(type(note), path)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("kind", get_args(Note), ids=lambda kind: kind.__name__)
def test_every_kind_of_note(kind, file_for_each_note):
    assert kind in file_for_each_note, "give the note's rule a failing example that shows it"
    path = file_for_each_note[kind]
    write_files()
    for line in DECK_LINES:
        survives(arguments_of(line, write(f"noted{path.suffix}", path.read_bytes())))
