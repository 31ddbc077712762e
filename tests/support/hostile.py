"""Files past a limit, each with the words that must name the limit."""

import io
import zipfile
import zlib

_ALIASES = "".join(f"  g{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))

OVER_A_LIMIT = {
    "large": ("#main\n" + "#" * (1 << 20), "1 MiB"),
    "ydk": ("#main\n" + "55144522\n" * 10_001, "10,000 cards"),
    "short lines": ("#main\n" + "1\n" * 500_000, "10,000 cards"),
    "text": ("Sangan\n" * 100_000, "10,000 cards"),
    "count": ("9999 Sangan\n9999 Sangan", "10,000 cards"),
    "huge count": ("main:\n  Sangan: 99999999999999999999", "10,000 cards"),
    "csv": ("Name,Qty\nSangan,999999999", "10,000 cards"),
    "ydke": ("ydke://" + "AQAAAAEAAAABAAAA" * 60_000 + "!!!", "10,000 cards"),
    "xml": ("<deck><main>" + "<card>Sangan</card>" * 50_000 + "</main></deck>", "10,000 cards"),
    "aliases": (f"groups:\n  g0: &a0 [Sangan]\n{_ALIASES}main: *a11", "10,000 cards"),
    "nesting": ("main: " + "[" * 500_000, "20 levels"),
    "nested aliases": (
        "main:\n  - &a0 [Sangan]\n" + "".join(f"  - &a{n + 1} [*a{n}]\n" for n in range(25)),
        "20 levels",
    ),
    "nested xml": ("<deck>" + "<main>" * 100_000, "20 levels"),
}


def _pdf(pages, content=b""):
    stream = zlib.compress(content)
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, b"3 0 R " * pages),
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>>",
        b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(stream), stream),
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


_RELATION = (
    '<Relationships><Relationship Id="a" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}" Target="{}"/></Relationships>'
)


def _xlsx(rows):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("_rels/.rels", _RELATION.format("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", _RELATION.format("worksheet", "worksheets/a.xml"))
        book.writestr("xl/worksheets/a.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    return out.getvalue()


_ENTRY = "Player 1,ydke://!!!\n"
_CORNERS = '<row r="1"><c r="A1"><v>1</v></c></row><row r="5000"><c r="XFD5000"><v>1</v></c></row>'

ENTRIES_OVER_A_LIMIT = {
    "large pdf": (lambda: _pdf(1) + b" " * (20 << 20), "20 MiB"),
    "pages": (lambda: _pdf(501), "500 pages"),
    "unpacked pdf": (lambda: _pdf(1, b" " * (51 << 20)), "50 MiB unpacked"),
    "unpacked workbook": (lambda: _xlsx(" " * (51 << 20)), "50 MiB unpacked"),
    "workbook rows": (lambda: _xlsx("<row><c><v>1</v></c></row>" * 50_001), "50,000 rows"),
    "far corners": (lambda: _xlsx(_CORNERS), "200 MiB of memory"),
    "sheet rows": (lambda: f"Name,Deck\n{_ENTRY * 50_001}".encode(), "50,000 rows"),
    "players": (lambda: f"Name,Deck\n{_ENTRY * 5001}".encode(), "5,000 decks"),
}
"""Each is made when it is wanted, since some are large."""
