"""CSV for Excel: a row for each finding, or one for a deck that has none."""

from collections.abc import Iterator
from typing import Any

from deckcheck.batch.run import Run
from deckcheck.events.result import Player
from deckcheck.reports.check.csv_text import BYTE_ORDER_MARK, csv_text
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.rules.finding import Finding
from deckcheck.support.language import Language
from deckcheck.support.messages import say

_COLUMNS = (
    "path", "status", "format", "date", "banlist", "main", "extra", "side", "points",
    "rule", "severity", "card", "lines", "message", "player", "player_id",
)  # fmt: skip


def render(run: Run, options: RenderOptions) -> str:
    rows = list(_rows(run, options.language))
    columns = (*_COLUMNS, "team") if any(row.get("team") for row in rows) else _COLUMNS
    return csv_text([columns, *(map(row.get, columns) for row in rows)])


def _rows(run: Run, language: Language) -> Iterator[dict[str, Any]]:
    for report in run.reports:
        deck = {**report.to_dict(), **{str(section): count for section, count in report.counts.items()}}
        yield from [deck | _cells(finding, language) for finding in report.findings] or [deck]
    for player, finding in run.missing.items():
        yield {"status": "missing", **_who(player), **_cells(finding, language)}
    for entry in run.superseded:
        yield {
            "path": entry.path,
            "status": "superseded",
            "message": language(say("It was superseded by %(path)s.", path=entry.by)),
            **_who(entry.player),
        }
    for player in run.dropped:
        yield {"status": "dropped", **_who(player)}
    for path in run.passed_over:
        yield {"path": path, "status": "passed-over", "message": language(say("It is not a deck."))}
    yield from (_cells(warning, language) for warning in run.warnings)


def _who(player: Player) -> dict[str, str | None]:
    return {"player": player.name, "player_id": player.player_id, "team": player.team}


def _cells(finding: Finding, language: Language) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "card": finding.card and language.card_name(finding.card.name),
        "lines": " ".join(map(str, finding.lines)),
        "message": finding.message_in(language),
    }


CSV = Output("csv", render, f"{BYTE_ORDER_MARK}?path,status,format,")
