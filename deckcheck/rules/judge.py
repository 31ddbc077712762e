"""Runs every rule over a deck."""

from collections.abc import Iterable, Sequence

from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules import copies, notes, points, pool, sections, siding, sizes, unconfirmed, upcoming
from deckcheck.rules.finding import Finding, errors_in
from deckcheck.rules.report import Report, Status
from deckcheck.support.errors import InputError
from deckcheck.support.wording import plural

CHECKS = (
    sizes.check,
    copies.check,
    sections.check,
    pool.check,
    points.check,
    siding.check,
    notes.check,
    unconfirmed.check,
    upcoming.check,
)
_SEVERITY_ORDER = {"error": 0, "warning": 1, "advice": 2}


def judge(deck: Deck, rules: Ruleset, *, advice: bool = False, keep_deck: bool = True) -> Report:
    findings: list[Finding] = []
    for check in CHECKS:
        findings += check(deck, rules)
    if advice:
        from deckcheck.rules.advice import advise

        findings += advise(deck, rules)
    return _report(deck, rules, findings, keep_deck)


def judge_siding(registered: Deck, sided: Deck, rules: Ruleset) -> Report:
    return _report(sided, rules, list(siding.check_change(registered, sided, rules)), keep_deck=True)


def _report(deck: Deck, rules: Ruleset, findings: list[Finding], keep_deck: bool) -> Report:
    if len(findings) > 1:
        findings.sort(key=lambda finding: (_SEVERITY_ORDER[finding.severity], finding.lines[:1]))
    status: Status = "illegal" if findings and errors_in(findings) else "legal"
    return Report(
        deck.path, status, findings, deck.counts(), rules, points.total(deck, rules), (), deck if keep_deck else None
    )


def unreadable(path: str, error: InputError, rules: Ruleset | None) -> Report:
    finding = Finding("syntax", error.cause, None, (error.line,) if error.line else ())
    return Report(path, "unreadable", [finding], Deck().counts(), rules)


def data_warnings(rules: Ruleset, damage: Iterable[str] = ()) -> Sequence[Finding]:
    warnings = [Finding("damaged-data", message) for message in damage]
    if rules.history and (doubt := rules.history.doubt(rules.day)):
        warnings.append(Finding("stale-data", doubt))
    if rules.banlist and (unknown := rules.banlist.unknown_passcodes):
        shown = ", ".join(map(str, unknown[:10])) + (", ..." if len(unknown) > 10 else "")
        message = f"{rules.banlist.name} has {plural(len(unknown), 'passcode')} of no known card: {shown}."
        warnings.append(Finding("unknown-list-entry", message))
    if rules.banlist and (names := rules.banlist.unknown_names):
        entries = f"{plural(len(names), 'entry', 'entries')} of no known card: {', '.join(names[:10])}"
        message = f"The {rules.banlist.name} has {entries}. Check the deck against Konami's list."
        warnings.append(Finding("unknown-list-entry", message))
    if rules.history and rules.banlist:
        entries_in_force = rules.banlist.points or rules.banlist.limits
        if 20 * (missing := rules.cards.unknown_keys(entries_in_force.keys())) > len(entries_in_force):
            message = f"The {rules.banlist.name} has {missing} entries of no known card. Run `deckcheck update`."
            warnings.append(Finding("unknown-list-entry", message))
    return warnings
