"""Text for people: a line for each finding, a verdict for each deck, and a summary."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from deckcheck.batch.run import Run
from deckcheck.cards.card import SECTIONS
from deckcheck.cards.terms import deck_sizes
from deckcheck.formats.ruleset import RulesSummary
from deckcheck.reports.check.output import Output, RenderOptions
from deckcheck.reports.paths import short_path
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import VERDICT_NAMES, Report, Verdict
from deckcheck.support.language import Language
from deckcheck.support.messages import Figure, say, say_count, with_commas
from deckcheck.support.wording import printable, quoted

_COLOURS = {
    "error": 31, "warning": 33, "advice": 36,
    Verdict.ILLEGAL: 31, Verdict.UNREADABLE: 31, Verdict.NEEDS_REVIEW: 33, Verdict.LEGAL: 32,
}  # fmt: skip
SUMMARY_OPENING = r"\s*[\d,]+ decks?: [\d,]+ legal, "
_OPENING = (
    r"(?:.*: )?(?:error|warning|advice)\[[a-z-]+\] |.*: (?:legal|illegal|needs review) in .* Main, |.*: superseded by "
    r"|.*\.\w{3,4}(?:#\S+)?: .*\d{4}-\d\d-\d\d.*[:：]\D*\d+\D+\d+\D+\d+"  # A verdict in any language.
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
    others = f" ({_lines_in_words(finding.lines, options.language)})" if len(finding.lines) > 1 else ""
    return f"{place}{label} {printable(finding.message_in(options.language))}{others}"


def superseded_lines(run: Run, options: RenderOptions) -> Iterator[str]:
    return (printable(f"{entry.path}: {options.language(entry)} ({entry.player})") for entry in run.superseded)


def roster_lines(run: Run, options: RenderOptions) -> Iterator[str]:
    yield from superseded_lines(run, options)
    if roster := run.roster:
        yield from (finding_line(printable(roster.path), finding, options) for finding in roster.missing.values())


def summary(run: Run, options: RenderOptions) -> Iterator[str]:
    language, totals = options.language, run.totals()

    def painted(words: str, count: int, meaning: str) -> str:
        return _paint(language(words), meaning if count else "", options)

    def by_decks(rows: Iterable[tuple[str, int]]) -> Iterator[str]:
        return (f"  {language(_decks(count)):>11}  {printable(language(words))}" for words, count in rows)

    counted = {
        "legal": say_count("%(count)s legal", "%(count)s legal", totals["legal"]),
        "illegal": say_count("%(count)s illegal", "%(count)s illegal", totals["illegal"]),
        "unreadable": say_count("%(count)s unreadable", "%(count)s unreadable", totals["unreadable"]),
    }
    shown = with_commas(painted(counted[status], count, status) for status, count in totals.items())
    yield language(say("%(decks)s: %(totals)s.", decks=_decks(len(run.reports)), totals=shown))
    if roster := run.roster:
        lacking = len(roster.missing)
        registered = say_count(
            "%(count)s registered player: %(missing)s. Entries: %(unregistered)s unregistered, %(superseded)s "
            "superseded.",
            "%(count)s registered players: %(missing)s. Entries: %(unregistered)s unregistered, %(superseded)s "
            "superseded.",
            len(roster.entries),
            missing=painted(say_count("%(count)s missing", "%(count)s missing", lacking), lacking, "error"),
            unregistered=Figure(f"{len(roster.unregistered):,}"),
            superseded=Figure(f"{len(roster.superseded):,}"),
        )
        yield language(registered)
    if doubtful := run.needing_review():
        needs = say_count(
            "%(count)s illegal deck needs review: a person or `deckcheck check --update` could clear every error.",
            "%(count)s illegal decks need review: a person or `deckcheck check --update` could clear every error.",
            doubtful,
        )
        yield language(needs)
    if problems := run.commonest_problems():
        yield from (language(say("Commonest problems:")), *by_decks(problems))
    if len(rulesets := run.rulesets()) > 1:
        yield language(say("The decks were judged under different formats or dates:"))
        yield from by_decks(rulesets.most_common())
    if run.dropped:
        players = printable("; ".join(map(str, run.dropped)))
        yield language(say("Dropped, and not checked: %(players)s", players=players))
    yield from map(language, passed_over_lines(run.passed_over))


def passed_over_lines(paths: Sequence[str]) -> list[str]:
    return [say("Passed over, as not decks: %(paths)s", paths=printable(", ".join(paths)))] if paths else []


def verdict_line(path: str, report: Report, options: RenderOptions) -> str:
    who = f" ({printable(report.who)})" if report.player or report.player_id else ""
    if report.team:
        who += f", {printable(options.language(say('team %(name)s', name=quoted(report.team))))}"
    counts = report.counts
    sizes = counts["main"], counts["extra"], counts["side"]
    return f"{path}: {_verdict_in_words(report.verdict, report.rules, sizes, report.points, options)}{who}"


@lru_cache(1024)
def _verdict_in_words(
    verdict: Verdict, rules: RulesSummary | None, sizes: tuple[int, ...], points: int | None, options: RenderOptions
) -> str:
    language = options.language
    status = _paint(language(VERDICT_NAMES[verdict]), verdict, options)
    if verdict is Verdict.UNREADABLE:
        return status
    figures = [deck_sizes(dict(zip(SECTIONS, sizes, strict=True)))]
    figures += [] if points is None else [say("%(points)s points", points=points)]
    # Translators: as in "legal in tcg on 2026-06-01 (TCG list of 2026-05-18): 40 Main, 15 Extra, 15 Side".
    line = say("%(verdict)s in %(rules)s: %(figures)s")
    return language(line.filled(verdict=status, rules=printable(language(rules)), figures=with_commas(figures)))


def _decks(count: int) -> str:
    return say_count("%(count)s deck", "%(count)s decks", count)


@lru_cache(4096)
def _lines_in_words(lines: tuple[int, ...], language: Language) -> str:
    starts = [line for at, line in enumerate(lines) if at == 0 or lines[at - 1] != line - 1]
    ends = [line for at, line in enumerate(lines) if at + 1 == len(lines) or lines[at + 1] != line + 1]
    spans = (str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True))
    return language(say("lines %(lines)s", lines=", ".join(spans)))


def _paint(text: str, meaning: str, options: RenderOptions) -> str:
    return f"\x1b[1;{_COLOURS[meaning]}m{text}\x1b[0m" if options.colour and meaning else text


TEXT = Output("text", render, f"{_OPENING}|{SUMMARY_OPENING}")
