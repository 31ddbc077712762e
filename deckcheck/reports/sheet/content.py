"""What goes on a deck sheet, whichever form it is printed on."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckcheck.analysis.statistics import UNKNOWN, Row, rows
from deckcheck.cards.card import SECTIONS
from deckcheck.cards.card_table import CardTable
from deckcheck.cards.unsure import UnsureName
from deckcheck.decks.deck import Deck
from deckcheck.decks.players import split_name
from deckcheck.decks.skills import with_skills_in_main
from deckcheck.intake.pdf.editions import MAIN_COLUMNS

CREATOR = "deckcheck"


class Sheet(NamedTuple):
    path: str
    player: str
    player_id: str
    country: str
    event: str
    date: str
    columns: Mapping[str, list[Row]]
    """Monster, Spell, Trap, Side and Extra."""
    surname: str = ""
    points: str = ""
    """The deck's total against the cap, in words."""
    costs: Mapping[str, int] = {}
    """By name, the points of each copy."""

    def first_and_last_names(self) -> tuple[str, str]:
        return split_name(self.player, self.surname)

    def total(self, *columns: str) -> int:
        """The starting Skill is in no total."""
        held = ((column, row) for column in columns for row in self.columns[column])
        return sum(row.copies for column, row in held if column not in MAIN_COLUMNS or not _is_skill(row))

    def pages(self, main_rows: int, other_rows: int) -> Iterator[Mapping[str, list[Row]]]:
        """The columns, continued on further pages where they overflow."""
        room = {name: main_rows if name in MAIN_COLUMNS else other_rows for name in self.columns}
        count = max(-(-len(column) // room[name]) for name, column in self.columns.items())
        for page in range(max(1, count)):
            yield {name: column[page * room[name] : (page + 1) * room[name]] for name, column in self.columns.items()}


def sheet_for(deck: Deck, cards: CardTable, details: Mapping[str, str], date: str) -> Sheet:
    columns: dict[str, list[Row]] = {name: [] for name in MAIN_COLUMNS}
    deck = with_skills_in_main(deck, cards)
    listed = {
        section: [
            row._replace(name=f"{row.name} (Skill)") if _is_skill(row) else row for row in rows(deck, section, cards)
        ]
        for section in SECTIONS
    }
    for row in listed["main"]:
        if _is_skill(row):  # No form has a box for it.
            columns["Spell"].append(row)
        elif row.kind == UNKNOWN:
            columns["Monster"].append(row._replace(name=UnsureName.of(row.name)))
        else:
            columns[row.kind].append(row)
    columns |= {"Side": listed["side"], "Extra": listed["extra"]}
    player, player_id, country, event, surname = (
        " ".join(details.get(key, "").split()) for key in ("player", "player-id", "country", "event", "surname")
    )
    return Sheet(deck.path, player, player_id, country, event, date, columns, surname)


def _is_skill(row: Row) -> bool:
    return row.card is not None and row.card.kind == "Skill"


def is_earlier_sheet(pdf: bytes) -> bool:
    """Release 1.0.0 named no creator, so its own sheets are known by their title."""
    return f"/Creator ({CREATOR})".encode() in pdf or (b"/Title (Deck list)" in pdf and b"ReportLab" in pdf)
