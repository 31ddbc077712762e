"""deckcheck's own deck sheet. It is read back by the places in `editions.OWN_SHEET`, so the two move together."""

import io
from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from deckcheck.analysis.statistics import Row
from deckcheck.intake.pdf.editions import CONTINUED_MARK, CORNER_MARKS, MAIN_COLUMNS, MAIN_ROWS, OTHER_ROWS
from deckcheck.reports.paths import short_path
from deckcheck.reports.sheet.content import CREATOR, Sheet
from deckcheck.reports.sheet.lettering import draw_text
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, say

# As wide as A4 and as high as Letter, so that it prints on either without scaling.
_PAGE = (595, 792)
_LEFT, _COLUMN, _COUNT, _BAR = 26, 181, 20, 16
_MAIN_TOP, _MAIN_HEIGHT = 682, 333
_OTHER_TOP, _OTHER_HEIGHT = 311, 243
# Rows get lower to keep a deck on one page, until the type would be too small to read.
_MOST_ROWS = 30
_HEADINGS = {
    "Monster": (say("Monster Cards"), say("Total Monster Cards")),
    "Spell": (say("Spell Cards"), say("Total Spell Cards")),
    "Trap": (say("Trap Cards"), say("Total Trap Cards")),
    "Side": (say("Side Deck"), say("Total Side Deck")),
    "Extra": (say("Extra Deck"), say("Total Extra Deck")),
}


def write_sheets(sheets: Iterable[Sheet], language: Language = ENGLISH) -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out, pagesize=_PAGE, invariant=True)
    canvas.setTitle("Deck list")
    canvas.setCreator(CREATOR)
    for sheet in sheets:
        # One long column can run on into the judges' box, so any 60 cards fit a page.
        long_columns = sum(len(sheet.columns[name]) > _MOST_ROWS for name in MAIN_COLUMNS)
        pages = list(sheet.pages(2 * _MOST_ROWS if long_columns == 1 else _MOST_ROWS, _MOST_ROWS))
        for number, columns in enumerate(pages, 1):
            canvas.setLineWidth(0.5)
            title = language(say("Deck list"))
            if len(pages) > 1:
                title += f" {number}/{len(pages)}" if language.has_catalogue else f", page {number} of {len(pages)}"
            if language.has_catalogue:
                for mark, (left, baseline) in CORNER_MARKS.items():
                    draw_text(canvas, mark, (left - 2, baseline - 2.9, 12, 10), 6)
            _draw_details(canvas, sheet, title, language)
            _draw_columns(canvas, sheet, columns, language)
            canvas.showPage()
    canvas.save()
    return out.getvalue()


def _draw_details(canvas: Any, sheet: Sheet, title: str, language: Language) -> None:
    draw_text(canvas, title, (_LEFT - 2, 744, _COLUMN * 1.5, 22), 15)
    draw_text(canvas, language(sheet.points), (_LEFT + 2 * _COLUMN, 758, _COLUMN, 14), 10)
    draw_text(canvas, short_path(sheet.path), (_LEFT + 2 * _COLUMN, 746, _COLUMN, 12), 7)
    fields = (
        (say("Player"), sheet.player),
        (say("CARD GAME ID"), sheet.player_id),
        (say("Country"), sheet.country),
        (say("Event"), sheet.event),
        (say("Date"), sheet.date),
        (say("Main Deck total"), str(sheet.total(*MAIN_COLUMNS))),
    )
    for at, (label, value) in enumerate(fields):
        left, bottom = _LEFT + at % 3 * _COLUMN, 715 - at // 3 * 27
        canvas.rect(left, bottom, _COLUMN, 27)
        draw_text(canvas, language(label), (left, bottom + 18, _COLUMN, 9), 6)
        draw_text(canvas, value, (left, bottom + 1, _COLUMN, 18), 11)


def _draw_columns(canvas: Any, sheet: Sheet, columns: Mapping[str, list[Row]], language: Language) -> None:
    bands = (
        (MAIN_COLUMNS, MAIN_ROWS, _MAIN_TOP, _MAIN_HEIGHT),
        (("Side", "Extra"), OTHER_ROWS, _OTHER_TOP, _OTHER_HEIGHT),
    )
    for names, usual_rows, top, height in bands:
        for at, name in enumerate(names):
            left, (heading, total) = _LEFT + at * _COLUMN, map(language, _HEADINGS[name])
            _draw_bar(canvas, left, top - _BAR, "", heading)
            _draw_rows(canvas, left, top - _BAR, height, columns[name][:_MOST_ROWS], usual_rows)
            _draw_bar(canvas, left, top - 2 * _BAR - height, str(sheet.total(name)), total)
    left, top, height = _LEFT + 2 * _COLUMN, _OTHER_TOP - _BAR, _OTHER_HEIGHT + _BAR
    long = next((name for name in MAIN_COLUMNS if len(columns[name]) > _MOST_ROWS), None)
    heading = language(say("%(heading)s, continued", heading=_HEADINGS[long][0]) if long else say("For the judges"))
    _draw_bar(canvas, left, top, CONTINUED_MARK if long and language.has_catalogue else "", heading)
    canvas.rect(left, top - height, _COLUMN, height)
    if long:
        _draw_rows(canvas, left, top, height, columns[long][_MOST_ROWS:], OTHER_ROWS)
    elif sheet.costs:
        step = min(12, height / len(sheet.costs))
        for number, (name, cost) in enumerate(sheet.costs.items(), 1):
            price = say("%(card)s: %(points)s points each", card=CardName(name), points=cost)
            draw_text(canvas, language(price), (left, top - number * step, _COLUMN, step), 7)


def _draw_rows(canvas: Any, left: float, top: float, height: float, rows: list[Row], usual_count: int) -> None:
    cells = [(str(row.copies), row.name) for row in rows] + [("", "")] * (usual_count - len(rows))
    step = height / len(cells)
    for number, (copies, name) in enumerate(cells, 1):
        _draw_row(canvas, left, top - number * step, step, copies, name)


def _draw_bar(canvas: Any, left: float, bottom: float, count: str, label: str) -> None:
    canvas.setFillGray(0.88)
    canvas.rect(left, bottom, _COLUMN, _BAR, stroke=0, fill=1)
    canvas.setFillGray(0)
    _draw_row(canvas, left, bottom, _BAR, count, label)


def _draw_row(canvas: Any, left: float, bottom: float, height: float, count: str, name: str) -> None:
    canvas.rect(left, bottom, _COUNT, height)
    canvas.rect(left + _COUNT, bottom, _COLUMN - _COUNT, height)
    draw_text(canvas, count, (left, bottom, _COUNT, height), centred=True)
    draw_text(canvas, name, (left + _COUNT, bottom, _COLUMN - _COUNT, height), 8.5)
