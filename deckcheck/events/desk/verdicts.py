"""Judges one stored list, with the rulings on its cards applied."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckcheck.cards.card import Card, CardRef
from deckcheck.decks.deck import Deck
from deckcheck.decks.short_names import with_cards
from deckcheck.events.desk.records import Accepted, NameRuled
from deckcheck.events.desk.state import Entry, Revision, State
from deckcheck.events.desk.stored_list import StoredList
from deckcheck.rules.context import RuleContext
from deckcheck.rules.desk import NEW_LIST, RULING, Broken, Decided
from deckcheck.rules.entries import JudgedEntry, JudgeOptions
from deckcheck.rules.finding import Finding, errors_in
from deckcheck.rules.judge import Judge, unreadable_entry
from deckcheck.rules.unclear_list import check_other_readings
from deckcheck.rules.unknown_card import UNKNOWN_CARD
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import quoted

_OPTIONS = JudgeOptions()


def unjudged(entry: Entry) -> JudgedEntry:
    """The entry with no verdict, and just enough to tell whose it is."""
    name = entry.latest.list.name
    return JudgedEntry(entry.origin, (), {}, None, _OPTIONS, entry.details, deck_name=name, is_row=entry.is_row)


def with_first_verdict(stored: StoredList, judged: JudgedEntry) -> StoredList:
    """The list with its receipt and its errors now, to tell later whether a new ban list has broken it."""
    faults = tuple(map(_fault_of, errors_in(judged.findings)))
    return replace(stored, receipt=judged.receipt, banlist=judged.rules and judged.rules.list_name, faults=faults)


def judge_list(stored: StoredList, entry: int, state: State, judge: Judge) -> JudgedEntry:
    """Judges a list without its player's details. `entry` is the number by which rulings on its names know it."""
    if stored.failure:
        return unreadable_entry(stored.failure.error(), judge, _OPTIONS, False)._replace(line_offset=stored.line_offset)
    deck, cards = stored.deck(), judge.rules.cards
    meant: dict[CardRef, Card] = {ref: card for ref in deck.unsorted if (card := cards.by_ref[ref])}
    applied: list[NameRuled] = []
    for ref in dict.fromkeys([*deck.everything(), *(deck.skill or ())[:1]]) if state.rulings.names else ():
        if not cards.by_ref[ref] and (ruling := state.rulings.name(ref, entry)) and (card := cards.by_ref[ruling.card]):
            meant[ref] = card
            applied.append(ruling)
    judged = judge.entry(with_cards(deck, meant, cards) if meant else deck, _OPTIONS)
    findings = [
        *(_in_doubt_if_new(finding, judge) for finding in judged.findings),
        *(remark.finding() for remark in stored.remarks),
        *(RULING.finding(Decided(_means(each), each.reason)) for each in applied),
    ]
    return judged._replace(findings=findings)


def judge_entry(entry: Entry, state: State, judge: Judge) -> JudgedEntry:
    """Judges an entry's latest list, with every ruling on it."""
    revision = entry.latest
    judged = judge_list(revision.list, entry.number, state, judge)
    findings = [*judged.findings, *_breakage(revision, judged, state)]
    if revision.reason:
        findings.append(
            RULING.finding(
                Decided(say("The head judge ruled that the list stands as the head judge wrote it."), revision.reason)
            )
        )
    accepted = state.rulings.accepted.get(revision.number, ())
    if accepted and judged.deck:
        findings += _after_accepting(accepted, findings, judged.deck, judge)
    return judged._replace(
        origin=entry.origin,
        findings=findings,
        details=entry.details,
        deck=judged.deck and judged.deck._replace(origin=entry.origin),
        is_row=entry.is_row,
        accepted=frozenset(ruling.finding for ruling in accepted),
    )


def _in_doubt_if_new(finding: Finding, judge: Judge) -> Finding:
    """Makes an unknown card a doubt if it may have come out since the data was made."""
    may_be_new = finding.rule == UNKNOWN_CARD.id and judge.rules.cards.as_of < judge.rules.day
    return finding._replace(certain=False) if may_be_new else finding


def _fault_of(error: Finding) -> str:
    """What an error is known by. Its message is left out, since that may name the day or the list."""
    return ascii((error.rule, error.certain, error.refs))


def _breakage(revision: Revision, judged: JudgedEntry, state: State) -> Iterator[Finding]:
    stored, rules = revision.list, judged.rules
    if rules and not stored.failure and (rules.list_name != stored.banlist or state.rules_number > revision.number):
        new = [error for error in errors_in(judged.findings) if _fault_of(error) not in stored.faults]
        if new:
            yield NEW_LIST.finding(Broken(rules.list_title, list(dict.fromkeys(e.card.name for e in new if e.card))))


def _after_accepting(
    accepted: Sequence[Accepted], findings: Sequence[Finding], deck: Deck, judge: Judge
) -> Iterator[Finding]:
    """Notes each acceptance, and judges the list's other readings if no error is left."""
    identities = {ruling.finding for ruling in accepted}

    def still_open(found: Sequence[Finding]) -> list[Finding]:
        return [error for error in errors_in(found) if error.identity not in identities]

    def errors_of(other: Deck) -> list[Finding]:
        return still_open([_in_doubt_if_new(finding, judge) for finding in judge.findings(other)])

    for ruling in accepted:
        said = say("The head judge ruled that this is in order: %(finding)s", finding=ruling.message)
        yield RULING.finding(Decided(said, ruling.reason))
    if errors_in(findings) and not still_open(findings):
        yield from check_other_readings(RuleContext(deck, judge.rules), errors_of)


def _means(ruling: NameRuled) -> str:
    means = say("The head judge ruled that %(typed)s means %(card)s.")
    return means.filled(typed=quoted(ruling.typed), card=CardName(ruling.card_name))
