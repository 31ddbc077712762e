"""Stored data stays whole, and opens in every later release."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from kit import ROOT, command, errors, judged, process, run, run_json, write, yaml_deck
from mirror import HISTORIES, later

from deckcheck.store.home import Home
from deckcheck.store.list_store import StoredLists, save_lists
from deckcheck.support.files import replacing

DECK = yaml_deck("Dark Magician")
KILLED_AT_A_STEP = """
import os, sys, deckcheck
steps = int(sys.argv[1])
def count(event, arguments):
    global steps
    if event in ("open", "os.rename") and str(arguments[0]).endswith(".partial"):
        steps -= 1
        if steps < 0:
            os._exit(9)
sys.addaudithook(count)
deckcheck.update(lists_only=True)
"""


def state():
    report = judged(DECK, date=later(20))
    return report.status, [warning.rule for warning in report.warnings]


OLD, NEW = ("legal", ["stale-data"]), ("illegal", [])


@pytest.fixture
def new_list(mirror):
    mirror.publish("tcg", later(20), {"Dark Magician": 0})


@pytest.mark.slow
def test_an_update_killed_at_any_write_leaves_whole_data(new_list):
    seen = []
    for steps in range(11):
        shutil.rmtree(Home().folder, ignore_errors=True)
        assert process([sys.executable, "-c", KILLED_AT_A_STEP, steps]).returncode == 9
        seen.append(state())
        assert run("update", "--lists-only").exit_code == 0
        assert (state(), list(Home().folder.glob(".*"))) == (NEW, [])
    assert seen == [OLD] * seen.count(OLD) + [NEW] * seen.count(NEW)
    assert OLD in seen and NEW in seen


def test_a_full_disk(new_list, mirror, monkeypatch):
    run("update", "--lists-only")
    mirror.publish("tcg", later(20))

    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", write_half)
    result = run("update", "--lists-only")
    assert (result.exit_code, "No space left" in result.stderr, state()) == (2, True, NEW)


def test_an_update_writes_nothing_without_the_lock(new_list, monkeypatch):
    monkeypatch.setattr("deckcheck.sources.update.LOCK_WAIT_SECONDS", 0)
    home = Home()
    home.folder.mkdir()
    with FileLock(home.lock_file):
        assert "Another update is running" in run("update", "--lists-only").stderr
        assert list(home.folder.iterdir()) == [home.lock_file]


@pytest.mark.slow
def test_two_updates_beside_a_check(new_list):
    updates = [subprocess.Popen(command("update", "--lists-only"), stdout=subprocess.DEVNULL) for _ in range(2)]
    while any(update.poll() is None for update in updates):
        assert state() in (OLD, NEW)
    assert ([update.returncode for update in updates], state()) == ([0, 0], NEW)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:100], lambda data: data.replace(b'": 0', b'": 1'), lambda _: b"[]"]
)
def test_damaged_lists_fall_back_with_a_warning_until_the_next_update(new_list, damage):
    run("update", "--lists-only")
    path = Home().lists_file("tcg")
    path.write_bytes(damage(path.read_bytes()))
    assert state() == ("legal", ["damaged-data", "stale-data"])
    run("update", "--lists-only")
    assert state() == NEW


def test_damaged_cards_fall_back_with_a_warning():
    write(Home().cards_file, "not a zip")
    assert state() == ("legal", ["damaged-data", "stale-data"])


def test_a_later_releases_folder_is_left_alone(new_list):
    write(Home().version_file, "99\n")
    assert run("update", "--lists-only").exit_code == 2
    assert (state()[1][0], Home().version_file.read_text()) == ("damaged-data", "99\n")


def test_newer_bundled_lists_win_after_an_upgrade():
    Home().create()
    save_lists(
        Home().lists_file("tcg"), StoredLists("2026-01-02", "2025-12-01", {"2026-01-01": {4041: 0}}, None, [], {})
    )
    assert judged(DECK, date="2026-01-01").legal
    assert str(judged(DECK, date=later(1)).banlist) == HISTORIES["tcg"].days[-1]


def test_a_version_1_folder_opens_whole(small_pool, monkeypatch):
    """tests/stored/1 was written by release 1.0.0. Never edit it: add a folder for a new version."""
    monkeypatch.setenv("DECKCHECK_TODAY", "2090-01-01")
    shutil.copytree(ROOT / "tests/stored/1", Home().folder)
    report = judged(yaml_deck("2 Beispielwurm"), date="2090-01-01")
    assert (errors(report), report.warnings) == (["limited"], [])
    assert run_json("card", "99999990")["text"] == "Words written for this test."


def test_an_update_leaves_the_file_that_another_writer_has_begun():
    (home := Home()).create()
    with replacing(home.folder / "other") as scratch:
        scratch.write_bytes(b"whole")
        home.remove_leftovers()
    assert (home.folder / "other").read_bytes() == b"whole"
