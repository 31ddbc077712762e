"""search's filters, group, need, picture, and what edits and lists say about a deck."""

import io
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from kit import DAY, POT, REBORN, contents, run, run_json, write, yaml_deck, ydk_deck
from PIL import Image

import deckcheck


def found(*options):
    return run_json("search", *options, "-d", DAY)["cards"]


def test_repeated_filters_narrow_unless_no_card_could_have_both():
    assert {card["level"] for card in found("--level", ">=11", "--level", "<=11")} == {11}
    assert {card["level"] for card in found("--level", "11", "--level", "12")} == {11, 12}
    assert {card["attribute"] for card in found("--attribute", "wind", "--attribute", "divine")} == {"WIND", "DIVINE"}


def test_exclusion_sorting_cost_and_relations():
    cards = found(
        "--archetype", "blue-eyes", "--not", "type:fusion,synchro", "--not", "toon", "--sort", "atk", "--reverse"
    )
    attack = [card["atk"] for card in cards]
    assert attack == sorted(filter(lambda atk: atk is not None, attack), reverse=True) + [None] * attack.count(None)
    assert len(cards) > 5 and not any("Fusion" in card["types"] or "Toon" in card["name"] for card in cards)
    assert {card["status"] for card in found("-f", "genesys", "--cost", "30")} == {"30 points"}
    assert "Dark Paladin" in [card["name"] for card in found("--related", "Buster Blader")]
    assert all("--cost" in run("search", "--points", "30", "-f", format).stderr for format in ("tcg", "genesys"))
    assert "1 more is outside the pool" in run("search", "ash blossom joyous", "-f", "goat").stdout


@pytest.mark.parametrize(
    "groups",
    ["", "groups:\n", "groups: {a: [Umi]}\n", "groups:\n    a:\n    - Umi  # wet\n    # more\n\n    b: [Sogen]\n"],
)
def test_a_group_is_edited_and_the_rest_of_the_file_kept(groups):
    path = write("a.yaml", f"main: [Umi, Sangan]  # mine\n{groups}# end\nside: [Sogen]".replace("\n", "\r\n"))
    before = path.read_text()
    assert run("group", path, "a", "Sangan", "Jinzo #7").exit_code == 0
    assert len(deckcheck.load_deck(path).groups["a"]) == 2 + ("Umi" in groups)
    assert all(f"# {word}" in path.read_text() for word in ("mine", "wet", "more", "end") if word in before)
    assert b"\n" not in path.read_bytes().replace(b"\r\n", b"")
    assert "Only a YAML deck" in run("group", write("a.ydk", ydk_deck()), "a", "Umi").stderr


def test_an_edit_prints_what_it_changed_and_counts_the_rest():
    path = write("a.yaml", yaml_deck("Pot of Greed", "2 Monster Reborn", "4 Umi"))
    lines = run("remove", path, "Pot of Greed", "-d", DAY).stdout.splitlines()
    assert lines[1:3] == ["Cleared error[forbidden] Pot of Greed", "2 other findings are unchanged; `check` lists all."]


def test_cutting_drops_a_side_deck_that_the_format_has_none_of():
    path = write("a.yaml", yaml_deck("3 Umi", side=["2 Umi", "Fissure", "Zzzzqqqq"]))
    run("fix", path, "--cut", "-f", "master-duel", "-d", DAY)
    deck = contents(deckcheck.load_deck(path))
    assert (deck["main"]["Umi"], deck["side"]) == (3, {"Zzzzqqqq": 1})


def test_show_gives_the_costs():
    path = write("a.ydk", ydk_deck(POT, side=[POT]))
    assert run_json("show", path, "-f", "genesys", "-d", DAY)["costs"] == [
        {"name": "Pot of Greed", "copies": 2, "each": 30}
    ]


def test_what_a_list_did_to_my_decks():
    write("decks/a.ydk", ydk_deck(POT))
    write("decks/b.ydk", ydk_deck())
    answer = run_json("banlist", "diff", "2005-04-01", "2005-10-01", "--decks", "decks")
    assert [change["name"] for change in answer["changes"]] == ["Pot of Greed"]
    assert [(deck["from"], deck["to"], len(deck["changes"])) for deck in answer["decks"]] == [
        ("legal", "illegal", 1),
        ("legal", "legal", 0),
    ]
    write("decks/c.ydk", "")
    result = run("banlist", "diff", "2005-04-01", "2005-10-01", "--decks", "decks")
    assert (result.exit_code, "c.ydk: unreadable" in result.stdout) == (2, True)


def test_need():
    decks = [write("a.txt", "3 Umi\n1 Monster Reborn\nSide Deck\n2 Sangan"), write("b.txt", "2 Umi\n3 Sangan")]
    arguments = ["need", *decks, "--collection", write("mine.txt", f"1 Umi\n9 {REBORN + 1}\n1 Sangen")]
    result = run(*arguments)
    assert (result.stdout, 'mine.txt:3: No card is called "Sangen"' in result.stderr) == ("3 Sangan\n2 Umi\n", True)
    assert [card["copies"] for card in run_json(*arguments, "--together")["cards"]] == [5, 4]
    assert sum(run_json(*arguments, "-f", "master-duel")["cost"].values()) == 5 * 30


def colour_at(x, y):
    return Image.open("a.png").getpixel((x, y))


def test_a_picture_has_frames_and_badges_and_replaces_only_a_picture():
    path = write("a.txt", "1 Pot of Greed\n1 Trap Hole")
    for _ in range(2):
        assert run("picture", path, "-o", "a.png", "-d", DAY).exit_code == 0
    assert [colour_at(38, 178), colour_at(40, 250), colour_at(214, 178)] == [
        (200, 30, 30),
        (20, 125, 114),
        (168, 60, 124),
    ]
    assert "not an earlier picture" in run("picture", path, "-o", write("b.png", "mine")).stderr


def test_artwork_is_fetched_once_and_falls_back_to_the_frame(monkeypatch):
    asked, image = [], io.BytesIO()
    Image.new("RGB", (168, 246), "blue").save(image, "JPEG")

    class Images(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(404 if str(REBORN) in self.path else 200)
            self.end_headers()
            self.wfile.write(image.getvalue() if str(POT) in self.path else b"<html>")

    arguments = ["picture", write("a.txt", "2 Pot of Greed\n1 Monster Reborn\n1 Umi"), "-o", "a.png", "--art"]
    monkeypatch.setenv("DECKCHECK_OFFLINE", "1")
    assert "3 cards have a frame in place of artwork: deckcheck is offline" in run(*arguments).stderr
    with HTTPServer(("127.0.0.1", 0), Images) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("DECKCHECK_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.delenv("DECKCHECK_OFFLINE")
        assert [run_json(*arguments)["fetched"] for _ in range(2)] == [1, 0]
        server.shutdown()
    assert asked[0] == f"/images.ygoprodeck.com/images/cards_small/{POT}.jpg"
    assert [Path(path).stem for path in asked[1:]] == [str(REBORN), "22702055", "22702055"]
    assert (colour_at(100, 300)[2] > 250, colour_at(390, 250)) == (True, (20, 125, 114))
