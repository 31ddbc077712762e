"""SARIF 2.1.0, for code scanning."""

from typing import Any
from urllib.parse import quote

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions, first_line
from deckcheck.reports.json_text import dumps
from deckcheck.reports.paths import relative_path
from deckcheck.rules.finding import Finding
from deckcheck.rules.table import all_rules
from deckcheck.support.version import __version__

_LEVELS = {"error": "error", "warning": "warning", "advice": "note"}
# Messages are templates, in which braces are placeholders and square brackets make links.
_LITERAL = str.maketrans({"{": "{{", "}": "}}", "[": r"\[", "]": r"\]"})


def render(run: Run, options: RenderOptions) -> str:
    rules = [
        {
            "id": rule.id,
            "shortDescription": {"text": rule.summary},
            "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        }
        for rule in all_rules()
    ]
    # A warning about the data is about no file, so it cannot be a result.
    notifications = [{"descriptor": {"id": warning.rule}, **_said(warning)} for warning in run.warnings]
    scan = {
        "tool": {"driver": {"name": "deckcheck", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [_result(report.path, finding) for report in run.reports for finding in report.findings],
    }
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [scan]})


def _said(finding: Finding) -> dict[str, Any]:
    return {"level": _LEVELS[finding.severity], "message": {"text": finding.message.translate(_LITERAL)}}


def _result(path: str, finding: Finding) -> dict[str, Any]:
    place = {
        "artifactLocation": {"uri": quote(relative_path(path), errors="surrogateescape")},
        "region": {"startLine": first_line(finding)},
    }
    return {"ruleId": finding.rule, **_said(finding), "locations": [{"physicalLocation": place}]}


SARIF = Output("sarif", render, r'(?s)\{\s*"\$schema": "[^"]*sarif.{,200}"name": "deckcheck"')
