"""A page of a PDF, and how its text and fields fall into the boxes of an edition."""

import base64
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, Self

from deckcheck.cards.names import bare
from deckcheck.intake.pdf.editions import EDITIONS, Box, Column, Edition

_ANCHOR_TOLERANCE = 3
_PARTS = ("copies", "name")
_LEAST_LETTERS_OF_CUT_NAME = 12
_LEAST_INK = 12
"""The dark pixels in an empty row that show handwriting, and not a speck."""


class Run(NamedTuple):
    """Letters that stand together on one line."""

    text: str
    left: float
    baseline: float
    right: float
    height: float
    is_seen: bool


class Field(NamedTuple):
    value: str
    name: str
    box: Box


class Page(NamedTuple):
    runs: Sequence[Run]
    fields: Sequence[Field]
    notes: Sequence[str]
    drawings: Sequence[Box]
    anchors: Mapping[str, Sequence[Sequence[float]]]
    ink: Sequence[Any] | None
    """A picture of the page: its left, its top, pixels to a point, bytes to a line, and the packed pixels."""
    has_pictures: bool
    """Whether there is more on it than text."""

    @classmethod
    def of(cls, found: Mapping[str, Any]) -> Self:
        return cls(
            list(map(Run._make, found["runs"])),
            [Field(value, name, Box(*box)) for value, name, *box in found["fields"]],
            [text for text, *_ in found["marks"] if text],
            [Box(*box) for _, *box, is_drawn in found["marks"] if is_drawn],
            found["anchors"],
            found["ink"],
            found["has_pictures"],
        )

    def lines(self) -> list[str]:
        typed = [line for text in (*self.notes, *(field.value for field in self.fields)) for line in text.splitlines()]
        return [*phrases(self.runs), *typed]


class Placement(NamedTuple):
    """How an edition lies on a page. Printing to PDF often shrinks and shifts it."""

    edition: Edition
    x_scale: float
    y_scale: float
    x_shift: float
    y_shift: float

    def to_edition(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x_shift) / self.x_scale, (y - self.y_shift) / self.y_scale

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        return x * self.x_scale + self.x_shift, y * self.y_scale + self.y_shift


class FormRow(NamedTuple):
    column: str
    number: int
    copies: str
    name: str


class FilledPage(NamedTuple):
    edition: Edition
    boxes: Mapping[str, str]
    rows: Sequence[FormRow]
    outside: Sequence[str]
    """Text in no box, which includes the form's own words."""
    unseen: Sequence[FormRow]
    """What the file holds for a row, and the page does not show."""
    drawn_in: Sequence[tuple[str, int]]
    """The column and number of each row with handwriting or a drawing in it."""


def placement_of(page: Page) -> Placement | None:
    for edition in EDITIONS:
        if all(len(page.anchors.get(anchor, ())) == 1 for anchor in edition.anchors):
            pairs = [(place, page.anchors[anchor][0]) for anchor, place in edition.anchors.items()]
            x_scale, x_shift = _fit([(own[0], found[0]) for own, found in pairs])
            y_scale, y_shift = _fit([(own[1], found[1]) for own, found in pairs])
            if x_scale > 0.2 and 0.85 < y_scale / x_scale < 1.18:
                placement = Placement(edition, x_scale, y_scale, x_shift, y_shift)
                misses = (
                    abs(a - b) for own, found in pairs for a, b in zip(own, placement.to_edition(*found), strict=True)
                )
                if max(misses) < _ANCHOR_TOLERANCE:
                    return placement
    return None


def filled(page: Page, placement: Placement, is_card: Callable[[str], bool]) -> FilledPage:
    """The text in each box and row. What is seen counts, and a field's value only spells out what its box shows."""
    edition = placement.edition
    # A form that was flattened but kept its fields has everything twice.
    distinct = {(run.text, round(run.left), round(run.baseline), run.is_seen): run for run in page.runs}
    # A field's text that is out of sight is told by its value, even if it has strayed into another row.
    held = "\n".join(field.value for field in page.fields)
    runs = [_moved(run, placement) for run in distinct.values() if run.is_seen or run.text not in held]
    columns = [column if edition.has_fixed_rows else _with_its_rows(column, runs) for column in edition.columns]
    runs_at: defaultdict[_Place | None, list[Run]] = defaultdict(list)
    for run in runs:
        runs_at[_place(run.left + 1, run.baseline + 0.25 * run.height, edition, columns)].append(run)
    values_at = _values_by_place(page.fields, placement, columns)
    loose, typed = runs_at.pop(None, []), [*page.notes, *values_at.pop(None, [])]
    # Each run counts by itself too, since one that lies over the form's own words is joined to them.
    apart = [run.text for run in loose if len(run.text) > 3]
    outside = [*phrases(loose), *apart, *(line for text in typed for line in text.splitlines())]
    cells: dict[_Place, str] = {}
    unseen: dict[_Place, list[str]] = {}
    for place in filter(None, runs_at | values_at):
        shown = " ".join(phrases([run for run in runs_at[place] if run.is_seen]))
        values = [" ".join(value.split()) for value in values_at[place]]
        fitting = [value for value in values if _is_picture_of(shown, value, is_card)]
        if shown:
            cells[place] = fitting[0] if fitting else shown
        covered = " ".join(phrases([run for run in runs_at[place] if not run.is_seen]))
        unseen[place] = [text for text in dict.fromkeys(values or [covered]) if bare(text) and text not in fitting]
    places = [(column.name, number) for column in columns for number in range(1, column.rows + 1)]
    rows = [FormRow(*at, cells.get((*at, "copies"), ""), cells.get((*at, "name"), "")) for at in places]
    return FilledPage(
        edition,
        {name: text for (name, number, _), text in cells.items() if not number},
        [row for row in rows if row.copies or row.name],
        [*outside, *(text for (_, number, _), texts in unseen.items() if not number for text in texts)],
        [
            row._replace(copies=copies or row.copies, name=name or row.name)
            for row in rows
            for copies, name in zip_longest(*(unseen.get((*row[:2], part), ()) for part in _PARTS))
        ],
        list(_drawn_in(page, placement, columns, cells)),
    )


def phrases(runs: Sequence[Run]) -> list[str]:
    """From the top down, with the runs that follow closely on one line joined."""
    lines: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: -run.baseline):
        if not lines or lines[-1][0].baseline - run.baseline > 0.4 * run.height:
            lines.append([])
        lines[-1].append(run)
    found: list[str] = []
    for line in lines:
        end = float("-inf")
        for run in sorted(line, key=lambda run: run.left):
            gap, end = (run.left - end) / run.height, run.right
            if gap > 1.5:
                found.append(run.text)
            else:
                found[-1] += (" " if abs(gap) > 0.15 else "") + run.text
    return found


_Place = tuple[str, int, str]
"""A column, a row, and "copies" or "name"; or the name of a box, 0 and nothing."""


def _fit(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    """The scale and shift that take the least and the greatest of an edition's lengths to the page's."""
    (low, low_found), (high, high_found) = min(pairs), max(pairs)
    scale = (high_found - low_found) / (high - low)
    return scale, low_found - scale * low


def _moved(run: Run, placement: Placement) -> Run:
    left, baseline = placement.to_edition(run.left, run.baseline)
    right = placement.to_edition(run.right, 0)[0]
    return Run(run.text, left, baseline, right, run.height / placement.y_scale, run.is_seen)


def _with_its_rows(column: Column, runs: Sequence[Run]) -> Column:
    counts = column.box._replace(right=column.name_left)
    return column._replace(
        rows=max(column.rows, len({round(r.baseline) for r in runs if counts.holds(r.left, r.baseline)}))
    )


def _place(x: float, y: float, edition: Edition, columns: Sequence[Column]) -> _Place | None:
    for name, box, name_left, rows in columns:
        if box.holds(x, y):
            number = min(rows, int((box.top - y) / (box.top - box.bottom) * rows) + 1)
            return name, number, "copies" if x < name_left else "name"
    return next(((name, 0, "") for name, box in edition.boxes.items() if box.holds(x, y)), None)


def _values_by_place(
    fields: Sequence[Field], placement: Placement, columns: Sequence[Column]
) -> defaultdict[_Place | None, list[str]]:
    """A row's field that has been moved out of every box is known by its name."""
    edition = placement.edition
    by_name = {
        name.format(number).lower(): (column.name, number, part)
        for column in columns
        for part, name in zip(_PARTS, edition.row_fields.get(column.name, ()), strict=False)
        for number in range(1, column.rows + 1)
    }
    values = defaultdict(list)
    for value, name, box in fields:
        middle = placement.to_edition((box.left + box.right) / 2, (box.bottom + box.top) / 2)
        values[_place(*middle, edition, columns) or by_name.get(name.lower())].append(value)
    return values


def _is_picture_of(shown: str, value: str, is_card: Callable[[str], bool]) -> bool:
    """Whether a box shows a value, but for an end that is cut off and letters that the form's fonts lack."""
    if bare(shown) == bare(value):
        return bool(shown)
    if not shown or is_card(shown):
        return False
    # A letter that the font lacks is left out, or comes out as one or two others.
    sure, lacking = re.subn(r"[^ -~]", "", value)
    rest = iter(bare(shown))
    is_whole = len(bare(shown)) <= len(bare(sure)) + 2 * lacking and all(letter in rest for letter in bare(sure))
    return is_whole or (len(shown) >= _LEAST_LETTERS_OF_CUT_NAME and bare(value).startswith(bare(shown)))


def _drawn_in(
    page: Page, placement: Placement, columns: Sequence[Column], cells: Mapping[_Place, str]
) -> Iterator[tuple[str, int]]:
    """Ink shows only in an empty row. A drawing that was added as a mark shows in any."""
    assert page.ink
    page_left, page_top, scale, stride, packed = page.ink
    pixels = zlib.decompress(base64.b64decode(packed))
    for name, box, name_left, rows in columns:
        step = (box.top - box.bottom) / rows
        for number in range(1, rows + 1):
            left, bottom = placement.to_page(name_left + 4, box.top - (number - 0.27) * step)
            right, top = placement.to_page(box.right - 4, box.top - (number - 0.73) * step)
            if any(b.left < right and b.right > left and b.bottom < top and b.top > bottom for b in page.drawings):
                yield name, number
            elif (name, number, "name") not in cells and (name, number, "copies") not in cells:
                start, end = (round((x - page_left) * scale) for x in (left, right))
                lines = range(round((page_top - top) * scale), round((page_top - bottom) * scale))
                if sum(pixels.count(1, line * stride + start, line * stride + end) for line in lines) >= _LEAST_INK:
                    yield name, number
