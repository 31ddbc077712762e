"""Fetching lists, by `update` and by `check` itself."""

import gzip
import json
import time

import pytest
from kit import errors, judged, run, run_json, write, yaml_deck
from mirror import (
    HISTORIES,
    TREE,
    answering,
    dripping,
    in_turn,
    later,
    list_path,
    stalling,
    vector,
)

from deckcheck.sources import network

CURRENT = list_path("tcg", "current")
BAN = {"Dark Magician": 0}
DECK = yaml_deck("Dark Magician")
NEWER = vector("tcg", later(30))


def update(*flags):
    return run("update", "--lists-only", *flags)


def verdicts(*days):
    return [judged(DECK, date=later(day)).status for day in days]


def is_stale(day):
    return [warning.rule for warning in judged(DECK, date=later(day)).warnings] == ["stale-data"]


def test_a_new_list_changes_a_verdict_on_its_first_day(mirror):
    mirror.publish("tcg", later(20), BAN)
    assert verdicts(19, 20) == ["legal", "legal"]
    result = update()
    assert (result.exit_code, "Dark Magician: Unlimited -> Forbidden" in result.stdout) == (0, True)
    assert verdicts(19, 20) == ["legal", "illegal"]
    assert not is_stale(40)


@pytest.mark.parametrize(("game", "value"), [("ocg", 0), ("master-duel", 0), ("genesys", 101)])
def test_the_other_games(mirror, game, value):
    mirror.publish(game, later(20), {"Dark Magician": value})
    update()
    assert [judged(DECK, game, later(day)).legal for day in (19, 20)] == [True, False]


def test_missed_lists_are_fetched(mirror):
    mirror.publish("tcg", later(10), BAN)
    mirror.publish("tcg", later(20))
    update()
    assert verdicts(9, 10, 19, 20) == ["legal", "illegal", "illegal", "legal"]


def test_a_genesys_list_is_dated_by_its_first_daily_file(mirror):
    for day in (10, 11, 12, 13):
        mirror.publish("genesys", later(day), {"Dark Magician": 101} if day > 10 else {})
    update()
    assert run_json("banlist", "list", "-f", "genesys")["lists"][-2:][0]["effective"] == HISTORIES["genesys"].days[-1]
    assert [judged(DECK, "genesys", later(day)).legal for day in (10, 11)] == [True, False]


@pytest.mark.parametrize("path", [TREE, list_path("tcg", later(10))])
def test_a_gap_is_stale_until_a_later_update_fills_it(mirror, path):
    mirror.publish("tcg", later(10), BAN)
    mirror.publish("tcg", later(20))
    working, mirror.files[path] = mirror.files[path], answering(403)
    assert update().exit_code == 0
    assert (verdicts(15), is_stale(15), is_stale(20)) == (["legal"], True, False)
    mirror.files[path] = working
    update()
    assert (verdicts(15), is_stale(15)) == (["illegal"], False)


def test_an_upcoming_list_can_be_announced_and_withdrawn(mirror):
    mirror.publish("tcg", later(45), BAN, "upcoming")
    update()
    assert (verdicts(44), errors(judged(DECK, date="upcoming"))) == (["legal"], ["forbidden"])
    del mirror.files[list_path("tcg", "upcoming")]
    assert "no longer announced" in update().stderr
    assert verdicts(45) == ["legal"]


def test_requests_are_polite(mirror):
    update()
    update()
    first, second = mirror.asked(CURRENT)
    assert first["User-Agent"].startswith("deckcheck/") and first["Accept-Encoding"] == "gzip"
    assert second["If-None-Match"] and CURRENT in mirror.unchanged
    assert not mirror.asked(TREE)


def test_retries_honour_retry_after(mirror, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    mirror.files[CURRENT] = in_turn(answering(429, Retry_After=7), vector("tcg", later(20), BAN))
    assert (update().exit_code, waits, verdicts(20)) == (0, [7], ["illegal"])
    mirror.requests.clear()
    mirror.files[CURRENT] = answering(503)
    assert (update().exit_code, len(mirror.asked(CURRENT))) == (2, 1 + network.RETRIES)


def test_a_proxy_is_used(mirror, monkeypatch):
    target = "http://localhost:9"
    mirror.files[target + CURRENT] = vector("tcg", HISTORIES["tcg"].days[-1])
    monkeypatch.setenv("DECKCHECK_MIRROR", target)
    monkeypatch.setenv("http_proxy", mirror.url)
    assert update().exit_code == 0


FAULTS = {
    "not json": (b"{nonsense}", "malformed"),
    "wrong shape": (b'{"date": "soon", "regulation": []}', "malformed"),
    "impossible limit": (vector("tcg", later(30), {"Sangan": 9}), "malformed"),
    "half a body": (NEWER[:500], "cut off"),
    "dropped connection": (answering(200, NEWER[:500], Content_Length=len(NEWER)), "cut off"),
    "stated size": (answering(200, Content_Length=10**10), "oversized"),
    "gzip bomb": (answering(200, gzip.compress(b" " * (9 << 20)), Content_Encoding="gzip"), "oversized"),
    "web page": (b"<!DOCTYPE html><p>Sign in", "HTML page"),
    "no body": (b"", "empty"),
    "no entries": (json.dumps({"date": later(30), "regulation": {}}).encode(), "empty"),
    "few entries": (json.dumps({"date": later(30), "regulation": {"4844": 0}}).encode(), "more than half"),
    "older list": (vector("tcg", "2020-01-01"), "older"),
    "missing": (answering(404), "404"),
    "long wait": (answering(429, Retry_After=3600), "3600 seconds"),
    "silence": (stalling, "timed out"),
    "drip": (dripping, "too slow"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_download_is_refused_and_changes_nothing(mirror, monkeypatch, fault):
    mirror.publish("tcg", later(20), BAN)
    update()
    if fault in ("silence", "drip"):
        monkeypatch.setattr(network, "SMALL_FILE_SECONDS", 1)
    mirror.files[CURRENT], cause = FAULTS[fault]
    mirror.publish("ocg", later(30), BAN)
    result = update()
    assert result.exit_code == 2
    assert f"{mirror.url}{CURRENT}: " in result.stderr and cause in result.stderr
    assert verdicts(19, 20, 30) == ["legal", "illegal", "illegal"]
    assert not judged(DECK, "ocg", later(30)).legal


def test_another_games_trouble_is_a_warning(mirror):
    mirror.files[list_path("genesys", "current")] = b""
    result = update()
    assert (result.exit_code, result.stderr[:17]) == (0, "warning: genesys:")
    assert update("-f", "genesys").exit_code == 2


def test_a_big_change_is_accepted(mirror):
    listed = list(HISTORIES["tcg"].entries[HISTORIES["tcg"].days[-1]])
    mirror.publish("tcg", later(20), dict.fromkeys(listed[:43], 3))
    assert len(run_json("update", "--lists-only")["sources"][0]["lists"][0]["changes"]) == 43


def test_the_corrected_history_survives(mirror):
    before = run_json("banlist", "show", "-d", "2025-10-27")
    mirror.files[list_path("tcg", "2025-10-27")] = vector("tcg", "2025-10-27", {"Archnemeses Protos": 1})
    mirror.publish("tcg", later(20), BAN)
    update()
    assert run_json("banlist", "show", "-d", "2025-10-27") == before


def test_offline_means_no_request(mirror):
    assert update("--offline").exit_code == 2
    assert "stale-data" in run("check", write("a.yaml", DECK), "--offline").stdout
    assert mirror.requests == []


def test_status(mirror):
    def origins():
        return {
            entry["name"]: (entry["origin"], entry["age_days"] == 0) for entry in run_json("update", "--status")["data"]
        }

    assert set(origins().values()) == {("bundled", False)}
    update()
    assert origins().items() >= {"tcg": ("fetched", True), "cards": ("bundled", False)}.items()


def test_check_refreshes_the_lists_when_it_needs_to(mirror):
    path = write("a.yaml", DECK)
    mirror.publish("tcg", later(20), BAN)
    assert (run("check", path, "-d", HISTORIES["tcg"].confirmed).exit_code, mirror.requests) == (0, [])
    report = run_json("check", path)
    assert (report["decks"][0]["status"], report["warnings"]) == ("illegal", [])
    assert all("/tcg/" in path or path == TREE for path, _ in mirror.requests)


@pytest.mark.parametrize("fault", [answering(500), stalling, dripping])
def test_a_failed_refresh_warns_and_is_tried_once_a_day(mirror, monkeypatch, fault):
    path = write("a.yaml", DECK)
    mirror.files[CURRENT] = fault
    with monkeypatch.context() as impatient:
        impatient.setattr("deckcheck.sources.refresh.REQUEST_SECONDS", 1)
        first, second = (run_json("check", path) for _ in range(2))
    assert [report["decks"][0]["status"] for report in (first, second)] == ["legal", "legal"]
    assert [["not be refreshed" in w["message"] for w in r["warnings"]] for r in (first, second)] == [[True], [False]]
    assert len(mirror.asked(CURRENT)) <= 1
    mirror.publish("tcg", later(20), BAN)
    monkeypatch.setenv("DECKCHECK_TODAY", later(41))
    assert run("check", path).exit_code == 1
