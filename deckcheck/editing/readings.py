"""Edits that make a list say plainly what its reader had to guess, or passed over."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Doubt, Reading, apply_readings
from deckcheck.decks.files.patching import CountChange, Lines, TextEdit, lead_of
from deckcheck.decks.notes import UnreadText
from deckcheck.editing.draft import Draft
from deckcheck.editing.edits import Edit
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say

_SIDE_HEADINGS = {"text": "Side Deck", "ydk": "!side"}
"""By file format. A YAML deck's sections are never in doubt."""


def is_unread_heading(deck: Deck, line: int) -> bool:
    return any(isinstance(note, UnreadText) and note.is_heading and note.line == line for note in deck.notes)


def start_side_at(draft: Draft, line: int) -> Edit:
    """Writes a heading above the line, or in place of a heading there that was not understood."""
    lines, heading = Lines(draft.text), _side_heading(draft)
    if not 1 <= line <= len(lines):
        raise InputError(say("The list has no line %(line)s.", line=line))
    is_bad_heading = is_unread_heading(draft.deck, line)
    new = draft.reread([lines.replaced(line, heading) if is_bad_heading else lines.inserted(line - 1, heading)])
    if new is None or Counter(new.deck.everything()) != Counter(draft.deck.everything()):
        raise _by_hand(line)
    return Edit(new, [say("The Side Deck now starts at line %(line)s.", line=line)])


def end_without_side(draft: Draft) -> Edit:
    """Writes an empty Side Deck at the end."""
    lines = Lines(draft.text)
    new = draft.with_same_cards([lines.inserted(len(lines), "", _side_heading(draft))])
    if new is None:
        raise _by_hand(len(lines))
    return Edit(new, [say("The list now says that it has no Side Deck.")])


def reworded(draft: Draft, line: int, new_text: Callable[[str], str]) -> Edit:
    """Writes one line anew, if that leaves every card as it was read."""
    lines = Lines(draft.text)
    new = draft.with_same_cards([lines.replaced(line, new_text(lines[line]))])
    if new is None:
        raise _by_hand(line)
    return Edit(new, [say("Rewrote line %(line)s.", line=line)])


def without_doubts(draft: Draft, line: int, doubts: Sequence[Doubt]) -> Draft:
    """With a line's doubtful text made a comment, and its cards as they were read."""
    for edit in _ways_to_comment(draft, line, doubts):
        new = draft.with_same_cards([edit])
        if new and _count_adding_doubts(new.deck) <= _count_adding_doubts(draft.deck) - len(doubts):
            return new
    raise _by_hand(line)


def read_otherwise(draft: Draft, readings: Sequence[Reading], deck: Deck) -> Draft:
    """With the cards changed as the readings change `deck`, of which the draft may be a copy."""
    sections: dict[Section, list[CardRef]] = {section: list(deck.section(section)) for section in SECTIONS}
    apply_readings(readings, sections)
    counts = Counter((section, ref) for section in SECTIONS for ref in sections[section])
    counts.subtract((section, ref) for ref, section, _ in deck.placed())
    return draft.changed(CountChange(section, ref, delta) for (section, ref), delta in counts.items())


def _ways_to_comment(draft: Draft, number: int, doubts: Sequence[Doubt]) -> Iterator[TextEdit]:
    lines = Lines(draft.text)
    line = lines[number]
    held = Counter(ref for ref, _, at in draft.deck.placed() if at == number)
    counted = draft.file_format.holds_names
    entries = [
        lead_of(line) + entry
        for ref, copies in held.items()
        for entry in ([f"{copies} {draft.written(ref)}"] if counted else [draft.written(ref)] * copies)
    ]
    yield lines.replaced(number, *entries, f"# {line.strip()}")
    # The line may also be a heading.
    rest = line
    for doubt in doubts:
        rest = rest.replace(doubt.text, "", 1)
    yield lines.replaced(number, rest.rstrip(" ,;"), *(f"# {doubt.text}" for doubt in doubts))


def _count_adding_doubts(deck: Deck) -> int:
    return sum(isinstance(note, Doubt) and bool(note.reading.added) for note in deck.notes)


def _side_heading(draft: Draft) -> str:
    if draft.file_format.name not in _SIDE_HEADINGS:
        raise InputError(say("This file names its sections itself. Move the cards instead."))
    return _SIDE_HEADINGS[draft.file_format.name]


def _by_hand(line: int) -> InputError:
    return InputError(say("That cannot be written here without changing something else. Edit the text by hand."), line)
