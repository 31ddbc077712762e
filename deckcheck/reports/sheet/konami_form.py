"""Fills the user's copy of Konami's deck list form.

The form's own fonts lack ★ and α and would cut long names off, so each field gets a drawn appearance as
well as its value.
"""

import io
import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject, TextStringObject
from reportlab.pdfgen.canvas import Canvas

from deckcheck.analysis.statistics import Row
from deckcheck.reports.sheet.content import CREATOR, MAIN_COLUMNS, MAIN_ROWS, OTHER_ROWS, Sheet
from deckcheck.reports.sheet.lettering import draw_text
from deckcheck.support.errors import InputError, os_cause

_COMB = 1 << 24
_NOT_THE_FORM = "This is not Konami's fillable deck list"


def fill_form(path: str, sheets: Iterable[Sheet]) -> bytes:
    """A copy of the form for each deck, and a further one where a column overflows."""
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        form = PdfReader(path)
        blank, catalogue = form.pages[0], form.root_object["/AcroForm"]
    except OSError as error:
        raise InputError(f"Cannot read the file: {os_cause(error)}.", path=path) from error
    except (PyPdfError, LookupError, ValueError) as error:
        raise InputError(f"{_NOT_THE_FORM}: it is not a PDF form.", path=path) from error
    writer = PdfWriter()
    widgets, filled = ArrayObject(), []
    for number, values in enumerate((values for sheet in sheets for values in _pages(sheet)), 1):
        page = writer.add_page(blank, excluded_keys=["/Annots"])
        page[NameObject("/Annots")] = annotations = ArrayObject()
        for original in blank.get("/Annots", ()):
            widget = _copy_of(original.get_object(), writer)
            name = str(widget.get("/T", ""))
            if value := values.pop(name, ""):
                widget[NameObject("/V")] = TextStringObject(value)
                filled.append((widget, value))
            # Fields with one name share one value, so later pages need names of their own.
            if number > 1:
                widget[NameObject("/T")] = TextStringObject(f"{name} (page {number})")
            annotations.append(writer._add_object(widget))
        if values:
            raise InputError(f'{_NOT_THE_FORM}: it has no field "{next(iter(values))}".', path=path)
        widgets += annotations
    _draw_appearances(filled, writer)
    fields = _copy_of(catalogue.get_object(), writer, keys=("/DA", "/DR"))
    fields[NameObject("/Fields")] = widgets
    writer.root_object[NameObject("/AcroForm")] = fields
    writer.add_metadata({"/Creator": CREATOR})
    out = io.BytesIO()
    writer.write(out)
    return out.getvalue()


def _copy_of(
    source: Any,
    writer: PdfWriter,
    keys: Iterable[str] = ("/Type", "/Subtype", "/FT", "/T", "/Rect", "/F", "/Ff", "/MaxLen", "/DA", "/Q"),
) -> DictionaryObject:
    """Without the form's scripts, which would work the totals out again for one page alone."""
    return DictionaryObject({NameObject(key): source[key].clone(writer) for key in keys if key in source})


def _pages(sheet: Sheet) -> Iterator[dict[str, str]]:
    if "," in sheet.player:
        last, _, first = (part.strip() for part in sheet.player.partition(","))
    else:
        first, _, last = sheet.player.rpartition(" ")
    year, month, day = sheet.date.split("-") if sheet.date else ("", "", "")
    pages = list(sheet.pages(MAIN_ROWS, OTHER_ROWS))
    for number, columns in enumerate(pages, 1):
        yield {
            "First  Middle Names": first,
            "Last Names": last,
            "Last Name Initial": last[:1].upper(),
            "CARD GAME ID": sheet.player_id,
            "Country of Residency": sheet.country,
            "Event Name": sheet.event + (f" (page {number} of {len(pages)})" if len(pages) > 1 else ""),
            "Event Date - Month": month,
            "Event Date - Day": day,
            "Event Date - Year": year,
            "Main Deck Total": str(sheet.total(*MAIN_COLUMNS)),
            **dict(_card_fields(sheet, columns)),
        }


def _card_fields(sheet: Sheet, columns: Mapping[str, list[Row]]) -> Iterator[tuple[str, str]]:
    for name, rows in columns.items():
        in_main = name in MAIN_COLUMNS
        yield f"Total {name} {'Cards' if in_main else 'Deck'}", str(sheet.total(name))
        for number, row in enumerate(rows, 1):
            yield f"{name} {number}" if in_main else f"{name} Deck {number}", row.name
            yield f"{name} {'Card' if in_main else 'Deck'} {number} Count", str(row.copies)


def _draw_appearances(filled: list[tuple[Any, str]], writer: PdfWriter) -> None:
    """Draws each value on a page the size of its field, then makes that page the field's appearance."""
    drawn = io.BytesIO()
    canvas = Canvas(drawn, invariant=True)
    for widget, value in filled:
        left, bottom, right, top = map(float, widget["/Rect"])
        width, height = abs(right - left), abs(top - bottom)
        canvas.setPageSize((width, height))
        cells = int(widget.get("/MaxLen", 0)) if int(widget.get("/Ff", 0)) & _COMB else 0
        if len(value) <= cells:
            for at, char in enumerate(value):
                draw_text(canvas, char, (at * width / cells, 0, width / cells, height), 11, centred=True)
        else:
            is_short = width < 60
            draw_text(canvas, value, (0, 0, width, height), 11 if is_short or height > 19 else 9, centred=is_short)
        canvas.showPage()
    canvas.save()
    for (widget, _), page in zip(filled, PdfReader(drawn).pages, strict=True):
        contents = page.get_contents()
        appearance = DecodedStreamObject()
        appearance.set_data(contents.get_data() if contents is not None else b"")
        appearance[NameObject("/Subtype")] = NameObject("/Form")
        appearance[NameObject("/BBox")] = page.mediabox
        appearance[NameObject("/Resources")] = page["/Resources"].clone(writer)
        widget[NameObject("/AP")] = DictionaryObject({NameObject("/N"): writer._add_object(appearance)})
