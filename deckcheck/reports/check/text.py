"""Text for people: a line for each finding, a verdict for each deck, and a summary."""

from collections.abc import Iterator

from deckcheck.batch.run import Run
from deckcheck.reports.check.outputs import RenderOptions, short_path
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report
from deckcheck.support.wording import plural, printable

_COLOURS = {"error": 31, "illegal": 31, "unreadable": 31, "warning": 33, "advice": 36, "legal": 32}
_MOST_LISTED = 10


def render(run: Run, look: RenderOptions) -> str:
    lines = []
    for report in run.reports:
        path = printable(short_path(report.path))
        for finding in report.findings:
            lines.append(finding_line(path, finding, look))
        if not (look.quiet and report.legal):
            lines.append(verdict_line(path, report, look))
    lines += [finding_line("", warning, look) for warning in run.warnings]
    if not look.quiet and (len(run.reports) > 1 or run.passed_over):
        lines += ["", *summary(run, look)]
    return "".join(f"{line}\n" for line in lines)


def finding_line(path: str, finding: Finding, look: RenderOptions) -> str:
    place = f"{path}:{finding.lines[0]}: " if path and finding.lines else f"{path}: " if path else ""
    label = _paint(f"{finding.severity}[{finding.rule}]", finding.severity, look)
    others = f" (lines {_spans(finding.lines)})" if len(finding.lines) > 1 else ""
    return f"{place}{label} {printable(finding.message)}{others}"


def summary(run: Run, look: RenderOptions) -> Iterator[str]:
    totals = (_paint(f"{n:,} {status}", status if n else "", look) for status, n in run.totals().items())
    yield f"{plural(len(run.reports), 'deck')}: {', '.join(totals)}."
    if problems := run.commonest_problems():
        yield "Commonest problems:"
        yield from (f"  {plural(count, 'deck'):>11}  {printable(problem)}" for problem, count in problems)
    if len(rulesets := run.rulesets()) > 1:
        yield "The decks were judged under different formats or dates:"
        yield from (f"  {plural(count, 'deck'):>11}  {printable(rules)}" for rules, count in rulesets.most_common())
    if run.passed_over:
        more = ", ... (--json lists them all)" if len(run.passed_over) > _MOST_LISTED else ""
        names = printable(", ".join(run.passed_over[:_MOST_LISTED]))
        yield f"Passed over, as not decks: {names}{more}"


def verdict_line(path: str, report: Report, look: RenderOptions) -> str:
    status = _paint(report.status, report.status, look)
    if report.status == "unreadable":
        return f"{path}: {status}"
    counts, rules = report.counts, printable(str(report.rules))
    points = "" if report.points is None else f", {report.points} points"
    return f"{path}: {status} in {rules}: {counts['main']} Main, {counts['extra']} Extra, {counts['side']} Side{points}"


def _spans(lines: tuple[int, ...]) -> str:
    starts = [line for at, line in enumerate(lines) if at == 0 or lines[at - 1] != line - 1]
    ends = [line for at, line in enumerate(lines) if at + 1 == len(lines) or lines[at + 1] != line + 1]
    return ", ".join(str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True))


def _paint(text: str, meaning: str, look: RenderOptions) -> str:
    return f"\x1b[1;{_COLOURS[meaning]}m{text}\x1b[0m" if look.colour and meaning else text
