"""What the editor is told about one buffer, in the protocol's terms."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from lsprotocol import types

from deckcheck.cards.card import Card
from deckcheck.cards.terms import summary
from deckcheck.decks.spans import Span
from deckcheck.lsp.places import Places
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.workspace.buffers.buffer import Buffer, Problem
from deckcheck.workspace.buffers.completing import completions

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "advice": types.DiagnosticSeverity.Hint,
}


class Answers(NamedTuple):
    """Everything is plain text, so that no name or card text is taken for markup."""

    buffer: Buffer
    places: Places
    language: Language

    def diagnostics(self) -> list[types.Diagnostic]:
        return [self._diagnostic(problem, span) for problem in self.buffer.problems for span in problem.spans]

    def hover(self, position: types.Position) -> types.Hover | None:
        found, rules = self.buffer.card_at(*self.places.line_and_column(position)), self.buffer.rules
        if not (found and rules):
            return None
        span, card = found
        status = f"{self.language(rules.status(card))} · {self.language(rules)}"
        lines = [self.language.card_name(card.name), summary(card, self.language), status, "", rules.cards.text(card)]
        text = "\n".join(line or "" for line in lines).strip()
        return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text), self.places.range(span))

    def hints(self, shown: types.Range) -> list[types.InlayHint]:
        return [
            types.InlayHint(self.places.range(span).end, self.language.card_name(card.name), padding_left=True)
            for span, card in self.buffer.passcodes()
            if self.places.touches(span, shown)
        ]

    def completions(self, position: types.Position) -> types.CompletionList:
        """It is never complete and every item fits what was typed, so that the editor neither filters nor sorts."""
        line, column = self.places.line_and_column(position)
        items = [
            types.CompletionItem(
                self.language.card_name(card.name),
                kind=types.CompletionItemKind.Value,
                detail=self._detail(card),
                sort_text=f"{rank:03}",
                filter_text=self.buffer.lines[line - 1][span.column - 1 : column - 1],
                text_edit=types.TextEdit(self.places.range(span), text),
            )
            for rank, (card, span, text) in enumerate(completions(self.buffer, line, column))
        ]
        return types.CompletionList(True, items)

    def actions(self, uri: str, selected: types.Range) -> Iterator[types.CodeAction]:
        """For the problems on the selected lines."""
        for problem in self.buffer.problems:
            spans = [span for span in problem.spans if self.places.touches(span, selected)]
            for choice in problem.choices() if spans else ():
                with suppress(InputError):
                    if edits := self.places.edits(choice.rewritten()):
                        yield types.CodeAction(
                            self.language(choice.label),
                            types.CodeActionKind.QuickFix,
                            [self._diagnostic(problem, span) for span in spans],
                            edit=types.WorkspaceEdit({uri: edits}),
                        )

    def _diagnostic(self, problem: Problem, span: Span) -> types.Diagnostic:
        return types.Diagnostic(
            self.places.range(span),
            self.language(problem.message),
            severity=_SEVERITIES[problem.severity],
            code=problem.rule,
            source="deckcheck",
        )

    def _detail(self, card: Card) -> str:
        restriction = self.buffer.rules.restriction(card) if self.buffer.rules else None
        return " · ".join(filter(None, [restriction and self.language(restriction), summary(card, self.language)]))
