"""Compiles the text data into the SQLite index that every command reads."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path

from deckcheck.cards import names as ranks
from deckcheck.cards.card import Card, split
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.formats.banlist import GAMES, CardDoubt
from deckcheck.formats.format_file import read_spec
from deckcheck.formats.list_file import read_list
from deckcheck.store import bundle
from deckcheck.store.card_store import StoredCards, cards_in_force
from deckcheck.store.corrections import corrections
from deckcheck.store.releases import all_releases
from deckcheck.store.snapshot import bundled_gaps, snapshot
from deckcheck.store.tables import CardTables, bundled_table, read_passcodes
from deckcheck.support.database import Database
from deckcheck.support.days import shift
from deckcheck.support.files import replacing

_SCHEMA = f"""
CREATE TABLE cards (key INTEGER PRIMARY KEY, {", ".join(Card._fields[1:])});
CREATE INDEX aliases ON cards (counts_as) WHERE counts_as IS NOT NULL;
CREATE TABLE passcodes (passcode INTEGER PRIMARY KEY, key INTEGER, kind);
CREATE INDEX passcodes_by_card ON passcodes (key);
CREATE TABLE names (bare TEXT, name TEXT, rank INTEGER, key INTEGER, PRIMARY KEY (bare, name, rank, key)) WITHOUT ROWID;
CREATE INDEX english ON names (rank) WHERE rank = {ranks.ENGLISH};
CREATE TABLE releases (key INTEGER, region TEXT, earliest, latest, PRIMARY KEY (key, region)) WITHOUT ROWID;
CREATE TABLE texts (key INTEGER PRIMARY KEY, text);
CREATE TABLE documents (name TEXT PRIMARY KEY, json);
"""
_FIRST_NON_DECK_KEY = -(10**10)


def write_index(path: Path, fingerprint: str, stored: StoredCards | None = None) -> None:
    with replacing(path) as scratch:
        compile_index(fingerprint, stored).save(scratch)


def compile_index(fingerprint: str, stored: StoredCards | None) -> Database:
    """The index, in memory."""
    database = sqlite3.connect(":memory:", check_same_thread=False)
    index = Database(database)
    database.executescript(_SCHEMA)
    tables, as_of = cards_in_force(stored)
    _insert_cards(database, tables)
    cards = CardIndex(index, as_of)
    formats = sorted((bundle.DATA / "formats").rglob("*.yaml"), key=lambda path: (len(path.parts), path.name))
    documents: dict[str, object] = {f"format/{path.stem}": read_spec(str(path), cards) for path in formats}
    days = {game: sorted(path.stem for path in (bundle.BANLISTS / game).glob("*.yaml")) for game in GAMES}
    lists: dict[tuple[str, str], Mapping[int, int]] = {}
    for game, day in [(name, day) for name in GAMES for day in days[name]]:
        banlist = read_list((bundle.BANLISTS / game / f"{day}.yaml").read_text(encoding="utf-8"), cards, day)
        lists[game, day] = banlist.points or banlist.limits
        documents[f"list/{game}/{day}"] = sorted(lists[game, day].items())
    documents["contents"] = {
        "fingerprint": fingerprint,
        "cards_as_of": as_of,
        "bundled_cards_as_of": snapshot().cards,
        "cards_fetched": stored is not None and stored.as_of == as_of,
        "formats": [path.stem for path in formats],
        "lists": days,
        "confirmed": snapshot().lists,
        "gaps": bundled_gaps(),
        "doubts": {game: list(_unpriced_cards(game, days[game], lists, cards)) for game in GAMES},
    }
    database.executemany("INSERT INTO documents VALUES (?, ?)", ((k, json.dumps(v)) for k, v in documents.items()))
    database.commit()
    return index


def _unpriced_cards(
    game: str, days: list[str], lists: Mapping[tuple[str, str], Mapping[int, int]], cards: CardIndex
) -> Iterator[CardDoubt]:
    for late in corrections().late_prices:
        if late.game == game:
            before = lists[game, days[days.index(late.listed) - 1]]
            entries = [
                (key, points)
                for key, points in lists[game, late.listed].items()
                if key not in before and (card := cards.by_key[key]) and card.tcg >= late.released_from
            ]
            source = f"the list of {late.listed}, and it is not known when that price began"
            yield CardDoubt(late.released_from, shift(late.listed, -1), entries, source)


def _insert_cards(database: sqlite3.Connection, tables: CardTables) -> None:
    others = [
        Card(_FIRST_NON_DECK_KEY - number, int(row["passcode"]) if row["passcode"] else None, row["name"], row["kind"])
        for number, row in enumerate(bundled_table("archive/non-deck.tsv"))
    ]
    real = list(tables.cards.values())
    database.executemany(f"INSERT INTO cards VALUES ({', '.join('?' * len(Card._fields))})", [*real, *others])
    # Later rows win, so a passcode that the live source gives a card is always that card's.
    passcodes = {card.passcode: (card.key, "printed") for card in others if card.passcode}
    archived = read_passcodes(bundled_table("archive/passcodes.tsv"))
    passcodes |= {code: owner for code, owner in (archived | tables.passcodes).items() if owner[0] in tables.cards}
    passcodes |= {card.passcode: (card.key, "printed") for card in real if card.passcode}
    rows = ((passcode, *owner) for passcode, owner in sorted(passcodes.items()))
    database.executemany("INSERT INTO passcodes VALUES (?, ?, ?)", rows)
    names = [*_names(tables), *((card.name, ranks.NOT_A_DECK_CARD, card.key) for card in others)]
    by_bare_name = sorted(row for name in names if (row := (bare(name[0]), *name))[0])
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", by_bare_name)
    releases = ((key, region, *release) for key, region, release in all_releases(tables.cards))
    database.executemany("INSERT INTO releases VALUES (?, ?, ?, ?)", releases)
    database.executemany("INSERT INTO texts VALUES (?, ?)", tables.texts.items())


def _names(tables: CardTables) -> Iterator[tuple[str, int, int]]:
    for key, card in tables.cards.items():
        known = {card.name: ranks.ENGLISH}
        for column, names in tables.names.get(key, {}).items():
            for name in split(names):
                known.setdefault(name, ranks.READING if column in ("readings", "former") else ranks.TRANSLATED)
        yield from ((name, rank, key) for name, rank in known.items())
