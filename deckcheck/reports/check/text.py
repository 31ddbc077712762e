"""Text for people: a line for each finding, a verdict for each deck, and a summary."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from deckcheck.batch.run import Run
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.reports.paths import short_path
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report, Verdict
from deckcheck.support.wording import plural, printable, quoted

_COLOURS = {
    "error": 31, "warning": 33, "advice": 36,
    Verdict.ILLEGAL: 31, Verdict.UNREADABLE: 31, Verdict.NEEDS_REVIEW: 33, Verdict.LEGAL: 32,
}  # fmt: skip
SUMMARY_OPENING = r"\s*[\d,]+ decks?: [\d,]+ legal, "
_OPENING = (
    r"(?:.*: )?(?:error|warning|advice)\[[a-z-]+\] |.*: (?:legal|illegal|needs review) in .* Main, |.*: superseded by "
)


def render(run: Run, options: RenderOptions) -> str:
    lines = []
    for report in run.reports:
        path = printable(short_path(report.path))
        for finding in report.findings:
            lines.append(finding_line(path, finding, options))
        if not (options.quiet and report.legal and not (report.findings and report.who)):
            lines.append(verdict_line(path, report, options))
    lines += roster_lines(run, options)
    lines += [finding_line("", warning, options) for warning in run.warnings]
    if not options.quiet and (len(run.reports) > 1 or run.passed_over or run.roster):
        lines += ["", *summary(run, options)]
    return "".join(f"{line}\n" for line in lines)


def finding_line(path: str, finding: Finding, options: RenderOptions) -> str:
    place = f"{path}:{finding.lines[0]}: " if path and finding.lines else f"{path}: " if path else ""
    label = _paint(f"{finding.severity}[{finding.rule}]", finding.severity, options)
    others = f" (lines {_spans(finding.lines)})" if len(finding.lines) > 1 else ""
    return f"{place}{label} {printable(finding.message)}{others}"


def roster_lines(run: Run, options: RenderOptions) -> Iterator[str]:
    for entry in run.superseded:
        yield printable(f"{entry.path}: {entry} ({entry.player})")
    if roster := run.roster:
        yield from (finding_line(printable(roster.path), finding, options) for finding in roster.missing.values())


def summary(run: Run, options: RenderOptions) -> Iterator[str]:
    totals = (_paint(f"{n:,} {status}", status if n else "", options) for status, n in run.totals().items())
    yield f"{plural(len(run.reports), 'deck')}: {', '.join(totals)}."
    if roster := run.roster:
        missing = _paint(f"{len(roster.missing):,} missing", "error" if roster.missing else "", options)
        others = f"{len(roster.unregistered):,} unregistered, {len(roster.superseded):,} superseded"
        yield f"{plural(len(roster.entries), 'registered player')}: {missing}. Entries: {others}."
    if doubtful := run.needing_review():
        needs = plural(doubtful, "illegal deck needs", "illegal decks need")
        yield f"{needs} review: a person or `deckcheck check --update` could clear every error."
    if problems := run.commonest_problems():
        yield "Commonest problems:"
        yield from (f"  {plural(count, 'deck'):>11}  {printable(problem)}" for problem, count in problems)
    if len(rulesets := run.rulesets()) > 1:
        yield "The decks were judged under different formats or dates:"
        yield from (f"  {plural(count, 'deck'):>11}  {printable(rules)}" for rules, count in rulesets.most_common())
    if run.dropped:
        yield f"Dropped, and not checked: {printable('; '.join(map(str, run.dropped)))}"
    yield from passed_over_lines(run.passed_over)


def passed_over_lines(paths: Sequence[str]) -> list[str]:
    return [f"Passed over, as not decks: {printable(', '.join(paths))}"] if paths else []


def verdict_line(path: str, report: Report, options: RenderOptions) -> str:
    status = _paint(report.verdict, report.verdict, options)
    who = f" ({printable(report.who)})" if report.player or report.player_id else ""
    who += f", team {printable(quoted(report.team))}" if report.team else ""
    if report.status == "unreadable":
        return f"{path}: {status}{who}"
    counts, rules = report.counts, _in_words(report.rules)
    points = "" if report.points is None else f", {report.points} points"
    sizes = f"{counts['main']} Main, {counts['extra']} Extra, {counts['side']} Side"
    return f"{path}: {status} in {rules}: {sizes}{points}{who}"


@lru_cache(64)
def _in_words(rules: RulesSummary | None) -> str:
    return printable(str(rules))


@lru_cache(4096)
def _spans(lines: tuple[int, ...]) -> str:
    starts = [line for at, line in enumerate(lines) if at == 0 or lines[at - 1] != line - 1]
    ends = [line for at, line in enumerate(lines) if at + 1 == len(lines) or lines[at + 1] != line + 1]
    return ", ".join(str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True))


def _paint(text: str, meaning: str, options: RenderOptions) -> str:
    return f"\x1b[1;{_COLOURS[meaning]}m{text}\x1b[0m" if options.colour and meaning else text


TEXT = Output("text", render, f"{_OPENING}|{SUMMARY_OPENING}")
