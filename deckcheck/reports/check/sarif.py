"""SARIF 2.1.0, for code scanning."""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from deckcheck.batch.run import Run
from deckcheck.decks.spans import Span
from deckcheck.reports.check.output import Annotation, Output, RenderOptions, annotations, not_judged
from deckcheck.reports.json_text import dumps
from deckcheck.rules.finding import Finding
from deckcheck.rules.table import all_rules
from deckcheck.support.language import Language
from deckcheck.support.version import __version__

_LEVELS = {"error": "error", "warning": "warning", "advice": "note"}
# Messages are templates, in which braces are placeholders and square brackets make links.
_LITERAL = str.maketrans({"{": "{{", "}": "}}", "[": r"\[", "]": r"\]"})


def render(run: Run, options: RenderOptions) -> str:
    rules = [
        {
            "id": rule.id,
            "shortDescription": {"text": rule.summary},
            "fullDescription": {"text": f"{rule.summary} {rule.explanation}".strip()},
            "help": {"text": f"{rule.explanation} `deckcheck rule {rule.id}` shows examples.".strip()},
            "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        }
        for rule in all_rules()
    ]
    # A warning about the data is about no file, so it cannot be a result.
    notifications = [
        {"descriptor": {"id": warning.rule}, **_said(warning, warning.message_in(options.language))}
        for warning in run.warnings
    ]
    notifications += [
        {"level": "note", "message": {"text": options.language(text).translate(_LITERAL)}} for text in not_judged(run)
    ]
    scan = {
        "tool": {"driver": {"name": "deckcheck", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": list(_results(run, options.language)),
    }
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [scan]})


def _said(finding: Finding, message: str) -> dict[str, Any]:
    return {"level": _LEVELS[finding.severity], "message": {"text": message.translate(_LITERAL)}}


def _results(run: Run, language: Language) -> Iterator[dict[str, Any]]:
    seen: Counter[str] = Counter()
    for annotation in annotations(run):
        finding, digest = annotation.finding, _digest(annotation)
        seen[digest] += 1
        # Where no columns are known, the region is the start of the line.
        first, *others = (
            _location(annotation.path, span) for span in annotation.spans or [Span(annotation.line, 1, 1)]
        )
        related = {"relatedLocations": [{"id": at, **each} for at, each in enumerate(others, 1)]} if others else {}
        yield {
            "ruleId": finding.rule,
            **_said(finding, annotation.message_in(language)),
            "locations": [first],
            **related,
            # GitHub works out `primaryLocationLineHash` by itself, and warns of a value that differs.
            "partialFingerprints": {"deckcheckFinding/v1": f"{digest}:{seen[digest]}"},
        }


def _location(path: str, span: Span) -> dict[str, Any]:
    region = {"startLine": span.line, "startColumn": span.column, "endLine": span.line, "endColumn": span.end_column}
    uri = quote(path, errors=sys.getfilesystemencodeerrors())
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def _digest(annotation: Annotation) -> str:
    """A finding's fingerprint. It lacks the line and the message, so an alert outlasts an edit and a newer list."""
    from hashlib import sha256

    finding = annotation.finding
    subject = finding.card.key if finding.card else sorted(map(str, finding.refs))
    facts = (annotation.path, annotation.about, finding.rule, subject, finding.section)
    return sha256(ascii(facts).encode()).hexdigest()[:16]


SARIF = Output("sarif", render, r'(?s)\{\s*"\$schema": "[^"]*sarif.{,200}"name": "deckcheck"')
