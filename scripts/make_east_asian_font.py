"""Cuts the font for East Asian names out of Noto Sans CJK, with the TrueType outlines that a PDF sheet needs.

It needs fonttools, and takes the path of NotoSansCJK-Regular.ttc, which is in Debian's fonts-noto-cjk.
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

PACKAGE = Path(__file__).resolve().parents[1] / "deckcheck"
NAME = "DeckcheckEastAsian"
_COMMON_ROWS = {
    "euc_jp": [*range(0xA1, 0xA7), *range(0xB0, 0xD0)],
    "gb2312": range(0xB0, 0xD8),
    "euc_kr": range(0xB0, 0xC9),
}
"""The everyday characters of each national standard, for cards that are not out yet."""


def wanted_characters() -> set[str]:
    files = [*PACKAGE.glob("data/**/names.tsv"), *PACKAGE.glob("locale/**/*.po")]
    texts = [path.read_text(encoding="utf-8") for path in files]
    for codec, rows in _COMMON_ROWS.items():
        texts += [bytes([row, cell]).decode(codec, "ignore") for row in rows for cell in range(0xA1, 0xFF)]
    return {*"".join(texts), *map(chr, range(0x20, 0x100)), "…"}


def main(source: str) -> None:
    noto = TTFont(source, fontNumber=0)
    outlines, known = noto.getGlyphSet(), noto.getBestCmap()
    names = {code: known[code] for code in sorted(map(ord, wanted_characters())) if code in known}
    glyphs = {}
    for name in dict.fromkeys([".notdef", *names.values()]):
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyphs[name] = pen.glyph()
    font = FontBuilder(noto["head"].unitsPerEm, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: noto["hmtx"][name] for name in glyphs})
    font.setupHorizontalHeader(ascent=928, descent=-236)  # DejaVu's, so that lines are as high in either font.
    credit = {"copyright": noto["name"].getDebugName(0), "licenseDescription": noto["name"].getDebugName(13)}
    font.setupNameTable({"familyName": NAME, "styleName": "Regular", "fullName": NAME, "psName": NAME, **credit})
    font.setupOS2(fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.save(PACKAGE / f"reports/sheet/fonts/{NAME}.ttf")


if __name__ == "__main__":
    main(sys.argv[1])
