"""What a repository's configuration has done to a deck, or has failed to do."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted


class SetAside(NamedTuple):
    key: str
    written: str
    rules: str

    def __str__(self) -> str:
        note = say("The configuration is locked, so `%(setting)s` is set aside. The rules are %(rules)s.")
        return note.filled(setting=f"{self.key}: {self.written[:80]}", rules=self.rules)


class NoSuchFolders(NamedTuple):
    pattern: str
    path: str
    line: int

    def __str__(self) -> str:
        fault = say("%(pattern)s in %(place)s matches no folder, so its settings apply to no deck.")
        return fault.filled(pattern=quoted(self.pattern), place=f"{self.path}:{self.line}")


def check_own_rules(context: RuleContext) -> Iterator[Finding]:
    """Says which of the deck's own format and date a lock has set aside."""
    deck, rules = context.as_given, context.rules
    own = {rules.format.name.lower(), *map(os.path.basename, rules.format.files)}
    differing = {
        "format": deck.format
        if deck.format and own.isdisjoint({deck.format.lower(), os.path.basename(deck.format)})
        else None,
        "date": deck.date if deck.date != rules.day else None,
    }
    for key, written in differing.items():
        if written:
            yield context.finding(SET_ASIDE, SetAside(key, written, str(rules)), lines=[deck.heading_lines.get(key)])


SET_ASIDE = Rule(
    RuleId("set-aside"),
    "advice",
    "A lock has set aside the deck's own format or date.",
    "It is always given, without `--advice`.",
    passes=[Example("format: tcg\nmain: [Sangan]", config="lock = true")],
    fails=[Example("format: open\nmain: [Sangan]", config="lock = true")],
)
UNUSED_FOLDERS = Rule(
    RuleId("unused-folders"),
    "warning",
    "A glob under `folders` in the configuration matches no folder.",
    "If it is misspelt, the decks that it was meant for are judged by other rules.",
    passes=[Example("main: [Sangan]", config="strict = true")],
    fails=[Example("main: [Sangan]", config='[folders."week-*"]\nformat = "goat"')],
)
LEAGUE_RULES = (SET_ASIDE, UNUSED_FOLDERS)
