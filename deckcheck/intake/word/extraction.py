"""Takes the lines out of a Word document as they are seen. It runs in a contained process."""

import io
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from deckcheck.support.contained import MOST_UNPACKED, TOO_LARGE_UNPACKED
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say

if TYPE_CHECKING:
    from docx.document import Document

_Line = tuple[str, str]
"""The text that is shown, and the text that is hidden or struck through."""
_GAP: _Line = ("", "")
"""Stands for a rule, a page break or the edge of a table, any of which may part two sections."""
_MARGINS = ("/header", "/footer", "/footnotes", "/endnotes", "/comments")


def document_lines(data: bytes, most_letters: int) -> Iterator[dict[str, list[_Line]]]:
    """One result: the lines of the body, and those of the text around it. Tracked changes are accepted."""
    from docx.oxml.parser import parse_xml

    document = _opened(data)
    parts = (part.target_part for part in document.part.rels.values() if part.reltype.endswith(_MARGINS))
    found = {
        "body": list(_lines_in(document.element.body, document)),
        "margins": [line for part in parts for line in _lines_in(parse_xml(part.blob), document)],
    }
    if sum(len(shown) + len(hidden) + 1 for lines in found.values() for shown, hidden in lines) > most_letters:
        raise DeckError(
            say("The document is over the limit of %(most_letters)s letters.", most_letters=Figure(f"{most_letters:,}"))
        )
    yield found


def _opened(data: bytes) -> "Document":
    import docx

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED:
            raise DeckError(TOO_LARGE_UNPACKED)
        return docx.Document(io.BytesIO(data))
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise DeckError(say("This Word file is damaged, or is a template or has macros. Save it as .docx.")) from error


def _lines_in(container: Any, document: "Document") -> Iterator[_Line]:
    for block in _nearest(container, "p", "tbl"):
        if _tag(block) == "tbl":
            yield from (_GAP, *_table_lines(block, document), _GAP)
        else:
            if next(_nearest(block, "pageBreakBefore"), None) is not None:
                yield _GAP
            yield from _paragraph_lines(block, document)
            if next(_nearest(block, "pBdr"), None) is not None or _has_page_break(block):
                yield _GAP
            for box in _nearest(block, "txbxContent"):
                yield from _lines_in(box, document)


def _has_page_break(paragraph: Any) -> bool:
    return any("page" in each.attrib.values() for each in _nearest(paragraph, "br"))


def _paragraph_lines(paragraph: Any, document: "Document") -> Iterator[_Line]:
    from docx.text.run import Run

    shown, hidden = "", ""
    for run in (Run(element, document) for element in _nearest(paragraph, "r")):
        fonts = [run.font, run.style.font] if run.element.style else [run.font]
        if any(font.hidden or font.strike or font.double_strike for font in fonts):
            hidden += run.text
            continue
        first, *others = run.text.split("\n")
        shown += first
        for text in others:
            yield shown, hidden
            shown, hidden = text, ""
    yield shown, hidden


def _table_lines(table: Any, document: "Document") -> Iterator[_Line]:
    """A table of lists is read a column at a time. Any other gives a line for each row, with tabs between its cells."""
    rows = [[list(_lines_in(cell, document)) for cell in _nearest(row, "tc")] for row in _nearest(table, "tr")]
    if any(sum(bool(shown.strip()) for shown, _ in cell) > 2 for row in rows for cell in row):
        for column in range(max(map(len, rows))):
            yield from (line for row in rows for cell in row[column : column + 1] for line in cell)
            yield _GAP
        return
    for row in rows:
        shown, hidden = ("\t".join(" ".join(line[at] for line in cell) for cell in row) for at in (0, 1))
        yield shown, hidden


def _nearest(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with these tags inside `element`."""
    for child in element:
        if _tag(child) in tags:
            yield child
        # A fallback repeats a text box for older versions of Word.
        elif _tag(child) not in ("del", "moveFrom", "Fallback"):
            yield from _nearest(child, *tags)


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]
