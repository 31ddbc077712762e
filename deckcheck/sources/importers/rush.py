"""Importer for yaml-yugi's rush.json. It has neither passcodes nor dates, which come from the archive."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from deckcheck.cards import traits
from deckcheck.cards.card import Card
from deckcheck.cards.printed import CardText
from deckcheck.cards.release import Release, with_live_release
from deckcheck.sources.importers.card_text import named_materials
from deckcheck.sources.importers.feed_json import parse_feed
from deckcheck.sources.importers.yaml_yugi import Number, Printing, Written, as_cell, as_cells, by_set, translations
from deckcheck.store.snapshot import snapshot
from deckcheck.store.tables import LANGUAGES, CardTables
from deckcheck.store.translated_texts import KeepText, TranslatedText
from deckcheck.support.days import shift

RUSH_URL = "https://dawnbrandbots.github.io/yaml-yugi/rush.json"


class _Record(BaseModel):
    konami_id: Number | None
    yugipedia_page_id: Number
    name: dict[str, str | None]
    card_type: Literal["Monster", "Spell", "Trap"]
    monster_type_line: str | None = None
    property: str | None = None
    attribute: str | None = None
    level: Number | None = None
    atk: Number | str | None = None
    defense: Number | str | None = Field(None, alias="def")
    materials: str | Written | None = None
    series: list[str] = []
    legend: bool = False
    cannot_be_used_in_official_duels: bool = False
    text: Written = {}
    summoning_condition: Written = {}
    requirement: Written = {}
    effect: Written = {}
    sets: dict[str, list[Printing]] = {}

    def written_materials(self, language: str = "en") -> str:
        written = self.materials if isinstance(self.materials, dict) else {"en": self.materials}
        return written.get(language) or ""


def import_rush(body: bytes, keep_text: KeepText = lambda text: None) -> CardTables:
    """A card that has been printed is taken to have come out after the bundle was made, until a date says more."""
    records = parse_feed(TypeAdapter(list[_Record]), body)
    usable = {record.name.get("en") for record in records if not record.cannot_be_used_in_official_duels}
    # A copy that no duel may use must not make the real card's name ambiguous.
    kept = [r for r in records if not (r.cannot_be_used_in_official_duels and r.name.get("en") in usable)]
    by_key, recently = {r.konami_id or -r.yugipedia_page_id: r for r in kept}, Release(shift(snapshot().cards, 1))
    cards = {
        key: with_live_release(
            _card(key, r), "ocg", recently if r.sets.get("ja") and r.name.get("en") in usable else None
        )
        for key, r in by_key.items()
    }
    for text in (text for key, record in by_key.items() for text in _translated_texts(record, cards[key].name)):
        keep_text(text)
    parts = {key: _text(record) for key, record in by_key.items()}
    return CardTables(
        cards,
        {key: translations(record.name) for key, record in by_key.items()},
        {},
        {key: " ".join(" ".join(text).split()) for key, text in parts.items()},
        text_parts=parts,
        printings=by_set((key, record.sets.get("ja", ())) for key, record in by_key.items()),
    )


def _card(key: int, record: _Record) -> Card:
    type_line = record.monster_type_line or record.property or "Normal"
    return Card(
        key=key,
        passcode=None,
        name=as_cell(record.name.get("en") or record.name.get("ja_romaji") or str(key)),
        kind=record.card_type,
        type_line=" / ".join(part.strip() for part in type_line.split("/")),
        attribute=record.attribute or "",
        level=record.level,
        atk=record.atk if isinstance(record.atk, int) else None,
        defense=record.defense if isinstance(record.defense, int) else None,
        archetypes=as_cells(record.series),
        traits=traits.LEGEND * record.legend,
        materials=as_cells(named_materials(record.written_materials())),
    )


def _text(record: _Record) -> CardText:
    labelled = {
        "": record.summoning_condition.get("en") or record.text.get("en"),
        "Requirement: ": record.requirement.get("en"),
        "Effect: ": record.effect.get("en"),
    }
    return CardText("", record.written_materials(), "\n".join(label + text for label, text in labelled.items() if text))


def _translated_texts(record: _Record, name: str) -> Iterator[TranslatedText]:
    for language in LANGUAGES:
        condition, text, requirement, effect = (
            part.get(language) or ""
            for part in (record.summoning_condition, record.text, record.requirement, record.effect)
        )
        if text or effect:
            materials = "\n".join(filter(None, (record.written_materials(language), condition)))
            yield TranslatedText(name, language, "", materials, requirement, effect or text)
