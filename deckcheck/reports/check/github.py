"""GitHub Actions workflow commands, which show as annotations on a pull request."""

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions, first_line
from deckcheck.reports.check.text import SUMMARY_OPENING, summary
from deckcheck.reports.paths import relative_path
from deckcheck.rules.finding import Finding
from deckcheck.support.wording import printable

_COMMANDS = {"error": "error", "warning": "warning", "advice": "notice"}
_IN_MESSAGES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTIES = _IN_MESSAGES | str.maketrans({":": "%3A", ",": "%2C"})


def render(run: Run, options: RenderOptions) -> str:
    lines = []
    for report in run.reports:
        for finding in report.findings:
            file = printable(relative_path(report.path).translate(_IN_PROPERTIES))
            lines.append(_command(finding, f"file={file},line={first_line(finding)},"))
    lines += [_command(warning, "") for warning in run.warnings]
    if not options.quiet:
        lines += summary(run, RenderOptions())
    return "".join(f"{line}\n" for line in lines)


def _command(finding: Finding, place: str) -> str:
    message = printable(finding.message.translate(_IN_MESSAGES))
    return f"::{_COMMANDS[finding.severity]} {place}title={finding.rule}::{message}"


GITHUB = Output("github", render, f"::(?:error|warning|notice) .*title=|{SUMMARY_OPENING}")
