"""Fetches the cards and their set dates."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from deckcheck.cards.card import Card
from deckcheck.formats.games.standard import STANDARD
from deckcheck.sources.importers.feed_json import check_size
from deckcheck.sources.importers.set_dates import SETS_URL, import_tcg_sets, tcg_set_dates
from deckcheck.sources.importers.yaml_yugi import CARDS_URL, import_cards
from deckcheck.sources.network import Client, Missing, Progress, Validators, oversized
from deckcheck.sources.outcome import CardChange, SourceOutcome, blaming
from deckcheck.store.card_store import StoredCards, cards_in_force, load_cards, save_cards, with_earlier_facts
from deckcheck.store.home import Home
from deckcheck.store.snapshot import snapshot
from deckcheck.store.translated_texts import saving_texts
from deckcheck.support.days import today
from deckcheck.support.errors import SourceError
from deckcheck.support.files import MIB

CARDS_LIMIT = 256 * MIB
CARDS_SECONDS = 30 * 60
_REPORTED_FACTS = {
    "name": "name",
    "passcode": "passcode",
    "type_line": "type",
    "treated_as": "always treated as",
    "tcg": "TCG release",
    "ocg": "OCG release",
    "master_duel": "Master Duel rarity",
}


def update_cards(home: Home, client: Client, progress: Progress | None) -> SourceOutcome:
    old = None
    with suppress(SourceError):  # Damaged, and about to be replaced.
        old = load_cards(home.cards_file)
    validators = dict(old.validators) if old else {}
    sets_address, cards_address = client.address(SETS_URL), client.address(CARDS_URL)

    with blaming(sets_address):
        body, validators[sets_address] = client.get(SETS_URL, validators.get(sets_address))
        sets = old.tcg_sets if old and body is None else import_tcg_sets(body or b"")
        check_size(len(sets), len(old.tcg_sets) if old else snapshot().dated_sets, "dated sets")

    before = cards_in_force(old)[0]
    with blaming(cards_address), TemporaryFile(dir=home.folder) as download:
        # New set dates have to be joined to the printings, which only the full download has.
        # So do the parts of the texts, the effects and the translated texts, which earlier releases did not keep.
        is_whole = old and old.tables.text_parts and old.tables.effects and home.texts_file(STANDARD).exists()
        known = validators.get(cards_address, {}) if old and is_whole and sets == old.tcg_sets else {}
        fresh = download_cards(CARDS_URL, client, download, known, progress)
        if old and fresh is None:
            tables, records = old.tables, old.records
        else:
            validators[cards_address] = fresh or {}
            with saving_texts(home.texts_file(STANDARD)) as keep_text:
                tables, records = import_cards(download, tcg_set_dates(sets), keep_text)
                check_size(len(tables.cards), old.records if old else snapshot().card_records, "cards")
            tables = with_earlier_facts(tables, before)

    new = StoredCards(today(), records, sets, validators, tables)
    if new != old:
        save_cards(home.cards_file, new)
    changes = sorted(card_changes(before.cards, cards_in_force(new)[0].cards), key=lambda change: change.name)
    return SourceOutcome("cards", "updated" if changes or old is None else "unchanged", cards=changes)


def download_cards(
    url: str, client: Client, sink: IO[bytes], known: Validators, progress: Progress | None
) -> Validators | None:
    try:
        fresh = client.download(url, sink, known, CARDS_LIMIT, CARDS_SECONDS, progress)
    except Missing:
        if not client.is_mirrored:
            raise
        # A plain file server can mirror the cards packed.
        fresh = client.download(url + ".gz", sink, known, CARDS_LIMIT, CARDS_SECONDS, progress)
    sink.seek(0)
    if sink.read(2) == b"\x1f\x8b":
        _unpack_in_place(sink)
    sink.seek(0)
    return fresh


def _unpack_in_place(file: IO[bytes]) -> None:
    file.seek(0)
    packed = io.BytesIO(file.read())
    file.seek(0)
    file.truncate()
    try:
        with gzip.open(packed) as unpacked:
            while chunk := unpacked.read(MIB):
                if file.tell() > CARDS_LIMIT:
                    raise SourceError(oversized(CARDS_LIMIT))
                file.write(chunk)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise SourceError("the reply is cut off or damaged") from error


def card_changes(before: dict[int, Card], after: dict[int, Card]) -> Iterator[CardChange]:
    for key, card in after.items():
        if key not in before:
            yield CardChange(card.name, card.passcode, "new")
            continue
        for field, label in _REPORTED_FACTS.items():
            was, now = getattr(before[key], field), getattr(card, field)
            if was != now:
                yield CardChange(card.name, card.passcode, f"{label}: {was or 'none'} -> {now or 'none'}")
