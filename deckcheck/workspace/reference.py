"""The formats and the rules that there are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from deckcheck.formats.catalog import Catalog
from deckcheck.formats.request import DEFAULT_FORMAT
from deckcheck.rules.finding import document
from deckcheck.rules.rule import RuleDescription
from deckcheck.rules.table import all_rules
from deckcheck.support.days import Day
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.wording import unknown_choice

if TYPE_CHECKING:
    from deckcheck.support import documents


class FormatDescription(NamedTuple):
    name: str
    description: str
    date: Day | None
    since: Day | None
    list: str | None
    points: int | None


class FormatList(NamedTuple):
    formats: Sequence[FormatDescription]

    def to_dict(self, language: Language = ENGLISH) -> "documents.FormatList":
        formats = [cast("documents.FormatDescription", format._asdict()) for format in self.formats]
        fields: documents.FormatList = {**document(), "formats": formats}
        return language.document(fields)


class RuleList(NamedTuple):
    rules: Sequence[RuleDescription]

    def to_dict(self, language: Language = ENGLISH) -> "documents.RuleList":
        fields: documents.RuleList = {**document(), "rules": [rule.to_dict() for rule in self.rules]}
        return language.document(fields)


def format_list(catalog: Catalog) -> FormatList:
    """Those of today first, then the ones with a pool of their own, then the eras by date."""
    formats = sorted(
        map(catalog.format, catalog.names),
        key=lambda f: (f.date is not None, f.only is None, f.date or "", f.name != DEFAULT_FORMAT),
    )
    return FormatList([FormatDescription(f.name, f.description, f.date, f.since, f.list, f.points) for f in formats])


def rule_list(name: str | None) -> RuleList:
    rules = [rule.description() for rule in all_rules() if name in (None, rule.id)]
    if not rules:
        raise InputError(unknown_choice("rule", name or "", [rule.id for rule in all_rules()]))
    return RuleList(rules)
