"""Puts each uploaded file of a run in the place of the link to it."""

from collections.abc import Sequence
from itertools import count

from deckcheck.batch.file_judge import Cell, InRow, Later, Outcome
from deckcheck.events.pairing import Upload, pair
from deckcheck.events.result import Roster
from deckcheck.intake.discovery import Candidate
from deckcheck.intake.uploads import upload_name
from deckcheck.rules.entries import JudgedEntry


def with_uploads_paired(
    candidates: Sequence[Candidate], found: Sequence[Sequence[Outcome]], roster: Roster | None
) -> list[Outcome | Later]:
    """The outcomes in one list, where a link stays only if it has no file. `found` has those of each candidate."""
    cells = [each.text for outcomes in found for each in outcomes if isinstance(each, Cell)]
    uploads = [
        Upload(at, file.origin, name, [each.details for each in found[at] if isinstance(each, JudgedEntry)])
        for at, file in enumerate(candidates)
        if (name := upload_name(file.origin)) and not any(isinstance(each, Cell) for each in found[at])
    ]
    pairing, places = pair(cells, uploads, roster.players if roster else ()), count()
    paired: list[Outcome | Later] = []
    for at, file in enumerate(candidates):
        if at in pairing.rows:
            paired.append(InRow(file, pairing.rows[at]))
            continue
        for each in found[at]:
            if not isinstance(each, Cell):
                paired.append(each)
            elif cell := pairing.cells.get(next(places)):
                paired.append(Cell(cell, each.folder))
    return paired
