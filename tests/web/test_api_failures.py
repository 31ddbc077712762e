"""Bad input gets a 4xx with the document of a failure, and no request opens what it names."""

import json

import pytest
from api_calls import BLUE_EYES, document, refusal, send, sent_file, verdict
from entries import HOSTILE_NAMES
from hostile import OVER_A_LIMIT
from kit import DAY, POT, SAMPLES, run, write, yaml_deck, ydk_deck

DECK_ROUTES = {
    "check": {},
    "view": {},
    "convert": {"to": "yaml"},
    "draw": {},
    "odds": {"condition": "Sangan"},
    "odds/report": {},
    "tune": {"condition": "Sangan", "vary": "Sangan=0-3"},
    "when": {},
    "picture": {},
}
AS_JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("route", "query", "arguments"),
    [
        ("check", {"format": "tgc"}, ["-f", "tgc"]),
        ("check", {"date": "soon"}, ["-d", "soon"]),
        ("odds", {"condition": "starters >="}, ["starters >="]),
        ("draw", {"siding": "none"}, ["--siding", "none"]),
    ],
)
def test_a_failure_is_that_of_the_command(api, route, query, arguments):
    expected = json.loads(run(route, write("a.yaml", BLUE_EYES), *arguments, "--error-format", "json").stderr)["error"]
    error = refusal(send(api, route, BLUE_EYES, name="a.yaml", **query), 422)
    assert (error["kind"], error["message"][:20]) == (expected["kind"], expected["message"][:20])


@pytest.mark.parametrize(
    ("request_line", "status", "words"),
    [
        ("GET nothing", 404, "nothing at this address"),
        ("GET formats/", 404, "nothing at this address"),
        ("GET /static/%2e%2e/settings.py", 404, "nothing at this address"),
        ("GET /static/%00", 404, "nothing at this address"),
        ("GET /static/" + "a" * 300, 404, "nothing at this address"),
        ("GET files", 404, "--decks"),
        ("GET check", 405, "Method Not Allowed"),
        ("POST check?fromat=goat", 422, "query.fromat"),
        ("POST check?banlist=mine.conf", 422, "query.banlist"),
        ("POST check?format=", 422, "format"),
        ("POST check?format=%00", 422, "format"),
        ("POST check?date=9999-99-99", 422, "9999-99-99"),
        ("POST check?date=0001-01-01", 422, "0001-01-01"),
        ("POST check?lang=xx", 422, "The choices are: en, de, es"),
        ("GET cards?points=5", 422, "points"),
        ("POST edit", 422, "Content-Type: application/json"),
        ("POST convert", 422, "query.to"),
        ("POST convert?to=doc", 422, "doc"),
        ("POST draw?hand=100", 422, "100"),
        ("POST odds?condition=" + "(" * 900, 422, ""),
        ("POST odds?condition=" + "not+" * 240 + "x", 422, ""),
        ("POST tune?condition=strong&vary=Trade-In%3D3-99999999999", 422, ""),
        ("POST tune?condition=strong&vary=Trade-In%3D0-3&size=0-9999999999999999", 422, ""),
        ("GET cards?limit=0", 422, "query.limit"),
        ("GET cards?q=level:x", 422, "not a number"),
        ("GET cards?q=sort:x", 422, "order"),
        ("GET cards?legality=x", 422, "legality"),
        ("GET card?name=" + "9" * 199, 422, "No card"),
        ("GET card?name=%C2%B2%ff%00", 422, "No card"),
        ("GET art/x.jpg", 422, "path.passcode"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_request_is_refused_with_its_cause(api_server, api, request_line, status, words):
    method, address = request_line.split()
    address = api_server.local_address + address[1:] if address.startswith("/") else address
    assert words in refusal(api.request(method, address, content=BLUE_EYES), status)["message"]


@pytest.mark.parametrize("route", ["edit", "sheet", "need"])
@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 100_000,
        b'{"deck": ' + b"9" * 5000 + b"}",
        b'{"deck": NaN}',
        b'{"deck": "1 Sangan", "\\ud800": 1}',
        b'{"deck": {"name": "a", "base64": "a"}}',
        b'{"deck": {"name": "a", "base64": "\\ud800"}}',
        b'{"deck": "1 Sangan", "edit": {"action": "\\ud800"}}',
    ],
    ids=lambda body: ascii(body[-30:]),
)
def test_bad_json_is_refused(api, route, body):
    reply = api.post(route, content=body, headers=AS_JSON)
    assert refusal(reply, 400 if reply.status_code == 400 else 422)["kind"] == "usage"


def test_half_of_a_character_is_read_as_a_question_mark(api):
    reply = api.post("edit", content=b'{"deck": "1 Sangan # \\ud83d"}', headers=AS_JSON)
    assert document(reply)["text"] == "1 Sangan # ?"


@pytest.mark.parametrize(
    "edit",
    [
        {"action": "shift", "card": "No Such Card", "to": "main"},
        {"action": "shift", "card": "Sangan", "source": "side"},
        {"action": "settle", "remedy": "[]"},
        {"action": "start-side", "line": 10**30},
        {"action": "set", "words": {"format": "tgc"}},
        {"action": "group", "name": "", "cards": ["Sangan"]},
        {"action": "counts", "counts": {"": 1}},
        {"action": "paste", "text": "\0"},
    ],
    ids=str,
)
def test_an_edit_that_cannot_be_made_is_refused(api, edit):
    refusal(api.post("edit", json={"deck": BLUE_EYES.decode(), "edit": edit}), 422)


@pytest.mark.parametrize("route", DECK_ROUTES)
@pytest.mark.parametrize("content", [b"", bytes(range(256)), b"main: [", b"\xd0\xcf\x11\xe0", b"PK\3\4"], ids=len)
def test_what_is_no_deck_gets_a_verdict_or_a_refusal(api, route, content):
    reply = send(api, route, content, **DECK_ROUTES[route])
    if route in ("check", "view"):
        assert '"unreadable"' in json.dumps(document(reply))
    else:
        assert refusal(reply, 422)["kind"] == "deck"


@pytest.mark.parametrize("kind", ["large", "count", "aliases", "nesting"])
def test_a_deck_past_a_limit_is_told_which(api, kind):
    content, limit = OVER_A_LIMIT[kind]
    assert limit in refusal(send(api, "convert", content, to="ydk"), 422)["message"]


@pytest.mark.parametrize(
    "name", [*HOSTILE_NAMES, "a\r\nSet-Cookie: a=b", "\0", "-", "ydke://!!!", "a.csv#2", "a.zip/b"]
)
def test_a_files_name_is_only_a_name(api, name):
    reply = send(api, "check", BLUE_EYES, name=name)
    assert [(deck["path"], deck["status"]) for deck in document(reply)["decks"]] == [(name, "legal")]
    assert "set-cookie" not in reply.headers


def test_a_fault_of_our_own_shows_nothing_of_itself(api, monkeypatch):
    monkeypatch.setattr("deckcheck.web.jobs.check", lambda *_, **__: {}["a secret"])
    reply = send(api, "check", BLUE_EYES)
    assert refusal(reply, 500)["kind"] == "internal"
    assert "secret" not in reply.text


@pytest.mark.parametrize("route", ["check", "view", "when"])
def test_no_format_is_read_from_a_file(api, tmp_path, route):
    house = write(tmp_path / "house.yaml", "name: secret rules\nextends: open\n")
    assert "secret rules" in run("check", write("a.ydk", ydk_deck()), "-f", house).stdout
    for name in ("house.yaml", "./house.yaml", str(house)[-100:], "house"):
        assert refusal(send(api, route, ydk_deck(), format=name), 422)["kind"] == "format"
    for name in ("house.yaml", str(house)):
        replies = [send(api, route, yaml_deck(head=f"format: {name}\n"), name="a.yaml").text]
        house.rename("away")
        replies.append(send(api, route, yaml_deck(head=f"format: {name}\n"), name="a.yaml").text)
        (tmp_path / "away").rename(house)
        assert replies[0] == replies[1]
        assert "secret" not in replies[0]


@pytest.mark.parametrize("padding", ["", "# large enough for a helper process\n" * 500], ids=len)
def test_no_configuration_is_read(api, tmp_path, padding):
    write("deckcheck.toml", 'format = "open"\n')
    deck = write(tmp_path / "a.ydk", padding + ydk_deck(POT))
    assert run("check", deck).exit_code == 0
    assert verdict(api, deck.read_bytes(), name=str(deck)) == "illegal"


def test_a_path_or_an_address_is_never_taken_for_its_deck(api, mirror):
    mirror.files["/a.ydk"] = ydk_deck().encode()
    for place in (str(SAMPLES / "legal/blue-eyes.yaml"), str(SAMPLES / "legal"), f"{mirror.url}/a.ydk"):
        assert verdict(api, place, date=DAY) != "legal"
        assert verdict(api, b"", name=place) == "unreadable"
        refusal(api.post("need", json={"deck": BLUE_EYES.decode(), "collection": place}), 422)
        refusal(api.post("sheet", json={"deck": BLUE_EYES.decode(), "form": sent_file(place, b"")}), 422)
    assert mirror.requests == []
