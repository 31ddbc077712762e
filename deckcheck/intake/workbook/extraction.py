"""Takes the cells' values out of a workbook. It runs in a contained process, and no formula or macro is run."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from deckcheck.support.contained import MOST_UNPACKED, TOO_LARGE_UNPACKED
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import Figure, say

_MOST_PARTS = 2000
_DOCUMENT_PARTS = r"word/document\.xml|content\.xml|ppt/slides/slide\d+\.xml"


def worksheets(data: bytes, most_rows: int, most_sheets: int) -> Iterator[dict[str, Any]]:
    """Each worksheet's name and numbered rows, hidden ones too. A document that is no workbook gives its text."""
    if data.startswith(b"PK") and (text := _text_unless_workbook(data, most_rows)) is not None:
        yield {"text": text}
        return
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if len(book.sheet_names) > most_sheets:
            raise DeckError(
                say("The workbook is over the limit of %(most_sheets)s worksheets.", most_sheets=most_sheets)
            )
        rows_left = most_rows
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            rows_left -= sheet.height
            if rows_left < 0 or (sheet.end and sheet.end[0] >= most_rows):
                raise _too_many_rows(most_rows)
            rows = (_cells(row) for row in sheet.to_python(skip_empty_area=False))
            yield {"name": name, "rows": [[number, cells] for number, cells in enumerate(rows, 1) if cells]}
    except PasswordError as error:
        raise DeckError(say("This workbook is protected by a password.")) from error
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise DeckError(say("A worksheet has a cell too far from the others. Delete the stray cell.")) from error
        raise DeckError(say("This is a damaged workbook, or an Office file of a kind that is not read.")) from error


def _too_many_rows(most: int) -> DeckError:
    return DeckError(say("The workbook is over the limit of %(most)s rows.", most=Figure(f"{most:,}")))


def _text_unless_workbook(data: bytes, most_rows: int) -> str | None:
    """Also refuses what is past a limit, before the slower parsing begins."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise DeckError(TOO_LARGE_UNPACKED)
        names = archive.namelist()
        is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
        if is_ods or any(name.startswith("xl/") for name in names):
            # Reading each part also proves that it is no larger than it says.
            rows = sum(len(re.findall(rb"</(?:\w+:)?(?:table-)?row>", archive.read(name))) for name in names)
            if rows > most_rows:
                raise _too_many_rows(most_rows)
            return None
        markup = b"".join(archive.read(name)[: 2 << 20] for name in names if re.fullmatch(_DOCUMENT_PARTS, name))
    except (zipfile.BadZipFile, RuntimeError, NotImplementedError, EOFError, OSError, ValueError) as error:
        raise DeckError(say("This file is damaged. The download may have failed.")) from error
    if not markup:
        raise DeckError(say("This is an archive, or an Office file of a kind that is not read."))
    lines = re.sub(rb"</\w+:[ph]>|<\w+:(?:br|line-break)\b[^<>]*>", b"\n", markup)
    return re.sub(rb"<[^<>]*>", b"", lines).decode(errors="replace")[:50_000]


def _cells(row: list[Any]) -> list[str]:
    cells = list(map(_as_text, row))
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _as_text(value: object) -> str:
    if isinstance(value, str):
        # Excel spells a carriage return out.
        return re.sub(r"(?:_x000[dD]_|\r)\n?", "\n", value) if value else value
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat(" ") if isinstance(value, datetime.datetime) else str(value)
