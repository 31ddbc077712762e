"""Fetched cards: one zip of tables, so that they are replaced at once and damage shows."""

import json
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from deckcheck.cards.card import split
from deckcheck.cards.release import LIVE_REGIONS, Release, best_known, live_release, with_live_release
from deckcheck.formats.games.game import Game
from deckcheck.store.snapshot import snapshot
from deckcheck.store.tables import CardTables, bundled_cards, passcode_kind
from deckcheck.support.days import Day, parse_day
from deckcheck.support.errors import DeckcheckError, SourceError
from deckcheck.support.files import replacing
from deckcheck.support.messages import say


class StoredCards(NamedTuple):
    as_of: Day
    records: int
    tcg_sets: list[tuple[str, str, Day]]
    validators: dict[str, dict[str, str]]
    """By address, the headers that ask whether it has changed."""
    tables: CardTables


def load_cards(path: Path) -> StoredCards | None:
    """None if nothing has been fetched."""
    try:
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name).decode() for name in archive.namelist()}
        about = json.loads(files["about.json"])
        sets = [(name, code, day) for name, code, day in about["tcg_sets"]]
        return StoredCards(
            parse_day(about["as_of"]), about["records"], sets, about["validators"], CardTables.from_files(files)
        )
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (
        OSError,
        EOFError,
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
        DeckcheckError,
    ) as error:
        raise SourceError(say("%(path)s is damaged", path=path)) from error


def save_cards(path: Path, stored: StoredCards) -> None:
    about = {key: value for key, value in stored._asdict().items() if key != "tables"}
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in {"about.json": json.dumps(about), **stored.tables.to_files()}.items():
            archive.writestr(name, text)


def cards_in_force(stored: StoredCards | None) -> tuple[CardTables, Day]:
    """The newer of the bundled and the fetched cards, and its date."""
    bundled, bundled_as_of = bundled_cards(), snapshot().cards
    if stored is None:
        return bundled, bundled_as_of
    if stored.as_of >= bundled_as_of:
        return _with_settled_dates(with_earlier_facts(stored.tables, bundled), bundled, bundled_as_of), stored.as_of
    return bundled._replace(texts=stored.tables.texts, text_parts=stored.tables.text_parts), bundled_as_of


def game_cards_in_force(game: Game, stored: StoredCards | None) -> tuple[CardTables, Day]:
    """The same for a game with cards of its own."""
    bundled, bundled_as_of = bundled_cards(game.card_folder or ""), snapshot().cards
    if stored is None or stored.as_of < bundled_as_of:
        return bundled, bundled_as_of
    return with_earlier_facts(stored.tables, bundled), stored.as_of


def _with_settled_dates(fetched: CardTables, bundled: CardTables, bundled_as_of: Day) -> CardTables:
    """A release that had happened when the bundle was made cannot move later, so its corrections survive."""
    cards = dict(fetched.cards)
    for key in cards.keys() & bundled.cards.keys():
        for region in LIVE_REGIONS:
            settled, now = live_release(bundled.cards[key], region), live_release(cards[key], region)
            if settled != now and settled and settled.is_dated and settled.earliest <= bundled_as_of:
                cards[key] = with_live_release(cards[key], region, best_known(settled, now))
    return fetched._replace(cards=cards)


def with_earlier_facts(new: CardTables, old: CardTables) -> CardTables:
    """A card, a date, a passcode or a name that a source forgets is still true, and users' files rely on it."""
    cards, names = dict(new.cards), dict(new.names)
    passcodes = old.passcodes | new.passcodes
    keys = {card.name: key for key, card in new.cards.items()}
    for key, was in old.cards.items():
        now = cards.get(key) or (cards.get(keys.get(was.name, 0)) if key < 0 else None)
        if now is None:
            if key > 0:  # Cards without a Konami number are only announced, and get a new key on release.
                cards[key], names[key] = was, old.names.get(key, {})
            continue
        for region in LIVE_REGIONS:
            if _is_dated(earlier := live_release(was, region)) and not _is_dated(live_release(now, region)):
                now = with_live_release(now, region, earlier)
        cards[now.key] = now._replace(
            passcode=now.passcode or was.passcode, master_duel=now.master_duel or was.master_duel
        )
        if was.passcode and now.passcode not in (None, was.passcode):
            passcodes.setdefault(was.passcode, (now.key, passcode_kind(was.passcode)))
        former = {was.name, *split(old.names.get(key, {}).get("former", "")), *split(names[now.key].get("former", ""))}
        codes = {*split(old.names.get(key, {}).get("codes", "")), *split(names[now.key].get("codes", ""))}
        kept = {"former": "|".join(sorted(former - {now.name})), "codes": "|".join(sorted(codes))}
        names[now.key] = names[now.key] | kept
    return CardTables(
        cards,
        names,
        passcodes,
        old.texts | new.texts,
        {**old.markings, **new.markings},
        {**old.text_parts, **new.text_parts},
        {**old.printings, **new.printings},
        {**old.effects, **new.effects},
        {**old.playing, **new.playing},
    )


def _is_dated(release: Release | None) -> bool:
    return release is not None and release.is_dated
