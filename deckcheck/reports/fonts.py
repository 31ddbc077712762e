"""The bundled fonts, so that a sheet or a picture looks the same on every machine."""

from functools import cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

WESTERN, EAST_ASIAN = FONTS = ("DejaVuSans", "DeckcheckEastAsian")


def font_file(name: str) -> Path:
    return Path(__file__).parent / f"sheet/fonts/{name}.ttf"


@cache
def loaded_font(name: str) -> Any:
    font = TTFont(name, font_file(name))
    if name == WESTERN:  # The one character in English card names that it lacks is the katakana middle dot.
        font.face.charToGlyph[ord("・")] = font.face.charToGlyph[ord("·")]
        font.face.charWidths[ord("・")] = font.face.charWidths[ord("·")]
    return font


def font_with(text: str) -> str | None:
    """The first font that has all of its characters."""
    return next((name for name in FONTS if all(ord(char) in loaded_font(name).face.charToGlyph for char in text)), None)
