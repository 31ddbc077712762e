"""Tab-separated tables with a header row: the form of all card facts, bundled or fetched."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.effects import EFFECT_COLUMNS, Effects
from deckcheck.cards.playing import PLAYING_COLUMNS, Playing
from deckcheck.cards.printed import CardText, Markings
from deckcheck.store import bundle

LANGUAGES = ("de", "es", "fr", "it", "pt", "ja", "ko", "zh-TW", "zh-CN")
NAME_COLUMNS = (*LANGUAGES, "readings", "former", "codes")
_NUMBERS = frozenset({"key", "passcode", "level", "atk", "defense", "counts_as"})

TEXT_FILES = ("texts.tsv", "text-parts.json")
"""Card text is never bundled."""

Row = dict[str, str]


def write_table(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    lines = ("\t".join("" if cell is None else " ".join(str(cell).split()) for cell in row) for row in rows)
    return "\n".join(["\t".join(columns), *lines]) + "\n"


def read_table(text: str) -> Iterator[Row]:
    header, *lines = text.removesuffix("\n").split("\n")
    columns = header.split("\t")
    return (dict(zip(columns, line.split("\t"), strict=True)) for line in lines)


def bundled_table(name: str) -> Iterator[Row]:
    return read_table((bundle.DATA / name).read_text(encoding="utf-8"))


class CardTables(NamedTuple):
    """What the live sources say about the cards."""

    cards: dict[int, Card]
    names: dict[int, Row]
    passcodes: dict[int, tuple[int, str]]
    """Passcodes besides each card's own: the card's key and the kind of passcode."""
    texts: dict[int, str]
    markings: Mapping[int, Markings] = {}
    text_parts: Mapping[int, CardText] = {}
    """The texts again, in their parts. `texts` stays, since it is what release 1.0.0 reads."""
    printings: Mapping[str, list[tuple[str, int]]] = {}
    """By set, each printing's number and its card's key."""
    effects: Mapping[int, Effects] = {}
    playing: Mapping[int, Playing] = {}

    def to_files(self) -> dict[str, str]:
        names = ([key, *(row.get(column, "") for column in NAME_COLUMNS)] for key, row in sorted(self.names.items()))
        markings = ((key, *each) for key, each in sorted(self.markings.items()))
        effects = ((key, *each.to_row()) for key, each in sorted(self.effects.items()))
        playing = ((key, *each.to_row()) for key, each in sorted(self.playing.items()))
        printings = (
            (name, " ".join(f"{n}|{key}" for n, key in cards)) for name, cards in sorted(self.printings.items())
        )
        return {
            "cards.tsv": write_table(Card._fields, (card for _, card in sorted(self.cards.items()))),
            "names.tsv": write_table(("key", *NAME_COLUMNS), names),
            "passcodes.tsv": passcode_table(self.passcodes),
            "texts.tsv": write_table(("key", "text"), sorted(self.texts.items())),
            "markings.tsv": write_table(("key", *Markings._fields), markings),
            "printings.tsv": write_table(("set", "cards"), printings),
            "effects.tsv": write_table(("key", *EFFECT_COLUMNS), effects),
            "playing.tsv": write_table(("key", *PLAYING_COLUMNS), playing),
            "text-parts.json": json.dumps(self.text_parts, sort_keys=True),
        }

    @classmethod
    def from_files(cls, files: dict[str, str]) -> "CardTables":
        cards = (_card(row) for row in read_table(files["cards.tsv"]))
        return cls(
            {card.key: card for card in cards},
            {int(row.pop("key")): row for row in read_table(files["names.tsv"])},
            read_passcodes(read_table(files["passcodes.tsv"])),
            {int(row["key"]): row["text"] for row in read_table(files.get("texts.tsv", ""))},
            {
                int(row["key"]): Markings(
                    int(row["scale"]) if row["scale"] else None, row["arrows"], int(row["has_quick_effect"])
                )
                for row in read_table(files.get("markings.tsv", ""))
            },
            {int(key): CardText(*parts) for key, parts in json.loads(files.get("text-parts.json", "{}")).items()},
            {
                row["set"]: [(number, int(key)) for number, key in (each.split("|") for each in row["cards"].split())]
                for row in read_table(files.get("printings.tsv", ""))
            },
            {int(row.pop("key")): Effects.from_row(**row) for row in read_table(files.get("effects.tsv", ""))},
            {int(row.pop("key")): Playing.from_row(**row) for row in read_table(files.get("playing.tsv", ""))},
        )


def bundled_cards(folder: str = "") -> CardTables:
    names = ("cards.tsv", "names.tsv", "passcodes.tsv", "markings.tsv", "printings.tsv", "effects.tsv", "playing.tsv")
    paths = (bundle.DATA / folder / name for name in names)
    return CardTables.from_files({path.name: path.read_text(encoding="utf-8") for path in paths if path.exists()})


def passcode_kind(passcode: int) -> str:
    return "prerelease" if passcode >= 100_000_000 else "artwork"


def passcode_table(passcodes: dict[int, tuple[int, str]]) -> str:
    return write_table(("passcode", "key", "kind"), ((code, *rest) for code, rest in sorted(passcodes.items())))


def read_passcodes(rows: Iterable[Row]) -> dict[int, tuple[int, str]]:
    return {int(row["passcode"]): (int(row["key"]), row["kind"]) for row in rows}


def _card(row: Row) -> Card:
    """By column name, so that tables stored by an earlier release still load."""
    cells = ((field, row.get(field, "")) for field in Card._fields)
    return Card._make((int(cell) if cell else None) if field in _NUMBERS else cell for field, cell in cells)
