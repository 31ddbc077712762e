"""The choices with which a person can settle a finding, or a line that was passed over or guessed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from deckcheck.cards.card import Card, CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import NoSuchCard
from deckcheck.cards.terms import DECK_NAMES, cards_counted, copies_of
from deckcheck.cards.unsure import UnsureName, as_typed
from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Doubt, Reading
from deckcheck.decks.files.patching import CountChange
from deckcheck.decks.notes import (
    GuessedSide,
    Note,
    OldName,
    OtherLanguage,
    SkippedText,
    TitleLine,
    UnreadText,
    WrongHeadingCount,
)
from deckcheck.editing import edits, readings
from deckcheck.editing.draft import Draft
from deckcheck.editing.edits import Edit
from deckcheck.editing.fixing import apply_fixes
from deckcheck.editing.renaming import renamed
from deckcheck.rules.finding import Finding, FixStep
from deckcheck.rules.judge import Judge
from deckcheck.rules.sizes import SIZE_RULES
from deckcheck.rules.unclear_list import UnclearList
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import listing, quoted

_MOST_SIDE_STARTS = 3


@dataclass(frozen=True, kw_only=True)
class Remedy:
    id: str
    """The same for as long as the list and the data are."""
    label: str
    apply: Callable[[Draft], Edit]
    """The draft is the deck's own text, or a copy of the deck in another file format."""


def every_remedy(deck: Deck, findings: Sequence[Finding], judge: Judge) -> dict[str, Remedy]:
    cards = judge.rules.cards
    offered = [
        *remedies_for_all(findings),
        *(remedy for finding in findings for remedy in remedies_for(finding, deck, cards)),
        *(remedy for on_line in remedies_by_line(deck, cards).values() for remedy in on_line),
    ]
    return {remedy.id: remedy for remedy in offered}


def remedies_for(finding: Finding, deck: Deck, cards: CardIndex) -> list[Remedy]:
    """The ways to settle one finding, the likeliest first."""
    facts, found = finding.facts, list[Remedy]()
    if finding.refs and (unknown := unknown_in(finding)) and (ref := finding.refs[0]) in deck.everything():
        typed = str(unknown.typed)
        found += [naming(ref, typed, card, n) for card in unknown.suggestions for n in _counts_in(typed)]
        found.append(_removing(ref))
    elif finding.needs_newer_cards and finding.refs:
        found.append(_removing(finding.refs[0]))
    elif isinstance(facts, OldName | OtherLanguage):
        found.append(naming(facts.card.ref, facts.typed, facts.card))
    elif isinstance(facts, GuessedSide):
        found += _for_guessed_side(deck, facts)
    elif isinstance(facts, UnclearList | UnreadText | TitleLine | WrongHeadingCount):
        by_line = remedies_by_line(deck, cards)
        lines = [doubt.line for doubt in facts.doubts] if isinstance(facts, UnclearList) else [facts.line]
        found += [remedy for line in lines for remedy in by_line.get(line, ())]
    elif finding.rule == SIZE_RULES["main"].id and finding.excess:
        found += [remedy for doubt in _side_starts(deck)[:_MOST_SIDE_STARTS] for remedy in _moving(deck, doubt, cards)]
    if finding.fix:
        label = _said(finding.fix)
        found.append(Remedy(id=f"fix:{label}", label=label, apply=partial(apply_fixes, findings=[finding])))
    return list({remedy.id: remedy for remedy in found}.values())


def remedies_for_all(findings: Iterable[Finding]) -> list[Remedy]:
    """One that writes every clear short name and misspelling in full, if there are several."""
    clear = [
        naming(finding.refs[0], str(unknown.typed), unknown.clear)
        for finding in findings
        if finding.refs
        and (unknown := unknown_in(finding))
        and unknown.clear
        and _counts_in(str(unknown.typed)) == [None]
    ]

    def apply(draft: Draft) -> Edit:
        done: list[str] = []
        for remedy in clear:
            draft, said = remedy.apply(draft)
            done += said
        return Edit(draft, done)

    label = say("Accept the %(number)s clear names", number=len(clear))
    return [Remedy(id="names", label=label, apply=apply)] if len(clear) > 1 else []


def remedies_by_line(deck: Deck, cards: CardIndex) -> dict[int, list[Remedy]]:
    """The ways to settle each line that is in doubt."""
    found: dict[int, list[Remedy]] = {}
    adding = sorted((n for n in deck.notes if isinstance(n, Doubt) and n.reading.added), key=lambda doubt: doubt.line)
    for line, doubts in groupby(adding, key=lambda doubt: doubt.line):
        found[line] = list(_counting(deck, line, list(doubts), cards))
    none = Remedy(id="no-side", label=say("There is no Side Deck"), apply=readings.end_without_side)
    for doubt in _side_starts(deck):
        found.setdefault(doubt.line, []).extend([*_moving(deck, doubt, cards), *([] if deck.side else [none])])
    for note in deck.notes:
        if isinstance(note, GuessedSide):
            found.setdefault(note.line, []).extend(_for_guessed_side(deck, note))
        elif deck.file_format == "text":
            for line, label, new_text in _plainer_lines(note):
                found.setdefault(line, [_rewording(deck, line, label, new_text)])
    return {line: list({remedy.id: remedy for remedy in on_line}.values()) for line, on_line in found.items()}


def unknown_in(finding: Finding) -> NoSuchCard | None:
    unknown = getattr(finding.facts, "unknown", None)
    return unknown if isinstance(unknown, NoSuchCard) else None


def naming(ref: CardRef, typed: str, card: Card, copies: int | None = None) -> Remedy:
    """The remedy that writes a card's name for what was typed. With `copies`, each such entry stands for so many."""

    def apply(draft: Draft) -> Edit:
        new = renamed(draft, ref, as_typed(typed), card)
        if ref != card.ref and ref in new.deck.everything():
            new = edits.replace(new, ref, card).draft
        if copies is not None:
            homes = (new.cards.home(card.ref) if at == "main" else at for _, at, _ in draft.deck.placed({ref}))
            new = new.changed(CountChange(section, card.ref, copies - 1) for section in homes)
        return Edit(new, [say("Wrote %(label)s for %(typed)s.", label=label, typed=quoted(as_typed(typed)))])

    label = CardName(card.name) if copies is None else copies_of(copies, card.name)
    return Remedy(id=f"name:{typed}:{label}", label=label, apply=apply)


def _is_own_text(draft: Draft, deck: Deck) -> bool:
    """Whether the draft has the lines that the deck's notes point to, and is no copy in another file format."""
    return draft.deck.source == deck.source


def _counts_in(typed: str) -> list[int | None]:
    """Those of an entry that has not made up its mind, such as "2-3 Dark Hole". None is the count as it was read."""
    either = re.match(r"([0-3]) ?(?:[-–/~]|or|to) ?([1-3])x? ", typed)
    return list(range(int(either[1]), int(either[2]) + 1)) if either else [None]


def _removing(ref: CardRef) -> Remedy:
    def apply(draft: Draft) -> Edit:
        changes = [CountChange(section, ref, -1) for _, section, _ in draft.deck.placed({ref})]
        return Edit(
            draft.changed(changes),
            [say("Removed %(number)s %(card)s.", number=len(changes), card=CardName(draft.cards.label(ref)))],
        )

    return Remedy(id=f"remove:{ref}", label=say("Take it out"), apply=apply)


def _said(steps: Sequence[FixStep]) -> str:
    def said(step: FixStep, is_first: bool) -> str:
        if step.action == "replace":
            ways = say("Write the printed passcode of %(card)s"), say("write the printed passcode of %(card)s")
        elif step.to:
            ways = say("Move %(cards)s to the %(deck)s"), say("move %(cards)s to the %(deck)s")
        elif step.section == "side":
            ways = say("Cut %(cards)s from the Side Deck"), say("cut %(cards)s from the Side Deck")
        else:
            ways = say("Cut %(cards)s"), say("cut %(cards)s")
        cards, deck = copies_of(step.copies, step.name), step.to and DECK_NAMES[step.to]
        return ways[0 if is_first else 1].filled(card=CardName(step.name), cards=cards, deck=deck)

    first, *others = {said(step, False): step for step in steps}.values()
    return listing([said(first, True), *(said(step, False) for step in others)])


def _counting(deck: Deck, line: int, doubts: Sequence[Doubt], cards: CardIndex) -> Iterator[Remedy]:
    def settled(draft: Draft, is_counted: bool) -> Edit:
        if _is_own_text(draft, deck):
            draft = readings.without_doubts(draft, line, doubts)
        if not is_counted:
            return Edit(
                draft, [say("Left %(text)s as it was read.", text=listing([quoted(doubt.text) for doubt in doubts]))]
            )
        return Edit(
            readings.read_otherwise(draft, [Reading(tuple(additions))], deck), [say("%(label)s: done.", label=label)]
        )

    additions = [addition for doubt in doubts for addition in doubt.reading.added]
    # Stray text also stands for an unknown card of its own, which is not meant if it names a known one.
    whole_texts = {UnsureName.of(doubt.text[:80]) for doubt in doubts}
    additions = [each for each in additions if each.ref not in whole_texts] or additions
    more, fewer = (
        listing([copies_of(abs(n), as_typed(cards.label(ref))) for _, ref, n in additions if n * sign > 0])
        for sign in (1, -1)
    )
    label = say("Count %(cards)s", cards=more) if more else say("Take out %(cards)s", cards=fewer)
    yield Remedy(id=f"count:{line}", label=label, apply=partial(settled, is_counted=True))
    yield Remedy(id=f"skip:{line}", label=say("Leave it as it was read"), apply=partial(settled, is_counted=False))


def _plainer_lines(note: Note) -> Iterator[tuple[int, str, Callable[[str], str]]]:
    """Each line that its author can confirm, with the words for that and how the line is then written."""
    if isinstance(note, TitleLine):
        yield note.line, say("Yes, that is its title"), lambda _: f"Deck name: {note.text}"
    elif isinstance(note, WrongHeadingCount):
        yield (
            note.line,
            say("%(number)s is right", number=note.found),
            lambda old: re.sub(r"\d+", str(note.found), old, count=1),
        )
    elif isinstance(note, SkippedText | UnreadText):
        for line in note.lines if isinstance(note, SkippedText) else [note.line]:
            yield line, say("It is only a note"), lambda old: f"# {old.strip()}"


def _rewording(deck: Deck, line: int, label: str, new_text: Callable[[str], str]) -> Remedy:
    def apply(draft: Draft) -> Edit:
        return readings.reworded(draft, line, new_text) if _is_own_text(draft, deck) else Edit(draft, [])

    return Remedy(id=f"confirm:{line}", label=label, apply=apply)


def _side_starts(deck: Deck) -> list[Doubt]:
    return [n for n in deck.notes if isinstance(n, Doubt) and n.reading.moved and n.reading.target == "side"]


def _moving(deck: Deck, doubt: Doubt, cards: CardIndex) -> Iterator[Remedy]:
    source, moved = doubt.reading.source, doubt.reading.moved
    placed = [(ref, line) for ref, section, line in deck.placed() if section == source]
    if moved > len(placed):
        return
    ref, line = placed[-moved]
    is_heading = readings.is_unread_heading(deck, doubt.line)
    starts_its_line = moved == len(placed) or placed[-moved - 1][1] != line

    def apply(draft: Draft) -> Edit:
        if _is_own_text(draft, deck) and starts_its_line:
            return readings.start_side_at(draft, doubt.line if is_heading else line)
        said = say("Moved %(cards)s to the Side Deck.", cards=cards_counted(moved))
        return Edit(readings.read_otherwise(draft, [doubt.reading], deck), [said])

    yield Remedy(
        id=f"side:{source}:{moved}",
        label=say("The Side Deck starts at %(card)s", card=CardName(cards.label(ref))),
        apply=apply,
    )


def _for_guessed_side(deck: Deck, guess: GuessedSide) -> Iterator[Remedy]:
    def confirmed(draft: Draft) -> Edit:
        return readings.start_side_at(draft, guess.line) if _is_own_text(draft, deck) else Edit(draft, [])

    def refused(draft: Draft) -> Edit:
        draft, changes = confirmed(draft).draft, []
        for ref in deck.side:
            changes += [CountChange(draft.cards.home(ref), ref, 1), CountChange("side", ref, -1)]
        return Edit(
            draft.changed(changes), [say("Moved %(cards)s out of the Side Deck.", cards=cards_counted(len(deck.side)))]
        )

    yield Remedy(id="guess:side", label=say("Yes, that is the Side Deck"), apply=confirmed)
    yield Remedy(id="guess:main", label=say("No, there is no Side Deck"), apply=refused)
