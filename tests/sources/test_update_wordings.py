"""Old wordings and Skills' texts, from the sources' snapshots."""

import pytest
from kit import run, run_json
from mirror import answering

from deckcheck.sources.network import Client
from deckcheck.sources.wording_update import update_wordings
from deckcheck.store.home import Home

GOAT = "/raw.githubusercontent.com/ProjectIgnis/BabelCDB/master/goat-entries.cdb"


@pytest.fixture
def update(mirror, shared):
    mirror.folder = shared / "upstream"
    Home().create()
    return lambda: update_wordings(Home(), Client(None))


def test_an_old_format_shows_the_wording_of_its_day_and_a_skill_its_text(update):
    assert "older wording" in run("card", "Sangan", "-f", "goat").stderr
    assert update() == []
    texts = {format: run_json("card", "Sangan", "-f", format)["period_text"] for format in ("goat", "edison", "tcg")}
    assert "Graveyard" in texts["goat"] and "once per turn" not in texts["edison"].lower() and texts["tcg"] is None
    assert "As worded in this format" in run("card", "Sangan", "-f", "goat").stdout
    assert "Duel" in run_json("card", "Premature Material", "-f", "speed")["text"]


@pytest.mark.parametrize("reply", [answering(404), b"<html>", b""])
def test_a_bad_download_is_said_and_loses_nothing(update, mirror, reply):
    update()
    mirror.files[GOAT] = reply
    assert "not fetched" in update()[0]
    assert run_json("card", "Sangan", "-f", "goat")["period_text"]
