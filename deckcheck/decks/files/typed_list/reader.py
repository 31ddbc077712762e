"""Reads a typed list, or several that stand one below the other."""

import re
from collections.abc import Iterator
from itertools import pairwise

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.entries import Entry
from deckcheck.decks.deck import MOST_DECKS, TOO_MANY_DECKS, Deck
from deckcheck.decks.doubts import Addition, Doubt, Reading
from deckcheck.decks.files.card_lines import is_mostly_cards
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.headings import Heading
from deckcheck.decks.files.side_start import Layout
from deckcheck.decks.files.titles import may_be_short_name
from deckcheck.decks.files.typed_list.parts import Aside, Detail, Part, parts_of
from deckcheck.decks.files.typed_list.prose import with_prose_aside
from deckcheck.decks.files.typed_list.sections import add_to_sections
from deckcheck.decks.files.typed_list.skills import skill_in_title, with_skill_marked
from deckcheck.decks.files.typed_list.subheadings import with_fusion_heading, with_subheadings
from deckcheck.decks.files.typed_list.title import find_title
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

_LINES_SAMPLED = 12
_SMALLEST_DECK = 20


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
    counted = add_to_sections(listed, deck)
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
