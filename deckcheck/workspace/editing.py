"""One change to a deck file, from opening it to saving it."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from difflib import unified_diff
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.table import file_format_named
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.report import Report
from deckcheck.rules.sizes import SIZE_RULES
from deckcheck.rules.unknown_card import UNKNOWN_CARD
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.locking import editing_lock
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.support.source import Source
from deckcheck.workspace.converting import ConvertOptions, convert
from deckcheck.workspace.editor import DeckEditor
from deckcheck.workspace.reading import load_deck

if TYPE_CHECKING:
    from deckcheck.support import documents


_MOST_LINES_MATCHED = 2000


class EditResult(NamedTuple):
    changes: Sequence[str]
    """What was done, in words."""
    report: Report
    """On the deck as it is after the changes."""
    diff: str | None = None
    """The changes as a unified diff, if they were not written."""
    caveats: Sequence[str] = ()
    before: Sequence[Finding] = ()
    """The findings on the deck as it was."""
    text: str = ""
    """The file's, after the changes."""
    content: bytes = b""
    """The same, in the encoding that the file had."""

    def changed_findings(self) -> tuple[list[Finding], list[Finding]]:
        """Those that are new or say something else, and those that are gone. A line that has moved is no change."""
        now, was = self.findings_while_building(), {finding.message for finding in self.before}
        remaining = set(map(_subject, self.report.findings))
        gone = [finding for finding in self.before if _subject(finding) not in remaining]
        return [finding for finding in now if finding.message not in was], gone

    def findings_while_building(self) -> list[Finding]:
        """Less the sizes of the Main and Side Decks, which go without saying while cards are still being added."""
        unfinished = (SIZE_RULES["main"].id, SIZE_RULES["side"].id)
        return [finding for finding in self.report.findings if finding.rule not in unfinished]

    def to_dict(self, language: Language = ENGLISH) -> "documents.EditResult":
        edit: documents.EditResult = {
            **document(self.report.warnings, self.caveats),  # type: ignore[typeddict-item]
            "changes": list(self.changes),
            "deck": self.report.to_dict(language),
        }
        if self.diff is not None:
            edit["diff"] = self.diff
        return language.document(edit)


def _subject(finding: Finding) -> object:
    return finding.rule, finding.card or (finding.refs if finding.rule == UNKNOWN_CARD.id else None)


def new(resolver: RulesResolver, file: str | Source, name: str | None, force: bool) -> EditResult:
    if isinstance(file, str):
        with editing_lock(file):
            if os.path.lexists(file) and not force:
                raise InputError(say("The file exists. Pass --force to replace it."), path=file)
            editor = DeckEditor.blank(resolver, Origin(file), name)
            editor.save(overwrite=force, is_locked=True)
    else:
        editor = DeckEditor.blank(resolver, Origin(file.name, "memory"), name)
    is_forgotten = not editor.keeps_settings and (resolver.request.format or resolver.request.date)
    caveat = say("only YAML remembers a format or a date. Pass them each time, or set them in deckcheck.toml.")
    return _result(editor, [say("Created %(path)s.", path=editor.deck.path)])._replace(
        caveats=[caveat] if is_forgotten else []
    )


def open_editor(resolver: RulesResolver, file: str | Source | Deck) -> DeckEditor:
    """A file that does not exist, or a Source that is empty, gives a blank deck."""
    if isinstance(file, str):
        return DeckEditor.open(resolver, file) if os.path.lexists(file) else DeckEditor.blank(resolver, Origin(file))
    source = _as_source(resolver, file)[0] if isinstance(file, Deck) else file
    return (
        DeckEditor.open(resolver, source)
        if source.content
        else DeckEditor.blank(resolver, Origin(source.name, "memory"))
    )


def edit_file(
    resolver: RulesResolver, file: str | Source | Deck, change: Callable[[DeckEditor], Sequence[str]], write: bool
) -> EditResult:
    """Only a path is written to. It is locked from the reading on, so that edits made at one time all count."""
    file, caveats = _as_source(resolver, file) if isinstance(file, Deck) else (file, ())
    with editing_lock(file) if isinstance(file, str) else nullcontext():
        editor = DeckEditor.open(resolver, file)
        before, done = editor.report().findings, change(editor)
        if write and isinstance(file, str):
            editor.save(is_locked=True)
    result = _result(editor, done)._replace(caveats=caveats)
    if write:
        return result._replace(before=before)
    return result._replace(
        diff="\n".join(_diff(editor.opened_text.splitlines(), editor.text.splitlines(), editor.deck.path))
    )


def _result(editor: DeckEditor, done: Sequence[str]) -> EditResult:
    return EditResult(done, editor.report(), text=editor.text, content=editor.content)


def _as_source(resolver: RulesResolver, deck: Deck) -> tuple[Source, Sequence[str]]:
    """The text that the deck was read from, if that can be edited and still says the same, or else its YAML."""
    if is_its_text(resolver, deck):
        return Source(deck.path, deck.source.encode()), ()
    text, caveats = rewritten(resolver, deck, "yaml")
    return Source("deck.yaml" if deck.origin.kind == "link" else deck.path or "deck.yaml", text.encode()), caveats


def is_its_text(resolver: RulesResolver, deck: Deck) -> bool:
    """Whether the text that the deck was read from can be edited, and says all that the deck does."""
    file_format = file_format_named(deck.file_format)
    with suppress(InputError):
        if file_format and file_format.patcher:
            return load_deck(resolver, Source(deck.path, deck.source.encode()))._replace(origin=deck.origin) == deck
    return False


def rewritten(resolver: RulesResolver, deck: Deck, to: str) -> tuple[str, Sequence[str]]:
    """The deck in another file format, and all that the new text no longer says."""
    conversion = convert(resolver, deck, to, None, ConvertOptions())
    return conversion.text, [*conversion.caveats, *(note.words for note in conversion.warnings)]


def _diff(before: list[str], after: list[str], path: str) -> Iterable[str]:
    """Matching lines takes time with the square of their number, so a huge file is shown as replaced whole."""
    if len(before) <= _MOST_LINES_MATCHED or before == after:
        return unified_diff(before, after, path, path, lineterm="")
    header = (f"--- {path}", f"+++ {path}", f"@@ -1,{len(before)} +1,{len(after)} @@")
    return (*header, *(f"-{line}" for line in before), *(f"+{line}" for line in after))
