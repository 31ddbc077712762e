"""Fixing and converting every deck in some files and folders. One that fails does not stop the others."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.judging import judge_all
from deckcheck.batch.resolver import RulesResolver
from deckcheck.batch.run import Run
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.table import file_format_named
from deckcheck.decks.files.writing import writable_format
from deckcheck.intake.paths import origin_of
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, document
from deckcheck.support.errors import DeckcheckError, InputError, os_cause
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.origin import Origin
from deckcheck.support.source import Source
from deckcheck.support.wording import labelled
from deckcheck.workspace.converting import Conversion, ConvertOptions, convert
from deckcheck.workspace.editing import EditResult, edit_file
from deckcheck.workspace.editor import DeckEditor
from deckcheck.workspace.entries import find_entries, no_deck_in

if TYPE_CHECKING:
    from deckcheck.support import documents


class FixedDecks(NamedTuple):
    results: Sequence[EditResult]
    not_editable: Sequence[str]
    """The decks that are in a zip, a PDF or the like."""
    failures: Mapping[str, str]
    """By path, a message that names it."""
    passed_over: Sequence[str]
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> "documents.FixedDecks":
        caveats = [labelled(each.report.path, caveat) for each in self.results for caveat in each.caveats]
        decks: list[documents.FixedDeck] = [
            {**each.report.to_dict(language), "changes": list(each.changes), "diff": each.diff} for each in self.results
        ]
        fields: documents.FixedDecks = {
            **_folder_document(self, self.warnings, caveats),
            "decks": decks,
            "not_editable": list(self.not_editable),
        }
        return language.document(fields)


class ConvertedDeck(NamedTuple):
    source: str
    output: str
    conversion: Conversion


class ConvertedDecks(NamedTuple):
    decks: Sequence[ConvertedDeck]
    failures: Mapping[str, str]
    """By path, a message that names it."""
    passed_over: Sequence[str]

    def to_dict(self, language: Language = ENGLISH) -> "documents.ConvertedDecks":
        decks: list[documents.ConvertedDeck] = [
            {"path": source, "output": output, "caveats": [*done.caveats, *(note.words for note in done.warnings)]}
            for source, output, done in self.decks
        ]
        caveats = [labelled(deck["path"], caveat) for deck in decks for caveat in deck["caveats"]]
        fields: documents.ConvertedDecks = {**_folder_document(self, (), caveats), "decks": decks}
        return language.document(fields)


def fix_paths(
    resolver: RulesResolver,
    paths: Sequence[str | Source | Deck],
    change: Callable[[DeckEditor], Sequence[str]],
    write: bool,
    only_decks: bool,
) -> FixedDecks:
    run = _read(resolver, paths, only_decks)
    results, not_editable, failures = [], [], _unreadable(run)
    values = [each for each in paths if not isinstance(each, str)]
    given = Counter(each.origin if isinstance(each, Deck) else Origin(each.name, "memory") for each in values)
    sources = {Origin(each.name, "memory"): each for each in values if isinstance(each, Source)}
    for deck in (report.deck for report in run.reports if report.deck):
        file_format, origin = file_format_named(deck.file_format), deck.origin
        is_editable = file_format and file_format.patcher and origin.is_whole_file
        file: str | Source | Deck
        if origin in given:
            file = sources[origin] if is_editable and origin in sources and given[origin] == 1 else deck
        elif is_editable and origin.kind == "file" and os.path.isfile(origin.name):
            file = origin.name
        else:
            not_editable.append(deck.path)
            continue
        try:
            results.append(edit_file(resolver, file, change, write))
        except DeckcheckError as error:
            failures[deck.path] = _naming(deck.path, error)
    return FixedDecks(results, not_editable, failures, run.passed_over, run.warnings)


def convert_folder(
    resolver: RulesResolver, folder: str, to: str, output: str, options: ConvertOptions
) -> ConvertedDecks:
    file_format = writable_format(to)
    source, target = _real(folder), _real(output)
    run = _read(resolver, [folder], False, earlier_output=target if source in target.parents else None)
    converted, failures = [], _unreadable(run)
    inputs = [*(report.path for report in run.reports), *run.passed_over]
    taken = {_identity(origin_of(path).name): "a file of the folder itself" for path in inputs}
    for deck in (report.deck for report in run.reports if report.deck):
        path = os.path.join(output, _stem_in(folder, deck) + file_format.extensions[0])
        try:
            if (holder := taken.get(_identity(path))) is not None:
                raise InputError(f"It would replace {path}, which is {holder}.", path=deck.path)
            _make_folder(os.path.dirname(path))
            if os.path.exists(path) and not os.path.isfile(path):  # On Windows, NUL.yaml would swallow the deck.
                raise InputError(f"It cannot be written to {path}, which is a folder or a device.", path=deck.path)
            converted.append(ConvertedDeck(deck.path, path, convert(resolver, deck, to, path, options)))
            taken[_identity(path)] = f"written from {deck.path}"
        except DeckcheckError as error:
            failures[deck.path] = _naming(deck.path, error)
    return ConvertedDecks(converted, failures, run.passed_over)


def _read(
    resolver: RulesResolver, paths: Sequence[str | Source | Deck], only_decks: bool, earlier_output: Path | None = None
) -> Run:
    entries = find_entries(resolver, paths, as_found=only_decks)
    if earlier_output:
        entries = [each for each in entries if earlier_output not in _real(each.origin.path).parents]
    run = judge_all(entries, resolver, JudgeOptions())
    if not (run.reports or only_decks):
        raise InputError(no_deck_in(paths))
    return run


def _unreadable(run: Run) -> dict[str, str]:
    return {
        report.path: str(InputError(finding.words, next(iter(finding.lines), None), report.path))
        for report in run.reports
        if report.deck is None
        for finding in report.findings[:1]
    }


def _naming(path: str, error: DeckcheckError) -> str:
    return str(error) if str(error).startswith(path) else f"{path}: {error}"


def _folder_document(
    result: FixedDecks | ConvertedDecks, warnings: Sequence[Finding], caveats: Sequence[str]
) -> "documents.FolderResult":
    return {
        **document(warnings, caveats),
        "failures": [{"path": path, "message": message} for path, message in result.failures.items()],
        "passed_over": list(result.passed_over),
    }


def _stem_in(folder: str, deck: Deck) -> str:
    """The deck's path from the folder, less its extension. A name in a zip cannot lead out of the output."""
    on_disk, _, member, label = deck.origin
    inside = [part for part in (member or "").replace("\\", "/").replace(":", "/").split("/") if part.strip(".")]
    outside = os.path.splitext(os.path.relpath(on_disk, folder))[0]
    stem = os.path.splitext(os.path.join(outside, *inside))[0] if inside else outside
    return f"{stem}-{label}" if label else stem


def _real(path: str) -> Path:
    """The path with its links followed. `Path.resolve` would raise on a loop of links."""
    return Path(os.path.realpath(path))


def _identity(path: str) -> str:
    """Some systems take names that differ only in case for one."""
    return os.path.realpath(path).casefold()


def _make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot make the folder: {os_cause(error)}.", path=path) from error
