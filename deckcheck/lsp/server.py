"""Keeps the open files' findings current, and routes the editor's requests."""

import asyncio
import os
from functools import partial

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from deckcheck.lsp.answers import Answers
from deckcheck.lsp.places import Places
from deckcheck.support.language import Language
from deckcheck.support.version import __version__
from deckcheck.workspace.workspace import Workspace

_PAUSE = 0.01
"""Seconds to wait for further edits, so that a burst of them is judged once."""
_LOOK_EVERY = 2.0
"""Seconds after which the open decks are judged again. Their rules may have changed, and few editors watch files."""


class DeckServer(LanguageServer):
    """It fetches nothing and writes nothing."""

    def __init__(self, decks: Workspace, language: Language) -> None:
        super().__init__("deckcheck", __version__, types.TextDocumentSyncKind.Full)
        self._decks, self._language = decks, language
        self._published: dict[str, list[types.Diagnostic]] = {}
        self._ours: set[str] = set()
        self._waiting: dict[str, asyncio.TimerHandle] = {}
        completing = types.CompletionOptions(trigger_characters=[" "])
        quick_fixes = types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix])
        for method, options, handler in (
            (types.INITIALIZED, None, self._look_for_changes),
            (types.TEXT_DOCUMENT_DID_OPEN, None, self._edited),
            (types.TEXT_DOCUMENT_DID_CHANGE, None, self._edited),
            (types.TEXT_DOCUMENT_DID_CLOSE, None, self._closed),
            (types.TEXT_DOCUMENT_HOVER, None, self._hover),
            (types.TEXT_DOCUMENT_INLAY_HINT, None, self._hints),
            (types.TEXT_DOCUMENT_COMPLETION, completing, self._completions),
            (types.TEXT_DOCUMENT_CODE_ACTION, quick_fixes, self._actions),
        ):
            self.feature(method, options)(partial(handler))  # pygls sets attributes, which a method does not take.

    def _answers(self, uri: str) -> Answers | None:
        text = self.workspace.get_text_document(uri).source
        buffer = self._decks.read_buffer(_path_of(uri), text)
        return buffer and Answers(buffer, Places(text, self.workspace.position_codec), self._language)

    def _edited(self, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        self._published.pop(uri, None)
        if uri not in self._waiting:
            self._waiting[uri] = asyncio.get_running_loop().call_later(_PAUSE, self._publish, uri)

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        uri = params.text_document.uri
        if waiting := self._waiting.pop(uri, None):
            waiting.cancel()
        self._ours.discard(uri)
        self._published.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def _publish(self, uri: str) -> None:
        self._waiting.pop(uri, None)
        answers = self._answers(uri)
        (self._ours.add if answers else self._ours.discard)(uri)
        found, version = answers.diagnostics() if answers else [], self.workspace.get_text_document(uri).version
        if found != self._published.get(uri):
            self._published[uri] = found
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))

    def _look_for_changes(self, _: object = None) -> None:
        asyncio.get_running_loop().call_later(_LOOK_EVERY, self._look_for_changes)
        for uri in self._ours - self._waiting.keys():
            self._publish(uri)

    def _hover(self, params: types.HoverParams) -> types.Hover | None:
        answers = self._answers(params.text_document.uri)
        return answers and answers.hover(params.position)

    def _hints(self, params: types.InlayHintParams) -> list[types.InlayHint]:
        answers = self._answers(params.text_document.uri)
        return answers.hints(params.range) if answers else []

    def _completions(self, params: types.CompletionParams) -> types.CompletionList | None:
        answers = self._answers(params.text_document.uri)
        return answers and answers.completions(params.position)

    def _actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        answers = self._answers(params.text_document.uri)
        return list(answers.actions(params.text_document.uri, params.range)) if answers else []


def _path_of(uri: str) -> str:
    """A buffer that has never been saved is taken to be in the working folder."""
    return (uri.startswith("file:") and to_fs_path(uri)) or os.path.abspath("untitled")
