"""What the tests share: places, small decks, and ways to run the command."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from typer.testing import CliRunner

import deckcheck
from deckcheck.cli.app import app
from deckcheck.store import bundle
from deckcheck.store.compiler import write_index
from deckcheck.store.data import Data
from deckcheck.store.home import Home

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/cases"
SAMPLES = ROOT / "sample_decks"
SHARED = ROOT.parent / "shared"
TODAY = "2026-10-20"
DAY = "2026-06-01"
GIT_IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]


def _bundled():
    """After an edit to the data, compiles the checkout's index once rather than in every test."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Home(Path(folder))
        data = Data(home)
        if home.cache.exists():
            write_index(bundle.PREBUILT_INDEX, bundle.fingerprints().with_times)
    return data


BUNDLED = _bundled()
CARDS = BUNDLED.cards
POT, REBORN, MAGICIAN, FUSIONIST = 55144522, 83764718, 46986414, 1641882
# Small Normal Monsters from the first set, which are legal in every format.
_FILLER = [
    card.name
    for card in CARDS.deck_cards()
    if card.tcg == "2002-03-08" and card.type_line.endswith("/ Normal") and card.level <= 4
    if card.master_duel and "Forbidden" not in card.name
]


def require(condition, reason):
    """Skips a test that lacks something, except under .ci/run, where every test must run."""
    if not condition:
        (pytest.fail if os.environ.get("DECKCHECK_TEST_ALL") else pytest.skip)(reason)


def slow_but_for(quick, values):
    """`values` as parameters, of which only those in `quick` are in the quick set."""
    assert all(value in values for value in quick)
    return [pytest.param(value, marks=() if value in quick else pytest.mark.slow) for value in values]


def filler(count):
    return [_FILLER[number // 3] for number in range(count)]


def yaml_deck(*main, extra=(), side=(), size=40, head=""):
    """A deck whose Main Deck is the entries given, from line 2 on, filled up to `size`."""
    padding = filler(size - sum(CARDS.entries[entry].copies for entry in main))
    sections = {"main": [*main, *padding], "extra": extra, "side": side}
    lists = (f"{name}:\n" + "".join(f"  - {entry}\n" for entry in entries) for name, entries in sections.items())
    return head + "".join(lists)


def ydk_deck(*main, extra=(), side=(), size=40):
    """The same, by passcode."""
    padding = [CARDS.by_ref[name].passcode for name in filler(size - len(main))]
    return "".join(f"{line}\n" for line in ["#main", *main, *padding, "#extra", *extra, "!side", *side])


def judged(text, format="tcg", date=DAY, **options):
    return deckcheck.check(deckcheck.parse_deck(text), format, date, **options)


def errors(report):
    return sorted(finding.rule for finding in report.findings if finding.severity == "error")


def contents(deck):
    """Each section that has cards, as names with counts."""
    sections = {name: Counter(map(CARDS.label, deck.section(name))) for name in ("main", "extra", "side")}
    return {name: dict(counts) for name, counts in sections.items() if counts}


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def run(*arguments, input=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=input, env={"DECKCHECK_TRACEBACK": "1"})
    # A crash has status 2 as well, and must not pass for a refusal.
    assert "Traceback" not in result.stderr and not isinstance(result.exception, Exception), result.stderr
    return result


def run_json(*arguments, input=None):
    return json.loads(run(*arguments, "--json", input=input).stdout)


def command(*arguments):
    return [sys.executable, "-m", "deckcheck", *map(str, arguments)]


def process(line, env=None, **options):
    """A real process, for what CliRunner cannot show."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 600} | options
    return subprocess.run(list(map(str, line)), env=os.environ | (env or {}), **options)


def copy_of_checkout(folder):
    """The project's files as they are now, without anything that was built."""
    built = (".venv*", ".*_cache", "__pycache__", ".hypothesis", "*.sqlite", "dist", "node_modules")
    leave = shutil.ignore_patterns(".git", *built)
    return Path(shutil.copytree(ROOT, folder, ignore=leave))


def git(folder, *arguments):
    return process(["git", *GIT_IDENTITY, *arguments], cwd=folder, check=True).stdout.strip()


def committed(folder):
    """Makes `folder` a repository, and returns its one commit."""
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Add the files"]):
        git(folder, *arguments)
    return git(folder, "rev-parse", "HEAD")
