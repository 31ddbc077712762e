"""CSV that Excel opens as it should, and in which no cell is a formula."""

import io
from collections.abc import Iterable

from deckcheck.support.wording import printable

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads UTF-8 as the local code page.


class Paragraphs(list[str]):
    """A cell with several lines."""


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    import csv

    out = io.StringIO()
    csv.writer(out).writerows(map(_as_text, row) for row in rows)
    return BYTE_ORDER_MARK + out.getvalue()


def _as_text(value: object) -> str:
    """A leading apostrophe stops a formula, also where Excel splits cells at semicolons."""
    if isinstance(value, Paragraphs):
        return "\n".join(map(_as_text, value))
    text = printable("" if value is None else str(value))
    if ";" in text:
        return ";".join(map(_as_text, text.split(";")))
    return f"'{text}" if text.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else text
