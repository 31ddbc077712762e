"""Reads a pile of decks to learn from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckcheck.batch.judging import judge_entries
from deckcheck.batch.resolver import RulesResolver
from deckcheck.decks.deck import Deck
from deckcheck.rules.entries import JudgeOptions
from deckcheck.support.messages import say, say_count, sentences
from deckcheck.support.wording import some_of
from deckcheck.workspace.entries import find_entries

if TYPE_CHECKING:
    from deckcheck.support import documents
    from deckcheck.support.source import Source

FEWEST_DECKS = 10
"""A smaller pile gets a caveat."""
_FILES_AT_ONCE = 2000
"""Their findings are of no use here, so only so many are held at a time."""


@dataclass(frozen=True, kw_only=True)
class UnreadableDeck:
    path: str
    message: str

    def to_dict(self) -> documents.UnreadableDeck:
        return {"path": self.path, "message": self.message}


@dataclass(frozen=True, kw_only=True)
class Pile:
    decks: Sequence[Deck]
    unreadable: Sequence[UnreadableDeck]
    passed_over: Sequence[str]

    def caveats(self) -> list[str]:
        unread = (sentences(say("%(path)s was left out.", path=each.path), each.message) for each in self.unreadable)
        passed = say_count(
            "%(count)s file is no deck: %(paths)s.",
            "%(count)s files are no deck: %(paths)s.",
            len(self.passed_over),
            paths=some_of(self.passed_over),
        )
        return [*unread, *([passed] if self.passed_over else [])]


def read_pile(resolver: RulesResolver, inputs: Sequence[str | Source | Deck]) -> Pile:
    """Every deck in the inputs, legal or not. A file that cannot be read stops nothing."""
    decks = [each for each in inputs if isinstance(each, Deck)]
    files = [each for each in inputs if not isinstance(each, Deck)]
    candidates, unreadable, passed_over = find_entries(resolver, files) if files else [], [], []
    for at in range(0, len(candidates), _FILES_AT_ONCE):
        entries, passed = judge_entries(candidates[at : at + _FILES_AT_ONCE], resolver, JudgeOptions())
        passed_over += passed
        for entry in entries:
            if entry.deck is None:
                unreadable.append(UnreadableDeck(path=entry.origin.path, message=entry.findings[0].words))
            else:
                decks.append(entry.deck._replace(source="", lines={}))
    return Pile(decks=decks, unreadable=unreadable, passed_over=passed_over)
