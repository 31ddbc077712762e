"""SARIF 2.1.0, for code scanning."""

from typing import Any
from urllib.parse import quote

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Annotation, Output, RenderOptions, annotations, not_judged
from deckcheck.reports.json_text import dumps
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
    notifications = [
        {"descriptor": {"id": warning.rule}, **_said(warning, warning.message)} for warning in run.warnings
    ]
    notifications += [{"level": "note", "message": {"text": text.translate(_LITERAL)}} for text in not_judged(run)]
    scan = {
        "tool": {"driver": {"name": "deckcheck", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": list(map(_result, annotations(run))),
    }
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [scan]})


def _said(finding: Finding, message: str) -> dict[str, Any]:
    return {"level": _LEVELS[finding.severity], "message": {"text": message.translate(_LITERAL)}}


def _result(annotation: Annotation) -> dict[str, Any]:
    finding = annotation.finding
    place = {
        "artifactLocation": {"uri": quote(annotation.path, errors="surrogateescape")},
        "region": {"startLine": annotation.line},
    }
    return {"ruleId": finding.rule, **_said(finding, annotation.message), "locations": [{"physicalLocation": place}]}


SARIF = Output("sarif", render, r'(?s)\{\s*"\$schema": "[^"]*sarif.{,200}"name": "deckcheck"')
