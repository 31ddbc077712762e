"""Takes the fields, the visible text and the ink out of a PDF. It runs in a contained process, with no scripts."""

import base64
import ctypes
import re
import zlib
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from deckcheck.support.contained import MOST_UNPACKED, TOO_LARGE_UNPACKED
from deckcheck.support.errors import DeckError

_MOST_LETTERS = 30_000
_MOST_ANNOTATIONS = 1000
_INK_WIDTH = 640
_DARK = bytes(grey < 170 for grey in range(256))


def pages(data: bytes, most_pages: int, anchors: list[str]) -> Iterator[dict[str, Any]]:
    """The keys of each are those of `page.Page`."""
    import pypdfium2

    _refuse_large_streams(data)
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        is_locked = "password" in str(error).lower()
        raise DeckError("This PDF is protected by a password." if is_locked else "This PDF is damaged.") from error
    try:
        if len(document) > most_pages:
            raise DeckError(f"The PDF is over the limit of {most_pages} pages.")
        if document.get_formtype() == pypdfium2.raw.FORMTYPE_ACRO_FORM:
            document.init_forms()
        for number in range(len(document)):
            yield _page(document, number, anchors)
    except pypdfium2.PdfiumError as error:
        raise DeckError("This PDF is damaged.") from error
    finally:
        document.close()


def _refuse_large_streams(data: bytes) -> None:
    """Pictures are left to the limit on memory, since an honest scan unpacks to a great deal."""
    room, view = MOST_UNPACKED, memoryview(data)
    for start in re.finditer(rb"(?<!end)stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])", data):
        if b"/Image" in data[max(0, start.start() - 300) : start.start()].rpartition(b" obj")[2]:
            continue
        unpacker = zlib.decompressobj()
        for at in range(start.end(), len(data), 4096):
            try:
                room -= len(unpacker.decompress(view[at : at + 4096]))
            except zlib.error:
                break
            if room < 0:
                raise DeckError(TOO_LARGE_UNPACKED)
            if unpacker.eof:
                break


def _page(document: Any, number: int, anchors: list[str]) -> dict[str, Any]:
    from pypdfium2 import PdfDocument, raw

    # Flattened, a field's appearance and a text box are text like any other. It is done on a copy, since pages may
    # share their contents, and first, since loading a form's page may draw its fields afresh.
    copy = PdfDocument.new()
    copy.import_pages(document, [number])
    page = copy[0]
    page.set_rotation(0)
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    original, page = document[number], copy[0]
    fields, marks = _annotations(original, document.formenv)
    original.close()
    runs, found = _text(page, anchors)
    left, bottom, right, top = page.get_bbox()
    scale = _INK_WIDTH / max(right - left, (top - bottom) / 2, 1)
    bitmap = page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False) if found else None
    ink = bitmap and [left, top, scale, bitmap.stride, _packed(bytes(bitmap.buffer).translate(_DARK))]
    kinds = [each.type for each in islice(page.get_objects(), 500)] if len(found) < 3 else []
    pictures = raw.FPDF_PAGEOBJ_IMAGE in kinds or raw.FPDF_PAGEOBJ_PATH in kinds
    copy.close()
    return {"fields": fields, "marks": marks, "runs": runs, "anchors": found, "ink": ink, "has_pictures": pictures}


def _packed(pixels: bytes) -> str:
    return base64.b64encode(zlib.compress(pixels, 1)).decode()


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    from pypdfium2 import raw

    size = getter(*arguments, None, 0)
    if size <= 2:
        return ""
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[: size - 2].decode("utf-16-le", "replace")[:2000]


def _annotations(page: Any, form: Any) -> tuple[list[list[Any]], list[list[Any]]]:
    """Each field's value and box; and each other mark's text, its box, and whether it is drawn on the page."""
    from pypdfium2 import raw

    drawn = {raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_STAMP}
    drawn |= {raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_POLYLINE, raw.FPDF_ANNOT_POLYGON, raw.FPDF_ANNOT_REDACT}
    count, fields, marks = raw.FPDFPage_GetAnnotCount(page), [], []
    if count > _MOST_ANNOTATIONS:
        raise DeckError(f"A page is over the limit of {_MOST_ANNOTATIONS:,} fields and notes.")
    for at in range(count):
        if not (annotation := raw.FPDFPage_GetAnnot(page, at)):
            continue
        kind, rect = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, rect)
        (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
        if kind == raw.FPDF_ANNOT_WIDGET:
            # Its own value comes first: in joined forms, fields of one name would all show the first page's.
            if raw.FPDFAnnot_HasKey(annotation, b"V") or raw.FPDFAnnot_HasKey(annotation, b"T") or not form:
                value = _string(raw.FPDFAnnot_GetStringValue, annotation, b"V")
            else:
                value = _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
            fields += [[value, left, bottom, right, top]] * bool(value.strip())
        elif kind not in (raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_LINK):
            is_shown = kind == raw.FPDF_ANNOT_FREETEXT and raw.FPDFAnnot_HasKey(annotation, b"AP")
            text = "" if is_shown else _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
            marks.append([text, left, bottom, right, top, kind in drawn])
        raw.FPDFPage_CloseAnnot(annotation)
    return fields, marks


def _text(page: Any, anchors: list[str]) -> tuple[list[list[Any]], dict[str, list[list[float]]]]:
    """Runs of letters, each with its left, baseline, right and height; and the places of each anchor."""
    from pypdfium2 import raw

    textpage = page.get_textpage()
    handle, count = textpage.raw, textpage.count_chars()
    if count > _MOST_LETTERS:
        raise DeckError(f"A page is over the limit of {_MOST_LETTERS:,} letters.")
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    runs: list[list[Any]] = []
    letters, origins, owner, is_visible, space = [], [], None, True, ""
    for at in range(count):
        code = raw.FPDFText_GetUnicode(handle, at)
        # PDFium marks a hyphen that ends a line.
        letter = "-" if code in (2, 0xFFFE) else chr(code) if 0 < code < 0x110000 else "\ufffd"
        if letter.isspace():
            space = " "
            continue
        text_object = raw.FPDFText_GetTextObject(handle, at)
        address = ctypes.addressof(text_object.contents) if text_object else None
        if is_new := address != owner:
            owner = address
            is_visible = raw.FPDFTextObj_GetTextRenderMode(text_object) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        if not is_visible:  # What a scanner has guessed.
            continue
        raw.FPDFText_GetCharOrigin(handle, at, x, y)
        raw.FPDFText_GetLooseCharBox(handle, at, box)
        letters.append(letter)
        origins.append([x.value, y.value])
        last = runs[-1] if runs and not is_new else None
        if last and abs(y.value - last[2]) < 1 and -last[4] < x.value - last[3] < 0.6 * last[4]:
            last[0] += space + letter
            last[3] = box.right
        else:
            runs.append([letter, x.value, y.value, box.right, max(box.top - box.bottom, 1)])
        space = ""
    textpage.close()
    joined = "".join(letters)
    places = {anchor: [origins[m.start()] for m in re.finditer(re.escape(anchor), joined)] for anchor in anchors}
    return runs, {anchor: found for anchor, found in places.items() if found}
