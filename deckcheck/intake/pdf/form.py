"""Makes a deck of the pages of one filled form."""

import re
from collections.abc import Iterator, Sequence

from deckcheck.cards.card import Section
from deckcheck.cards.entries import Entry
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.decks.files.spreadsheet.cells import count_of
from deckcheck.decks.notes import UnreadText, WrongFormTotal, WrongHeadingType
from deckcheck.intake.pdf.editions import COLUMNS, CONTINUED, CONTINUED_MARK, MAIN_COLUMNS
from deckcheck.intake.pdf.page import FilledPage, FormRow
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say, term
from deckcheck.support.wording import quoted

PAGE_MARK = r"(?i)[(,]? *\bpage (\d+) of \d+\)?"
_SECTIONS: dict[str, Section] = {"Side": "side", "Extra": "extra"}
_NOTHING = r"(?i)\W*(0|x|none|n/?a)?\W*"


def details_of(page: FilledPage) -> dict[str, str]:
    boxes = page.boxes
    first, last = boxes.get("first", ""), boxes.get("last", "")
    details = {
        "player": boxes.get("player") or f"{first} {last}".strip(),
        "surname": last,
        "player-id": boxes.get("player-id", "").replace(" ", ""),
        "country": boxes.get("country", ""),
        "event": re.sub(PAGE_MARK, "", boxes.get("event", "")).strip(),
    }
    return {key: value for key, value in details.items() if value}


def used_rows(page: FilledPage) -> list[FormRow]:
    """The page's rows, without those that hold only a dash or a zero."""
    long = page.boxes.get("continued", "").partition(" ")[0]
    if long.startswith(CONTINUED_MARK):
        long = max(MAIN_COLUMNS, key=lambda column: sum(row.column == column for row in page.rows))
    above = sum(row.column == long for row in page.rows)
    return [
        row._replace(column=long, number=above + row.number) if row.column == CONTINUED and above else row
        for row in page.rows
        if _is_used(row)
    ]


def copies_in(page: FilledPage, *columns: str) -> int:
    """As far as the counts are plain numbers."""
    return sum(count_of(row.copies) or 0 for row in used_rows(page) if row.column in columns)


def read_form(pages: Sequence[FilledPage], file: DeckFile) -> Deck:
    """The deck on these pages. A card's line is its row in its column."""
    deck, counted = Collector(file.cards), [dict.fromkeys(COLUMNS, 0) for _ in pages]
    for page, totals in zip(pages, counted, strict=True):
        if page.drawn_in:
            column, number = page.drawn_in[0]
            cause = say(
                "Row %(number)s of the %(column)s column has handwriting, a drawing or a picture in it.",
                number=number,
                column=term(column),
            )
            raise DeckError(cause, number).asking_for_list()
        for row in used_rows(page):
            if row.column == CONTINUED:
                deck.add_uncounted_text(f"{row.copies} {row.name}", row.number)
                continue
            entry, times = _entry(row, file.cards)
            deck.add_entry(_SECTIONS.get(row.column, "main"), entry, row.number, times)
            card = file.cards.by_ref[entry.ref]
            if not (card and card.kind == "Skill" and row.column in MAIN_COLUMNS):
                totals[row.column] += entry.copies * times
            if card and row.column in MAIN_COLUMNS and card.kind in MAIN_COLUMNS and card.kind != row.column:
                deck.notes.append(WrongHeadingType(row.number, card, f"{row.column} Cards"))
        for row in filter(_is_used, page.unseen):
            deck.notes.append(UnreadText(row.number, f"{row.copies} {row.name}".strip()))
        for name, text in page.boxes.items():
            deck.add_uncounted_text("" if name in ("path", "player-id") else text, 0, "label")
        for text in page.outside:
            deck.add_uncounted_text(text, 0, "note")
    if not deck.total:
        raise DeckError(say("No card is typed on this form.")).asking_for_list()
    deck.notes += dict.fromkeys(_wrong_totals(pages, counted))
    return deck.deck(DeckFile("", file.origin, file.cards), "pdf", details=details_of(pages[0]))


def _is_used(row: FormRow) -> bool:
    return not (re.fullmatch(_NOTHING, row.copies) and re.fullmatch(_NOTHING, row.name))


def _entry(row: FormRow, cards: CardIndex) -> tuple[Entry, int]:
    """The entry, and how many times it counts."""
    place = say("Row %(number)s of the %(column)s column", number=row.number, column=term(row.column))
    copies, name = row.copies, row.name
    if not name and (together := re.fullmatch(r"(\d ?[x×]?) +(\S.+)", copies)):
        copies, name = together.groups()
    if not name:
        raise DeckError(
            say("%(place)s has the count %(copies)s, but no card.", place=place, copies=quoted(copies)), row.number
        )
    entry, count = cards.entries[name], count_of(copies)
    if entry.known and entry.count_style and (not copies or count == entry.copies):
        return entry, 1
    if not copies:
        raise DeckError(say("%(place)s has %(name)s, but no count.", place=place, name=quoted(name)), row.number)
    if not count or (entry.known and entry.count_style):
        raise DeckError(
            say(
                "%(place)s has %(copies)s, which is no clear count for %(name)s.",
                place=place,
                copies=quoted(copies),
                name=quoted(name),
            ),
            row.number,
        )
    return entry._replace(ref=name, copies=1) if entry.copies != 1 else entry, count


def _wrong_totals(pages: Sequence[FilledPage], counted: Sequence[dict[str, int]]) -> Iterator[WrongFormTotal]:
    """A page may give its own totals or the whole deck's. Two editions come with zeros in these boxes."""
    for page, own in zip(pages, counted, strict=True):
        for name, columns in (*((column, (column,)) for column in COLUMNS), ("Main", MAIN_COLUMNS)):
            stated = count_of(page.boxes.get(name, ""))
            whole = sum(totals[column] for totals in counted for column in columns)
            if stated and stated not in (whole, sum(own[column] for column in columns)):
                yield WrongFormTotal(0, term(f"{name} {'Cards' if name in MAIN_COLUMNS else 'Deck'}"), stated, whole)
