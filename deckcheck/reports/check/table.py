"""The table of the outputs of `check`."""

from collections.abc import Iterator

from deckcheck.reports.check.output import Output
from deckcheck.support.errors import InputError
from deckcheck.support.wording import unknown_choice


def outputs() -> Iterator[Output]:
    """Each is imported when reached, and imports its own libraries only to render."""
    # fmt: off
    from deckcheck.reports.check.text import TEXT; yield TEXT
    from deckcheck.reports.check.json_report import JSON; yield JSON
    from deckcheck.reports.check.csv_report import CSV; yield CSV
    from deckcheck.reports.check.html_report import HTML; yield HTML
    from deckcheck.reports.check.github import GITHUB; yield GITHUB
    from deckcheck.reports.check.sarif import SARIF; yield SARIF
    from deckcheck.reports.check.junit import JUNIT; yield JUNIT
    from deckcheck.reports.check.notices import NOTICES; yield NOTICES
    # fmt: on


def output_named(name: str) -> Output:
    for output in outputs():
        if output.name == name:
            return output
    raise InputError(unknown_choice("output format", name, [output.name for output in outputs()]))
