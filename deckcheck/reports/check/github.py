"""GitHub Actions workflow commands, which show as annotations on a pull request."""

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions, annotations
from deckcheck.reports.check.text import SUMMARY_OPENING, summary, superseded_lines
from deckcheck.reports.paths import relative_path
from deckcheck.rules.finding import Finding
from deckcheck.rules.syntax import SYNTAX
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.support.origin import Origin
from deckcheck.support.wording import printable

_COMMANDS = {"error": "error", "warning": "warning", "advice": "notice"}
_IN_MESSAGES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTIES = _IN_MESSAGES | str.maketrans({":": "%3A", ",": "%2C"})


def render(run: Run, options: RenderOptions) -> str:
    language = options.language
    lines = [_command(each.finding, each.message_in(language), each.path, each.line) for each in annotations(run)]
    lines += [_command(warning, warning.message_in(language)) for warning in run.warnings]
    lines += superseded_lines(run, options)
    if not options.quiet:
        lines += summary(run, options._replace(colour=False))
    return "".join(f"{line}\n" for line in lines)


def failure_command(error: InputError, language: Language) -> str:
    """The annotation for a run that could not be done."""
    path = error.path and relative_path(Origin.named(error.path))
    return _command(SYNTAX.finding(error.cause), language(error.cause), path, error.line or 1) + "\n"


def _command(finding: Finding, message: str, path: str | None = None, line: int = 1) -> str:
    place = f"file={printable(path.translate(_IN_PROPERTIES))},line={line}," if path else ""
    message = printable(message.translate(_IN_MESSAGES))
    return f"::{_COMMANDS[finding.severity]} {place}title={finding.rule}::{message}"


GITHUB = Output("github", render, f"::(?:error|warning|notice) .*title=|{SUMMARY_OPENING}")
