"""Each route gives what its command gives, for a body as `curl --data-binary` sends it."""

import io
import json
import re
import zipfile
from functools import cache

import docx
import pytest
from api_calls import BLUE_EYES, document, refusal, send, sent_file, verdict
from documents import csv_of, deck_as, ods_of, xlsx_of
from kit import DAY, POT, ROOT, SAMPLES, filler, run, run_json, write, yaml_deck, ydk_deck
from PIL import Image
from pypdf import PdfReader

TYPED = "".join(f"1 {name}\n" for name in filler(40))
SIGN_UP = [("Name", "Deck list"), ("Ann", deck_as("ydke")), ("Bob", deck_as("ydke", "Pot of Greed"))]


@cache
def word_file():
    made = docx.Document()
    for line in TYPED.splitlines():
        made.add_paragraph(line)
    made.save(out := io.BytesIO())
    return out.getvalue()


def zip_of(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


FILES = {
    "a.ydk": (lambda: ydk_deck(POT).encode(), ["illegal"]),
    "a.yaml": (lambda: BLUE_EYES, ["legal"]),
    "a.ydke": (lambda: deck_as("ydke").encode(), ["legal"]),
    "utf-16.txt": (lambda: TYPED.encode("utf-16"), ["legal"]),
    "like-a-form.txt": (lambda: yaml_deck("Ash Blossom & Joyous Spring", head="name: a=b+c%20\n").encode(), ["legal"]),
    "like-a-zip.txt": (lambda: f"PK Fire\n\nMain Deck\n{TYPED}".encode(), ["legal"]),
    "large.ydk": (lambda: ("# a comment\n" * 2000 + ydk_deck()).encode(), ["legal"]),
    "a.pdf": ((SAMPLES / "event/entries/deck-list.pdf").read_bytes, ["legal"]),
    "a.docx": (word_file, ["legal"]),
    "a.csv": (lambda: csv_of(SIGN_UP), ["legal", "illegal"]),
    "a.xlsx": (lambda: xlsx_of(SIGN_UP), ["legal", "illegal"]),
    "a.ods": (lambda: ods_of(SIGN_UP), ["legal", "illegal"]),
    "a.zip": (lambda: zip_of({"a.ydk": ydk_deck(), "b.ydk": ydk_deck(POT)}), ["legal", "illegal"]),
    "of-word-files.zip": (lambda: zip_of({"a.docx": word_file(), "b.docx": word_file()}), ["legal", "legal"]),
    "cut.zip": (lambda: zip_of({"a.ydk": ydk_deck()})[:100], ["unreadable"]),
    "empty.ydk": (lambda: b"", ["unreadable"]),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_is_checked_with_or_without_its_name(api, name):
    make, statuses = FILES[name]
    content = write(name, make()).read_bytes()
    expected = run_json("check", name, "--with-cards", "-d", DAY)
    assert document(send(api, "check", content, name=name, date=DAY)) == expected
    assert [deck["status"] for deck in document(send(api, "check", content, date=DAY))["decks"]] == statuses


@pytest.mark.parametrize("content_type", ["application/json", "text/plain; charset=utf-16", "multipart/form-data", ""])
def test_a_decks_content_type_does_not_matter(api, content_type):
    reply = api.post("check", content=BLUE_EYES, headers={"Content-Type": content_type})
    assert document(reply) == document(send(api, "check", BLUE_EYES))


@pytest.mark.parametrize(
    ("route", "query", "arguments"),
    [
        ("check", {"format": "goat", "lang": "en"}, ["--with-cards", "-f", "goat"]),
        ("check", {"format": "genesys", "points": 5}, ["--with-cards", "-f", "genesys", "--points", 5]),
        ("check", {"advice": 1, "date": "previous"}, ["--with-cards", "--advice", "-d", "previous"]),
        ("draw", {"seed": 7, "hands": 2, "second": 1}, ["--seed", 7, "--hands", 2, "--second"]),
        ("odds", {"condition": "starters >= 1", "hand": 7}, ["starters >= 1", "--hand", 7]),
        ("odds", {"condition": "strong", "draw_spells": 1}, ["strong", "--draw-spells"]),
        ("odds/report", {"second": 1}, ["--second"]),
        (
            "tune",
            {"condition": "strong", "vary": ["Trade-In=0-3", "Effect Veiler=1-3"], "size": "40-41", "top": 2},
            ["strong", "--vary", "Trade-In=0-3", "--vary", "Effect Veiler=1-3", "--size", "40-41", "--top", 2],
        ),
        ("when", {}, []),
    ],
)
def test_a_route_for_a_deck_gives_its_commands_document(api, route, query, arguments):
    expected = run_json(route.partition("/")[0], write("a.yaml", BLUE_EYES), *arguments)
    assert document(send(api, route, BLUE_EYES, name="a.yaml", **query)) == expected


@pytest.mark.parametrize(
    ("route", "query", "arguments"),
    [
        ("cards", {"q": "blue eyes", "limit": 3}, ["search", "blue eyes", "--limit", 3]),
        ("cards", {"q": "E", "format": "goat"}, ["search", "e", "--limit", 50, "-f", "goat"]),
        ("cards", {"q": "level:1", "legality": "limited"}, ["search", "--level", 1, "--legality", "limited"]),
        ("card", {"name": "ash blossom"}, ["card", "ash blossom"]),
        ("formats", {}, ["formats"]),
        ("banlist", {"format": "ocg", "date": DAY}, ["banlist", "show", "-f", "ocg", "-d", DAY]),
        ("banlists", {}, ["banlist", "list"]),
    ],
)
def test_a_look_up_gives_its_commands_document(api, route, query, arguments):
    assert document(api.get(route, params=query)) == run_json(*arguments)


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        *(({"to": to}, ["--to", to]) for to in ("ydk", "ydke", "text", "yaml", "json")),
        ({"to": "ydk", "period": 1, "format": "goat"}, ["--to", "ydk", "--period", "-f", "goat"]),
        ({"to": "yaml", "anonymous": 1}, ["--to", "yaml", "--anonymous"]),
    ],
)
def test_a_conversion_has_the_text_that_the_command_prints(api, query, arguments):
    deck = write("a.yaml", yaml_deck("Sangan", head="player-id: '0123456789'\n"))
    expected = run("convert", deck, *arguments).stdout
    assert document(send(api, "convert", deck.read_bytes(), **query))["text"] == expected


def test_short_names_are_taken_only_when_asked_for(api):
    deck = "3 Ash Blossom\n" + "".join(f"1 {name}\n" for name in filler(37))
    assert verdict(api, deck, date=DAY) != "legal"
    assert verdict(api, deck, date=DAY, short_names=True) == "legal"


def test_each_filter_choice_finds_cards(api):
    choices = document(api.get("cards/filters"))
    assert sorted(choices) == ["archetype", "attribute", "rarity", "role", "type"]
    for key, values in choices.items():
        assert document(api.get("cards", params={"q": f'{key}:"{values[0]}"', "legality": "any"}))["total"]


def test_the_shopping_list(api):
    owned = write("owned.txt", "3 Effect Veiler\n")
    expected = run_json("need", write("a.yaml", BLUE_EYES), "--collection", owned)
    body = {"deck": sent_file("a.yaml", BLUE_EYES), "collection": sent_file("owned.txt", owned.read_bytes())}
    assert document(api.post("need", json=body)) == expected


def test_the_picture_is_the_commands(api):
    run("picture", write("a.yaml", BLUE_EYES), "-o", "a.png")
    reply = send(api, "picture", BLUE_EYES, art=True)
    assert reply.headers["content-type"] == "image/png"
    with Image.open("a.png") as expected:
        assert Image.open(io.BytesIO(reply.content)).tobytes() == expected.tobytes()


def test_the_sheet_names_its_player_and_reads_back_as_the_deck(api):
    reply = api.post("sheet", json={"deck": BLUE_EYES.decode(), "player": "Ann Lee"})
    assert reply.headers["content-type"] == "application/pdf"
    assert "Lee" in PdfReader(io.BytesIO(reply.content)).pages[0].extract_text()
    assert verdict(api, reply.content, date=DAY) == "legal"


def test_an_illegal_deck_gets_a_sheet_only_by_force(api):
    refusal(api.post("sheet", json={"deck": ydk_deck(POT)}), 422)
    assert api.post("sheet", json={"deck": ydk_deck(POT), "force": True}).content.startswith(b"%PDF")


@pytest.mark.parametrize("name", ["a.csv", "a.zip"])
def test_part_picks_one_of_several_decks(api, name):
    content = FILES[name][0]()
    assert "Choose one with `part`" in refusal(send(api, "convert", content, to="ydk"), 422)["message"]
    assert str(POT) not in document(send(api, "convert", content, to="ydk", part=1))["text"]
    assert str(POT) in document(send(api, "convert", content, to="ydk", part=2))["text"]
    assert "no deck 3" in refusal(send(api, "convert", content, to="ydk", part=3), 422)["message"]
    view = document(send(api, "view", content, part=2))
    assert (len(view["decks"]), view["report"]["status"]) == (2, "illegal")


@pytest.mark.parametrize(
    ("edit", "written"),
    [
        ({"action": "shift", "card": "Sangan", "copies": 2, "to": "home"}, "2 Sangan"),
        ({"action": "set", "words": {"format": "goat"}}, "format: goat"),
        ({"action": "group", "name": "draws", "cards": ["Trade-In"]}, "draws:"),
        ({"action": "hand", "name": "safe", "condition": "handtraps >= 2"}, "safe: handtraps >= 2"),
        ({"action": "plan", "name": "burn", "outgoing": {"Trade-In": 1}, "incoming": {"Solemn Strike": 1}}, "burn:"),
        ({"action": "counts", "counts": {"Trade-In": 3}}, "3 Trade-In"),
        ({"action": "paste", "text": "2 Sangan\n1 Jinzo"}, "Jinzo"),
    ],
)
def test_an_edit_keeps_comments_and_gives_the_view_of_its_text(api, edit, written):
    edited = document(api.post("edit", json={"deck": f"# Mine\n{BLUE_EYES.decode()}", "edit": edit}))
    assert edited["text"].startswith("# Mine\n")
    assert written in edited["text"]
    assert {**edited, "changes": []} == document(send(api, "view", edited["text"]))


def test_a_remedy_from_the_view_settles_its_problem(api):
    deck = yaml_deck("Sagnan")
    (problem,) = (p for p in document(send(api, "view", deck))["problems"] if p["severity"] == "error")
    edit = {"action": "settle", "remedy": problem["remedies"][0]["id"]}
    assert document(api.post("edit", json={"deck": deck, "edit": edit}))["report"]["status"] == "legal"


def test_a_word_file_is_rewritten_to_be_edited(api):
    edited = document(api.post("edit", json={"deck": sent_file("a.docx", word_file()), "rewrite": "ydk"}))
    assert (edited["file_format"], edited["editable"], edited["report"]["status"]) == ("ydk", True, "legal")


def test_the_manuals_edit(api):
    (example,) = re.findall(r"(?ms)^```json\n(.*?)^```", (ROOT / "docs/api.md").read_text(encoding="utf-8"))
    assert document(api.post("edit", json=json.loads(example)))["text"] == "# My deck\n3 Sangan\n2 Jinzo\n"
