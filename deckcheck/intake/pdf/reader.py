"""Sorts the pages of a PDF into decks. A page that cannot be read safely is refused, never passed over."""

import re
from collections.abc import Sequence

from deckcheck.cards.names import bare
from deckcheck.decks.files.card_lines import holds_some_cards
from deckcheck.decks.files.file_format import DeckFile
from deckcheck.intake.incoming import Found
from deckcheck.intake.pdf.editions import EDITIONS, MAIN_COLUMNS
from deckcheck.intake.pdf.form import PAGE_MARK, copies_in, details_of, read_form, used_rows
from deckcheck.intake.pdf.page import FilledPage, Page, filled, placement_of
from deckcheck.support.errors import DeckError, NotADeck
from deckcheck.support.messages import say

MOST_PAGES = 500
_LEAST_LETTERS = 200
"""A page with fewer is taken for a scan, on which an app may have printed its name."""
_SMALLEST_DECK = 40


def is_pdf(data: bytes) -> bool:
    return re.match(rb"[\s\0\xef\xbb\xbf]{0,1024}%PDF-", data) is not None


def read(file: DeckFile) -> Sequence[Found]:
    from deckcheck.intake.pdf.extraction import pages
    from deckcheck.support.contained import run_contained

    anchors = [anchor for edition in EDITIONS for anchor in edition.anchors]
    entries: list[list[FilledPage] | DeckError] = []
    other_text: list[str] = []
    for number, page in enumerate(map(Page.of, run_contained(pages, file.data, MOST_PAGES, anchors)), 1):
        last = entries[-1] if entries and isinstance(entries[-1], list) else None
        if placement := placement_of(page):
            form = filled(page, placement, lambda text: file.cards.entries[text].known)
            if last and _continues(last, form):
                last.append(form)
            else:
                entries.append([form._replace(outside=[*other_text, *form.outside])])
                other_text = []
        elif refusal := _refusal(page, number, file):
            # The pages of one scan or one typed list are one entry.
            entries += [refusal] if last or not entries else []
        elif last:
            last[-1] = last[-1]._replace(outside=[*last[-1].outside, *page.lines()])
        else:
            other_text += page.lines()
    if not entries:
        raise NotADeck(say("This PDF is no deck list form, and holds no list of cards.")).asking_for_list()
    found = [entry if isinstance(entry, DeckError) else _deck_or_error(entry, file) for entry in entries]
    if len(found) == 1 and isinstance(found[0], DeckError):
        raise found[0]
    return found


def _deck_or_error(pages: list[FilledPage], file: DeckFile) -> Found:
    try:
        return read_form(pages, file)
    except DeckError as error:
        return error.of_player(details_of(pages[0]))


def _refusal(page: Page, number: int, file: DeckFile) -> DeckError | None:
    """Why a page that is no form we know may yet be an entry."""
    text = "\n".join(page.lines())
    if holds_some_cards(text, file.cards) or len(page.anchors) > 2:
        cause = say(
            "Page %(number)s is not a form whose layout is known, so its cards cannot be read safely.", number=number
        )
    elif len(text) < _LEAST_LETTERS and page.has_pictures:
        cause = say("Page %(number)s is a scan or a picture, and cards are not read from pictures.", number=number)
    else:
        return None
    return DeckError(cause).asking_for_list()


def _continues(earlier: list[FilledPage], page: FilledPage) -> bool:
    """Whether the page goes on with the same player's deck: by its number, or by being too short for a deck."""
    own, first = details_of(page), details_of(earlier[0])
    for key in ("player", "player-id"):
        if key in own and key in first and bare(own[key]) != bare(first[key]):
            return False
    title = page.boxes.get("title", "")
    if mark := re.search(PAGE_MARK, title or page.boxes.get("event", "")) or re.search(r"(\d+) ?/ ?\d+$", title):
        return mark[1] != "1"
    size = copies_in(page, *MAIN_COLUMNS)
    if not page.edition.has_fixed_rows or size >= _SMALLEST_DECK:
        return False
    before = used_rows(earlier[-1])
    full = {
        column.name for column in page.edition.columns if sum(r.column == column.name for r in before) >= column.rows
    }
    has_own_total = page.boxes.get("Main") == str(size) and 2 * size >= _SMALLEST_DECK
    return not has_own_total or any(row.column in full for row in used_rows(page))
