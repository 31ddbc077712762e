import io

import docx
import pytest
from documents import outcomes
from docx.enum.text import WD_BREAK
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from kit import contents, filler, run, write

import deckcheck

MAIN = [f"1 {name}" for name in filler(40)]


def document(*lines):
    made = docx.Document()
    for line in lines:
        made.add_paragraph(line)
    return made


def saved(made, name="a.docx"):
    made.save(out := io.BytesIO())
    return write(name, out.getvalue())


def with_table(rows, *lines):
    made = document(*lines)
    for row, cells in zip(made.add_table(len(rows), len(rows[0])).rows, rows, strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    return made


def outcome(made):
    return outcomes(saved(made))["a.docx"][1:]


def test_paragraphs_and_line_breaks_are_lines():
    deck = deckcheck.load_deck(saved(document("Player: Player 1", "Main Deck", "2 Sangan\n1 Kuriboh", "Side", "1 Umi")))
    assert contents(deck) == {"main": {"Sangan": 2, "Kuriboh": 1}, "side": {"Umi": 1}}
    assert (deck.details["player"], list(deck.lines["side"])) == ("Player 1", [6])


@pytest.mark.parametrize(
    "rows",
    [
        [["Main Deck", "Side Deck"], ["1 Sangan\n1 Sangan\n1 Kuriboh", "1 Umi"]],
        [["Main Deck", "Side Deck"], ["2 Sangan", "1 Umi"], ["1 Kuriboh", ""]],
        [["Qty", "Card", "Section"], ["2", "Sangan", "Main"], ["1", "Kuriboh", "Main"], ["1", "Umi", "Side"]],
        [["Main Deck", ""], ["2", "Sangan"], ["1", "Kuriboh"], ["Side Deck", ""], ["1", "Umi"]],
        [["Main Deck", "", "Side Deck", ""], ["2", "Sangan", "1", "Umi"], ["1", "Kuriboh", "", ""]],
    ],
)
def test_tables(rows):
    deck = deckcheck.load_deck(saved(with_table(rows, "My deck")))
    assert contents(deck) == {"main": {"Sangan": 2, "Kuriboh": 1}, "side": {"Umi": 1}}


@pytest.mark.parametrize(
    ("around", "expected"),
    [
        ("<w:ins>{}</w:ins>", ("illegal", "forbidden")),
        ("<w:hyperlink>{}</w:hyperlink>", ("illegal", "forbidden")),
        ("<w:sdt><w:sdtContent>{}</w:sdtContent></w:sdt>", ("illegal", "forbidden")),
        ("<w:r><w:pict><w:txbxContent><w:p>{}</w:p></w:txbxContent></w:pict></w:r>", ("illegal", "forbidden")),
        ("<w:del>{}</w:del>", ("legal",)),
    ],
)
def test_a_card_counts_wherever_it_is_shown(around, expected):
    made = document(*MAIN)
    inner = around.format("<w:r><w:t>1 Pot of Greed</w:t></w:r>")
    made.paragraphs[-1]._p.addnext(parse_xml(f"<w:p {nsdecls('w')}>{inner}</w:p>"))
    assert outcome(made) == expected


@pytest.mark.parametrize("effect", ["hidden", "strike"])
def test_hidden_and_struck_text_neither_fills_a_deck_nor_vanishes(effect):
    short, whole = document(*MAIN), document(*MAIN, "1 Pot of Greed")
    for made in (short, whole):
        setattr(made.paragraphs[-1].runs[0].font, effect, True)
    assert outcome(short) == ("illegal", "main-size", "unread-card")
    assert outcome(whole) == ("illegal", "unclear-list", "unread-card")


def test_a_card_in_the_footer_is_not_missed():
    made = document(*MAIN)
    made.sections[0].header.paragraphs[0].text = "Spring Regional, page 1"
    assert outcome(made) == ("legal",)
    made.sections[0].footer.paragraphs[0].text = "1 Pot of Greed"
    assert outcome(made) == ("illegal", "unclear-list", "unread-card")


def test_a_card_in_a_comment_is_not_missed():
    made = document(*MAIN)
    made.add_comment(made.paragraphs[0].runs, "1 Pot of Greed")
    assert outcome(made) == ("illegal", "unclear-list", "unread-card")


@pytest.mark.parametrize("kind", ["footnote", "endnote"])
def test_a_card_in_a_note_is_not_missed(kind):
    made = document(*MAIN)
    note = f"<w:{kind}><w:p><w:r><w:t>1 Pot of Greed</w:t></w:r></w:p></w:{kind}>"
    content = f"<w:{kind}s {nsdecls('w')}>{note}</w:{kind}s>".encode()
    part = Part(PackURI(f"/word/{kind}s.xml"), getattr(CONTENT_TYPE, f"WML_{kind.upper()}S"), content)
    made.part.relate_to(part, getattr(RELATIONSHIP_TYPE, f"{kind.upper()}S"))
    assert outcome(made) == ("illegal", "unclear-list", "unread-card")


def test_in_a_folder_a_flyer_is_passed_over_and_a_damaged_file_is_not():
    saved(document("Doors open at nine."), "in/flyer.docx")
    whole = saved(document(*MAIN), "in/list.docx").read_bytes()
    write("in/damaged.docx", whole[:2000] + bytes(9000) + whole[11_000:])
    assert outcomes("in") == {"in/damaged.docx": (None, "unreadable", "syntax"), "in/list.docx": (None, "legal")}


def test_an_edit_leaves_a_word_file_alone():
    path = saved(document(*MAIN))
    before = path.read_bytes()
    assert run("add", "a.docx", "Sangan").exit_code == 2
    assert path.read_bytes() == before


def test_a_page_break_may_start_the_side_deck():
    made = document(*MAIN[:36])
    made.paragraphs[-1].add_run().add_break(WD_BREAK.PAGE)
    for line in ("3 Kuriboh", "3 Fissure"):
        made.add_paragraph(line)
    assert outcome(made) == ("illegal", "unclear-list")
