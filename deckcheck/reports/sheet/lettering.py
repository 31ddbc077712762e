"""Draws text into a box on a PDF page: whole, in a font that has its characters."""

import unicodedata
from functools import cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from deckcheck.reports.fonts import EAST_ASIAN, WESTERN, font_with, loaded_font
from deckcheck.support.wording import printable

# For rare characters. PDF readers supply these themselves. Each comes with a codec that tells which characters it has.
_EAST_ASIAN_FONTS = (("HeiseiKakuGo-W5", "cp932"), ("STSong-Light", "gbk"), ("HYGothic-Medium", "cp949"))
_SMALLEST_ON_ONE_LINE = 6.5


@cache
def _font_for(char: str) -> str | None:
    if name := font_with(char):
        pdfmetrics.registerFont(loaded_font(name))
        return name
    for name, codec in _EAST_ASIAN_FONTS:
        if char.encode(codec, "ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    return None


def can_print(text: str) -> bool:
    """Whether a font has each character, and none is Arabic or Hebrew, which setting left to right would garble."""
    return all(_font_for(char) and unicodedata.bidirectional(char) not in ("R", "AL") for char in text)


def _runs(text: str) -> list[tuple[str, str]]:
    """The text in pieces, each with its font. A character that no font has is written as its code."""
    if font_with(text) == EAST_ASIAN:  # Its own punctuation suits it best.
        pdfmetrics.registerFont(loaded_font(EAST_ASIAN))
        return [(EAST_ASIAN, text)]
    spelled = "".join(char if _font_for(char) else f"[U+{ord(char):04X}]" for char in text)
    return [(font or WESTERN, "".join(chars)) for font, chars in groupby(spelled, _font_for)]


def _width(text: str) -> float:
    return float(sum(pdfmetrics.stringWidth(run, font, 1) for font, run in _runs(text)))


def draw_text(
    canvas: Any, text: str, box: tuple[float, float, float, float], size: float = 9, centred: bool = False
) -> None:
    """`box` is left, bottom, width and height. Long text is made smaller, or set on two lines."""
    left, bottom, width, height = box
    text, room = printable(text), width - 4
    if not text:
        return
    lines = [text]
    if room / max(_width(text), 0.1) < _SMALLEST_ON_ONE_LINE and " " in text and height >= 15:
        cut = min((at for at, char in enumerate(text) if char == " "), key=lambda at: abs(at - len(text) / 2))
        lines = [text[: cut + 1], text[cut + 1 :]]
    size = min(size, (height - 1) / (1.12 * len(lines)), *(room / max(_width(line), 0.1) for line in lines))
    for number, line in enumerate(lines):
        baseline = bottom + height / 2 - 0.35 * size + ((len(lines) - 1) / 2 - number) * 1.08 * size
        pen = canvas.beginText(left + ((width - size * _width(line)) / 2 if centred else 2), baseline)
        for font, run in _runs(line):
            pen.setFont(font, size)
            pen.textOut(run)
        canvas.drawText(pen)
