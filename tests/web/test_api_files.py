"""The routes of `serve --decks`. tests/workspace/test_deck_folder.py has the names and files that are refused."""

import pytest
from api_calls import BLUE_EYES, document, own_api, refusal
from kit import write, yaml_deck

KEY = "the-key"
MINE = {"name": "mine.yaml"}


@pytest.fixture
def api(tmp_path):
    write("decks/mine.yaml", ("# Für später\n" + BLUE_EYES.decode()).encode("utf-16"))
    with own_api(decks=str(tmp_path / "decks"), key=KEY) as client:
        client.headers["Authorization"] = f"Bearer {KEY}"
        yield client


def test_every_route_needs_the_key(api, tmp_path):
    del api.headers["Authorization"]
    for given in (None, "Bearer", "Bearer the-ke", f"Bearer {KEY}x", f"Basic {KEY}", KEY, b"Bearer \xff"):
        for method, route in (("GET", "files"), ("GET", "file?name=mine.yaml"), ("PUT", "file?name=new.yaml")):
            headers, body = {"Authorization": given} if given else {}, {"text": yaml_deck(), "version": None}
            reply = api.request(method, route, headers=headers, json=body)
            assert refusal(reply, 401)["kind"] == "forbidden"
            assert reply.headers["www-authenticate"] == "Bearer"
    assert not (tmp_path / "decks/new.yaml").exists()
    assert KEY not in api.get("openapi.json").text


def test_a_deck_is_opened_edited_and_saved_once_for_each_version(api, tmp_path):
    assert [file["name"] for file in document(api.get("files"))["files"]] == ["mine.yaml"]
    opened = document(reply := api.get("file", params=MINE))
    assert reply.headers["cache-control"] == "no-store"
    edit = {"action": "shift", "card": "Sangan", "to": "main"}
    text = document(api.post("edit", json={"deck": opened["text"], "edit": edit}))["text"]
    document(api.put("file", params=MINE, json={"text": text, "version": opened["version"]}))
    again = api.put("file", params=MINE, json={"text": opened["text"], "version": opened["version"]})
    assert refusal(again, 409)["kind"] == "file-changed"
    on_disk = (tmp_path / "decks/mine.yaml").read_text(encoding="utf-16")
    assert on_disk.startswith("# Für später\n")
    assert "Sangan" in on_disk


def test_a_refusal_does_not_say_where_the_folder_is(api, tmp_path):
    write("theirs.yaml", BLUE_EYES)
    for name in ("../theirs.yaml", "missing/a.yaml", "mine.yaml/a.yaml", "a\0.yaml", "é" * 250 + ".yaml"):
        reading = api.get("file", params={"name": name})
        writing = api.put("file", params={"name": name}, json={"text": yaml_deck(), "version": None})
        assert refusal(reading, 422)["path"] == refusal(writing, 422)["path"] == name
        assert tmp_path.name not in reading.text + writing.text
