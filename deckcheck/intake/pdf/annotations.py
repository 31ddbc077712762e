"""Reads a page's fields and marks, and makes them look as a viewer shows them. It runs in the contained process."""

import ctypes
import io
import re
from collections.abc import Callable, Iterator
from typing import Any

from pypdfium2 import raw

from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say

_MOST_ANNOTATIONS = 1000
_UNSEEN_FLAGS = raw.FPDF_ANNOT_FLAG_INVISIBLE | raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_DRAWINGS = {
    raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_STAMP,
    raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_POLYLINE, raw.FPDF_ANNOT_POLYGON, raw.FPDF_ANNOT_REDACT,
}  # fmt: skip
_USUAL_FONT_SIZE = 9
_DRAWS_TEXT = r"\bT[jJ]\b|\bDo\b"


def read_annotations(page: Any, form: Any) -> tuple[dict[int, list[Any]], list[list[Any]]]:
    """The filled fields, by their places among the page's annotations, and the other marks.

    A field is its value, its name and its box. A mark is its text, its box, and whether it
    is a drawing.
    """
    fields, marks = {}, []
    for at, annotation in _annotations(page):
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind == raw.FPDF_ANNOT_WIDGET:
            # Its own value comes first: in joined forms, fields of one name would all show the first page's.
            if raw.FPDFAnnot_HasKey(annotation, b"V") or raw.FPDFAnnot_HasKey(annotation, b"T") or not form:
                value, name = _entry(annotation, b"V"), _entry(annotation, b"T")
            else:
                value = _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
                name = _string(raw.FPDFAnnot_GetFormFieldName, form, annotation)
            if value.strip():
                fields[at] = [value, name, *_box(annotation)]
        elif kind not in (raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_LINK):
            is_shown = kind == raw.FPDF_ANNOT_FREETEXT and raw.FPDFAnnot_HasKey(annotation, b"AP")
            text = "" if is_shown and not _is_hidden(annotation) else _entry(annotation, b"Contents")
            marks.append([text, *_box(annotation), kind in _DRAWINGS])
    return fields, marks


def show_as_in_viewer(page: Any, values: dict[int, str], leaves_drawing_to_viewer: Callable[[], bool]) -> None:
    """Hides what a viewer hides, and draws the values that a viewer would have to draw, ready for flattening."""
    blank = {at for at, each in _annotations(page) if at in values and not re.search(_DRAWS_TEXT, _appearance(each))}
    # A program that fills in only the values keeps the blank form's appearances, and asks for new ones. Not every
    # viewer obeys, so a few blank fields among drawn ones stay blank.
    draws_blanks = 2 * len(blank) > len(values) and leaves_drawing_to_viewer()
    for at, annotation in _annotations(page):
        if _is_hidden(annotation):
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
        elif at in blank and (draws_blanks or not raw.FPDFAnnot_HasKey(annotation, b"AP")):
            _draw(annotation, values[at])


def asks_for_new_appearances(data: bytes) -> bool:
    """The form's NeedAppearances, which PDFium does not tell."""
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, PyPdfError

    try:
        form: Any = PdfReader(io.BytesIO(data)).root_object["/AcroForm"]
        return bool(form["/NeedAppearances"].value)
    except (PyPdfError, DependencyError, LookupError, ValueError, TypeError, AttributeError):
        return False


def _annotations(page: Any) -> Iterator[tuple[int, Any]]:
    count = raw.FPDFPage_GetAnnotCount(page)
    if count > _MOST_ANNOTATIONS:
        raise DeckError(
            say("A page is over the limit of %(limit)s fields and notes.", limit=Figure(f"{_MOST_ANNOTATIONS:,}"))
        )
    for at in range(count):
        if annotation := raw.FPDFPage_GetAnnot(page, at):
            yield at, annotation
            raw.FPDFPage_CloseAnnot(annotation)


def _is_hidden(annotation: Any) -> bool:
    """By its flags, by having no room, or by being on a layer, which may be switched off."""
    left, bottom, right, top = _box(annotation)
    if min(right - left, top - bottom) < 1 and raw.FPDFAnnot_GetSubtype(annotation) not in _DRAWINGS:
        return True
    return bool(raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN_FLAGS or raw.FPDFAnnot_HasKey(annotation, b"OC"))


def _box(annotation: Any) -> tuple[float, float, float, float]:
    rect = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rect)
    (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
    return left, bottom, right, top


def _draw(annotation: Any, value: str) -> None:
    """In the colour that the field asks for, and no larger than it asks for."""
    style = _entry(annotation, b"DA")
    asked = re.search(r"(\d*\.?\d+)\s+Tf", style)
    size = min(float(asked[1]) if asked else 0, _USUAL_FONT_SIZE) or _USUAL_FONT_SIZE
    left, bottom, _, top = _box(annotation)
    letters = " ".join(value.split()).encode("ascii", "replace").hex()
    place = f"{left + 2:.2f} {(bottom + top) / 2 - size / 3:.2f}"
    stream = f"BT {style} /Helvetica {size:.2f} Tf {place} Td <{letters}> Tj ET\0".encode("utf-16-le", "replace")
    buffer = ctypes.create_string_buffer(stream)
    raw.FPDFAnnot_SetAP(annotation, raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL, ctypes.cast(buffer, raw.FPDF_WIDESTRING))


def _appearance(annotation: Any) -> str:
    return _string(raw.FPDFAnnot_GetAP, annotation, raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL)


def _entry(annotation: Any, key: bytes) -> str:
    return _string(raw.FPDFAnnot_GetStringValue, annotation, key)


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    if size <= 2:
        return ""
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[: size - 2].decode("utf-16-le", "replace")[:2000]
