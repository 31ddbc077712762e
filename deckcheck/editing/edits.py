"""The edits behind both the commands and the screen. Each returns a new draft, so a batch is all or nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from deckcheck.cards.card import SECTIONS, Card, CardRef, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.lookup import explain_unknown, short_name_among, taken_for, unless_also_short
from deckcheck.cards.remarks import mentions_count
from deckcheck.cards.terms import DECK_NAMES, SHORT_DECK_NAMES, copies_of
from deckcheck.cards.unsure import UnsureName, read_name
from deckcheck.decks.deck import SECTION_NAMED, Deck
from deckcheck.decks.doubts import Doubt
from deckcheck.decks.files.patching import CountChange
from deckcheck.decks.files.typed_list.several import several_entries
from deckcheck.decks.notes import ShortName
from deckcheck.decks.short_names import with_short_names
from deckcheck.editing.draft import Draft
from deckcheck.formats.ruleset import Ruleset
from deckcheck.intake.reading import read_deck
from deckcheck.rules.finding import Finding, RuleId, errors_in
from deckcheck.rules.judge import Judge
from deckcheck.support.errors import EditRefused, InputError
from deckcheck.support.messages import CardName, say, sentences
from deckcheck.support.origin import Origin
from deckcheck.support.wording import labelled, listing, quoted, unknown_choice

Target = Section | Literal["home"]
"""Where a card goes. Its home is the Main or the Extra Deck, whichever it belongs in."""
_Subject = tuple[RuleId, Card | None, Section | None]


class Edit(NamedTuple):
    draft: Draft
    done: Sequence[str]
    """What happened, in words."""


def add(draft: Draft, entries: Iterable[str | int], judge: Judge, *, side: bool = False, force: bool = False) -> Edit:
    cards, changes, taken = draft.cards, [], []
    for entry in _parse(entries, draft):
        ref = unless_also_short(entry.name, cards) if entry.is_unusual and entry.name else entry.ref
        ref = entry.ref if ref == entry.name else ref
        if cards.by_ref[ref] is None and not (force and isinstance(ref, int)):
            unknown = explain_unknown(ref, cards, judge.rules.popularity)
            if unknown.short_for is None:
                raise EditRefused(str(unknown), draft.deck.path)
            ref = unknown.short_for.ref
            taken.append(taken_for(entry.name, unknown.short_for))
        ref = cards.identity(ref) if cards.is_prerelease(ref) else ref
        changes.append(CountChange("side" if side else cards.home(ref), ref, entry.copies))
    new = draft.changed(changes)
    if not force:
        _refuse_breaches(draft.deck, new.deck, judge)
    added = (said_of_copies(cards.label(c.ref), c.delta, None, DECK_NAMES[c.section]) for c in changes)
    return Edit(new, [*taken, *added])


def remove(draft: Draft, entries: Iterable[str | int], *, section: Section | None = None) -> Edit:
    """Without a section, cards leave the Side Deck only if they are nowhere else."""
    done = []
    for entry in parse_among_own(entries, draft):
        is_in_play = _copies_in(draft, entry.ref, ("main", "extra"))
        taken = _take(draft, entry, (section,) if section else SECTIONS[:2] if is_in_play else SECTIONS)
        draft = draft.changed(taken)
        done.append(said_of_copies(draft.cards.label(entry.ref), entry.copies, _decks(taken), None))
    return Edit(draft, done)


def move(draft: Draft, entries: Iterable[str | int], to: str, judge: Judge, *, force: bool = False) -> Edit:
    target = SECTION_NAMED.get(to)
    if target is None:
        raise InputError(unknown_choice(say("section"), to, SECTIONS))
    new, done = draft, []
    for entry in parse_among_own(entries, draft):
        taken = _take(new, entry, [section for section in reversed(SECTIONS) if section != target])
        new = new.changed([*(CountChange(target, change.ref, 1) for change in taken), *taken])
        done.append(said_of_copies(draft.cards.label(entry.ref), entry.copies, _decks(taken), DECK_NAMES[target]))
    if not force:
        _refuse_breaches(draft.deck, new.deck, judge)
    return Edit(new, done)


def shift(draft: Draft, card: str, copies: int, source: Section | None, target: Target | None) -> Edit:
    """Adds, removes or moves copies of exactly one card, and leaves it to the findings to say if that is legal."""
    ref, cards = exact_ref(draft, card), draft.cards
    to = cards.home(ref) if target == "home" else target
    if source == to:
        return Edit(draft, [])
    held = _copies_in(draft, ref, [source]) if source else []
    if source and len(held) < copies:
        raise InputError(
            say(
                "The %(deck)s has %(number)s of %(card)s, not %(copies)s.",
                deck=DECK_NAMES[source],
                number=len(held),
                card=CardName(cards.label(ref)),
                copies=copies,
            )
        )
    taken = held[:copies]
    given = [CountChange(to, each, 1) for each in [change.ref for change in taken] or [ref] * copies] if to else []
    said = said_of_copies(cards.label(ref), copies, source and DECK_NAMES[source], to and DECK_NAMES[to])
    return Edit(draft.changed([*given, *taken]), [said])


def said_of_copies(name: str, copies: int, source: str | None, target: str | None) -> str:
    """The message that copies were added, removed or moved."""
    if source and target:
        said = say("Moved %(cards)s from the %(source)s to the %(target)s.")
    else:
        said = say("Added %(cards)s to the %(target)s.") if target else say("Removed %(cards)s from the %(source)s.")
    return said.filled(cards=copies_of(copies, name), source=source, target=target)


def swap(draft: Draft, card: str, replacement: str, rules: Ruleset) -> Edit:
    """Swaps a card for as many copies of another as are allowed. Points and shared limits are left to the findings."""
    cards, (old, new) = draft.cards, (exact_ref(draft, each) for each in (card, replacement))
    held, (leaving, coming) = _copies_in(draft, old, SECTIONS[::-1]), (cards.by_ref[old], cards.by_ref[new])
    if not (held and leaving and coming):
        raise InputError(say("Name a card of the deck, and a card that is known."))
    taken = held[: max(1, len(held) - rules.copies_allowed(leaving))]
    room = max(1, rules.copies_allowed(coming) - len(_copies_in(draft, new, SECTIONS)))
    given = [CountChange("side" if each.section == "side" else cards.home(new), new, 1) for each in taken[-room:]]
    said = say(
        "Swapped %(old)s for %(new)s.", old=copies_of(len(taken), leaving.name), new=copies_of(len(given), coming.name)
    )
    return Edit(draft.changed([*given, *taken]), [said])


def exact_ref(draft: Draft, text: str) -> CardRef:
    """The card with that passcode or full name, or the deck's unknown entry that reads so."""
    own = {str(ref): ref for ref in (*draft.deck.everything(), *(mention.ref for mention in draft.deck.mentions()))}
    ref = own.get(text, int(text) if re.fullmatch(r"[0-9]{1,12}", text) else text)
    if text not in own and draft.cards.by_ref[ref] is None:
        raise InputError(str(explain_unknown(ref, draft.cards)))
    return draft.cards.identity(ref)


def paste(draft: Draft, text: str, judge: Judge) -> Edit:
    """Adds a whole list, legal or not. A name that is no card stays as it was typed, for the findings to show."""
    deck = with_short_names(read_deck(text, Origin(), draft.cards), draft.cards, judge.rules.popularity)
    changes = [CountChange(section, _writable(ref, draft), 1) for ref, section, _ in deck.placed()]
    counts = [say("%(number)s %(deck)s", number=n, deck=SHORT_DECK_NAMES[at]) for at, n in deck.counts().items() if n]
    # Translators: as in "Added 40 Main and 15 Extra Deck cards."
    added = say("Added %(counts)s Deck cards.", counts=listing(counts)) if counts else say("Added no Deck cards.")
    said = (note for note in deck.notes if not isinstance(note, Doubt) or note.kind == "side-start")
    notes = sorted(said, key=lambda note: isinstance(note, ShortName))
    return Edit(draft.changed(changes), [added, *map(str, notes)])


def _writable(ref: CardRef, draft: Draft) -> CardRef:
    """An unknown name, without the spacing and brackets that would read back as something else."""
    if isinstance(ref, int) or draft.cards.by_ref[ref] or isinstance(read_name(ref), UnsureName):
        return ref
    plain = " ".join(re.sub(r"[][{}<>]", " ", ref).split())
    return UnsureName.of(plain) if draft.cards.entries[plain].known else plain


def set_counts(draft: Draft, counts: Mapping[str, int]) -> Edit:
    """Gives the Main Deck that many copies of each named card."""
    changes, done = [], []
    for name, wanted in counts.items():
        ref = draft.cards.identity(name)
        held = _copies_in(draft, ref, ("main",))
        changes += held[: max(0, len(held) - wanted)] + [CountChange("main", ref, 1)] * (wanted - len(held))
        done += [labelled(CardName(name), f"{len(held)} -> {wanted}")] if wanted != len(held) else []
    return Edit(draft.changed(changes), done)


def replace(draft: Draft, old: CardRef, card: Card) -> Edit:
    """Puts a card in the place of every copy of an unknown one."""
    changes = []
    for _, section, _ in draft.deck.placed({old}):
        changes += [
            CountChange("side" if section == "side" else draft.cards.home(card.ref), card.ref, 1),
            CountChange(section, old, -1),
        ]
    return Edit(
        draft.changed(changes), [say("Replaced %(old)s with %(card)s.", old=quoted(str(old)), card=CardName(card.name))]
    )


def _parse(entries: Iterable[str | int], draft: Draft) -> list[Entry]:
    parsed = []
    for text in _with_counts_joined(list(map(str, [entries] if isinstance(entries, str | int) else entries)), draft):
        entry = draft.cards.entries[" ".join(text.encode(errors="replace").decode().split())]
        if entry.remark and (several_entries(text, draft.cards) or mentions_count(entry.remark)):
            raise InputError(
                say("%(text)s may be more than one entry. Give each card as an argument of its own.", text=quoted(text))
            )
        if entry.copies == 0:
            raise InputError(say("%(text)s has a count of 0, so there is nothing to do.", text=quoted(text)))
        parsed.append(entry)
    return parsed


def _with_counts_joined(texts: list[str], draft: Draft) -> Iterator[str]:
    """A count may be an argument of its own. "7" is a card."""
    texts = texts[::-1]
    while texts:
        text = texts.pop()
        is_count = re.fullmatch(r"[0-9]{1,2}x?|x[0-9]", text) and texts and not draft.cards.entries[text].known
        yield f"{text} {texts.pop()}" if is_count else text


def parse_among_own(entries: Iterable[str | int], draft: Draft) -> Iterator[Entry]:
    """Reads entries that name cards of the deck, among which alone a short name need be clear."""
    held = set(map(draft.cards.identity, draft.deck.everything()))
    for entry in _parse(entries, draft):
        is_short = entry.name and draft.cards.identity(entry.ref) not in held and (entry.is_unusual or not entry.known)
        card = short_name_among(entry.name, held, draft.cards) if is_short else None
        yield entry._replace(ref=card.ref) if card else entry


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
    if not found and (skill := draft.deck.skill) and cards.label(skill.ref) == cards.label(entry.ref):
        raise InputError(say("This is the deck's Skill. `deckcheck skill` changes it."), skill.line, draft.deck.path)
    if len(found) < entry.copies:
        where = listing([SHORT_DECK_NAMES[section] for section in SECTIONS if section in places], "or")
        # Translators: as in "The Main or Extra Deck has".
        cause = say("The %(decks)s Deck has %(number)s of %(card)s, not %(copies)s.")
        said = cause.filled(decks=where, number=len(found), card=CardName(cards.label(entry.ref)), copies=entry.copies)
        raise InputError(said, path=draft.deck.path)
    return found[: entry.copies]


def _decks(changes: Iterable[CountChange]) -> str:
    return listing([DECK_NAMES[section] for section in dict.fromkeys(change.section for change in changes)])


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
        raise EditRefused(sentences(*(finding.refusal for finding in ordered)), after.path)


def _subject(finding: Finding) -> _Subject:
    return finding.rule, finding.card, finding.section
