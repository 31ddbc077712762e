"""An event's poster: one page with the QR code of the players' address."""

import io
from datetime import date
from typing import TYPE_CHECKING

from babel.dates import format_date
from reportlab.graphics.barcode.qr import QrCode
from reportlab.pdfgen.canvas import Canvas

from deckcheck.reports.sheet.lettering import draw_text
from deckcheck.support.language import Language
from deckcheck.support.messages import say

if TYPE_CHECKING:
    from deckcheck.support import event_documents

CREATOR = "deckcheck poster"
# As wide as A4 and as high as Letter, so that it prints on either without scaling.
_WIDTH, _HEIGHT, _MARGIN, _CODE = 595, 792, 40, 350
_ACCENT = (0.31, 0.27, 0.84)
_STEPS = (
    say("Scan the code, and give your name."),
    say("Paste or upload your list, and see that it was read rightly."),
    say("Keep your private link. It lets you change the list."),
)


def poster(event: "event_documents.EventInfo", address: str, language: Language) -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out, pagesize=(_WIDTH, _HEIGHT), invariant=True)
    title = language(say("Hand in your deck list"))
    canvas.setTitle(title)
    canvas.setCreator(CREATOR)

    def centred(text: str, bottom: float, size: float, grey: float = 0) -> None:
        canvas.setFillGray(grey)
        draw_text(canvas, text, (_MARGIN, bottom, _WIDTH - 2 * _MARGIN, size * 1.5), size, centred=True)

    locale = language.code.replace("-", "_") if language.has_catalogue else "en_GB"
    day = format_date(date.fromisoformat(event["date"]), "long", locale)
    centred(event["name"], 706, 30)
    centred(" · ".join(filter(None, (day, language(event["banlist_name"] or event["format"])))), 682, 14, 0.3)
    canvas.setFillColorRGB(*_ACCENT)
    canvas.roundRect(_MARGIN, 610, _WIDTH - 2 * _MARGIN, 54, 12, stroke=0, fill=1)
    centred(title, 617, 27, 1)
    canvas.setFillGray(0)
    QrCode(address, width=_CODE, height=_CODE, qrLevel="M").drawOn(canvas, (_WIDTH - _CODE) / 2, 250)
    centred(address, 226, 15)
    for number, step in enumerate(_STEPS):
        bottom = 176 - 32 * number
        canvas.setFillColorRGB(*_ACCENT)
        canvas.circle(92, bottom + 11, 11, stroke=0, fill=1)
        canvas.setFillGray(1)
        draw_text(canvas, str(number + 1), (81, bottom, 22, 22), 13, centred=True)
        canvas.setFillGray(0)
        draw_text(canvas, language(step), (110, bottom, 430, 22), 14)
    if event["deadline_text"]:
        centred(language(say("Entries close at %(deadline)s", deadline=event["deadline_text"])), 54, 17)
    canvas.save()
    return out.getvalue()
