"""What the builder's panels show. Everything is rich Text, so no name is ever read as markup."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rich.text import Text

from deckcheck.analysis.condition import named_hand
from deckcheck.analysis.statistics import Row
from deckcheck.cards.card import Card
from deckcheck.cards.query import Query
from deckcheck.rules.report import Report
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.wording import printable
from deckcheck.tui.card_text import KIND_STYLES
from deckcheck.workspace.editor import DeckEditor

ORDERS: dict[str, Callable[[Row, DeckEditor], Any]] = {
    "type": lambda row, editor: 0,
    "name": lambda row, editor: row.name.lower(),
    "level": lambda row, editor: -((row.card and row.card.level) or 0),
    "copies": lambda row, editor: -row.copies,
    "group": lambda row, editor: editor.groups_of(row.ref) or ["\uffff"],
    "points": lambda row, editor: -editor.rules.points.get(row.card.key if row.card else 0, 0),
}
_SEVERITY_STYLES = {"error": "red", "warning": "yellow", "advice": "cyan"}


def parse_search(typed: str) -> tuple[int, Query]:
    """The count to add and the query, from text such as `3 dragon level:4 attribute:light`."""
    query = Query.parse(typed)
    counted = re.fullmatch(r"([1-3])x? +(.+)|(.+) +x([1-3])", query.name)
    return (int(counted[1] or counted[4]), query._replace(name=counted[2] or counted[3])) if counted else (1, query)


def card_line(card: Card | None, name: str, editor: DeckEditor) -> Text:
    line = Text(printable(editor.language.card_name(name)), KIND_STYLES.get(card.kind, "red") if card else "red")
    if status := editor.restriction(card) if card else "Unknown":
        line.append(f"  {editor.language(status)}", "dim italic")
    return line


def deck_line(row: Row, editor: DeckEditor, is_faulty: bool) -> Text:
    groups = printable("".join(f" #{name}" for name in editor.groups_of(row.ref)))
    line = card_line(row.card, row.name, editor)
    return Text.assemble(("!" if is_faulty else " ", "bold red"), f"{row.copies} ", line, (groups, "cyan"))


def hand_odds(editor: DeckEditor) -> dict[str, Sequence[Fraction] | str]:
    """For each named hand, or failing those each group: its chances going first and second, or why it has none."""
    deck = editor.deck
    conditions = {name: named_hand(name) for name in deck.hands} or {name: name for name in deck.groups}
    found: dict[str, Sequence[Fraction] | str] = {}
    for name, condition in conditions.items():
        try:
            odds = editor.odds(condition)
            found[name] = [odds.by_hand[size] for size in odds.opening_hands if size in odds.by_hand]
        except InputError as error:
            found[name] = editor.language(error.cause)
    return found


def odds_lines(now: Mapping[str, Sequence[Fraction] | str], before: Mapping[str, Sequence[Fraction] | str]) -> Text:
    """With what the last edit did to the chance going first."""
    lines = []
    for name, chances in now.items():
        line, was = Text(f"{printable(name)[:14]:<15}"), before.get(name, "")
        if isinstance(chances, str):
            lines.append(line.append(printable(chances), "red"))
            continue
        line.append("".join(f"{float(chance):7.1%}" for chance in chances))
        if not isinstance(was, str) and (change := chances[0] - was[0]):
            line.append(f" {float(100 * change):+.1f}", "green" if change > 0 else "red")
        lines.append(line)
    return Text("\n").join(lines)


def verdict_title(report: Report) -> Text:
    counts = ", ".join(f"{section.title()} {count}" for section, count in report.counts.items())
    points = (
        "" if report.points is None or report.rules is None else f", {report.points}/{report.rules.points_cap} points"
    )
    colour = "green" if report.legal else "yellow" if report.review else "red"
    return Text.assemble((report.verdict.upper(), f"bold {colour}"), f" {counts}{points}")


def verdict_lines(report: Report, language: Language) -> Text:
    lines = [
        Text.assemble((f"{finding.rule} ", _SEVERITY_STYLES[finding.severity]), printable(finding.message_in(language)))
        for finding in (*report.findings, *report.warnings)
    ]
    return Text("\n").join(lines) if lines else Text("No problems.", "dim")
