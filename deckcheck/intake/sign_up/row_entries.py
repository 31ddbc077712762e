"""Takes the decks out of one row of a sign-up sheet."""

import re
from collections.abc import Iterable, Iterator, Set

from deckcheck.cards.card import Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.decks.files.headings import parse_heading
from deckcheck.decks.files.ydk import MARKERS
from deckcheck.decks.notes import OddCell
from deckcheck.intake.incoming import EnclosedText, Found
from deckcheck.intake.sign_up.columns import Columns
from deckcheck.intake.sign_up.details import details_of
from deckcheck.intake.sign_up.rows import TableRow
from deckcheck.intake.sign_up.signs import holds_deck, is_web_address
from deckcheck.intake.uploads import links_in
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say
from deckcheck.support.origin import Origin

_NOTHING = r"(?i)\W*(none|no|n/?a|nil|0|empty|no (side|extra)( ?deck)?)?\W*"


def entries_of_team(row: TableRow, columns: Columns, cards: CardIndex, team: str) -> Iterator[Found]:
    """Each player's entries, and then the decks that stand in no player's columns. `team` is the default name."""
    seated = {at for seat in columns.seats for at in seat.places}
    loose = {at for at, cell in enumerate(row.cells) if at not in seated and holds_deck(cell, cards)}
    with_lists = {bare(row.cell(seat.roles.get("name"))) for seat in columns.seats if seat.decks}
    for seat in columns.seats:
        # A form may ask for the captain's name, and then for every player's.
        is_repeat = not seat.decks and bare(row.cell(seat.roles.get("name"))) in with_lists - {""}
        if not is_repeat and any(_is_filled(row, at) for at in seat.places):
            sender = {"sender": columns.roles["email"]} if "email" in columns.roles.keys() & seat.roles else {}
            own = columns._replace(roles={**columns.roles, **seat.roles, **sender}, decks=seat.decks)
            yield from entries_of_player(row, own, cards, (seated | loose) - seat.places, team)
    if loose or any(_is_filled(row, at) for at in columns.decks):
        yield from entries_of_player(row, columns, cards, seated, team)


def entries_of_player(
    row: TableRow, columns: Columns, cards: CardIndex, skipped: Set[int] = frozenset(), team: str = ""
) -> Iterator[Found]:
    """An entry, still without its origin, for each deck of one player. `skipped` are the other players' columns."""
    details, odd = details_of(row, columns.roles, cards)
    details = {"team": team, **details} if team else details
    has_player = not details.keys().isdisjoint(("player", "player-id", "email"))
    taken = {*columns.roles.values(), *columns.by_type, *skipped}
    others = [at for at, cell in enumerate(row.cells) if cell and at not in taken]
    places = _deck_columns(row, columns, others, odd.values(), cards)
    if not places:
        if has_player or any(len(cell) > 5 for cell in row.cells):
            error = DeckError(say("The cell for the deck is empty.")).asking_for_list().of_player(details)
            error.line_offset = row.line - 1
            yield error
        return
    beside = [row.cells[at] for at in (*others, *odd.values()) if row.cell(at) not in map(row.cell, places)]
    unread = [
        row.cells[at] for at in others if at in columns.decks and at not in places and is_web_address(row.cells[at])
    ]
    name = None if "deck-name" in odd else " ".join(row.cell(columns.roles.get("deck-name")).split()) or None
    notes = [OddCell(0, role, row.cell(at)) for role, at in odd.items()]
    if not has_player and not odd:
        notes.append(OddCell(0, "name", ""))
    for at in places:
        offset = row.line - 1 + sum(cell.count("\n") for cell in row.cells[:at])
        if links := links_in(row.cells[at]):
            # An upload is a whole deck, so cards in these cells are not added to it.
            sections = (columns.roles.get(section) for section in ("extra", "side"))
            typed = [line for part in sections if _is_filled(row, part) for line in row.cell(part).splitlines() if line]
            question = columns.header.cell(at) if columns.header else ""
            for link in links:
                yield EnclosedText(Origin(), link, details, offset, beside, name, [*unread, *typed], notes, question)
            continue
        parts = (f"{kind.title()}\n{row.cell(part)}" for part, kind in columns.by_type.items() if _is_filled(row, part))
        main = "\n".join(parts) if at in columns.by_type else _on_lines(row.cells[at])
        text = _with_sections(main, row, columns)
        yield EnclosedText(Origin(), text, details, offset, beside, name, unread, notes)


def _deck_columns(
    row: TableRow, columns: Columns, others: list[int], odd: Iterable[int], cards: CardIndex
) -> list[int]:
    """Where a player's decks are, since a deck counts in whichever cell it was pasted.

    `others` are the filled columns that hold no detail, and `odd` those whose detail does not fit.
    """
    places = [
        at
        for at in others
        if (at in columns.decks and (len(others) == 1 or links_in(row.cells[at]))) or holds_deck(row.cells[at], cards)
    ]
    places += [at for at in columns.by_type if row.cell(at)][:1]
    given = {row.cells[at] for at in places}
    places += [at for at in odd if row.cell(at) not in given and holds_deck(row.cell(at), cards)]
    addresses = (at for at in others if is_web_address(row.cells[at]))
    return places or [at for at in (*columns.decks, *addresses) if row.cell(at)][:1]


def _on_lines(cell: str) -> str:
    """A form's one-line box turns the line breaks of a pasted YDK into spaces."""
    if "\n" not in cell and (start := cell.find("#main")) >= 0:
        return "\n".join(filter(None, [cell[:start].strip(), *cell[start:].split()]))
    return cell


def _with_sections(text: str, row: TableRow, columns: Columns) -> str:
    """With the Extra and Side Decks below it, if they have columns of their own."""
    sections: tuple[Section, ...] = ("extra", "side")
    is_ydk = "#main" in text
    if "extra" in columns.roles and not is_ydk and "://" not in text and not _opens_with("main", text):
        text = f"Main Deck\n{text}"
    for section in sections:
        if _is_filled(row, columns.roles.get(section)):
            cell = row.cell(columns.roles[section])
            heading = MARKERS[section] if is_ydk else f"{section.title()} Deck"
            text += f"\n{cell}" if _opens_with(section, cell) else f"\n{heading}\n{cell}"
    return text


def _is_filled(row: TableRow, at: int | None) -> bool:
    return re.fullmatch(_NOTHING, row.cell(at)) is None


def _opens_with(section: Section, text: str) -> bool:
    heading = parse_heading(text.partition("\n")[0])
    return heading is not None and heading.kind == section
