"""The rows of a table of players, from CSV text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from deckcheck.decks.deck import MOST_BYTES_OF_ENTRIES
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say

MOST_ROWS = 50_000
TOO_MANY_ROWS = say("The table is over the limit of %(limit)s rows.", limit=Figure(f"{MOST_ROWS:,}"))
_DELIMITERS = ",;\t|"
_OPENING_ROWS = 30


class TableRow(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]
    line: int = 1
    """The line of the file on which it starts."""

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""


def delimiter_of(text: str) -> str:
    """The one that gives most of the opening rows one same number of cells, and more than one."""

    def evenness(delimiter: str) -> tuple[int, int]:
        widths = [len(row.cells) for row in islice(csv_rows(text[:50_000], delimiter), _OPENING_ROWS)]
        first = next((width for width in widths if width > 1), 0)
        return 2 * widths.count(first) // max(len(widths), 1), first

    return max((each for each in _DELIMITERS if each in text[:2000]), key=evenness, default=",")


def csv_rows(text: str, delimiter: str) -> Iterator[TableRow]:
    """Those that are not blank."""
    csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES_OF_ENTRIES))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    if re.match(r"sep=.\n", text):  # Excel hides this line.
        next(reader)
    line = reader.line_num + 1
    try:
        for number, cells in enumerate(reader, 1):
            if number > MOST_ROWS:
                raise DeckError(TOO_MANY_ROWS)
            if "".join(cells).strip("-:| \n"):
                yield TableRow(number, list(map(tidied, cells)), line)
            line = reader.line_num + 1
    except csv.Error as error:
        raise DeckError(say("The CSV is broken: %(error)s.", error=error), line) from error


def tidied(cell: str) -> str:
    """Without padding, or the ="..." and the apostrophe that keep leading zeros in Excel."""
    cell = cell.strip()
    kept = re.fullmatch(r"""="(.*)"|'(\d+)""", cell) if cell.startswith(("=", "'")) else None
    return kept[1] or kept[2] or "" if kept else cell
