"""Makes reports. Every finding comes into one here, whether its rule judged one deck or a group of them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from deckcheck.rules.entries import EntryGroup, JudgedEntry, Placing
from deckcheck.rules.finding import Finding
from deckcheck.rules.report import Report, Status
from deckcheck.rules.rule import GroupCheck
from deckcheck.rules.table import standing_rules

_SEVERITY_ORDER = {"error": 0, "warning": 1, "advice": 2}


def reports_on(group: EntryGroup) -> list[Report]:
    """A report for each entry, with the findings of the rules about groups. Those need a player, a team or terms."""
    found: defaultdict[int, list[Finding]] = defaultdict(list)
    if group.placings or any(entry.details or entry.terms for entry in group.entries):
        for at, finding in (each for check in _group_checks() for each in check(group)):
            found[at].append(finding)
    return [_report(entry, found.get(at, ()), group.placings.get(at)) for at, entry in enumerate(group.entries)]


def report_on(entry: JudgedEntry) -> Report:
    """The report on an entry that is judged with no others."""
    return reports_on(EntryGroup([entry]))[0] if entry.details or entry.terms else _report(entry, (), None)


@cache
def _group_checks() -> list[GroupCheck]:
    return list(dict.fromkeys(rule.check_group for rule in standing_rules() if rule.check_group))


def _report(entry: JudgedEntry, of_group: Sequence[Finding], placing: Placing | None) -> Report:
    options, details = entry.options, placing.details if placing else entry.details
    findings = [*of_group, *entry.findings]
    if entry.accepted:
        findings = [finding for finding in findings if finding.identity not in entry.accepted]
    status: Status = "legal"
    if findings:
        findings = [finding for finding in findings if finding.rule not in options.ignore]
        findings.sort(key=lambda finding: (_SEVERITY_ORDER[finding.severity], finding.lines[:1]))
        is_faulty = bool(findings) and findings[0].severity == "error"
        status = "unreadable" if entry.is_unreadable else "illegal" if is_faulty else "legal"
    return Report(
        entry.origin.path, status, findings, entry.counts, entry.rules, entry.points, entry.warnings, entry.deck,
        details.get("player"), details.get("player-id"), options.strict and not entry.is_unreadable, details,
        entry.deck_name, entry.line_offset, entry.is_row, entry.origin, None, entry.receipt,
    )  # fmt: skip
