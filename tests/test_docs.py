"""The manual's examples run, and it names everything that there is."""

import doctest
import re
import shlex
import shutil

import pytest
from kit import ROOT, SAMPLES, judged, run, write, yaml_deck, ydk_deck

import deckcheck
from deckcheck.cli.table import COMMANDS

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text_of(page))


@pytest.fixture(autouse=True)
def samples():
    shutil.copytree(SAMPLES, "sample_decks")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_console_examples(page):
    for example in "".join(blocks(page, "console")).split("$ deckcheck ")[1:]:
        line, _, shown = example.partition("\n")
        assert run(*shlex.split(line)).output == shown


def test_the_readmes_first_command_finds_a_legal_deck():
    arguments = shlex.split(blocks("README.md", "sh")[0].splitlines()[0])
    assert arguments[:2] == ["python3", "scripts/run.py"]
    assert run(*arguments[2:], "--strict").exit_code == 0


def test_the_page_of_rules_is_the_one_that_the_rules_make():
    assert text_of("rules.md") == run("rule", "--markdown").stdout, "run: deckcheck rule --markdown > docs/rules.md"


def test_python_examples():
    failed, attempted = doctest.testfile(str(PAGES["python.md"]), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_example_files():
    assert deckcheck.parse_deck(blocks("deck-files.md", "yaml")[0]).counts() == {"main": 9, "extra": 3, "side": 2}
    assert judged(yaml_deck("Leo Wizard"), write("house.yaml", blocks("formats.md", "yaml")[0])).legal
    write("deckcheck.toml", blocks("ci.md", "toml")[0])
    assert "legal in goat" in run("check", write("retro/a.ydk", ydk_deck())).stdout


@pytest.mark.parametrize(
    ("page", "names"),
    [("commands.md", COMMANDS), ("python.md", set(deckcheck.__all__) - {"__version__"})],
)
def test_everything_is_documented(page, names):
    assert [name for name in names if not re.search(rf"`{name}[` (]", text_of(page))] == []


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text_of(page)):
        target = PAGES[page].parent / path
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_tables_python_example(capsys):
    exec(blocks("table.md", "python")[0], {})
    assert "'turn': 2" in capsys.readouterr().out
