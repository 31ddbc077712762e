"""Artwork and new lists, from the mirror."""

import io

import pytest
from api_calls import document, eventually, own_api, send, verdict
from kit import MAGICIAN, POT, REBORN, run, yaml_deck
from mirror import answering, later
from PIL import Image

DECK = yaml_deck("Sangan")
LARGE_DECK = "# large enough for a helper process\n" * 500 + DECK


def art_path(passcode):
    return f"/images.ygoprodeck.com/images/cards_small/{passcode}.jpg"


def images_asked(mirror):
    return [path for path, _ in mirror.requests if path.endswith(".jpg")]


def test_artwork_is_fetched_once_and_kept(mirror):
    Image.new("RGB", (40, 60), "blue").save(image := io.BytesIO(), "JPEG")
    mirror.files[art_path(POT)] = image.getvalue()
    with own_api() as api:
        assert [api.get(f"art/{POT}.jpg").content for _ in range(2)] == [image.getvalue()] * 2
        assert [api.get(f"art/{code}.jpg").status_code for code in (REBORN, REBORN, 1)] == [204] * 3
    with own_api(offline=True) as api:
        kept = api.get(f"art/{POT}.jpg")
        assert (kept.content, kept.headers["content-type"]) == (image.getvalue(), "image/jpeg")
        assert api.get(f"art/{MAGICIAN}.jpg").status_code == 204
    assert images_asked(mirror) == [art_path(POT), art_path(REBORN)]


def test_what_is_no_picture_is_never_passed_on_and_a_failing_host_is_left_alone(mirror):
    mirror.files |= {art_path(POT): b"<script>alert(1)</script>", art_path(REBORN): answering(503)}
    with own_api() as api:
        assert [api.get(f"art/{code}.jpg").status_code for code in (POT, REBORN, MAGICIAN)] == [204] * 3
    assert images_asked(mirror) == [art_path(POT), art_path(REBORN)]


@pytest.mark.slow
def test_an_update_reaches_a_running_server_and_its_helpers(mirror):
    with own_api(offline=True) as api:
        assert [verdict(api, deck) for deck in (DECK, LARGE_DECK)] == ["legal", "legal"]
        assert mirror.requests == []
        mirror.publish("tcg", later(10), {"Sangan": 0})
        assert run("update", "--lists-only").exit_code == 0
        assert [verdict(api, deck) for deck in (DECK, LARGE_DECK)] == ["illegal", "illegal"]
        assert document(api.get("cards", params={"q": "sangan"}))["cards"][0]["status"] == "Forbidden"
        assert later(10) in send(api, "when", DECK).text


@pytest.mark.slow
def test_the_server_fetches_lists_by_itself_again_and_again(mirror, monkeypatch):
    monkeypatch.setattr("deckcheck.web.upkeep.HOURS_BETWEEN_UPDATES", 0)
    monkeypatch.setattr("deckcheck.web.upkeep._SLOW_AT_FIRST", ())
    mirror.publish("tcg", later(10), {"Sangan": 0})
    with own_api() as api:
        eventually(lambda: verdict(api, DECK) == "illegal")
        mirror.publish("tcg", later(20), {"Sangan": 1})
        eventually(lambda: verdict(api, DECK) == "legal")
