"""Who may use which route of an event."""

from types import SimpleNamespace

import pytest
from api_calls import document, own_api, refusal, sent_file
from event_desk import FILE, ID, ROSTER, mark, new_event
from kit import run, run_json, yaml_deck

AT = "events/city-cup"
EVERYBODY, STAFF = {"nobody", "stranger", "other head", "player", "judge", "head"}, {"judge", "head"}
ROUTES = {
    ("GET", ""): (EVERYBODY, None),
    ("GET", "/poster"): (EVERYBODY, None),
    ("GET", "/published"): (set(), None),
    ("GET", "/published/1"): (set(), None),
    ("POST", "/entries"): (EVERYBODY, {"name": "Player 2", "player_id": ID[2], "deck": yaml_deck()}),
    ("GET", "/entries/mine"): ({"player"}, None),
    ("PUT", "/entries/mine"): ({"player"}, {"deck": yaml_deck("Kuriboh")}),
    ("GET", "/entries"): (STAFF, None),
    ("GET", "/entry?entry=Player 1"): (STAFF, None),
    ("GET", "/board"): (STAFF, None),
    ("GET", "/history"): (STAFF, None),
    ("POST", "/marks"): (STAFF, {"marks": []}),
    ("POST", "/rulings"): ({"head"}, {"kind": "drop", "player": "Player 3", "reason": "Left"}),
    ("POST", "/imports"): ({"head"}, {"file": sent_file("a.txt", yaml_deck().encode())}),
    ("PUT", "/roster"): ({"head"}, {"file": sent_file("a.csv", ROSTER.encode())}),
    ("GET", "/export"): ({"head"}, None),
    ("PUT", "/phase"): ({"head"}, {"phase": "closed"}),
    ("POST", "/erasure"): ({"head"}, {"slug": "city-cup"}),
}
"""In an order in which each can succeed."""


@pytest.fixture
def desk():
    made, other = new_event(roster=ROSTER), new_event(file="other.event", name="Other Cup")
    with own_api(events=(FILE, "other.event")) as api:
        keys = {"judge": made["judge_key"], "head": made["head_key"], "other head": other["head_key"], "stranger": "0"}

        def ask(role, method, route, body=None, **headers):
            headers |= {"Authorization": f"Bearer {keys[role]}"} if role in keys else {}
            return api.request(method, AT + route, json=body, headers=headers)

        reply = ask(None, "POST", "/entries", {"name": "Player 1", "player_id": ID[1], "deck": yaml_deck("Sangan")})
        assert reply.status_code == 201
        keys["player"] = reply.json()["key"]
        yield SimpleNamespace(api=api, ask=ask, entry=reply.json(), keys=keys)


def test_every_route_with_every_role(desk):
    described = desk.api.get("openapi.json").json()["paths"]
    routes = {
        (verb.upper(), path.partition("{slug}")[2])
        for path in described
        if "{slug}" in path
        for verb in described[path]
    }
    assert routes == {(verb, route.partition("?")[0].replace("1", "{entry}")) for verb, route in ROUTES}
    for (method, route), (allowed, body) in ROUTES.items():
        for role in sorted(EVERYBODY, key=allowed.__contains__):
            reply = desk.ask(role, method, route, body, **{"Idempotency-Key": "0123456789abcdef"})
            refused = 403 if role in ("player", *STAFF) or not allowed else 401
            assert reply.status_code in ((200, 201) if role in allowed else (refused,)), (role, route, reply.text)
            if role not in allowed or allowed == EVERYBODY:
                assert not any(text in reply.text for text in ("Sangan", "Player 1", ID[1])), (role, route)
            if role in allowed != EVERYBODY:
                assert "no-store" in reply.headers["cache-control"]


def test_the_statuses_of_handing_in(desk):
    def sent(number, deck):
        return desk.ask(None, "POST", "/entries", {"name": f"Player {number}", "player_id": ID[number], "deck": deck})

    assert [
        [each["rule"] for each in sent(2, deck).json()["findings"]] for deck in (yaml_deck(size=39), "main: [")
    ] == [
        ["main-size"],
        ["syntax"],
    ]
    assert [sent(2, "main: [").status_code, sent(1, yaml_deck()).status_code] == [422, 409]
    assert desk.ask("player", "PUT", "/entries/mine", {"deck": yaml_deck("Pot of Greed")}).status_code == 422
    run("event", "close", FILE)
    assert "closed" in refusal(sent(2, yaml_deck()), 403)["message"]
    assert desk.ask("player", "PUT", "/entries/mine", {"deck": yaml_deck()}).status_code == 403
    assert document(desk.ask("player", "GET", "/entries/mine"))["receipt"] == desk.entry["receipt"]


def test_a_player_cannot_become_another(desk):
    refusal(desk.ask("player", "PUT", "/entries/mine", {"deck": yaml_deck(), "player_id": ID[2]}), 403)
    document(
        desk.ask("player", "PUT", "/entries/mine", {"deck": f'player: Player 2\nplayer-id: "{ID[2]}"\n{yaml_deck()}'})
    )
    report = document(desk.ask("judge", "GET", "/entries"))
    assert report == run_json("event", "report", FILE)
    assert [(deck["player"], deck["player_id"]) for deck in report["decks"]] == [("Player 1", ID[1])]


@pytest.mark.parametrize("deck", ["roster.csv", "https://127.0.0.1:1/a.ydk", "format: roster.csv\nmain: [Sangan]"])
def test_a_list_names_no_file_to_read(desk, deck):
    reply = desk.ask(None, "POST", "/entries", {"name": "Player 2", "player_id": ID[2], "deck": deck})
    assert (reply.status_code, "Player 3" in reply.text) == (422, False)


def test_the_judges_key_is_replaced(desk):
    made = document(desk.ask("head", "POST", "/rulings", {"kind": "link", "entry": "judges", "reason": "Leaked"}))
    refusal(desk.ask("judge", "GET", "/board"), 401)
    desk.keys["judge"] = made["key"]
    assert document(desk.ask("judge", "GET", "/board"))["role"] == "judge"


def test_the_board_gives_only_what_has_changed(desk):
    whole = document(desk.ask("judge", "GET", "/board"))
    document(desk.ask("judge", "POST", "/marks", {"marks": [mark(desk.entry)]}))
    run("event", "rule", FILE, "drop", "Player 3", "--reason", "Left")
    later = document(desk.ask("head", "GET", f"/board?since={whole['cursor']}"))
    assert (len(whole["rows"]), later["marks"]) == (3, [mark(desk.entry)])
    assert [(row["player"], row["standing"]) for row in later["rows"]] == [("Player 3", "dropped")]
