"""The simulators' YDK: one passcode a line, under #main, #extra and !side."""

import re
from typing import TYPE_CHECKING

from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.entries import LONGEST_ENTRY
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import MOST_DECKS, SECTION_NAMED, TOO_MANY_DECKS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.passcodes import passcodes_of
from deckcheck.decks.files.plain_ydk import numbers, read_plain
from deckcheck.decks.files.titles import MOST_TITLE_LINES, resembles_card
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

if TYPE_CHECKING:
    from deckcheck.decks.files.patching import Lines, Patcher

MARKERS: dict[Section, str] = {"main": "#main", "extra": "#extra", "side": "!side"}
MARKER = r"(?im)^[ \t]*[#!]+[ \t]*(main|extra|side)(?:[ \t]*(?:deck|board))?(?:[ \t]*cards)?(?![ \t]*[^\W\d])"

# Most of a file is runs of plain passcodes, which are taken whole. Any other line stands alone.
_RUN_OR_LINE = re.compile(r"((?>(?:[0-9]{1,10}+\n)+))|(.*)\n")
_OPENING = re.compile(rb"(?>(?:\xef\xbb\xbf)?)(?:#.*+\n|\r?\n){0,50}?#main\r?\n(?:#.*+\n)?[0-9]{1,10}\r?\n")
_USUAL_MARKERS = {marker: section for section, marker in MARKERS.items()}
_MDPRO3_TRAILERS = ("#spare", "#representative")


def has_signature(data: bytes) -> bool:
    """Comments, #main and a passcode; or a simulator's first line, and none of the keys of a YAML deck."""
    if _OPENING.match(data) and b"\n!side" in data:
        return True
    data = data.replace(b"\r\n", b"\n") if b"\r" in data else data
    return (
        data.startswith((b"#created", b"#main\n")) and b"#main\n" in data and b":\n" not in data and b": [" not in data
    )


def recognises(file: DeckFile) -> bool:
    """Markdown lists have "# Main Deck" headings too, and YAML may have such comments."""
    text = file.text
    if not (("#" in text or "!" in text) and re.search(MARKER, text)):
        return False
    from deckcheck.decks.files import duelingbook, ydke
    from deckcheck.decks.files.yaml_deck.file_format import YAML

    if any(f.recognises(file) for f in (duelingbook.DUELING_BOOK, YAML, ydke.YDKE)):
        return False
    lines = len(re.findall(r"(?m)^[ \t]*[^\s#!$]", text))
    return 2 * len(re.findall(r"(?m)^[ \t]*\d{4}", text)) >= lines or re.search(r"(?im)^[ \t]*!side", text) is not None


def read(file: DeckFile) -> list[Deck]:
    plain = read_plain(file)
    return [plain] if plain else read_line_by_line(file)


def read_line_by_line(file: DeckFile) -> list[Deck]:
    """Reads any YDK file. A second #main starts another deck."""
    text, cards = file.text, file.cards
    decks = [deck := Collector(cards, file.limits)]
    section: Section = "main"
    number, in_trailer = 1, False
    for run, line in _RUN_OR_LINE.findall(text if text.endswith("\n") else text + "\n"):
        if run:
            refs = list(map(numbers.__getitem__, run.split()))
            deck.add_run(section, refs, number)
            number += len(refs)
            continue
        line = line.strip()
        if marked := _USUAL_MARKERS.get(line) or _section_marked_by(line, number, deck):
            if marked == "main" and "main" in deck.heading_lines and deck.refs["main"]:
                if len(decks) == MOST_DECKS:
                    raise DeckError(TOO_MANY_DECKS)
                decks.append(deck := Collector(cards, file.limits))
            section = marked
            deck.heading_lines.setdefault(section, number)
        elif line in _MDPRO3_TRAILERS:
            in_trailer = True
        elif line and not line.startswith(("#", "//", "--")) and not (in_trailer and line[0] == line[-1] == "$"):
            if not deck.heading_lines and _is_title(line, number, text, cards):
                deck.add_uncounted_text(line, number, "doubtful-title")
            else:
                _read_line(line, number, section, deck, cards)
        number += 1
    from deckcheck.decks.files.side_start import Layout

    # With its Side Deck marked and nothing but passcodes and comments, a deck is read as the short cut reads it.
    return [
        each.deck(file, "ydk", Layout(file.lines) if each.has_text or "side" not in each.heading_lines else None)
        for each in decks
    ]


def write(deck: Deck, cards: CardIndex) -> str:
    lines = ["#created by deckcheck"]
    for section, passcodes in zip(SECTIONS, passcodes_of(deck, cards), strict=True):
        lines += [MARKERS[section], *map(str, passcodes)]
    return "\n".join(lines) + "\n"


def _section_marked_by(line: str, number: int, deck: Collector) -> Section | None:
    if not line.startswith(("#", "!")) or line.startswith("#created"):
        return None
    cards = deck.cards
    if line.startswith("# ") and not re.fullmatch(MARKER, line) and cards.by_name[line[2:]]:
        return None  # EDOPro writes each card's name above its passcode.
    if marker := re.match(MARKER, line[:LONGEST_ENTRY]):
        rest = line[marker.end() :].strip(" \t:-")
        if not rest.startswith("#") and (re.search(r"\d{5}", rest) or (len(rest) > 2 and cards.entries[rest].known)):
            raise DeckError(
                say("%(line)s has a card beside the marker. Put it on a line of its own.", line=quoted(line)), number
            )
        if not rest.startswith("#"):
            deck.add_uncounted_text(rest, number, "title")
        return SECTION_NAMED.get(marker[1].lower())
    if worded := re.match(r"(?i)#( *)(?:main|extra|side)(?: ?deck)?\s+(.*)", line):
        if worded[1]:
            deck.add_uncounted_text(worded[2], number, "note")
        else:
            deck.add_uncounted_text(line, number, "unread")
    # Read as a comment, a mistyped marker would quietly move a whole section into the one above.
    word = line.lstrip("#! ").lower()
    if line[0] == "!" or (2 < len(word) < 7 and any(_is_typo_of(word, section) for section in SECTIONS)):
        raise DeckError(
            say("%(line)s is not a marker. The markers are #main, #extra and !side.", line=quoted(line)), number
        )
    return None


def _is_typo_of(word: str, name: str) -> bool:
    """Whether letters were swapped, or one was left out or doubled."""
    shortened = (name[:cut] + name[cut + 1 :] for cut in range(len(name)))
    return set(word) == set(name) or word in shortened


def _is_title(line: str, number: int, text: str, cards: CardIndex) -> bool:
    """Some exports let a comment above #main run on to lines of its own."""
    first_marker = re.search(MARKER, text) if number <= MOST_TITLE_LINES else None
    if first_marker is None or first_marker[1].lower() != "main" or line[0].isdecimal():
        return False
    return not resembles_card(cards.entries[split_comment(line, cards)[0]], cards)


def _read_line(line: str, number: int, section: Section, deck: Collector, cards: CardIndex) -> None:
    text, comment = split_comment(line, cards)
    if comment:
        _note_comment(comment, cards.entries[text].ref, number, deck)
    if re.fullmatch(r"\d{1,10}|\d{3,10}(?>(?:[\s,;]+\d{3,10})*)[,;]?", text):
        for passcode in re.findall(r"\d+", text):
            deck.add(section, int(passcode), number)
        return
    entry = cards.entries[text]
    noted = re.fullmatch(r"(\d{4,10})(?:\s+|\s*(?:[#;:,(]|--|//)\s*)(.*)", text[:LONGEST_ENTRY])
    if noted is None or entry.ref == int(noted[1]):
        deck.add_entry(section, entry, number)
        return
    note = cards.entries[noted[2].lstrip("#;:,(-/ ")]
    if noted[2].isdecimal() or (note.known and note.copies != 1):
        raise DeckError(
            say("%(line)s may mean several copies. Put each copy on a line of its own.", line=quoted(line)), number
        )
    deck.add(section, int(noted[1]), number)
    deck.add_uncounted_text(noted[2], number, "remark", int(noted[1]))


def _note_comment(comment: str, ref: CardRef, number: int, deck: Collector) -> None:
    """Has a comment examined if it is only a count or only a card's name, since that may contradict its line."""
    from deckcheck.cards import remarks

    if remarks.count_in(comment) not in (None, 1) or deck.cards.entries[remarks.tidied(comment)].known:
        deck.add_uncounted_text(comment, number, "remark", ref)


def _patcher(lines: "Lines", deck: Deck, cards: CardIndex) -> "Patcher":
    from deckcheck.decks.files.typed_list.line_patcher import LinePatcher

    return LinePatcher(lines, deck, cards, markers=MARKERS)


YDK = FileFormat("ydk", recognises, read, has_signature, write, (".ydk",), holds_names=False, patcher=_patcher)
