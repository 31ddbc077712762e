"""show, diff."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Annotated

import typer

from deckcheck.analysis.statistics import Row
from deckcheck.cards.terms import summary
from deckcheck.cli.session import DeckPath, Json, Session, with_reading_session
from deckcheck.cli.terminal import bar, padded, width_of
from deckcheck.reports.check.text import finding_line, verdict_line
from deckcheck.reports.paths import short_path
from deckcheck.rules.points import Cost
from deckcheck.support.language import Language

LONGEST_BAR = 40


@with_reading_session
def show(session: Session, path: DeckPath, as_json: Json = False) -> None:
    """Show a deck by type, with charts, its verdict and advice."""
    found = session.workspace.show(session.deck(path), **session.rules)
    sections, report, language = found.rows, found.report, session.language

    def lines() -> Iterator[str]:
        if found.name:
            yield from (f"Deck: {found.name}", "")
        yield from (line for skill in found.skills for line in (f"Skill: {language.card_name(skill)}", ""))
        groups = [(f"{kind}s", list(group)) for kind, group in groupby(sections["main"], lambda row: row.kind)]
        names = (language.card_name(row.name) for section in sections.values() for row in section)
        width = min(44, max(map(width_of, names), default=0))
        for title, group in [*groups, ("Extra Deck", sections["extra"]), ("Side Deck", sections["side"])]:
            if group:
                yield f"{title} ({sum(row.copies for row in group)})"
                for row in group:
                    name, about = language.card_name(row.name), _about(row, found.restrictions.get(row.ref), language)
                    yield f"  {row.copies} {padded(name, width)}  {about}".rstrip()
                yield ""
        for title, counts in found.charts.items():
            yield from _chart(f"Main Deck {title}", counts)
        if found.costs is not None and report.rules:
            yield from _cost_table(
                [cost._replace(name=language.card_name(cost.name)) for cost in found.costs],
                report.rules.points_cap or 0,
            )
        yield from (finding_line(short_path(path), finding, session.render_options) for finding in report.findings)
        yield verdict_line(short_path(path), report, session.render_options)

    session.voice.answer(as_json, found, lines(), report.warnings)


@with_reading_session
def diff(
    session: Session,
    first: Annotated[str, typer.Argument(metavar="A")],
    second: Annotated[str, typer.Argument(metavar="B")],
    as_json: Json = False,
) -> None:
    """Compare two decks, in any file formats. Order and artwork do not count."""
    found = session.workspace.diff(*session.two_decks(first, second), **session.rules)

    def lines() -> Iterator[str]:
        for section, group in groupby(found.changes, lambda difference: difference.section):
            yield f"{section.title()} Deck"
            yield from (
                f"  {after - before:+d} {session.language.card_name(row.name)} ({before} -> {after})"
                for _, row, before, after in group
            )

    session.voice.answer(as_json, found, lines() if found.changes else ["The decks have the same cards."])


def _about(row: Row, restriction: str | None, language: Language) -> str:
    if row.card is None:
        return ""
    return f"{summary(row.card, language)} [{language(restriction)}]" if restriction else summary(row.card, language)


def _cost_table(costs: Sequence[Cost], cap: int) -> Iterator[str]:
    width, spent = max([20, *(width_of(cost.name) for cost in costs)]), sum(cost.copies * cost.each for cost in costs)
    yield f"{'Points':<{width + 2}}  Copies  Each  Total"
    yield from (f"  {padded(name, width)}  {copies:>6}  {each:>4}  {copies * each:>5}" for name, copies, each in costs)
    yield f"  {f'Of {cap}, {abs(cap - spent)} ' + ('over' if spent > cap else 'left'):<{width + 14}}  {spent:>5}"
    yield ""


def _chart(title: str, counts: Mapping[str, int]) -> Iterator[str]:
    if counts:
        scale = min(1, LONGEST_BAR / max(counts.values()))
        yield title
        yield from (f"  {label:<8}{count:>3} {bar(max(1, round(count * scale)))}" for label, count in counts.items())
        yield ""
