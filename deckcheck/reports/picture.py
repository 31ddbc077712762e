"""A deck as one image: Main, Extra and Side in a grid, with a badge on each card that a list restricts."""

import io
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from deckcheck.cards.card import Card, Section
from deckcheck.cards.terms import DECK_NAMES, level_of
from deckcheck.reports.fonts import WESTERN, font_file, font_with
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say, term
from deckcheck.support.wording import aside, printable

_SOFTWARE = "deckcheck"
_CARD, _GAP, _MARGIN = (168, 246), 8, 28
_COLUMNS: dict[Section, int] = {"main": 10, "extra": 15, "side": 15}
_WIDTH = 10 * (_CARD[0] + _GAP) - _GAP
_BACKGROUND, _LIGHT, _DIM, _DARK = "#16191f", "#f4f4f4", "#a9b1bc", "#15130f"
# The first that a card's types have, with the colour of its lettering.
_FRAMES = {
    "Link": ("#2a5c9e", _LIGHT), "Xyz": ("#2b2b2e", _LIGHT), "Synchro": ("#e4e4e0", _DARK),
    "Fusion": ("#7f549f", _LIGHT), "Ritual": ("#7ea2d8", _DARK), "Spell": ("#147d72", _LIGHT),
    "Trap": ("#a83c7c", _LIGHT), "Normal": ("#e0bd62", _DARK), "Monster": ("#d5834a", _DARK),
}  # fmt: skip
_UNBROKEN = r"\s*(?:[\u30a1-\u30fa\u30fc]{1,7}[・－＝]?|[\u3041-\u9fff][・－＝」』]?|-|[^\s\u3041-\u9fff-]+-?)"
"""What stays on one line: a short word in katakana, another Japanese or Chinese character, or a word up to a hyphen."""
_UNKNOWN_FRAME = ("#555b66", _LIGHT)
LIMIT_COLOURS, POINTS_COLOUR = ("#c81e1e", "#d9590c", "#a98200"), "#1f63d6"


class Badge(NamedTuple):
    text: str
    colour: str


class Tile(NamedTuple):
    name: str
    card: Card | None
    badge: Badge | None
    art: Image.Image | None


def is_earlier_picture(data: bytes) -> bool:
    return data.startswith(b"\x89PNG") and f"Software\0{_SOFTWARE}".encode() in data[:200]


def draw_picture(
    title: str, subtitle: str, sections: Mapping[Section, Sequence[Tile]], language: Language = ENGLISH
) -> bytes:
    shown = {section: tiles for section, tiles in sections.items() if tiles}
    heights = [46 + -(-len(tiles) // _COLUMNS[name]) * (_size(name)[1] + _GAP) for name, tiles in shown.items()]
    image = Image.new("RGB", (_WIDTH + 2 * _MARGIN, 2 * _MARGIN + 84 + sum(heights)), _BACKGROUND)
    pen = ImageDraw.Draw(image)
    for text, at, colour, height in ((printable(title), -4, _LIGHT, 40), (printable(subtitle), 50, _DIM, 22)):
        font = _font(height, text)
        pen.text((_MARGIN, _MARGIN + at), _cut(text, font, _WIDTH), colour, font)
    top = _MARGIN + 84
    for (section, tiles), height in zip(shown.items(), heights, strict=True):
        heading = language(aside(DECK_NAMES[section], len(tiles)))
        pen.text((_MARGIN, top + 10), heading, _LIGHT, _font(24, heading))
        size = _size(section)
        faces = {
            key: _face(tile, size, language)
            for key, tile in {(each.name, id(each.art)): each for each in tiles}.items()
        }
        for at, tile in enumerate(tiles):
            row, column = divmod(at, _COLUMNS[section])
            place = (_MARGIN + column * (_WIDTH + _GAP) // _COLUMNS[section], top + 46 + row * (size[1] + _GAP))
            image.paste(faces[tile.name, id(tile.art)], place)
        top += height
    out, about = io.BytesIO(), PngInfo()
    about.add_text("Software", _SOFTWARE)
    image.save(out, "PNG", pnginfo=about)
    return out.getvalue()


def _size(section: Section) -> tuple[int, int]:
    width = (_WIDTH + _GAP) // _COLUMNS[section] - _GAP
    return width, round(width * _CARD[1] / _CARD[0])


def _font(size: int, text: str = "") -> ImageFont.FreeTypeFont:
    """A font that has the text's characters, if any does."""
    return _font_named(WESTERN if text.isascii() else font_with(text.replace("\n", "")) or WESTERN, size)


@cache
def _font_named(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(name), size)


def _face(tile: Tile, size: tuple[int, int], language: Language) -> Image.Image:
    """A card's image with its badge. It is drawn at twice the size, which smooths its curves."""
    width, height = 2 * size[0], 2 * size[1]
    face = tile.art.resize((width, height)) if tile.art else _frame(tile, width, height, language)
    if tile.badge:
        pen, font = ImageDraw.Draw(face), _font(44)
        right = 8 + max(66, font.getlength(tile.badge.text) + 28)
        pen.rounded_rectangle((8, 8, right, 74), 33, tile.badge.colour, _LIGHT, 4)
        pen.text(((8 + right) / 2, 41), tile.badge.text, _LIGHT, font, "mm", stroke_width=1)
    return face.resize(size, Image.Resampling.LANCZOS)


def _frame(tile: Tile, width: int, height: int, language: Language) -> Image.Image:
    card = tile.card
    words = {card.kind, *(card.types if card.kind == "Monster" else ())} if card else set()
    colour, ink = next((colours for word, colours in _FRAMES.items() if word in words), _UNKNOWN_FRAME)
    face = Image.new("RGB", (width, height), _BACKGROUND)
    pen = ImageDraw.Draw(face)
    pen.rounded_rectangle((0, 0, width - 1, height - 1), 14, colour, "#5d6470", 2)
    if "Pendulum" in words:
        pen.rounded_rectangle((2, height - 26, width - 3, height - 3), 11, _FRAMES["Spell"][0])
    room, local = (width - 28, height - 170), language.card_name(tile.name)
    name = printable((local if local == tile.name or font_with(local) else tile.name)[:150])
    for size in range(38, 15, -2):
        font = _font(size, name)
        lines = _wrapped(name, font, room[0])
        if len(lines) * size * 1.2 <= room[1] and all(font.getlength(line) <= room[0] for line in lines):
            break
    else:
        lines = [_cut(line, font, room[0]) for line in lines[:8]]
    pen.multiline_text((width / 2, 82 + room[1] / 2), "\n".join(lines), ink, font, "mm", size // 5, "center")
    above, below = _facts(card, language)
    small = _font(24 if width > 300 else 22, above + below)
    pen.text((width - 14, 18), above, ink, small, "ra")
    pen.multiline_text((width / 2, height - 54), below, ink, small, "mm", align="center")
    return face


def _facts(card: Card | None, language: Language) -> tuple[str, str]:
    if card is None or not card.is_deck_card:
        return "", language(say("Unknown")) if card is None else ""
    if card.kind != "Monster":
        return language(term(card.kind)).upper(), language(term(card.type_line))
    stats = ["?" if stat is None else str(stat) for stat in (card.atk, card.defense)]
    numbers = stats[0] if card.extra_type == "Link" else " / ".join(stats)
    return language(term(card.attribute)), f"{language(level_of(card))}\n{numbers}"


def _wrapped(name: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines = [""]
    for piece in re.findall(_UNBROKEN, name):
        longer = f"{lines[-1]}{piece}".lstrip()
        lines[-1:] = [longer] if not lines[-1] or font.getlength(longer) <= width else [lines[-1], piece.lstrip()]
    return lines


def _cut(text: str, font: ImageFont.FreeTypeFont, width: int) -> str:
    kept = text[:200]
    while font.getlength(kept) > width:
        kept = f"{kept[:-2]}…"
    return kept
