"""A run that is shared between processes gives exactly what one process gives."""

import json
import os
import sys
import zipfile
from pathlib import Path

import pytest
from kit import DAY, POT, process, write, yaml_deck, ydk_deck
from mirror import later, list_path

from deckcheck.support.parallel import parallel_map

# A file, since a spawned helper imports the main module again.
WITH_PROCESSES = """
import os, sys

if __name__ == "__mp_main__" and os.path.exists("helpers die"):
    os._exit(1)
if __name__ == "__main__":
    processes, start = int(sys.argv.pop(1)), sys.argv.pop(1)
    import deckcheck.support.parallel as parallel
    parallel.usable_cores, parallel.SMALLEST_SHARE = lambda: processes, 500
    if start != "usual":  # A thread that the threading module does not count.
        import _thread, time
        _thread.start_new_thread(time.sleep, (600,))
        if hasattr(os, "fork"):
            os.register_at_fork(before=lambda: print("forked beside a thread"))
    if start == "dies":
        open("helpers die", "w").close()
    from deckcheck.cli.main import main
    main()
"""


def check(processes, *arguments, start="usual"):
    script = write("script/main.py", WITH_PROCESSES)
    result = process([sys.executable, script, processes, start, "check", *arguments], input=ydk_deck())
    return result.returncode, result.stdout, result.stderr


@pytest.fixture
def decks():
    kinds = [ydk_deck(), ydk_deck(POT), "", ydk_deck(101108069, 5)]
    for number in range(1600):
        write(f"decks/{number:04}.ydk", kinds[number % 4])
    write("decks/0100.yaml", yaml_deck("Pot of Gred", head="format: goat\n"))
    write("decks/README.md", "# Decks")


@pytest.mark.slow
@pytest.mark.parametrize("start", ["usual", "beside a thread", "dies"])
def test_the_report_is_the_same(decks, start):
    alone = check(1, "decks", "-", "-d", DAY, "--json")
    assert len(json.loads(alone[1])["decks"]) == 1602
    assert check(3, "decks", "-", "-d", DAY, "--json", start=start) == alone


@pytest.mark.slow
def test_a_zip_and_a_page_are_shared_too(decks):
    with zipfile.ZipFile("a.zip", "w") as archive:
        for path in Path("decks").iterdir():
            archive.write(path, path.name)
    arguments = ("a.zip", "-d", DAY, "--output-format", "html")
    alone = check(1, *arguments)
    assert alone[1].count("<article") == 1601
    assert check(3, *arguments) == alone


@pytest.mark.slow
def test_an_error_in_a_helpers_share_is_reported(decks):
    write("decks/0000/deckcheck.toml", 'format = "gaot"')
    write("decks/0000/a.ydk", ydk_deck())
    status, output, error = check(2, "decks")
    assert (status, output, "deckcheck.toml:1: " in error) == (2, "", True)


@pytest.mark.slow
def test_a_refresh_that_only_a_helpers_deck_needs_is_made_once_and_used(decks, mirror):
    mirror.publish("ocg", later(20), {"Dark Magician": 0})
    write("decks/0100.yaml", yaml_deck("Dark Magician", head="format: ocg\n"))
    patient = "import deckcheck.sources.refresh as refresh; refresh.REQUEST_SECONDS = refresh.WAIT_SECONDS = 300\n"
    script = write("script/patient.py", patient + WITH_PROCESSES)
    report = json.loads(process([sys.executable, script, 2, "usual", "check", "decks", "--json"]).stdout)
    assert (report["decks"][100]["status"], len(mirror.asked(list_path("ocg", "current")))) == ("illegal", 1)


def _process_of(item):
    return item, os.getpid()


def _helpers_work():
    return _process_of


def test_helpers_take_a_share_and_the_order_is_kept():
    done = []
    results = parallel_map(_process_of, range(4000), 2, _helpers_work, done.append)
    assert [item for item, _ in results] == list(range(4000))
    assert done == list(range(250, 4001, 250))
    assert [process == os.getpid() for _, process in results] == [True] * 2000 + [False] * 2000


def _die():
    os._exit(1)


def _fail():
    raise ValueError


@pytest.mark.parametrize("make_work", [_die, _fail])
def test_helpers_that_fail_at_once_cost_only_time(make_work, capfd):
    items = [f"{number:0200}" for number in range(8000)]  # More than a pipe holds.
    assert parallel_map(int, items, 8, make_work, lambda done: None) == list(range(8000))
    assert capfd.readouterr() == ("", "")
