"""Everything in an event, as plain files."""

import io
import json
import os
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from deckcheck.reports.check.csv_text import csv_text
from deckcheck.rules.report import Report
from deckcheck.support.errors import InputError, os_cause
from deckcheck.support.files import write_user_file
from deckcheck.support.language import Language
from deckcheck.support.messages import say
from deckcheck.support.wording import as_utf8
from deckcheck.workspace.card_lists import run_with_cards
from deckcheck.workspace.event.desk import Desk, Overview
from deckcheck.workspace.event.history import history
from deckcheck.workspace.event.lists import text_of, typed_list

_MARK_COLUMNS = ("player", "player_id", "path", "receipt", "round", "judge", "outcome", "note", "time")
_LONGEST_NAME = 50


def export(desk: Desk, language: Language) -> dict[str, bytes]:
    """The export's files by name. No key is in them."""
    overview, state = desk.overview(), desk.ledger.snapshot()
    run, players = overview.run, [each for each in overview.register.players if each not in overview.run.dropped]
    marks = [mark for _, mark in state.marks.values() if mark["outcome"] != "removed"]
    texts = {
        "event.json": json.dumps(desk.info(), indent=2),
        "report.json": run_with_cards(run).render("json", language=language),
        "report.csv": run.render("csv", language=language),
        "report.html": run.render("html", language=language),
        "notices.csv": run.render("notices", language=language, language_for=desk.services.language),
        "roster.csv": csv_text([("Name", "ID", "Email", "Team"), *((*each[:3], each.team) for each in players)]),
        "checks.csv": csv_text([_MARK_COLUMNS, *(map(mark.get, _MARK_COLUMNS) for mark in marks)]),
        "history.json": json.dumps(language.document(history(desk, with_decks=True)), indent=2),
        **{_name_of(report, overview): _text_of(report, overview) for report in run.reports if report.deck},
    }
    return {name: as_utf8(text) for name, text in texts.items()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def save(files: Mapping[str, bytes], path: str) -> None:
    """Writes a new folder, or a zip if the name says so. No old export is replaced or mixed with a new one."""
    if os.path.lexists(path) and not (os.path.isdir(path) and not os.listdir(path)):
        raise InputError(say("It exists already. Export to a new folder or zip."), path=path)
    if path.lower().endswith(".zip"):
        write_user_file(Path(path), zipped(files), overwrite=False)
        return
    try:
        Path(path, "lists").mkdir(parents=True)
        for name, content in files.items():
            Path(path, name).write_bytes(content)
    except (OSError, ValueError) as error:
        raise InputError(say("The export is not complete: %(cause)s.", cause=os_cause(error)), path=path) from error


def _name_of(report: Report, overview: Overview) -> str:
    """A list's file name, with the name and ID by which `check --roster` knows whose it is."""
    words = (" ".join(re.findall(r"\w+", text or ""))[:_LONGEST_NAME] for text in (report.player, report.player_id))
    return f"lists/{' '.join(filter(None, words)) or 'list'} ({overview.entries[report.path].number}).txt"


def _text_of(report: Report, overview: Overview) -> str:
    """A list with the rulings applied. One that needs review is written as it came, so that its doubts stay."""
    cards, stored = overview.judge.rules.cards, overview.entries[report.path].latest.list
    return text_of(stored, cards) if report.review or report.deck is None else typed_list(report.deck, cards)
