"""Puts a typed list's entries in the sections that its headings name, and checks what those headings state."""

import re
from itertools import islice, pairwise, takewhile

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.doubts import Doubt, Reading
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.headings import PERHAPS_SIDE, Heading
from deckcheck.decks.files.titles import resembles_card
from deckcheck.decks.files.typed_list.parts import Part
from deckcheck.decks.notes import UnreadText, WrongHeadingCount, WrongHeadingType
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

_KINDS_UNDER = {
    "monsters": ("Monster",),
    "spells": ("Spell",),
    "traps": ("Trap",),
    "spells-or-traps": ("Spell", "Trap"),
}
# Counting the cards under such a heading, or leaving them out, would be a guess.
_UNCLEAR_HEADING = (
    r"(?i)maybe|consider|wish|option|\bcuts?\b|removed|ideas?\b|to (?:buy|get|try|test)|replace|\bspare|bench"
    r"|skill|token|\bside|\bextra"
)
_UNCLEAR_BELOW_CARDS = r"(?i)\b(?:in|out|deck)\b"
_FARTHEST_NEIGHBOUR = 6


def add_to_sections(parts: list[Part], deck: Collector) -> list[range]:
    """Adds each entry to its section. Returns the stretches of lines that agree with their heading's count."""
    headings = [part.meaning for part in parts if isinstance(part.meaning, Heading)]
    is_by_type = {heading.section or heading.kind for heading in headings}.isdisjoint(("main", "extra"))
    has_side = any(heading.kind == "side" for heading in headings)
    section: Section | None = None
    above: Part | None = None
    counts = _HeadingCounts(deck)
    totals: list[int | None] = []
    for at, part in enumerate(parts):
        meaning = part.meaning
        if isinstance(meaning, Entry):
            counts.last_line = part.number
            stated = None if is_by_type and section == "main" else section
            is_new_extra = not (stated or meaning.known) and _is_among_extra_monsters(at, parts, deck.cards)
            deck.add_entry("extra" if is_new_extra else stated, meaning, part.number)
            if above:
                _note_wrong_type(meaning, part.number, above, deck)
        elif isinstance(meaning, Heading) and meaning.kind == "own":
            _accept_own_heading(part, deck)
            if not has_side and section != "side" and deck.total and re.search(PERHAPS_SIDE, part.text):
                deck.notes.append(UnreadText(part.number, part.text, is_heading=True))
            counts.close_those_that_agree()
            above = None
        elif isinstance(meaning, Heading) and meaning.kind == "total":
            totals.append(meaning.stated)
        elif isinstance(meaning, Heading):
            previous, section, above = section, _section_under(meaning, section, deck), part
            counts.close(sections_too=meaning.kind in SECTIONS or section != previous)
            deck.heading_lines.setdefault(section, part.number)
            counts.open(part, meaning)
    counts.close(sections_too=True)
    return [range(counts.last_line + 1)] if totals == [len(deck.refs["main"])] else counts.agreeing


def _is_among_extra_monsters(at: int, parts: list[Part], cards: CardIndex) -> bool:
    """Whether the nearest cards above and below it in its block belong in the Extra Deck."""
    homes = []
    for run in (parts[max(0, at - _FARTHEST_NEIGHBOUR) : at + 1][::-1], parts[at : at + _FARTHEST_NEIGHBOUR]):
        block = takewhile(lambda pair: abs(pair[0].number - pair[1].number) <= 1, pairwise(run))
        known = (part.meaning for _, part in block if part.is_card)
        homes += [cards.home(entry.ref) for entry in islice(known, 1) if isinstance(entry, Entry)]
    return set(homes) == {"extra"}


def _accept_own_heading(part: Part, deck: Collector) -> None:
    from rapidfuzz.distance import OSA

    if part.text.startswith(("#", "//")):
        return
    words = re.findall(r"[a-z]{3,}", part.text.lower())
    is_typo = any(OSA.distance(word, section) == 1 for word in words[:1] for section in SECTIONS)
    if is_typo or re.search(_UNCLEAR_HEADING, part.text) or (deck.total and re.search(_UNCLEAR_BELOW_CARDS, part.text)):
        raise DeckError(
            say("%(text)s is not a heading. Use Main Deck, Extra Deck or Side Deck.", text=quoted(part.text)),
            part.number,
        )
    if len(words) > 1 and resembles_card(deck.cards.entries[part.text], deck.cards):
        deck.add_uncounted_text(part.text, part.number, "unread")
    else:
        deck.add_uncounted_text(part.text, part.number, "title")


def _note_wrong_type(entry: Entry, line: int, heading: Part, deck: Collector) -> None:
    assert isinstance(heading.meaning, Heading)
    card, kinds = deck.cards.by_ref[entry.ref], _KINDS_UNDER.get(heading.meaning.kind)
    if card and kinds and card.is_deck_card and card.kind not in kinds:
        deck.notes.append(WrongHeadingType(line, card, heading.text))


def _section_under(heading: Heading, current: Section | None, deck: Collector) -> Section:
    for section in SECTIONS:
        if section in (heading.kind, heading.section):
            return section
    if current == "side":
        return "side"
    is_first_in_extra = heading.kind == "monsters" and current == "extra" and not deck.refs["extra"]
    return "extra" if heading.kind == "extra-monsters" or is_first_in_extra else "main"


class _HeadingCounts:
    """Compares the count that a heading states with the cards that are read below it."""

    def __init__(self, deck: Collector) -> None:
        self._deck = deck
        self._open: list[tuple[Part, Heading, int]] = []
        self.last_line = 0
        self.agreeing: list[range] = []
        """The lines under each heading whose count is right."""

    def open(self, part: Part, heading: Heading) -> None:
        if heading.stated is not None:
            self._open.append((part, heading, self._deck.total))

    def close(self, sections_too: bool) -> None:
        for counted in list(self._open):
            part, heading, start = counted
            if sections_too or heading.kind not in SECTIONS:
                self._open.remove(counted)
                self._compare(part, heading, self._deck.total - start)

    def _compare(self, part: Part, heading: Heading, found: int) -> None:
        if heading.stated == found:
            self.agreeing.append(range(part.number + 1, self.last_line + 1))
            return
        self._deck.notes.append(WrongHeadingCount(part.number, part.text, found))
        surplus = len(self._deck.refs["main"]) - (heading.stated or 0)
        if heading.kind == "main" and surplus > 0:
            self._deck.notes.append(Doubt(part.number, "heading-count", part.text, Reading(moved=surplus)))

    def close_those_that_agree(self) -> None:
        """Ends the counts that are reached, since a player's own heading may be inside "Monsters (20)" or after it."""
        total = self._deck.total
        self._open = [(p, h, start) for p, h, start in self._open if h.kind in SECTIONS or h.stated != total - start]
