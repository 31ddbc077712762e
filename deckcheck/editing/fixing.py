"""Applies the fixes that findings carry."""

from collections.abc import Iterable, Iterator

from deckcheck.cards.card import CardRef
from deckcheck.cards.terms import DECK_NAMES, copies_of
from deckcheck.decks.files.patching import CountChange
from deckcheck.editing.draft import Draft
from deckcheck.editing.edits import Edit, said_of_copies
from deckcheck.rules.finding import Finding, FixStep
from deckcheck.rules.judge import Judge, check_order
from deckcheck.support.messages import CardName, say

_MOST_ROUNDS = 10
"""One fix can bring on another, but two rules that undo each other's must not go on for ever."""


def fix(draft: Draft, judge: Judge, *, cut: bool = False) -> Edit:
    """Makes the safe fixes, and with `cut` those that take cards out. A card that is in doubt is never cut."""
    done: list[str] = []
    for may_cut in (False, True) if cut else (False,):
        for _ in range(_MOST_ROUNDS):
            chosen = list(_independent(list(judge.findings(draft.deck)), draft, may_cut))
            if not chosen:
                break
            draft, said = apply_fixes(draft, chosen)
            done += said
    return Edit(draft, done)


def apply_fixes(draft: Draft, findings: Iterable[Finding]) -> Edit:
    """Makes the fixes of these findings, no two of which may be about the same card."""
    changes: list[CountChange] = []
    replacements: dict[CardRef, CardRef] = {}
    done: list[str] = []
    for finding in findings:
        for step in finding.fix or ():
            if step.replacement is None:
                changes += [CountChange(step.to, step.ref, step.copies)] if step.to else []
                changes.append(CountChange(step.section, step.ref, -step.copies))
                done += [_said_of_each_copy(step, finding)] * step.copies
            elif step.ref not in replacements:
                replacements[step.ref] = step.replacement
                done.append(
                    say(
                        "Replaced the pre-release passcode %(ref)s of %(card)s with %(replacement)s.",
                        ref=step.ref,
                        card=CardName(step.name),
                        replacement=step.replacement,
                    )
                )
    draft = draft.changed(changes)
    return Edit(draft.with_refs_replaced(replacements) if replacements else draft, done)


def _independent(findings: list[Finding], draft: Draft, may_cut: bool) -> Iterator[Finding]:
    """At most one fix for each card, since a second was worked out for a deck that the first changes."""
    identity = draft.cards.identity
    in_doubt = {identity(ref) for finding in findings if not finding.certain for ref in finding.refs}
    in_doubt |= {ref for ref in draft.deck.everything() if draft.cards.by_ref[ref] is None}
    ranks = check_order()
    taken: set[CardRef] = set()
    for finding in sorted(findings, key=lambda finding: -ranks[finding.rule]):
        steps = [s for s in finding.fix or () if s.is_safe or (may_cut and identity(s.ref) not in in_doubt)]
        about = set(map(identity, [*finding.refs, *(step.ref for step in steps)]))
        if steps and taken.isdisjoint(about):
            taken |= about
            yield finding._replace(fix=tuple(steps))


def _said_of_each_copy(step: FixStep, finding: Finding) -> str:
    if step.to:
        return said_of_copies(step.name, 1, DECK_NAMES[step.section], DECK_NAMES[step.to])
    cut = say("Cut %(cards)s from the %(deck)s (%(rule)s).")
    return cut.filled(cards=copies_of(1, step.name), deck=DECK_NAMES[step.section], rule=finding.rule)
