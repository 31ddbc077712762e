"""JSON for scripts. Keys are only ever added."""

import json
from typing import Any

from deckcheck.batch.run import Run
from deckcheck.cards.card import Card
from deckcheck.reports.check.outputs import RenderOptions
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report

SCHEMA = 1


def render(run: Run, look: RenderOptions) -> str:
    """A deck to a line: the indenting encoder is many times slower, and this suits grep."""
    summary = {
        **run.totals(),
        "problems": [{"problem": problem, "decks": count} for problem, count in run.commonest_problems()],
        "rules": [{"rules": rules, "decks": count} for rules, count in run.rulesets().items()],
        "passed_over": run.passed_over,
    }
    encode = json.JSONEncoder(check_circular=False).encode
    decks = ",\n".join(encode(deck_json(report)) for report in run.reports)
    head = encode({"schema": SCHEMA, "warnings": list(map(warning_json, run.warnings)), "summary": summary})
    return _inert(f'{head[:-1]}, "decks": [\n{decks}\n]}}\n')


def dumps(document: dict[str, Any]) -> str:
    return _inert(json.dumps(document, indent=2)) + "\n"


def deck_json(report: Report) -> dict[str, Any]:
    rules = report.rules
    deck = {
        "path": report.path,
        "status": report.status,
        "format": rules and rules.format.name,
        "date": rules and rules.day,
        "banlist": rules and rules.effective,
        "banlist_name": rules.banlist.name if rules and rules.banlist else None,
        "counts": report.counts,
        "findings": list(map(finding_json, report.findings)),
    }
    return deck if report.points is None else deck | {"points": report.points}


def finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "card": finding.card and card_json(finding.card),
        "lines": finding.lines,
    }


def warning_json(warning: Finding) -> dict[str, Any]:
    return {"rule": warning.rule, "message": warning.message}


def card_json(card: Card) -> dict[str, Any]:
    return {"passcode": card.passcode, "name": card.name}


def _inert(text: str) -> str:
    """The same JSON, without the "##[" that a CI log obeys."""
    return text.replace("##", r"#\u0023")
