"""Fetches Rush Duel's cards into a file of their own."""

from contextlib import suppress
from tempfile import TemporaryFile

from deckcheck.formats.games.rush import RUSH
from deckcheck.sources.card_update import card_changes, download_cards
from deckcheck.sources.importers.rush import RUSH_URL, import_rush
from deckcheck.sources.network import Client, Progress
from deckcheck.sources.outcome import SourceOutcome, blaming
from deckcheck.store.card_store import StoredCards, game_cards_in_force, load_cards, save_cards, with_earlier_facts
from deckcheck.store.home import Home
from deckcheck.store.translated_texts import saving_texts
from deckcheck.support.days import today
from deckcheck.support.errors import SourceError

RUSH_CARDS = "rush-cards"


def update_rush_cards(home: Home, client: Client, progress: Progress | None) -> SourceOutcome:
    old, address = None, client.address(RUSH_URL)
    with suppress(SourceError):  # Damaged, and about to be replaced.
        old = load_cards(home.cards_file_of(RUSH))
    before = game_cards_in_force(RUSH, old)[0]
    with blaming(address), TemporaryFile(dir=home.folder) as download:
        known = old.validators.get(address, {}) if old and home.texts_file(RUSH).exists() else {}
        fresh = download_cards(RUSH_URL, client, download, known, progress)
        if old and fresh is None:
            tables = old.tables
        else:
            with saving_texts(home.texts_file(RUSH)) as keep_text:
                tables = import_rush(download.read(), keep_text)
                if 10 * len(tables.cards) < 9 * len(before.cards):
                    raise SourceError(
                        f"it has only {len(tables.cards):,} cards, where there were {len(before.cards):,}"
                    )
    tables = with_earlier_facts(tables, before)
    save_cards(home.cards_file_of(RUSH), StoredCards(today(), len(tables.cards), [], {address: fresh or known}, tables))
    changes = sorted(card_changes(before.cards, tables.cards), key=lambda change: change.name)
    return SourceOutcome(RUSH_CARDS, "updated" if changes or old is None else "unchanged", cards=changes)
