"""A run that is shared between processes gives exactly what one process gives."""

import json
import sys

import pytest
from kit import DAY, POT, process, write, yaml_deck, ydk_deck
from mirror import later, list_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

WITH_CORES = """
import os, sys
cores, fate = int(sys.argv.pop(1)), sys.argv.pop(1)
os.sched_getaffinity = lambda _: range(cores)
os.register_at_fork(after_in_parent=lambda: print("forked", file=sys.stderr))
if fate == "dies":
    os.register_at_fork(after_in_child=lambda: os._exit(1))
from deckcheck.cli.main import main
main()
"""


def check(cores, *arguments, fate="lives"):
    result = process([sys.executable, "-c", WITH_CORES, cores, fate, "check", "--json", *arguments], input=ydk_deck())
    assert result.stderr.count("forked") == cores - 1
    return result.returncode, result.stdout, result.stderr.replace("forked\n", "")


@pytest.fixture(autouse=True)
def decks():
    kinds = [ydk_deck(), ydk_deck(POT), "", ydk_deck(101108069, 5)]
    for number in range(1600):
        write(f"decks/{number:04}.ydk", kinds[number % 4])
    write("decks/1500.yaml", yaml_deck("Pot of Gred", head="format: goat\n"))
    write("decks/README.md", "# Decks")


@pytest.mark.parametrize("fate", ["lives", "dies"])
def test_the_report_is_the_same(fate):
    alone = check(1, "decks", "-", "-d", DAY)
    assert len(json.loads(alone[1])["decks"]) == 1602
    assert check(3, "decks", "-", "-d", DAY, fate=fate) == alone


def test_an_error_in_a_helpers_share_is_reported():
    write("decks/late/deckcheck.toml", 'format = "gaot"')
    write("decks/late/a.ydk", ydk_deck())
    status, output, error = check(2, "decks")
    assert (status, output, "late/deckcheck.toml:1: " in error) == (2, "", True)


def test_a_refresh_that_a_late_deck_needs_is_made_once_and_used(mirror):
    mirror.publish("ocg", later(20), {"Dark Magician": 0})
    write("decks/late.yaml", yaml_deck("Dark Magician", head="format: ocg\n"))
    last = json.loads(check(2, "decks")[1])["decks"][-1]
    assert (last["status"], len(mirror.asked(list_path("ocg", "current")))) == ("illegal", 1)
