"""show, diff."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Any

import typer

from deckcheck.analysis.statistics import Row, differences, make_up, rows, summary
from deckcheck.cli.session import DeckPath, Json, Session, with_session
from deckcheck.cli.terminal import answer, bar
from deckcheck.decks.deck import SECTIONS
from deckcheck.formats.ruleset import Ruleset
from deckcheck.reports.check.json_report import deck_json
from deckcheck.reports.check.outputs import RenderOptions, short_path
from deckcheck.reports.check.text import finding_line, verdict_line
from deckcheck.rules.judge import judge

LONGEST_BAR = 40


@with_session
def show(session: Session, path: DeckPath, as_json: Json = False) -> None:
    """Show a deck by type, with charts, its verdict and advice."""
    deck = session.deck(path)
    rules, ignored = session.rules(deck), session.config(deck).ignore
    report = judge(deck, rules, advice=True).without(ignored)
    sections = {section: rows(deck, section, session.cards) for section in SECTIONS}
    charts = make_up(deck, session.cards)

    def lines() -> Iterator[str]:
        if deck.name:
            yield from (f"Deck: {deck.name}", "")
        groups = [(f"{kind}s", list(group)) for kind, group in groupby(sections["main"], lambda row: row.kind)]
        width = min(44, max((len(row.name) for section in sections.values() for row in section), default=0))
        for title, group in [*groups, ("Extra Deck", sections["extra"]), ("Side Deck", sections["side"])]:
            if group:
                yield f"{title} ({sum(row.copies for row in group)})"
                yield from (f"  {row.copies} {row.name:<{width}}  {_about(row, rules)}".rstrip() for row in group)
                yield ""
        for title, counts in charts.items():
            yield from _chart(f"Main Deck {title}", counts)
        yield from (finding_line(short_path(path), finding, RenderOptions()) for finding in report.findings)
        yield verdict_line(short_path(path), report, RenderOptions())

    cards = {section: [_row_json(row) | {"count": row.copies} for row in found] for section, found in sections.items()}
    answer(
        as_json,
        deck_json(report) | {"name": deck.name, **cards, "charts": charts},
        lines(),
        session.warnings(rules, deck),
    )


@with_session
def diff(
    session: Session,
    first: Annotated[str, typer.Argument(metavar="A")],
    second: Annotated[str, typer.Argument(metavar="B")],
    as_json: Json = False,
) -> None:
    """Compare two decks, in any file formats. Order and artwork do not count."""
    found = differences(session.deck(first), session.deck(second), session.cards)

    def lines() -> Iterator[str]:
        for section, group in groupby(found, lambda difference: difference.section):
            yield f"{section.title()} Deck"
            yield from (f"  {after - before:+d} {row.name} ({before} -> {after})" for _, row, before, after in group)

    changes = [
        {"section": section, **_row_json(row), "from": before, "to": after} for section, row, before, after in found
    ]
    answer(as_json, {"same": not found, "changes": changes}, lines() if found else ["The decks have the same cards."])


def _about(row: Row, rules: Ruleset) -> str:
    if row.card is None:
        return ""
    status = rules.restriction(row.card)
    return f"{summary(row.card)} [{status}]" if status else summary(row.card)


def _row_json(row: Row) -> dict[str, Any]:
    return {"passcode": row.ref if isinstance(row.ref, int) else None, "name": row.name, "kind": row.kind}


def _chart(title: str, counts: dict[str, int]) -> Iterator[str]:
    if counts:
        scale = min(1, LONGEST_BAR / max(counts.values()))
        yield title
        yield from (f"  {label:<8}{count:>3} {bar(max(1, round(count * scale)))}" for label, count in counts.items())
        yield ""
