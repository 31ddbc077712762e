import os

import pytest
from kit import CARDS, DAY, POT, SAMPLES, run, write, yaml_deck, ydk_deck
from pypdf import PdfReader

from deckcheck.reports.fonts import WESTERN
from deckcheck.reports.sheet.lettering import _font_for

DETAILS = ["--player", "Zoë Example", "--player-id", "0123456789", "--country", "Spain", "--event", "Regional"]
MONSTERS = [card.name for card in CARDS.deck_cards() if card.kind == "Monster" and card.home == "main"]
HARD_NAMES = ["Kuwagata α", "Evil★Twins Ki-sikil & Lil-la", "Mariña, Princess of Sunflowers", max(MONSTERS, key=len)]


def pages(path="out.pdf"):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def overflowing(count):
    names = list(dict.fromkeys(HARD_NAMES + MONSTERS[-count:]))[:count]
    return write("a.yaml", yaml_deck(*names, side=["2 Fissure"], size=max(40, count))), names


def test_a_sheet_has_the_details_cards_and_totals():
    assert run("sheet", SAMPLES / "legal/blue-eyes.yaml", "-o", "out.pdf", *DETAILS).exit_code == 0
    (page,) = pages()
    expected = [*DETAILS[1::2], DAY, "3 Blue-Eyes White Dragon", "21 Total Monster Cards", "15 Total Side Deck"]
    assert [text for text in expected if text not in page] == []


def test_each_deck_gets_a_page():
    run("sheet", SAMPLES / "legal", "-o", "out.pdf", "-d", DAY)
    assert len(pages()) == len(os.listdir(SAMPLES / "legal"))


@pytest.mark.parametrize(("count", "page_count"), [(19, 1), (31, 1), (60, 1), (70, 2)])
def test_an_overflowing_column_loses_no_card(count, page_count):
    path, names = overflowing(count)
    run("sheet", path, "-o", "out.pdf", "--force")
    printed = pages()
    assert len(printed) == page_count
    assert [name for name in names if name not in " ".join(printed)] == []


def test_the_font_has_every_character_of_every_name():
    assert {
        char for card in CARDS.deck_cards() if card.tcg for char in card.name if _font_for(char) != WESTERN
    } == set()


def test_an_illegal_deck_is_refused_unless_forced():
    path = write("a.ydk", ydk_deck(POT, 99999990))
    assert (run("sheet", path, "-o", "out.pdf").exit_code, os.path.exists("out.pdf")) == (1, False)
    assert run("sheet", path, "-o", "out.pdf", "--force").exit_code == 0
    assert "1 Pot of Greed" in pages()[0] and "99999990" in pages()[0]


def test_konamis_form_is_filled_and_continued(shared):
    path, names = overflowing(40)
    form = shared / "archive/ydk2decklist/KDE_DeckList.pdf"
    assert run("sheet", path, "-o", "out.pdf", "-f", "open", "--form", form, *DETAILS).exit_code == 0
    values = {name: field.get("/V") for name, field in PdfReader("out.pdf").get_fields().items()}
    assert values.items() >= {"Last Names": "Example", "Side Deck 1": "Fissure", "Main Deck Total": "40"}.items()
    assert set(names) <= set(values.values())
    assert len(pages()) == 3


def test_a_file_that_is_not_the_form():
    path = write("a.ydk", ydk_deck())
    run("sheet", path, "-o", "plain.pdf")
    for form in ("plain.pdf", path):
        result = run("sheet", path, "-o", "out.pdf", "--form", form)
        assert (result.exit_code, "not Konami's fillable deck list" in result.stderr) == (2, True)
