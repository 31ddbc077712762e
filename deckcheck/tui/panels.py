"""What the builder's panels show. Everything is rich Text, so no name is ever read as markup."""

import re

from rich.text import Text

from deckcheck.analysis.statistics import Row, summary
from deckcheck.cards.card import Card, split
from deckcheck.cards.query import Query
from deckcheck.rules.report import Report
from deckcheck.support.wording import printable
from deckcheck.workspace.editor import DeckEditor

_KIND_STYLES = {"Monster": "#e0b070", "Spell": "#50c8b0", "Trap": "#e090c0"}
_SEVERITY_STYLES = {"error": "red", "warning": "yellow", "advice": "cyan"}


def parse_search(typed: str) -> tuple[int, Query]:
    """The count to add and the query, from text such as `3 dragon level:4 attribute:light`."""
    query = Query.parse(typed)
    counted = re.fullmatch(r"([1-3])x? +(.+)|(.+) +x([1-3])", query.name)
    return (int(counted[1] or counted[4]), query._replace(name=counted[2] or counted[3])) if counted else (1, query)


def card_line(card: Card | None, name: str, editor: DeckEditor) -> Text:
    line = Text(printable(name), _KIND_STYLES.get(card.kind, "red") if card else "red")
    if status := editor.restriction(card) if card else "Unknown":
        line.append(f"  {status}", "dim italic")
    return line


def deck_line(row: Row, editor: DeckEditor, is_faulty: bool) -> Text:
    return Text.assemble(
        ("!" if is_faulty else " ", "bold red"), f"{row.copies} ", card_line(row.card, row.name, editor)
    )


def details(card: Card | None, editor: DeckEditor) -> Text:
    if card is None:
        return Text("")
    facts = [editor.status(card), *split(card.archetypes)[:3]]
    lines = [summary(card), ", ".join(facts), editor.card_text(card) or ""]
    return Text.assemble((printable(card.name) + "\n", "bold"), "\n".join(map(printable, filter(None, lines))))


def verdict_title(report: Report) -> Text:
    counts = ", ".join(f"{section.title()} {count}" for section, count in report.counts.items())
    points = (
        "" if report.points is None or report.rules is None else f", {report.points}/{report.rules.points_cap} points"
    )
    colour = "green" if report.legal else "yellow" if report.review else "red"
    return Text.assemble((report.verdict.upper(), f"bold {colour}"), f" {counts}{points}")


def verdict_lines(report: Report) -> Text:
    lines = [
        Text.assemble((f"{finding.rule} ", _SEVERITY_STYLES[finding.severity]), printable(finding.message))
        for finding in (*report.findings, *report.warnings)
    ]
    return Text("\n").join(lines) if lines else Text("No problems.", "dim")
