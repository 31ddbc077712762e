import base64
import zlib

import pytest
from documents import csv_of, outcomes
from kit import DAY, POT, contents, run, run_json, write, yaml_deck, ydk_deck

import deckcheck

DECK = yaml_deck("Sangan", head="name: Zoë’s 遊戯王 deck\nformat: goat\n")


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content.encode() if isinstance(content, str) else content)).decode()


def link(content, page="https://decks.example.org/build"):
    return f"{page}#d={packed(content).rstrip('=')}"


@pytest.mark.parametrize("spaces", range(6))
def test_a_link_holds_the_decks_text(spaces):
    deck = deckcheck.parse_deck(link(f"{DECK}#{'~?>'[spaces % 3] * spaces}"))
    assert (deck.name, deck.format) == ("Zoë’s 遊戯王 deck", "goat")
    assert contents(deck) == contents(deckcheck.parse_deck(DECK))


@pytest.mark.parametrize(
    "text",
    [
        link(DECK, "http://127.0.0.1:8642/build"),
        link(DECK, "https://example.org/ygo/build?lang=en"),
        f"{link(DECK)}&view=odds",
        f"<{link(DECK)}>",
        f"\ufeff \n{link(DECK)}\r\n",
        link(DECK).encode("utf-16"),
    ],
    ids=["local", "prefix", "more", "brackets", "spaces", "utf-16"],
)
def test_a_link_as_it_is_pasted_and_saved(text):
    assert contents(deckcheck.parse_deck(text)) == contents(deckcheck.parse_deck(DECK))


@pytest.mark.parametrize(
    "text",
    [
        link(DECK)[:-3],
        link(DECK)[:60],
        link(DECK)[:70] + link(DECK)[74:],
        "https://decks.example.org/build#d=",
        "https://decks.example.org/build#d=A",
        link(""),
        link(b"\xff\xfe"),
        link(link(DECK)),
        link("#" * (1 << 20)),
    ],
    ids=["no checksum", "cut", "gap", "nothing", "one letter", "empty", "no text", "nested", "bomb"],
)
def test_a_damaged_link_is_never_read_in_part(text):
    with pytest.raises(deckcheck.DeckError, match="damaged or cut off"):
        deckcheck.parse_deck(text)


def test_check_reads_a_link_in_a_file_and_on_standard_input():
    assert outcomes(write("a.txt", link(ydk_deck(POT))))["a.txt"][1:] == ("illegal", "forbidden")
    assert "legal in goat" in run("check", "-", input=link(DECK)).stdout


def test_check_reads_a_link_as_its_argument_without_fetching_it(mirror):
    (deck,) = run_json("check", link(ydk_deck(), f"{mirror.url}/build"), "-d", DAY)["decks"]
    assert deck["status"] == "legal"
    assert mirror.requests == []


def test_check_reads_links_in_a_sign_up_sheet():
    rows = [("Name", "Deck list"), ("Ann", link(ydk_deck())), ("Bob", link(ydk_deck(POT)))]
    found = outcomes(write("a.csv", csv_of(rows))).values()
    assert [outcome[:2] for outcome in found] == [("Ann", "legal"), ("Bob", "illegal")]
