"""Verdicts stay right when the feed, the clock or the second source goes wrong."""

import io
import json

import pytest
import requests
from kit import CARDS, judged, run, run_json, write, yaml_deck
from mirror import HISTORIES, IGNIS, TREE, answering, ignis_list, later, list_path, vector

from deckcheck.sources.importers import regulation
from deckcheck.sources.network import Client
from deckcheck.store.home import Home
from deckcheck.store.list_store import StoredLists, save_lists
from deckcheck.support.days import shift
from deckcheck.support.errors import SourceError

CURRENT = list_path("tcg", "current")
LAST = HISTORIES["tcg"].days[-1]
BAN = {"Dark Magician": 0}
DECK = yaml_deck("Dark Magician")


def update(*flags):
    return run("update", "--lists-only", *flags)


def state(day, format="tcg", deck=DECK):
    report = judged(deck, format, later(day))
    return report.status, [
        finding.rule for finding in (*report.findings, *report.warnings) if finding.severity != "error"
    ]


def serve(mirror, day, entries, game="tcg"):
    body = json.dumps({"date": day, "regulation": entries}).encode()
    mirror.files[list_path(game, "current")] = mirror.files[list_path(game, day)] = body


def bundled(game="tcg"):
    return json.loads(vector(game, LAST))["regulation"]


def test_a_key_that_is_a_name_is_resolved(mirror):
    serve(mirror, later(20), bundled() | {"Dark Magician": 0})
    result = update()
    assert (result.exit_code, result.stderr, state(20)) == (0, "", ("illegal", []))


@pytest.mark.parametrize("key", ["undefined", "A Card of Next Year"])
def test_a_key_that_is_no_card_is_a_warning_until_the_feed_mends_it(mirror, key):
    serve(mirror, later(20), bundled() | {key: 1, CARDS.by_ref["Dark Magician"].key: 0})
    result = update()
    assert (result.exit_code, key in result.stderr) == (0, True)
    assert (state(19), state(20)) == (("legal", []), ("illegal", ["unknown-list-entry"]))
    mirror.publish("tcg", later(20), BAN)
    assert (update().stderr, state(20)) == ("", ("illegal", []))


@pytest.mark.parametrize("offset", [1_000_000, 1], ids=["no cards", "other cards"])
def test_a_list_of_wrong_numbers_is_refused(mirror, offset):
    serve(mirror, later(20), {int(key) + offset: limit for key, limit in bundled().items()})
    assert update().exit_code == 2
    assert state(20, deck=yaml_deck("Pot of Greed")) == ("illegal", ["stale-data"])


def test_a_list_dated_years_ahead_is_refused(mirror):
    mirror.publish("tcg", "2036-01-01", BAN)
    assert (update().exit_code, state(20)) == (2, ("legal", ["stale-data"]))


@pytest.mark.parametrize(
    ("new_day", "expected"),
    [(None, "legal legal legal"), (10, "illegal illegal illegal"), (30, "legal legal illegal")],
    ids=["withdrawn", "earlier", "later"],
)
def test_a_list_goes_when_its_dated_file_does(mirror, new_day, expected):
    mirror.publish("tcg", later(20), BAN)
    update()
    del mirror.files[list_path("tcg", later(20))]
    mirror.publish("tcg", later(new_day) if new_day else LAST, BAN if new_day else {})
    result = update()
    assert (result.exit_code, f"withdrawn its list of {later(20)}" in result.stderr) == (0, True)
    assert [state(day)[0] for day in (10, 20, 30)] == expected.split()
    assert update().stderr == ""


def test_a_withdrawn_list_that_was_not_the_newest_goes_too(mirror):
    for day, changes in ((10, BAN), (20, {})):
        mirror.publish("tcg", later(day), changes)
    update()
    del mirror.files[list_path("tcg", later(10))]
    mirror.publish("tcg", later(30), {"Sangan": 0})
    update()
    assert state(10) == ("legal", [])


def test_a_bundled_list_can_be_withdrawn(mirror):
    history = HISTORIES["tcg"]
    del mirror.files[list_path("tcg", LAST)]
    serve(mirror, history.days[-2], history.entries[history.days[-2]])
    assert update().exit_code == 0
    assert str(judged(DECK, date=mirror.today).banlist) == history.days[-2]
    mirror.publish("tcg", LAST)
    assert update().exit_code == 0
    assert str(judged(DECK, date=mirror.today).banlist) == LAST


@pytest.mark.parametrize("dated_file", [vector("tcg", later(20), BAN), answering(403)], ids=["there", "unknown"])
def test_a_stale_copy_of_current_is_still_refused(mirror, dated_file):
    mirror.publish("tcg", later(20), BAN)
    update()
    mirror.publish("tcg", LAST)
    mirror.files[list_path("tcg", later(20))] = dated_file
    assert (update().exit_code, state(20)[0]) == (2, "illegal")


def test_a_mirror_without_dated_files_loses_no_list(mirror):
    for day, changes in ((10, BAN), (20, {})):
        mirror.files = {CURRENT: vector("tcg", later(day), changes)}
        update()
    assert [state(day)[0] for day in (10, 20)] == ["illegal", "legal"]
    assert str(judged(DECK, date=LAST).banlist) == LAST


def test_an_amendment_has_no_dated_file_and_stays(mirror, monkeypatch):
    mirror.publish("tcg", LAST, BAN)
    update()
    monkeypatch.setenv("DECKCHECK_TODAY", later(60))
    assert update().exit_code == 0
    mirror.publish("tcg", later(50))
    update()
    assert [state(day)[0] for day in (39, 40, 50)] == ["legal", "illegal", "legal"]


def test_one_run_with_a_wrong_clock_stops_no_refresh(mirror, monkeypatch):
    path = write("a.yaml", DECK)
    monkeypatch.setenv("DECKCHECK_TODAY", "2036-01-01")
    run("check", path)
    monkeypatch.setenv("DECKCHECK_TODAY", mirror.today)
    assert state(40) == ("legal", ["stale-data"])
    mirror.publish("tcg", later(20), BAN)
    assert (run("check", path).exit_code, state(40)) == (1, ("illegal", []))


def test_empty_files_are_a_gap_that_is_recorded_once(mirror):
    for day in (10, 11, 12):
        serve(mirror, later(day), {}, "genesys")
    mirror.publish("genesys", later(30), {"Dark Magician": 101})
    assert f"empty from {later(10)} to {later(29)}" in update().stderr
    mirror.requests.clear()
    assert update().stderr == ""
    assert [path for path, _ in mirror.requests if "/20" in path or path == TREE] == []
    assert [state(day, "genesys") for day in (9, 10, 30)] == [("legal", []), ("legal", ["stale-data"]), ("illegal", [])]
    assert "update" not in judged(DECK, "genesys", later(10)).warnings[0].message


def test_wrong_numbers_that_release_1_stored_are_a_gap_until_an_update(mirror):
    Home().create()
    junk = {later(20): {int(key) + 900_000: limit for key, limit in bundled().items()}}
    save_lists(Home().lists_file("tcg"), StoredLists(later(30), HISTORIES["tcg"].confirmed, junk, None, [], {}))
    assert state(25, deck=yaml_deck("Pot of Greed")) == ("illegal", ["stale-data"])
    mirror.publish("tcg", later(20), BAN)
    assert (update().exit_code, state(25)) == (0, ("illegal", []))


def test_a_list_with_many_wrong_numbers_gets_a_warning(mirror):
    entries = {int(key) + 900_000 * (at % 5 == 0): limit for at, (key, limit) in enumerate(bundled().items())}
    serve(mirror, later(20), entries)
    assert (update().exit_code, state(20)) == (0, ("legal", ["unknown-list-entry"]))


@pytest.mark.parametrize(("name", "today"), [("upcoming", 46), ("current", 41)])
def test_a_stale_current_does_not_cost_a_later_list(mirror, monkeypatch, name, today):
    mirror.publish("tcg", later(45), BAN, name)
    update()
    del mirror.files[list_path("tcg", name)]
    mirror.publish("tcg", LAST)
    monkeypatch.setenv("DECKCHECK_TODAY", later(today))
    update()
    assert [state(day)[0] for day in (44, 45)] == ["legal", "illegal"]


def test_two_announced_lists_are_both_kept(mirror):
    for day, changes in ((45, BAN), (50, {}), (50, {})):
        mirror.publish("tcg", later(day), changes, "upcoming")
        assert update().exit_code == 0
    assert [state(day)[0] for day in (44, 45, 50)] == ["legal", "illegal", "legal"]


def test_an_older_list_that_is_re_dated_is_fetched_again(mirror):
    for day, changes in ((10, BAN), (20, {})):
        mirror.publish("tcg", later(day), changes)
    update()
    del mirror.files[list_path("tcg", later(10))]
    mirror.publish("tcg", later(5), BAN)
    mirror.publish("tcg", later(30), {"Sangan": 0})
    update()
    assert [state(day) for day in (4, 5, 20)] == [("legal", []), ("illegal", []), ("legal", [])]


def test_a_list_dated_before_an_amendment_keeps_its_date(mirror):
    mirror.publish("tcg", LAST, {"Sangan": 0})
    update()
    mirror.publish("tcg", later(39), BAN)
    update()
    assert [state(day)[0] for day in (38, 39, 40)] == ["legal", "illegal", "illegal"]


def test_a_genesys_price_that_came_and_went_between_updates(mirror):
    mirror.publish("genesys", later(10), {"Dark Magician": 101})
    mirror.publish("genesys", later(20))
    update()
    assert [state(day, "genesys")[0] for day in (9, 10, 20)] == ["legal", "illegal", "legal"]


def test_a_stale_genesys_file_is_refused_though_its_prices_are_the_same(mirror):
    for day, status in ((20, 0), (10, 2)):
        mirror.publish("genesys", later(day))
        assert update("-f", "genesys").exit_code == status


def test_an_unknown_name_in_genesys_warns_from_its_own_day(mirror):
    serve(mirror, later(20), bundled("genesys") | {"undefined": 10}, "genesys")
    update()
    assert [state(day, "genesys")[1] for day in (5, 20)] == [[], ["unknown-list-entry"]]


@pytest.mark.parametrize("later_event", ["stale copy", "announcement", "amendment"])
def test_a_doubt_from_project_ignis_outlasts_what_does_not_settle_it(mirror, later_event):
    mirror.files[IGNIS["tcg"]] = ignis_list("tcg", later(5)[:7], BAN)
    update()
    if later_event == "stale copy":
        mirror.files[IGNIS["tcg"]] = ignis_list("tcg", LAST[:7])
    else:
        mirror.publish(
            "tcg", *((later(80), {}, "upcoming") if later_event == "announcement" else (LAST, {"Sangan": 0}))
        )
    update()
    assert state(40) == ("legal", ["unconfirmed-limit"])


def test_a_later_list_of_project_ignis_names_the_cards_in_doubt(mirror):
    month = later(40)[:7]
    mirror.files[IGNIS["tcg"]] = ignis_list("tcg", month, BAN | {"Pot of Greed": 3})
    result = update()
    assert (result.exit_code, "differs on 2 cards" in result.stderr) == (0, True)
    (finding,) = judged(DECK, date=later(40)).findings
    assert (finding.rule, finding.card.name) == ("unconfirmed-limit", "Dark Magician")
    assert f"Forbidden in Project Ignis's list for {month}" in finding.message
    assert state(40, deck=yaml_deck("Pot of Greed")) == ("illegal", ["unconfirmed-limit"])
    assert state(40, deck=yaml_deck()) == state(40, "ocg") == ("legal", [])
    assert not judged(DECK, date=shift(f"{month}-01", -1)).findings
    mirror.publish("tcg", later(40), BAN)
    update()
    assert state(40) == ("illegal", [])


def test_a_list_of_project_ignis_for_our_own_month_is_no_doubt(mirror):
    mirror.files[IGNIS["tcg"]] = ignis_list("tcg", LAST[:7], BAN)
    assert (update().stderr, state(40)) == ("", ("legal", []))


def test_project_ignis_is_read_when_the_feed_is_down(mirror):
    mirror.files |= {CURRENT: answering(404), IGNIS["tcg"]: ignis_list("tcg", later(40)[:7], BAN)}
    assert (update().exit_code, state(40)) == (2, ("legal", ["unconfirmed-limit", "stale-data"]))


@pytest.mark.parametrize("fault", [answering(404), b"<html>", b"", b"\xff\0", b"!TCG\n1 0", b"!2090.01 TCG\n1 0"])
def test_trouble_with_project_ignis_is_never_a_failure(mirror, fault):
    mirror.files[IGNIS["tcg"]] = fault
    answer = run_json("update", "--lists-only")
    assert (answer["ok"], {source["state"] for source in answer["sources"]}) == (True, {"unchanged"})
    assert (len(answer["notes"]), state(40, deck=yaml_deck("Pot of Greed"))) == (1, ("illegal", []))


@pytest.fixture
def sent(monkeypatch):
    """Each request's address and token. None leaves the process: GitHub redirects, and the rest answer 404."""
    seen = []

    def send(adapter, request, **_):
        seen.append((request.url.split("/")[2], request.headers.get("Authorization")))
        response = requests.Response()
        response.request, response.url, response.raw = request, request.url, io.BytesIO()
        response.status_code = 401 if request.headers.get("Authorization") == "Bearer expired" else 404
        if seen[-1] == ("api.github.com", "Bearer moved"):
            response.status_code, response.headers["Location"] = 302, "https://elsewhere.invalid/"
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
    return seen


@pytest.mark.parametrize(
    ("token", "mirror_address", "url", "expected"),
    [
        ("secret", "", regulation.FILE_NAMES, [("api.github.com", "Bearer secret")]),
        ("secret", "", regulation.list_url("tcg", "current"), [("dawnbrandbots.github.io", None)]),
        ("secret", "", "https:/" + IGNIS["tcg"], [("raw.githubusercontent.com", None)]),
        ("secret", "http://127.0.0.1", regulation.FILE_NAMES, [("127.0.0.1", None)]),
        ("moved", "", regulation.FILE_NAMES, [("api.github.com", "Bearer moved"), ("elsewhere.invalid", None)]),
        ("expired", "", regulation.FILE_NAMES, [("api.github.com", "Bearer expired"), ("api.github.com", None)]),
    ],
)
def test_the_token_goes_to_githubs_api_alone(sent, monkeypatch, token, mirror_address, url, expected):
    monkeypatch.setenv("GITHUB_TOKEN", token)
    monkeypatch.setenv("DECKCHECK_MIRROR", mirror_address)
    monkeypatch.setenv("no_proxy", "*")
    with pytest.raises(SourceError, match="404"):
        Client().get(url)
    assert sent == expected
