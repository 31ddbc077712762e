"""The edits behind both the commands and the screen. Each returns a new draft, so a batch is all or nothing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.cards.entries import Entry
from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import SECTIONS, Deck
from deckcheck.decks.files.lines import Change
from deckcheck.editing.draft import Draft
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules import copies, points, pool, sections
from deckcheck.rules.finding import Finding, errors_in
from deckcheck.support.errors import EditRefused, InputError
from deckcheck.support.wording import listing, quoted, unknown_choice


class Edit(NamedTuple):
    draft: Draft
    done: Sequence[str]
    """What happened, in words."""


def add(draft: Draft, entries: Iterable[str], rules: Ruleset, *, side: bool = False, force: bool = False) -> Edit:
    cards, changes = draft.cards, []
    for entry in _parse(entries, draft):
        if cards.by_ref[entry.ref] is None and not (force and isinstance(entry.ref, int)):
            raise EditRefused(explain_unknown(entry.ref, cards))
        ref = cards.identity(entry.ref) if cards.is_prerelease(entry.ref) else entry.ref
        changes.append(Change("side" if side else cards.home(ref), ref, entry.copies))
    new = draft.changed(changes)
    if not force:
        findings = [found for rule in (copies, pool, sections, points) for found in rule.check(new.deck, rules)]
        _refuse_breaches(new.deck, changes, findings, rules)
    return Edit(new, [f"Added {c.delta} {cards.label(c.ref)} to the {c.section.title()} Deck." for c in changes])


def remove(draft: Draft, entries: Iterable[str], *, section: str | None = None) -> Edit:
    """Without a section, cards leave the Side Deck only if they are nowhere else."""
    done = []
    for entry in _parse(entries, draft):
        is_in_play = _copies_in(draft, entry.ref, ("main", "extra"))
        taken = _take(draft, entry, [section] if section else ["main", "extra"] if is_in_play else SECTIONS)
        draft = draft.changed(taken)
        done.append(f"Removed {entry.copies} {draft.cards.label(entry.ref)} from the {_decks(taken)}.")
    return Edit(draft, done)


def move(draft: Draft, entries: Iterable[str], to: str, rules: Ruleset, *, force: bool = False) -> Edit:
    if to not in SECTIONS:
        raise InputError(unknown_choice("section", to, SECTIONS))
    done, arrivals = [], []
    for entry in _parse(entries, draft):
        taken = _take(draft, entry, [section for section in reversed(SECTIONS) if section != to])
        arriving = [Change(to, change.ref, 1) for change in taken]
        draft = draft.changed([*arriving, *taken])
        arrivals += arriving
        name = draft.cards.label(entry.ref)
        done.append(f"Moved {entry.copies} {name} from the {_decks(taken)} to the {_decks(arriving)}.")
    if not force:
        _refuse_breaches(draft.deck, arrivals, sections.check(draft.deck, rules), rules)
    return Edit(draft, done)


def fix(draft: Draft, rules: Ruleset, *, cut: bool = False) -> Edit:
    """Mends what has one right answer. Which cards to drop for size or points is left to the player."""
    cards, done = draft.cards, []
    for ref in dict.fromkeys(filter(cards.is_prerelease, draft.deck.everything())):
        released = cards.identity(ref)
        if isinstance(ref, int) and isinstance(released, int):
            draft = draft.with_passcode_replaced(ref, released)
            done.append(f"Replaced the pre-release passcode {ref} of {cards.label(ref)} with {released}.")
    for section, refs in sections.strays(draft.deck, rules):
        for ref in refs:
            home = cards.home(ref)
            draft = draft.changed([Change(home, ref, 1), Change(section, ref, -1)])
            done.append(f"Moved 1 {cards.label(ref)} from the {section.title()} Deck to the {home.title()} Deck.")
    while cut and (finding := _next_to_cut(draft.deck, rules)):
        ref, section, _ = [place for place in draft.deck.placed() if place[0] in finding.refs][-1]
        draft = draft.changed([Change(section, ref, -1)])
        done.append(f"Cut 1 {cards.label(ref)} from the {section.title()} Deck ({finding.rule}).")
    return Edit(draft, done)


def _next_to_cut(deck: Deck, rules: Ruleset) -> Finding | None:
    findings = (*pool.check(deck, rules), *copies.check(deck, rules))
    return next((finding for finding in errors_in(findings) if finding.card), None)


def _parse(entries: Iterable[str], draft: Draft) -> list[Entry]:
    parsed = []
    for text in entries:
        entry = draft.cards.entries[" ".join(text.encode(errors="replace").decode().split())]
        if entry.copies == 0:
            raise InputError(f"{quoted(text)} has a count of 0, so there is nothing to do.")
        parsed.append(entry)
    return parsed


def _copies_in(draft: Draft, wanted: CardRef, places: Sequence[str]) -> list[Change]:
    """One removal for each copy, the artwork asked for first and then from the bottom up."""
    identity = draft.cards.identity
    found = [
        Change(section, ref, -1)
        for section in places
        for ref in reversed(draft.deck.section(section))
        if identity(ref) == identity(wanted)
    ]
    return sorted(found, key=lambda change: change.ref != wanted)


def _take(draft: Draft, entry: Entry, places: Sequence[str]) -> list[Change]:
    found, cards = _copies_in(draft, entry.ref, places), draft.cards
    if not found and cards.by_ref[entry.ref] is None:
        raise EditRefused(explain_unknown(entry.ref, cards))
    if len(found) < entry.copies:
        where = listing([section.title() for section in SECTIONS if section in places], "or")
        cause = f"The {where} Deck has {len(found)} of {cards.label(entry.ref)}"
        raise InputError(f"{cause}, not {entry.copies}.", path=draft.deck.path)
    return found[: entry.copies]


def _decks(changes: Iterable[Change]) -> str:
    return listing([f"{section.title()} Deck" for section in dict.fromkeys(change.section for change in changes)])


def _refuse_breaches(deck: Deck, arrivals: Sequence[Change], findings: Iterable[Finding], rules: Ruleset) -> None:
    """Only what the arriving cards break: a deck that is being built is illegal in other ways."""
    arrived = {rules.cards.identity(change.ref) for change in arrivals}
    reasons = [
        finding.message.rpartition(" Remove ")[0].replace("the deck has", "the deck would have") or finding.message
        for finding in errors_in(findings)
        if arrived.intersection(map(rules.cards.identity, finding.refs))
    ]
    for section in dict.fromkeys(change.section for change in arrivals):
        count, most = len(deck.section(section)), rules.sizes[section].most
        if most is not None and count > most:
            reasons.append(f"The {section.title()} Deck would have {count} cards, and the most is {most}.")
    if reasons:
        raise EditRefused(" ".join(reasons))
