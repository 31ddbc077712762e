"""The edits behind both the commands and the screen. Each returns a new draft, so a batch is all or nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS, Card, CardRef, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.patching import CountChange
from deckcheck.editing.draft import Draft
from deckcheck.rules.finding import Finding, RuleId, errors_in
from deckcheck.rules.judge import Judge
from deckcheck.support.errors import EditRefused, InputError
from deckcheck.support.wording import listing, quoted, unknown_choice

_Subject = tuple[RuleId, Card | None, Section | None]


class Edit(NamedTuple):
    draft: Draft
    done: Sequence[str]
    """What happened, in words."""


def add(draft: Draft, entries: Iterable[str | int], judge: Judge, *, side: bool = False, force: bool = False) -> Edit:
    cards, changes = draft.cards, []
    for entry in _parse(entries, draft):
        if cards.by_ref[entry.ref] is None and not (force and isinstance(entry.ref, int)):
            raise EditRefused(str(explain_unknown(entry.ref, cards)), draft.deck.path)
        ref = cards.identity(entry.ref) if cards.is_prerelease(entry.ref) else entry.ref
        changes.append(CountChange("side" if side else cards.home(ref), ref, entry.copies))
    new = draft.changed(changes)
    if not force:
        _refuse_breaches(draft.deck, new.deck, judge)
    return Edit(new, [f"Added {c.delta} {cards.label(c.ref)} to the {c.section.title()} Deck." for c in changes])


def remove(draft: Draft, entries: Iterable[str | int], *, section: Section | None = None) -> Edit:
    """Without a section, cards leave the Side Deck only if they are nowhere else."""
    done = []
    for entry in _parse(entries, draft):
        is_in_play = _copies_in(draft, entry.ref, ("main", "extra"))
        taken = _take(draft, entry, (section,) if section else SECTIONS[:2] if is_in_play else SECTIONS)
        draft = draft.changed(taken)
        done.append(f"Removed {entry.copies} {draft.cards.label(entry.ref)} from the {_decks(taken)}.")
    return Edit(draft, done)


def move(draft: Draft, entries: Iterable[str | int], to: str, judge: Judge, *, force: bool = False) -> Edit:
    target = next((section for section in SECTIONS if section == to), None)
    if target is None:
        raise InputError(unknown_choice("section", to, SECTIONS))
    new, done = draft, []
    for entry in _parse(entries, draft):
        taken = _take(new, entry, [section for section in reversed(SECTIONS) if section != target])
        new = new.changed([*(CountChange(target, change.ref, 1) for change in taken), *taken])
        name = draft.cards.label(entry.ref)
        done.append(f"Moved {entry.copies} {name} from the {_decks(taken)} to the {target.title()} Deck.")
    if not force:
        _refuse_breaches(draft.deck, new.deck, judge)
    return Edit(new, done)


def _parse(entries: Iterable[str | int], draft: Draft) -> list[Entry]:
    parsed = []
    for text in map(str, [entries] if isinstance(entries, str | int) else entries):
        entry = draft.cards.entries[" ".join(text.encode(errors="replace").decode().split())]
        if entry.copies == 0:
            raise InputError(f"{quoted(text)} has a count of 0, so there is nothing to do.")
        parsed.append(entry)
    return parsed


def _copies_in(draft: Draft, wanted: CardRef, places: Sequence[Section]) -> list[CountChange]:
    """One removal for each copy, the artwork asked for first and then from the bottom up."""
    identity = draft.cards.identity
    found = [
        CountChange(section, ref, -1)
        for section in places
        for ref in reversed(draft.deck.section(section))
        if identity(ref) == identity(wanted)
    ]
    return sorted(found, key=lambda change: change.ref != wanted)


def _take(draft: Draft, entry: Entry, places: Sequence[Section]) -> list[CountChange]:
    found, cards = _copies_in(draft, entry.ref, places), draft.cards
    if not found and cards.by_ref[entry.ref] is None:
        raise EditRefused(str(explain_unknown(entry.ref, cards)), draft.deck.path)
    if len(found) < entry.copies:
        where = listing([section.title() for section in SECTIONS if section in places], "or")
        cause = f"The {where} Deck has {len(found)} of {cards.label(entry.ref)}"
        raise InputError(f"{cause}, not {entry.copies}.", path=draft.deck.path)
    return found[: entry.copies]


def _decks(changes: Iterable[CountChange]) -> str:
    return listing([f"{section.title()} Deck" for section in dict.fromkeys(change.section for change in changes)])


def _refuse_breaches(before: Deck, after: Deck, judge: Judge) -> None:
    """Refuses only what the edit makes worse, since a deck that is being built is illegal in other ways."""
    was, now = (errors_in(judge.findings(deck)) for deck in (before, after))
    worse: Counter[_Subject] = Counter()
    for findings, sign in ((now, 1), (was, -1)):
        for finding in findings:
            worse[_subject(finding)] += sign * finding.excess
    breaches = [finding for finding in now if worse[_subject(finding)] > 0]
    if breaches:
        # What is wrong with the cards themselves comes before what is wrong with the deck's size.
        ordered = sorted(breaches, key=lambda finding: not finding.refs)
        raise EditRefused(" ".join(finding.refusal for finding in ordered), after.path)


def _subject(finding: Finding) -> _Subject:
    return finding.rule, finding.card, finding.section
