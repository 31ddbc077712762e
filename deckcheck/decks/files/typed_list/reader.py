"""Reads a typed list, or several that stand one below the other."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_DECKS, TOO_MANY_DECKS, Deck
from deckcheck.decks.doubts import Addition, Doubt, Reading
from deckcheck.decks.files.card_lines import is_mostly_cards
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.headings import PERHAPS_SIDE, Heading
from deckcheck.decks.files.side_start import Layout
from deckcheck.decks.files.titles import may_be_short_name, resembles_card
from deckcheck.decks.files.typed_list.parts import Aside, Detail, Part, parts_of
from deckcheck.decks.files.typed_list.prose import with_prose_aside
from deckcheck.decks.files.typed_list.skills import skill_in_title, with_skill_marked
from deckcheck.decks.files.typed_list.subheadings import with_fusion_heading, with_subheadings
from deckcheck.decks.files.typed_list.title import find_title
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
_LINES_SAMPLED = 12
_SMALLEST_DECK = 20
_FARTHEST_NEIGHBOUR = 6


def read(file: DeckFile) -> list[Deck | DeckError]:
    parts = parts_of(file)
    if "skill" in file.text.lower():
        parts = with_skill_marked(parts, file.cards)
    _refuse_unless_deck(parts, file)
    lists = _one_list_each(parts)
    if len(lists) > MOST_DECKS:
        raise DeckError(TOO_MANY_DECKS)
    decks: list[Deck | DeckError] = []
    for each in lists:
        try:
            decks.append(_read_list(each, file))
        except DeckError as error:
            if len(lists) == 1:
                raise
            decks.append(error)
    return decks


def _refuse_unless_deck(parts: list[Part], file: DeckFile) -> None:
    entries = [(part, part.meaning) for part in parts if isinstance(part.meaning, Entry)]
    kinds = [part.meaning.kind if isinstance(part.meaning, Heading) else None for part in parts]
    if sum(entry.copies for _, entry in entries if entry.known and entry.count_style) >= _SMALLEST_DECK:
        return
    known, line = sum(entry.known for _, entry in entries), parts[0].number if parts else 1
    is_sparse = 10 * known < len(entries) and not any(kind and kind != "own" for kind in kinds[:3])
    if is_sparse or not known:
        sample = [entry for _, entry in entries[:_LINES_SAMPLED]]
        if len(sample) > 2 and 3 * sum(may_be_short_name(entry, file.cards) for entry in sample) >= 2 * len(sample):
            return
    if re.fullmatch(r"https?://\S+", file.text.strip()):
        cause = say("This web address holds no cards, and pages are not fetched. Export the deck from there.")
        raise DeckError(cause, line).asking_for_list()
    if not known and set(kinds).isdisjoint(SECTIONS):
        raise DeckError(say("This is not a deck: no line names a card."), line)
    sentences = sum(len(part.text) > 70 or part.text.endswith((".", ";", "{")) for part, e in entries if not e.known)
    if (is_sparse or 3 * sentences > len(entries)) and not is_mostly_cards(file.text, file.cards):
        raise DeckError(say("This is not a deck: few of its lines name a card."), line)


def _one_list_each(parts: list[Part]) -> list[list[Part]]:
    """The parts of each list. Another starts where the Main Deck's heading, a name or a player comes again."""
    starts, has_cards = [0], False
    seen: set[str] = set()
    for at, part in enumerate(parts):
        meaning = part.meaning
        opener = meaning.kind if isinstance(meaning, Heading) else meaning.key if isinstance(meaning, Detail) else ""
        if opener in ("main", "name", "deck", "player"):
            if has_cards and opener in seen:
                start = at
                while at - start < 5 and _is_preamble(parts[start - 1]):
                    start -= 1
                # An unknown last card stays with its own list, unless a gap sets it apart.
                while start < at and parts[start].number == parts[start - 1].number + 1:
                    start += 1
                starts.append(start)
                seen, has_cards = set(), False
            seen.add(opener)
        has_cards = has_cards or (bool(seen) and (part.is_counted or (part.is_card and "main" in seen)))
    return [parts[start:end] for start, end in pairwise([*starts, len(parts)])]


def _is_preamble(part: Part) -> bool:
    return not (isinstance(part.meaning, Heading) or part.is_card or part.is_counted)


def _read_list(parts: list[Part], file: DeckFile) -> Deck:
    parts = with_prose_aside(with_subheadings(parts, file.lines, file.cards), file.cards)
    parts = with_fusion_heading(parts, file.cards)
    deck = Collector(file.cards, file.limits)
    title, doubtful = find_title(parts, file.cards)
    skills = [(p.meaning.value, p.number) for p in parts if isinstance(p.meaning, Detail) and p.meaning.key == "skill"]
    if len(skills) > 1:
        raise DeckError(say("A deck starts with one Skill. Put any others in the Side Deck."), skills[1][1])
    if not skills and (named := skill_in_title(title, file.cards)) and isinstance(named.meaning, Entry):
        skills = [(named.meaning.name, named.number)]
    details: dict[str, str] = {}
    refs_by_line = {part.number: part.meaning.ref for part in parts if isinstance(part.meaning, Entry)}
    for part in parts:
        if skills and part.number == skills[0][1] and not isinstance(part.meaning, Entry):
            continue
        if isinstance(part.meaning, Detail):
            key, value = part.meaning
            details[key] = f"{details[key]}; {value}" if key in details else value
            if key != "player-id":
                deck.add_uncounted_text(value, part.number, "note" if key == "notes" else "label")
        elif isinstance(part.meaning, Aside):
            deck.add_uncounted_text(part.text, part.number, part.meaning.role, refs_by_line.get(part.number))
            if part.meaning.role == "sentence":
                deck.skipped_lines.update(range(part.number, part.number + part.further_lines + 1))
        elif part in title:
            deck.add_uncounted_text(part.text, part.number, "doubtful-title" if part in doubtful else "title")
    listed = [part for part in parts if part not in title]
    counted = _collect(listed, deck)
    deck.notes += _doubts_about_numbers(listed, file)
    if "name" in details and "player" not in details and not details.keys().isdisjoint(("player-id", "deck")):
        details["player"] = details.pop("name")
    name = details.pop("deck", None) or details.pop("name", None) or (title[0].text if title else None)
    details = {key: value for key, value in details.items() if value}
    layout = Layout(file.lines, False, _continued_lines(parts, file), _labels_beside_cards(listed), counted)
    return deck.deck(file, "text", layout, name=name, details=details, skill=skills[0] if skills else None)


def _continued_lines(parts: list[Part], file: DeckFile) -> set[int]:
    """The lines that hold a count, or the rest of a wrapped name or paragraph."""
    silent = set(range(parts[0].number, parts[-1].number + 1)).difference(p.number for p in parts if not p.runs_on)
    return {number for number in silent if re.match(r"(?!\s*(?:#|//|<)).*[^\W_]", file.lines[number - 1])}


def _labels_beside_cards(parts: list[Part]) -> dict[tuple[int, int], str]:
    """Each heading that has cards after it on its line, as `Layout.labels` holds them."""
    return {
        (part.number, 0): part.text
        for part, after in pairwise(parts)
        if isinstance(part.meaning, Heading) and after.number == part.number
    }


def _doubts_about_numbers(parts: list[Part], file: DeckFile) -> Iterator[Doubt]:
    """Where only some entries have a count, "Harpie Lady 2" may be two cards or one."""
    entries = [(part, part.meaning) for part in parts if isinstance(part.meaning, Entry)]
    if any(entry.count_style is None for _, entry in entries):
        for part, entry in entries:
            if entry.count_style == "bare-after" and (whole := file.cards.by_ref[part.text]):
                added = Addition("main", entry.ref, -entry.copies), Addition("main", whole.ref, 1)
                yield Doubt(part.number, "number-in-name", part.text, Reading(added))


def _collect(parts: list[Part], deck: Collector) -> list[range]:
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
