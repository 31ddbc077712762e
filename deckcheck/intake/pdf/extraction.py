"""Takes the fields, the text and the ink out of a PDF. It runs in a contained process, with no scripts."""

import base64
import ctypes
import re
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import Any

from deckcheck.support.contained import MOST_UNPACKED, TOO_LARGE_UNPACKED
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say

_MOST_LETTERS = 30_000
_INK_WIDTH = 640
_DARK = bytes(grey < 170 for grey in range(256))
_CONTRAST = [255 if difference >= 32 else 0 for difference in range(256)]
_LEAST_HEIGHT = 2
"""In pixels. Smaller letters are specks."""


def pages(data: bytes, most_pages: int, anchors: list[str]) -> Iterator[dict[str, Any]]:
    """The keys of each are those of `page.Page`."""
    import pypdfium2

    from deckcheck.intake.pdf.annotations import asks_for_new_appearances

    _refuse_large_streams(data)
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        is_locked = "password" in str(error).lower()
        raise DeckError(
            say("This PDF is protected by a password.") if is_locked else say("This PDF is damaged.")
        ) from error
    try:
        if len(document) > most_pages:
            raise DeckError(say("The PDF is over the limit of %(most_pages)s pages.", most_pages=most_pages))
        if document.get_formtype() == pypdfium2.raw.FORMTYPE_ACRO_FORM:
            document.init_forms()
        asks_for_appearances = cache(lambda: asks_for_new_appearances(data))
        for number in range(len(document)):
            yield _page(document, number, anchors, asks_for_appearances)
    except pypdfium2.PdfiumError as error:
        raise DeckError(say("This PDF is damaged.")) from error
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


def _page(document: Any, number: int, anchors: list[str], asks_for_appearances: Callable[[], bool]) -> dict[str, Any]:
    from pypdfium2 import PdfDocument, raw

    from deckcheck.intake.pdf.annotations import read_annotations, show_as_in_viewer

    # Flattened, a field's appearance and a text box are text like any other. It is done on a copy, since pages may
    # share their contents. The copy is made first, since loading a form's page may draw its fields afresh.
    copy = PdfDocument.new()
    copy.import_pages(document, [number])
    original, page = document[number], copy[0]
    fields, marks = read_annotations(original, document.formenv)
    original.close()
    show_as_in_viewer(page, {at: field[0] for at, field in fields.items()}, asks_for_appearances)
    page.set_rotation(0)
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    page = copy[0]
    runs, owners, found = _text(page, anchors)
    ink, seen = _look_at(page, runs, owners) if found else (None, [True] * len(runs))
    kinds = [each.type for each in islice(page.get_objects(), 500)] if len(found) < 3 else []
    pictures = raw.FPDF_PAGEOBJ_IMAGE in kinds or raw.FPDF_PAGEOBJ_PATH in kinds
    copy.close()
    return {
        "fields": list(fields.values()),
        "marks": marks,
        "runs": [[*run, is_seen] for run, is_seen in zip(runs, seen, strict=True)],
        "anchors": found,
        "ink": ink,
        "has_pictures": pictures,
    }


def _look_at(page: Any, runs: list[list[Any]], owners: list[Any]) -> tuple[list[Any], list[bool]]:
    """The page's ink, and whether each run can be seen. It takes the text off the page.

    A run is seen if the page looks different there without its text. That one test finds text that is white,
    transparent, covered, clipped away or off the page.
    """
    from PIL import ImageChops
    from pypdfium2 import raw

    page_left, bottom, page_right, top = page.get_bbox()
    scale = _INK_WIDTH / max(page_right - page_left, (top - bottom) / 2, 1)

    def picture() -> Any:
        return page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False).to_pil().copy()

    def is_seen(run: list[Any], owner: Any) -> bool:
        text, left, baseline, right, height = run
        # This computer may have no font for Chinese, Japanese or Korean, where the player's has one.
        if max(text) >= "\u2e80" and not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(owner)):
            return True
        x1, x2 = (min(max((x - page_left) * scale, 0), whole.width) for x in sorted((left, right)))
        y1, y2 = (min(max((top - y) * scale, 0), whole.height) for y in (baseline + height / 3, baseline))
        return height * scale >= _LEAST_HEIGHT and changed.crop((x1, y1, x2, y2)).getbbox() is not None

    whole = picture()
    for owner in owners:
        raw.FPDFTextObj_SetTextRenderMode(owner, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    changed = ImageChops.difference(whole, picture()).point(_CONTRAST)
    packed = base64.b64encode(zlib.compress(whole.tobytes().translate(_DARK), 1)).decode()
    return [page_left, top, scale, whole.width, packed], list(map(is_seen, runs, owners))


def _text(page: Any, anchors: list[str]) -> tuple[list[list[Any]], list[Any], dict[str, list[list[float]]]]:
    """Runs of letters, each with its left, baseline, right and height; the object that draws each; and the anchors."""
    from pypdfium2 import raw

    textpage = page.get_textpage()
    handle, count = textpage.raw, textpage.count_chars()
    if count > _MOST_LETTERS:
        raise DeckError(say("A page is over the limit of %(limit)s letters.", limit=Figure(f"{_MOST_LETTERS:,}")))
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    runs: list[list[Any]] = []
    owners = []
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
            owners.append(text_object)
        space = ""
    textpage.close()
    joined = "".join(letters)
    places = {anchor: [origins[m.start()] for m in re.finditer(re.escape(anchor), joined)] for anchor in anchors}
    return runs, owners, {anchor: found for anchor, found in places.items() if found}
