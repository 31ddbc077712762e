"""Deck lists as people type them and as websites export them."""

import re
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_CARDS, TOO_MANY_CARDS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.headings import Heading, parse_heading
from deckcheck.decks.files.listing import entry_lines
from deckcheck.decks.files.other_files import is_mostly_cards
from deckcheck.decks.files.titles import MOST_TITLE_LINES, resembles_card
from deckcheck.decks.notes import TitleLine, WrongHeadingCount
from deckcheck.support.errors import DeckError
from deckcheck.support.wording import printable, quoted

if TYPE_CHECKING:
    from deckcheck.decks.files.patching import Lines, Patcher

BULLET = r"[-*•·]\s+"
_NAME_LINE = "Name: "


class _Line(NamedTuple):
    number: int
    text: str
    meaning: Heading | Entry


def read(file: DeckFile) -> list[Deck]:
    cards = file.cards
    lines = _meaningful_lines(file.text, cards)
    headings = {line.meaning.kind for line in lines if isinstance(line.meaning, Heading)}
    if not headings.intersection(SECTIONS) and not any(map(_is_card, lines)):
        raise DeckError("This is not a deck: no line names a card.", lines[0].number if lines else 1)
    if _is_prose(lines) and not is_mostly_cards(file.text, cards):
        raise DeckError("This is not a deck: few of its lines name a card.", lines[0].number)
    deck = Collector()
    title, body = _split_title(lines, deck, cards)
    _collect(body, deck, cards, by_type=headings.isdisjoint(("main", "extra")))
    return [deck.deck(file, "text", name=title[0].text.removeprefix(_NAME_LINE) if title else None)]


def write(deck: Deck, cards: CardIndex) -> str:
    blocks = [[_NAME_LINE + printable(deck.name)]] if deck.name else []
    for section in SECTIONS:
        refs = deck.section(section)
        blocks.append([f"{section.title()} Deck: {len(refs)}", *entry_lines(refs, cards)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _is_prose(lines: list[_Line]) -> bool:
    entries = [line for line in lines if isinstance(line.meaning, Entry)]
    sentences = sum(len(line.text) > 70 or line.text.endswith((".", ";", "{")) for line in entries)
    opens_with_heading = any(isinstance(line.meaning, Heading) for line in lines[:3])
    return 3 * sentences > len(entries) or (10 * sum(map(_is_card, entries)) < len(entries) and not opens_with_heading)


def _is_card(line: _Line) -> bool:
    return isinstance(line.meaning, Entry) and line.meaning.known


def _is_counted(line: _Line) -> bool:
    return isinstance(line.meaning, Entry) and line.meaning.count_span is not None


def _meaningful_lines(text: str, cards: CardIndex) -> list[_Line]:
    lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if not line.strip("-=_*~`— #"):
            continue
        if line.startswith(("#", "//")):
            if heading := parse_heading(line):
                lines.append(_Line(number, line, heading))
            continue
        line = split_comment(re.sub(f"^{BULLET}", "", line), cards)[0]
        label, _, rest = (part.strip() for part in line.partition(":"))
        if (leading := _heading_before(label, rest)) and not parse_heading(line) and not cards.entries[line].known:
            lines.append(_Line(number, label, leading))
            line = rest
        entry, heading = cards.entries[line], parse_heading(line)
        # "Fusion" and "Trap" are also what some languages call a card.
        is_heading = heading and not (entry.known and ":" not in line and heading.kind == "extra-monsters")
        lines.append(_Line(number, line, heading if heading and is_heading else entry))
        if len(lines) > MOST_CARDS + 100:
            raise DeckError(TOO_MANY_CARDS, number)
    return lines


def _heading_before(label: str, rest: str) -> Heading | None:
    """The heading in "Side Deck: 2 Raigeki". After a bare "Deck:" comes a title instead."""
    heading = parse_heading(label) if rest and not re.fullmatch(r"(?i)\W*deck ?(list)?\W*", label) else None
    return heading if heading and heading.kind != "total" else None


def _split_title(lines: list[_Line], deck: Collector, cards: CardIndex) -> tuple[list[_Line], list[_Line]]:
    """Sets the title aside. Where it could as well be a card, the deck gets a warning."""
    first = next((at for at, line in enumerate(lines) if isinstance(line.meaning, Heading)), None)
    above = lines[:first]
    if first is not None and _opens_the_deck(lines[first], above):
        title = [line for line in above if not _is_entry_above_heading(line, cards)]
        doubtful = [line for line in title if _is_card(line) or _is_counted(line)]
    else:
        title = _title_without_heading(lines, cards)
        others_have_counts = all(_is_counted(line) for line in above[len(title) :])
        doubtful = [] if others_have_counts else title
    deck.notes += [TitleLine(line.number, line.text) for line in doubtful]
    return title, [line for line in lines if line not in title]


def _opens_the_deck(heading: _Line, above: list[_Line]) -> bool:
    assert isinstance(heading.meaning, Heading)
    is_short = len(above) <= MOST_TITLE_LINES
    return heading.meaning.kind in ("main", "monsters") and is_short and sum(map(_is_card, above)) <= 1


def _is_entry_above_heading(line: _Line, cards: CardIndex) -> bool:
    entry = line.meaning
    assert isinstance(entry, Entry)
    if entry.known:
        return _is_counted(line) or line.text.isdecimal()
    return _is_counted(line) and entry.copies <= 3 and resembles_card(entry, cards)


def _title_without_heading(lines: list[_Line], cards: CardIndex) -> list[_Line]:
    """The opening lines that resemble no card, if the layout or their words set them apart."""
    title: list[_Line] = []
    for line in lines[:5]:
        entry = line.meaning
        if not isinstance(entry, Entry) or entry.known or (_is_counted(line) and entry.copies <= 3):
            break
        if resembles_card(entry, cards) and not _has_title_word(line):
            break
        title.append(line)
    rest = lines[len(title) :]
    if not title or not rest:
        return []
    set_apart = rest[0].number > title[-1].number + 1 or all(map(_is_counted, rest[:5]))
    return title if set_apart or all(map(_has_title_word, title)) else []


def _has_title_word(line: _Line) -> bool:
    return re.search(r"(?i)\b(deck|list|decklist)\b|^(card )?name$", line.text) is not None


def _collect(lines: list[_Line], deck: Collector, cards: CardIndex, by_type: bool) -> None:
    section: Section | None = None
    tallies: list[tuple[_Line, int]] = []
    """Headings that state a count, each with the number of cards read before it."""

    def close_tallies(sections_too: bool) -> None:
        for line, start in list(tallies):
            assert isinstance(line.meaning, Heading)
            if sections_too or line.meaning.kind not in SECTIONS:
                tallies.remove((line, start))
                if line.meaning.stated != deck.total - start:
                    deck.notes.append(WrongHeadingCount(line.number, line.text, deck.total - start))

    for line in lines:
        meaning = line.meaning
        if isinstance(meaning, Entry):
            if not meaning.known and line.text.endswith(":"):
                cause = f"{quoted(line.text)} is not a heading. Use Main Deck, Extra Deck or Side Deck."
                raise DeckError(cause, line.number)
            place = cards.home(meaning.ref) if section is None or (by_type and section == "main") else section
            deck.add(place, meaning.ref, line.number, meaning.copies)
        elif meaning.kind != "total":
            previous, section = section, _section_under(meaning.kind, section, deck)
            close_tallies(sections_too=meaning.kind in SECTIONS or section != previous)
            deck.heading_lines.setdefault(section, line.number)
            if meaning.stated is not None:
                tallies.append((line, deck.total))
    close_tallies(sections_too=True)


def _section_under(heading: str, current: Section | None, deck: Collector) -> Section:
    for section in SECTIONS:
        if heading == section:
            return section
    if current == "side":
        return "side"
    if heading == "extra-monsters" or (heading == "monsters" and current == "extra" and not deck.refs["extra"]):
        return "extra"
    return "main"


def _patcher(lines: "Lines", deck: Deck, cards: CardIndex) -> "Patcher":
    from deckcheck.decks.files.line_patcher import LinePatcher

    return LinePatcher(lines, deck, cards)


TEXT = FileFormat("text", lambda file: True, read, write=write, extensions=(".txt",), patcher=_patcher)
