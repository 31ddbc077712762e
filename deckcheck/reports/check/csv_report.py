"""CSV for Excel: a row for each finding, or one for a deck that has none."""

import io

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.rules.finding import Finding
from deckcheck.support.wording import printable

_DECK_COLUMNS = ("path", "status", "format", "date", "banlist", "main", "extra", "side", "points")
_FINDING_COLUMNS = ("rule", "severity", "card", "lines", "message")
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads UTF-8 as the local code page.


def render(run: Run, options: RenderOptions) -> str:
    import csv

    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_DECK_COLUMNS + _FINDING_COLUMNS)
    for report in run.reports:
        facts = report.to_dict() | {str(section): count for section, count in report.counts.items()}
        deck = [facts.get(column) for column in _DECK_COLUMNS]
        for finding in list(map(_finding_cells, report.findings)) or [[""] * len(_FINDING_COLUMNS)]:
            writer.writerow(map(_as_text, deck + finding))
    for warning in run.warnings:
        writer.writerow(map(_as_text, [""] * len(_DECK_COLUMNS) + _finding_cells(warning)))
    return _BYTE_ORDER_MARK + out.getvalue()


def _finding_cells(finding: Finding) -> list[str]:
    card = finding.card.name if finding.card else ""
    return [finding.rule, finding.severity, card, " ".join(map(str, finding.lines)), finding.message]


def _as_text(value: object) -> str:
    """A leading apostrophe stops a formula, also where Excel splits cells at semicolons."""
    text = printable("" if value is None else str(value))
    if ";" in text:
        return ";".join(map(_as_text, text.split(";")))
    return f"'{text}" if text.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else text


CSV = Output("csv", render, f"{_BYTE_ORDER_MARK}?path,status,format,")
