"""Every entry of the list in force is a known card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say_count

_MOST_SHOWN = 10
_USUAL_SHARE = 1 / 20
"""A new list often names a few cards that the card data lacks."""


class UnknownPasscodes(NamedTuple):
    list_name: str
    passcodes: Sequence[int]

    def __str__(self) -> str:
        shown = ", ".join(map(str, self.passcodes[:_MOST_SHOWN])) + (
            ", ..." if len(self.passcodes) > _MOST_SHOWN else ""
        )
        return say_count(
            "%(list)s has %(count)s passcode of no known card: %(passcodes)s.",
            "%(list)s has %(count)s passcodes of no known card: %(passcodes)s.",
            len(self.passcodes), list=self.list_name, passcodes=shown,
        )  # fmt: skip


class UnknownEntries(NamedTuple):
    list_name: str
    entries: int
    names: Sequence[str]

    def __str__(self) -> str:
        if self.names:
            return say_count(
                "The %(list)s has %(count)s entry of no known card: %(names)s. Check the deck against Konami's list.",
                "The %(list)s has %(count)s entries of no known card: %(names)s. Check the deck against Konami's list.",
                self.entries, list=self.list_name, names=", ".join(self.names[:_MOST_SHOWN]),
            )  # fmt: skip
        return say_count(
            "The %(list)s has %(count)s entry of no known card. Run `deckcheck update`.",
            "The %(list)s has %(count)s entries of no known card. Run `deckcheck update`.",
            self.entries, list=self.list_name,
        )  # fmt: skip


def check_data(rules: Ruleset) -> Iterator[Finding]:
    banlist = rules.banlist
    if banlist is None:
        return
    if banlist.unknown_passcodes:
        yield UNKNOWN_LIST_ENTRY.finding(UnknownPasscodes(banlist.name, banlist.unknown_passcodes))
    if names := banlist.unknown_names:
        yield UNKNOWN_LIST_ENTRY.finding(UnknownEntries(banlist.name, len(names), names))
    keys = (banlist.points or banlist.limits).keys()
    if rules.history and (unknown := rules.cards.unknown_keys(keys)) > _USUAL_SHARE * len(keys):
        yield UNKNOWN_LIST_ENTRY.finding(UnknownEntries(banlist.name, unknown, ()))


UNKNOWN_LIST_ENTRY = Rule(
    RuleId("unknown-list-entry"),
    "warning",
    "The list has entries that fit no card.",
    "The list given with `--banlist` has a passcode of no known card. Or a fetched list has a name, or more than "
    "one number in twenty, of no known card.",
    passes=[Example("main: [Sangan]", banlist="!House\n55144522 0")],
    fails=[Example("main: [Sangan]", banlist="!House\n99999990 0")],
    check_data=check_data,
)
