"""A deck as it was read, for a person to look over and to correct."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from deckcheck.batch.resolver import RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.editing.draft import Draft
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import errors_in
from deckcheck.rules.report import Report
from deckcheck.rules.siding import FaultyPlan
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin
from deckcheck.support.source import Source
from deckcheck.workspace.editing import is_its_text, rewritten
from deckcheck.workspace.editor import DeckEditor
from deckcheck.workspace.entries import judge_files
from deckcheck.workspace.reading import cards_of

if TYPE_CHECKING:
    from deckcheck.support import documents


@dataclass(frozen=True, kw_only=True)
class DeckView:
    report: Report
    deck: Deck | None
    """None if it could not be read."""
    rules: Ruleset | None
    editable_text: str | None
    """The file's text, if it is the whole deck and an edit can change it in place."""
    reports: Sequence[Report]
    """On every deck in the file."""
    changes: Sequence[str] = ()
    left_out: Sequence[str] = ()
    """What the file said that its rewritten text does not."""

    def readable_deck(self) -> Deck:
        """Raises DeckError with the reason if there is none."""
        if self.deck is None:
            reason = self.report.findings[0]
            raise DeckError(reason.words, next(iter(reason.lines), None), self.report.path)
        return self.deck

    def to_dict(self, language: Language = ENGLISH) -> "documents.DeckView":
        from deckcheck.workspace.view_document import view_document

        fields = view_document(self.report, self.deck, self.rules, self.editable_text, self.reports, language)
        return language.document(fields | {"changes": list(self.changes), "left_out": list(self.left_out)})


def view(resolver: RulesResolver, source: Source, part: int = 1) -> DeckView:
    if editor := _in_place(resolver, source, part):
        report = with_plans_apart(editor.report(advice=True))
        return DeckView(
            report=report, deck=editor.deck, rules=editor.rules, editable_text=editor.text, reports=[report]
        )
    run = judge_files(resolver, [source], JudgeOptions(advice=True))
    reports = list(map(with_plans_apart, run.reports))
    if not 1 <= part <= len(reports):
        raise InputError(
            say("There is no deck %(part)s: the file holds %(number)s.", part=part, number=len(reports)),
            path=source.name,
        )
    report = reports[part - 1]
    deck = None if report.status == "unreadable" else report.deck
    rules = resolver.judge_for(deck).rules if deck else None
    return DeckView(report=report, deck=deck, rules=rules, editable_text=None, reports=reports)


def view_after(
    resolver: RulesResolver,
    source: Source,
    part: int,
    change: Callable[[DeckEditor], Sequence[str]] | None,
    rewrite: str | None,
) -> DeckView:
    editor, left_out = _in_place(resolver, source, part), list[str]()
    if editor is None or rewrite not in (None, editor.deck.file_format):
        deck = editor.deck if editor else view(resolver, source, part).readable_deck()
        text = deck.source
        if rewrite or not is_its_text(resolver, deck):
            has_settings = deck.groups or deck.hands or deck.siding or deck.format or deck.date
            text, caveats = rewritten(resolver, deck, rewrite or ("yaml" if has_settings else "text"))
            left_out += caveats
        draft = Draft.open(resolver.incoming(text, Origin("", "memory"), cards_of(resolver, deck)))
        editor = DeckEditor(resolver, draft, deck)
    done = change(editor) if change else ()
    after = view(resolver, Source(editor.deck.origin.name, editor.text.encode()))
    after.readable_deck()
    return replace(after, changes=done, left_out=left_out)


def with_plans_apart(report: Report) -> Report:
    """The report with a faulty siding plan as a warning. That fails `check`, but no judge ever sees it."""
    findings = [f._replace(severity="warning") if isinstance(f.facts, FaultyPlan) else f for f in report.findings]
    return report._replace(findings=findings, status=report.status if errors_in(findings) else "legal")


def _in_place(resolver: RulesResolver, source: Source, part: int) -> DeckEditor | None:
    """An editor on the file, or None unless it is one deck's own text."""
    if part == 1 and not source.name.lower().endswith(".zip"):
        with suppress(InputError):
            editor = DeckEditor.open(resolver, source)
            return editor if editor.deck.origin.is_whole_file and editor.deck.source else None
    return None
