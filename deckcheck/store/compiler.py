"""Compiles the text data into the SQLite index that every command reads."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from deckcheck.cards import names as ranks
from deckcheck.cards.card import Card, Kind, split
from deckcheck.cards.effects import EFFECT_COLUMNS
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare, words_of
from deckcheck.cards.popularity import LISTED_PLAYS
from deckcheck.formats.banlist import BanList, CardDoubt
from deckcheck.formats.format import Spec
from deckcheck.formats.format_file import FormatFile
from deckcheck.formats.games.game import Game
from deckcheck.formats.games.standard import STANDARD
from deckcheck.formats.games.table import GAME_OF_SERIES, GAMES
from deckcheck.formats.list_file import read_list
from deckcheck.store import bundle
from deckcheck.store.card_store import StoredCards, cards_in_force, game_cards_in_force
from deckcheck.store.corrections import corrections
from deckcheck.store.releases import all_releases
from deckcheck.store.role_corrections import with_corrected_roles
from deckcheck.store.snapshot import bundled_gaps, snapshot
from deckcheck.store.tables import LANGUAGES, CardTables, bundled_table, read_passcodes
from deckcheck.support.database import Database
from deckcheck.support.days import Day, parse_day, shift
from deckcheck.support.files import replacing
from deckcheck.support.message_data import as_data
from deckcheck.support.messages import say

_SCHEMA = f"""
CREATE TABLE cards (key INTEGER PRIMARY KEY, {", ".join(Card._fields[1:])});
CREATE INDEX aliases ON cards (counts_as) WHERE counts_as IS NOT NULL;
CREATE TABLE passcodes (passcode INTEGER PRIMARY KEY, key INTEGER, kind);
CREATE INDEX passcodes_by_card ON passcodes (key);
CREATE TABLE names (
    bare TEXT, name TEXT, rank INTEGER, key INTEGER, language TEXT, PRIMARY KEY (bare, name, rank, key, language)
) WITHOUT ROWID;
CREATE TABLE search (key INTEGER, bare TEXT, words TEXT, plays INTEGER);
CREATE TABLE releases (key INTEGER, region TEXT, earliest, latest, PRIMARY KEY (key, region)) WITHOUT ROWID;
CREATE TABLE texts (key INTEGER PRIMARY KEY, text, parts);
CREATE TABLE markings (key INTEGER PRIMARY KEY, scale, arrows, has_quick_effect);
CREATE TABLE effects (key INTEGER PRIMARY KEY, {", ".join(EFFECT_COLUMNS)});
CREATE TABLE playing (key INTEGER PRIMARY KEY, allows, recipes);
CREATE TABLE sets (id INTEGER PRIMARY KEY, name, bare);
CREATE TABLE printings (key INTEGER, number TEXT, set_id INTEGER, PRIMARY KEY (key, number, set_id)) WITHOUT ROWID;
CREATE TABLE documents (name TEXT PRIMARY KEY, json);
"""
_FIRST_NON_DECK_KEY = -(10**10)
_RANKS = {"readings": ranks.READING, "former": ranks.FORMER, "codes": ranks.SET_CODE}


def write_index(path: Path, fingerprint: str, stored: StoredCards | None = None) -> None:
    with replacing(path) as scratch:
        compile_index(fingerprint, stored).save(scratch)


def compile_index(fingerprint: str, stored: StoredCards | None) -> Database:
    """The main game's cards, with every game's formats and lists, in memory."""
    tables, as_of = cards_in_force(stored)
    sharing = [game for game in GAMES.values() if game.card_folder is None]
    passcodes = read_passcodes(bundled_table("archive/passcodes.tsv"))
    former = [(int(row["key"]), row["name"]) for row in bundled_table("archive/former-names.tsv")]
    skills, skill_passcodes = _skills()
    printings = {name: list(printed) for name, printed in tables.printings.items()}
    for row in bundled_table("archive/skill-printings.tsv"):
        printings.setdefault(row["set"], []).append((row["number"], int(row["key"])))
    tables = tables._replace(printings=printings, effects=with_corrected_roles(tables))
    connection = _with_cards(tables, sharing, [*_non_deck_cards(skills, skill_passcodes), *skills], passcodes, former)
    connection.executemany("INSERT OR IGNORE INTO passcodes VALUES (?, ?, 'artwork')", skill_passcodes.items())
    marked = [(name, card.key) for card in skills for name in (f"{card.name} (Skill)", f"{card.name} (Skill Card)")]
    rows = ((bare(name), name, ranks.NOT_A_DECK_CARD, key) for name, key in marked)
    connection.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, 'en')", rows)
    plays = Counter({int(row["key"]): int(row["decks"]) for row in bundled_table("archive/plays.tsv")})
    _insert_search(connection, tables, former, plays)
    index = Database(connection)
    cards = {
        game.name: CardIndex(compile_game_index(game, "") if game.card_folder else index, as_of)
        for game in GAMES.values()
    }
    specs = _format_specs(cards)
    lists = {series: _lists(series, cards[game.name]) for series, game in GAME_OF_SERIES.items()}
    documents: dict[str, object] = {f"format/{name}": spec for name, spec in specs.items()}
    for series, by_day in lists.items():
        documents |= {f"list/{series}/{day}": sorted(_entries(banlist).items()) for day, banlist in by_day.items()}
    documents["contents"] = {
        "fingerprint": fingerprint,
        "cards_as_of": as_of,
        "bundled_cards_as_of": snapshot().cards,
        "cards_fetched": stored is not None and stored.as_of == as_of,
        "formats": list(specs),
        "lists": {series: list(by_day) for series, by_day in lists.items()},
        "groups": {series: _groups(by_day) for series, by_day in lists.items()},
        "confirmed": snapshot().lists,
        "gaps": bundled_gaps(),
        "doubts": {series: list(_late_prices(series, lists[series], cards[STANDARD.name])) for series in lists},
    }
    listed = {key for by_day in lists.values() for banlist in by_day.values() for key in _entries(banlist)}
    connection.executemany(
        "UPDATE search SET plays = max(plays, ?) WHERE key = ?", ((LISTED_PLAYS, key) for key in listed)
    )
    _insert_documents(connection, documents)
    return index


def compile_game_index(game: Game, fingerprint: str, stored: StoredCards | None = None) -> Database:
    """The cards of a game that has its own, in memory."""
    tables, as_of = game_cards_in_force(game, stored)
    connection = _with_cards(tables, [game], [], {}, [])
    _insert_search(connection, tables, [], Counter())
    _insert_documents(connection, {"contents": {"fingerprint": fingerprint, "cards_as_of": as_of}})
    return Database(connection)


def _format_specs(cards: Mapping[str, CardIndex]) -> dict[str, Spec]:
    paths = sorted((bundle.DATA / "formats").rglob("*.yaml"), key=lambda path: (len(path.parts), path.name))
    files = {path.stem: FormatFile(str(path), path.read_text(encoding="utf-8"), cards[STANDARD.name]) for path in paths}

    def game_of(name: str | None) -> str:
        settings = files[name].settings if name else {"game": STANDARD.name}
        return settings.get("game") or game_of(settings.get("extends"))

    return {name: file.spec(cards[game_of(name)]) for name, file in files.items()}


def _lists(series: str, cards: CardIndex) -> dict[Day, BanList]:
    paths = sorted((bundle.BANLISTS / series).glob("*.yaml"))
    return {parse_day(path.stem): read_list(path.read_text(encoding="utf-8"), cards, path.stem) for path in paths}


def _entries(banlist: BanList) -> Mapping[int, int]:
    return banlist.points or banlist.limits


def _groups(lists: Mapping[Day, BanList]) -> dict[Day, list[tuple[str, int, list[int]]]]:
    return {
        day: [(name, limit, sorted(keys)) for name, limit, keys in banlist.groups]
        for day, banlist in lists.items()
        if banlist.groups
    }


def _late_prices(series: str, lists: Mapping[Day, BanList], cards: CardIndex) -> Iterator[CardDoubt]:
    for late in corrections().late_prices:
        if late.series == series and late.listed in lists:
            before = lists[max(day for day in lists if day < late.listed)].points
            entries = [
                (key, points)
                for key, points in lists[late.listed].points.items()
                if key not in before and (card := cards.by_key[key]) and card.tcg >= late.released_from
            ]
            source = say("the list of %(day)s, and it is not known when that price began", day=late.listed)
            yield CardDoubt(late.released_from, shift(late.listed, -1), entries, as_data(source))


def _skills() -> tuple[list[Card], dict[int, int]]:
    """Speed Duel's Skills, and by passcode their keys."""
    rows = [
        (int(row["key"]), row["name"], list(map(int, split(row["passcodes"]))))
        for row in bundled_table("archive/skills.tsv")
    ]
    cards = [Card(key, next(iter(passcodes), None), name, "Skill") for key, name, passcodes in rows]
    return cards, {passcode: key for key, _, passcodes in rows for passcode in passcodes}


def _non_deck_cards(skills: list[Card], skill_passcodes: Mapping[int, int]) -> list[Card]:
    """Less those that are one of the Skills."""
    names = {bare(skill.name + ending) for skill in skills for ending in ("", " (Skill Card)")}
    cards = (
        Card(_FIRST_NON_DECK_KEY - number, int(row["passcode"] or 0) or None, row["name"], cast(Kind, row["kind"]))
        for number, row in enumerate(bundled_table("archive/non-deck.tsv"))
    )
    return [c for c in cards if c.passcode not in skill_passcodes and not (c.kind == "Skill" and bare(c.name) in names)]


def _with_cards(
    tables: CardTables,
    games: list[Game],
    others: list[Card],
    archived: dict[int, tuple[int, str]],
    former: list[tuple[int, str]],
) -> sqlite3.Connection:
    """`others` are the cards that no deck may hold, and the rest what no live source has."""
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.executescript(_SCHEMA)
    real = list(tables.cards.values())
    database.executemany(f"INSERT INTO cards VALUES ({', '.join('?' * len(Card._fields))})", [*real, *others])
    # Later rows win, so a passcode that the live source gives a card is always that card's.
    passcodes = {card.passcode: (card.key, "printed") for card in others if card.passcode}
    passcodes |= {code: owner for code, owner in (archived | tables.passcodes).items() if owner[0] in tables.cards}
    passcodes |= {card.passcode: (card.key, "printed") for card in real if card.passcode}
    rows = ((passcode, *owner) for passcode, owner in sorted(passcodes.items()))
    database.executemany("INSERT INTO passcodes VALUES (?, ?, ?)", rows)
    names = [*_names(tables), *((card.name, ranks.NOT_A_DECK_CARD, card.key, "en") for card in others)]
    names += [(name, ranks.FORMER, key, "en") for key, name in former if key in tables.cards]
    by_bare_name = sorted(row for name in names if (row := (bare(name[0]), *name))[0])
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?)", by_bare_name)
    releases = ((key, region, *when) for game in games for key, region, when in all_releases(game, tables.cards))
    database.executemany("INSERT OR IGNORE INTO releases VALUES (?, ?, ?, ?)", releases)
    texts = ((key, text, json.dumps(tables.text_parts.get(key))) for key, text in tables.texts.items())
    database.executemany("INSERT INTO texts VALUES (?, ?, ?)", texts)
    database.executemany("INSERT INTO markings VALUES (?, ?, ?, ?)", ((key, *m) for key, m in tables.markings.items()))
    effects = ((key, *each.to_row()) for key, each in tables.effects.items())
    database.executemany("INSERT INTO effects VALUES (?, ?, ?, ?, ?, ?)", effects)
    playing = ((key, *each.to_row()) for key, each in tables.playing.items())
    database.executemany("INSERT INTO playing VALUES (?, ?, ?)", playing)
    for number, (name, printed) in enumerate(tables.printings.items()):
        database.execute("INSERT INTO sets VALUES (?, ?, ?)", (number, name, bare(name)))
        database.executemany("INSERT INTO printings VALUES (?, ?, ?)", ((key, code, number) for code, key in printed))
    return database


def _insert_search(
    database: sqlite3.Connection, tables: CardTables, former: list[tuple[int, str]], plays: Counter[int]
) -> None:
    """The English names, former ones too, split into the words by which short names find them."""
    names = [*((key, card.name) for key, card in tables.cards.items()), *former]
    rows = ((key, bare(name), " ".join(words_of(name)), plays[key]) for key, name in names if key in tables.cards)
    database.executemany("INSERT INTO search VALUES (?, ?, ?, ?)", rows)
    database.execute("CREATE INDEX search_by_card ON search (key)")


def _insert_documents(database: sqlite3.Connection, documents: Mapping[str, object]) -> None:
    database.executemany("INSERT INTO documents VALUES (?, ?)", ((k, json.dumps(v)) for k, v in documents.items()))
    database.commit()


def _names(tables: CardTables) -> Iterator[tuple[str, int, int, str]]:
    """Each name with its rank, its card's key and its language."""
    for key, card in tables.cards.items():
        yield card.name, ranks.ENGLISH, key, "en"
        for column, names in tables.names.get(key, {}).items():
            language = column if column in LANGUAGES else "ja" if column == "readings" else "en"
            yield from (
                (name, _RANKS.get(column, ranks.TRANSLATED), key, language)
                for name in split(names)
                if name != card.name
            )
            if language == "de":
                yield from (
                    (typed, ranks.READING, key, "de") for name in split(names) for typed in ranks.german_as_typed(name)
                )
