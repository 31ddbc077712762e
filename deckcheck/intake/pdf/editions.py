"""Where everything stands on each edition of Konami's form, and on our own sheet. Lengths are points."""

from collections.abc import Mapping
from typing import NamedTuple

MAIN_COLUMNS = ("Monster", "Spell", "Trap")
COLUMNS = (*MAIN_COLUMNS, "Side", "Extra")
MAIN_ROWS, OTHER_ROWS = 18, 15


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.bottom <= y < self.top


class Column(NamedTuple):
    name: str
    box: Box
    name_left: float
    """Where the count's box ends."""
    rows: int


class Edition(NamedTuple):
    anchors: Mapping[str, tuple[float, float]]
    """Printed words, without their spaces, and where each begins. They tell the edition, and how it was scaled."""
    columns: tuple[Column, ...]
    boxes: Mapping[str, Box]
    """The details, and under a column's name, or "Main", its total."""
    fields: Mapping[str, str] = {}
    """The names of the fields to fill, for the details and the totals."""
    row_fields: Mapping[str, tuple[str, str]] = {}
    """By column, the names of a row's count and card, with {} for the row."""
    has_fixed_rows: bool = True
    """On our own sheet, a long column has more and lower rows."""


def _columns(edges: tuple[float, ...], main: tuple[float, float], other: tuple[float, float]) -> tuple[Column, ...]:
    """`edges` are the upright lines from left to right, and `main` and `other` the bottom and top of the rows."""
    bands = ((MAIN_COLUMNS, main, MAIN_ROWS), (COLUMNS[3:], other, OTHER_ROWS))
    return tuple(
        Column(name, Box(edges[2 * at], bottom, edges[2 * at + 2], top), edges[2 * at + 1], rows)
        for names, (bottom, top), rows in bands
        for at, name in enumerate(names)
    )


def _totals(columns: tuple[Column, ...]) -> dict[str, Box]:
    """A column's total stands below its counts."""
    return {name: Box(box.left, box.bottom - 17, name_left, box.bottom) for name, box, name_left, _ in columns}


_TOTAL_FIELDS = {name: f"Total {name} {'Cards' if name in MAIN_COLUMNS else 'Deck'}" for name in COLUMNS}

_of_2022 = _columns((38, 57.3, 226.5, 246.5, 416.3, 435.5, 606), (358.5, 673.5), (64.5, 325.5))
KONAMI_2022 = Edition(
    {"CARDGAMEID:": (39.4, 697.6), "TOTALTRAPCARDS": (454.6, 347.6), "TOTALSIDEDECK": (75.5, 52.7)},
    _of_2022,
    {
        "first": Box(104, 739, 303, 762), "last": Box(104, 714, 303, 738), "player-id": Box(112, 688, 304, 712),
        "country": Box(407, 714, 540, 737), "event": Box(350, 688, 540, 712), "Main": Box(550, 688, 606, 717),
        **_totals(_of_2022),
    },
    {
        "first": "First  Middle Names", "last": "Last Names", "initial": "Last Name Initial",
        "player-id": "CARD GAME ID", "country": "Country of Residency", "event": "Event Name",
        "year": "Event Date - Year", "month": "Event Date - Month", "day": "Event Date - Day",
        "Main": "Main Deck Total", **_TOTAL_FIELDS,
    },
    {name: (f"{name} Card {{}} Count", f"{name} {{}}") for name in MAIN_COLUMNS}
    | {name: (f"{name} Deck {{}} Count", f"{name} Deck {{}}") for name in COLUMNS[3:]},
)  # fmt: skip

_in_spanish = _columns((19, 37.5, 208.5, 227.3, 397.7, 417, 588), (332, 645), (30.5, 291.5))
KONAMI_SPANISH = Edition(
    {"CartasMonstruo": (37.9, 650.7), "CartasdeTrampa": (421.5, 650.7), "SideDeck": (87.4, 296.9)},
    _in_spanish,
    {
        "first": Box(85, 725, 284, 748), "last": Box(85, 696, 284, 719), "player-id": Box(93, 668, 285, 692),
        "country": Box(389, 696, 521, 719), "event": Box(332, 668, 521, 691), "Main": Box(531, 668, 587, 692),
        **_totals(_in_spanish),
    },
    {
        "first": "First Name", "last": "Names", "initial": "Initial", "player-id": "KONAMI ID",
        "country": "Country of Residence", "event": "Event", "year": "Date YYYY", "month": "Date MM", "day": "Date DD",
        "Main": "Total Main Deck", **_TOTAL_FIELDS,
    },
    {
        name: (f"Number {short} {{}}", f"Card {short} {{}}")
        for name, short in zip(COLUMNS, (*MAIN_COLUMNS, "SD", "ED"), strict=True)
    },
)  # fmt: skip

_of_2010 = _columns((20, 38.5, 209.5, 228.3, 399, 418, 589), (350.3, 675.5), (36, 307))
KONAMI_2010 = Edition(
    {"FullName:": (21.1, 735.5), "TotalTrapCards": (439.6, 337.4), "TotalinSideDeck": (91.2, 23.5)},
    _of_2010,
    {
        "player": Box(66, 728, 285, 749), "player-id": Box(94, 699, 286, 720), "event": Box(332, 699, 522, 719),
        "Main": Box(532, 700, 588, 722), **_totals(_of_2010),
    },
    {
        "player": "Full Name", "initial": "Last Initial", "player-id": "Konami Player ID", "event": "Event Name",
        "year": "Year", "month": "Month", "day": "Day", "Main": "Main Deck Total", **_TOTAL_FIELDS,
        "Monster": "Total Mon Cards", "Side": "Total Side Number",
    },
    {
        name: (f"{short} {{}} Number", f"{short} {{}} Name")
        for name, short in zip(COLUMNS, ("Mon", *COLUMNS[1:]), strict=True)
    },
)  # fmt: skip

CONTINUED = "Continued"
"""The column of our own sheet into which a long one runs on."""
_own = _columns((26, 46, 207, 227, 388, 408, 569), (333, 666), (52, 295))
OWN_SHEET = Edition(
    {"MainDecktotal": (390, 708.4), "TotalTrapCards": (410, 322), "TotalSideDeck": (48, 41)},
    (*_own, Column(CONTINUED, Box(388, 36, 569, 295), 408, OTHER_ROWS)),
    {
        "player": Box(26, 715, 207, 733), "player-id": Box(207, 715, 388, 733), "country": Box(388, 715, 569, 733),
        "event": Box(26, 688, 207, 706), "Main": Box(388, 688, 569, 706), "title": Box(20, 744, 380, 770),
        "path": Box(388, 744, 569, 770), "continued": Box(388, 295, 569, 311), **_totals(_own),
    },
    has_fixed_rows=False,
)  # fmt: skip

CORNER_MARKS = {"◤": (26, 774), "◢": (564, 26)}
CONTINUED_MARK = "↳"
OWN_SHEET_TRANSLATED = OWN_SHEET._replace(anchors=CORNER_MARKS)
"""Its words may be in any language, so it is known by marks."""

KONAMI_EDITIONS = (KONAMI_2022, KONAMI_SPANISH, KONAMI_2010)
EDITIONS = (*KONAMI_EDITIONS, OWN_SHEET, OWN_SHEET_TRANSLATED)
