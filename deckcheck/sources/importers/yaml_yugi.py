"""Importer for yaml-yugi's cards.json. It streams, because the file is 86 MB."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Annotated, Literal, NamedTuple

import ijson
from pydantic import BaseModel, Field, ValidationError

from deckcheck.cards.card import EXTRA_DECK_TYPES, Card, split
from deckcheck.cards.descriptions import names_in
from deckcheck.cards.effects import Effects
from deckcheck.cards.names import SET_CODE_PATTERN, european_code_in_english
from deckcheck.cards.playing import Playing
from deckcheck.cards.printed import CardText, Markings
from deckcheck.cards.release import LIVE_REGIONS, Release, best_known, live_release, with_live_release
from deckcheck.sources.importers.allowance_text import read_allowances
from deckcheck.sources.importers.card_text import has_quick_effect, named_materials, read_text
from deckcheck.sources.importers.feed_json import check_opening
from deckcheck.sources.importers.finding_text import read_finds, read_materials, read_needs
from deckcheck.sources.importers.recipe_text import read_recipes
from deckcheck.sources.importers.role_text import read_roles
from deckcheck.sources.importers.set_dates import SetDates
from deckcheck.store.corrections import corrections
from deckcheck.store.snapshot import snapshot
from deckcheck.store.tables import LANGUAGES, CardTables, Row, bundled_table, passcode_kind
from deckcheck.store.translated_texts import KeepText, TranslatedText
from deckcheck.support.days import Day, shift
from deckcheck.support.errors import SourceError
from deckcheck.support.validation import describe

CARDS_URL = "https://dawnbrandbots.github.io/yaml-yugi/cards.json"
_UNRELEASED = (None, "Not yet released")
# Terminals draw these four as emoji, two cells wide.
_ARROWS = {"⬆": "↑", "⬇": "↓", "⬅": "←", "➡": "→"}
Number = Annotated[int, Field(ge=0, lt=2**32)]


class Printing(BaseModel):
    set_number: str | None = None
    set_name: str | None = None


class _Printings(BaseModel):
    en: list[Printing] = []
    ja: list[Printing] = []
    de: list[Printing] = []
    es: list[Printing] = []
    fr: list[Printing] = []
    it: list[Printing] = []
    pt: list[Printing] = []

    def of(self, region: str) -> list[Printing]:
        return self.en if region == "tcg" else self.ja


Written = dict[str, str | None]
"""By language."""


class _Record(BaseModel):
    konami_id: Number | None
    password: Number | None
    fake_password: Number | list[Number] | None = None
    yugipedia_page_id: Number | None = None
    name: dict[str, str | None]
    text: Written = {}
    pendulum_effect: Written = {}
    card_type: Literal["Monster", "Spell", "Trap"]
    monster_type_line: str | None = None
    property: str | None = None
    attribute: str | None = None
    level: Number | None = None
    rank: Number | None = None
    link_arrows: list[str] = []
    pendulum_scale: Number | None = None
    atk: Number | str | None = None
    defense: Number | str | None = Field(None, alias="def")
    materials: str | None = None
    ritual_spell: str | None = None
    series: list[str] = []
    sets: _Printings = _Printings()
    limit_regulation: dict[str, str | None] = {}
    master_duel_rarity: str | None = None


class _Draft(NamedTuple):
    card: Card
    names: Row
    passcodes: list[int]
    text: str
    printings: list[Printing]
    undated_sets: dict[str, set[str]]
    """For each region in which its release has no date, the sets that it is in."""
    markings: Markings
    text_parts: CardText
    effects: Effects
    playing: Playing


class Imported(NamedTuple):
    tables: CardTables
    records: int


def import_cards(stream: IO[bytes], tcg_sets: SetDates, keep_text: KeepText = lambda text: None) -> Imported:
    """`keep_text` is given each text in another language, since they are too many to hold."""
    releases, drafts = _Releases(tcg_sets), []
    for record in _records(stream):
        drafts.append(_draft(record, releases))
        for text in _translated_texts(record, drafts[-1].card.name):
            keep_text(text)
    drafts = releases.narrowed(drafts)
    markings: dict[int, Markings] = {}
    text_parts: dict[int, CardText] = {}
    effects: dict[int, Effects] = {}
    playing: dict[int, Playing] = {}
    tables = CardTables({}, {}, {}, {}, markings, text_parts, effects=effects, playing=playing)
    keys: dict[str, int] = {}
    printed = []
    # Of the records of one card, the most printed comes first and gives the card its passcode.
    for draft in sorted(drafts, key=lambda draft: (draft.card.key < 0, -len(draft.printings))):
        key = keys.setdefault(draft.card.name, draft.card.key)
        key = key if draft.card.key < 0 else draft.card.key
        _add(tables, draft, key)
        printed.append((key, draft.printings))
        text_parts.setdefault(key, draft.text_parts)
        if draft.effects != Effects():
            effects.setdefault(key, draft.effects)
        if draft.playing != Playing():
            playing.setdefault(key, draft.playing)
        if draft.markings != Markings():
            markings.setdefault(key, draft.markings)
    for key, card in sorted(tables.cards.items()):
        # A name that no card has, such as Legendary Dragon Timaeus, belongs to the first card that takes it.
        if card.treated_as and keys.setdefault(card.treated_as, key) != key:
            tables.cards[key] = card._replace(counts_as=keys[card.treated_as])
    return Imported(tables._replace(printings=by_set(printed)), len(drafts))


def _records(stream: IO[bytes]) -> Iterator[_Record]:
    opening = stream.read(1000)
    check_opening(opening)
    stream.seek(3 if opening.startswith(b"\xef\xbb\xbf") else 0)
    if b"[" not in opening[:100] or opening.lstrip().startswith(b"{"):
        raise SourceError("the reply is malformed: it is not an array of cards")
    number = 0
    try:
        for item in ijson.items(stream, "item", use_float=True):
            number += 1
            yield _Record.model_validate(item)
    except ValidationError as error:
        raise SourceError(f"card {number} is malformed: {describe(error).rstrip('.')}") from error
    except (ijson.JSONError, UnicodeError) as error:
        raise SourceError(f"the reply is cut off or malformed after card {number}") from error


class _Releases:
    """Dates a card's release in each region."""

    def __init__(self, tcg_sets: SetDates) -> None:
        self.tcg_sets = tcg_sets
        self.ocg_sets = SetDates(
            (row["name"], row["code"], Day(row["date"])) for row in bundled_table("archive/ocg-sets.tsv")
        )
        self.archived = {int(row["key"]): Day(row["ocg"]) for row in bundled_table("archive/cards.tsv")}
        self.debuts = {
            (int(row["key"]), row["region"]): (Day(row["day"]), Day(row["last_seen"]))
            for row in bundled_table("archive/debuts.tsv")
        }
        self.newest_archived = max(self.archived)
        self.archive_day = snapshot().archive

    def of(self, record: _Record, region: str) -> Release | None:
        sets = self.tcg_sets if region == "tcg" else self.ocg_sets
        days = [sets.of(each.set_name or "", each.set_number or "") for each in record.sets.of(region)]
        if region == "ocg":
            days.append(self.archived.get(record.konami_id or 0))
        if any(days):
            return Release.on(min(filter(None, days)))
        is_released = record.limit_regulation.get(region) not in _UNRELEASED
        if debut := self.debuts.get((_key(record), region)):
            day, last_seen = debut
            # A later day was only announced. It holds if the card did come out, and had no time left to slip.
            if day <= last_seen or (is_released and day <= shift(last_seen, 1)):
                return Release.on(day)
            if is_released:
                return Release(last_seen)
        if not is_released:
            return None
        # Konami numbers cards as it makes them, so one that the archive lacks came out after the archive.
        is_new = record.konami_id not in self.archived and (record.konami_id or 10**9) > self.newest_archived - 1000
        return Release(self.archive_day) if is_new else Release()

    def narrowed(self, drafts: list[_Draft]) -> list[_Draft]:
        """A set that holds a card newer than the archive is newer too, and so is a card found only in such."""
        recent = Release(self.archive_day)
        for region in LIVE_REGIONS:
            new_sets = {
                name for d in drafts if live_release(d.card, region) == recent for name in d.undated_sets[region]
            }
            for at, draft in enumerate(drafts):
                if draft.undated_sets.get(region) and draft.undated_sets[region] <= new_sets:
                    earliest = max(recent, live_release(draft.card, region) or recent)
                    drafts[at] = draft._replace(card=with_live_release(draft.card, region, earliest))
        return drafts


def _key(record: _Record) -> int:
    return record.konami_id or -(record.yugipedia_page_id or record.password or 0)


def _draft(record: _Record, releases: _Releases) -> _Draft:
    key = _key(record)
    name = as_cell(record.name.get("en") or record.name.get("ja_romaji") or "")
    type_line = record.monster_type_line if record.card_type == "Monster" else record.property or "Normal"
    if not (key and name and type_line):
        raise SourceError(f"the card {name or key} is malformed: it lacks a number, a name or a type")
    text = "\n".join(filter(None, (record.pendulum_effect.get("en"), record.text.get("en"))))
    facts, names = read_text(text, any(word in type_line for word in EXTRA_DECK_TYPES)), translations(record.name)
    names["codes"] = as_cells(_set_codes(record.sets))
    counts_as = facts.counts_as
    for namesake in corrections().namesakes:
        if namesake.konami_id == key:
            name, counts_as, names = namesake.name, namesake.counts_as, {}
    fakes = record.fake_password if isinstance(record.fake_password, list) else [record.fake_password]
    passcodes = [code for code in (record.password, *fakes) if code]
    materials = [record.ritual_spell] if record.ritual_spell else named_materials(record.materials or "")
    has_only_flavour_text = type_line.endswith("/ Normal") and "Pendulum" not in type_line
    card = Card(
        key=key,
        passcode=passcodes[0] if passcodes else None,
        name=name,
        kind=record.card_type,
        type_line=" / ".join(part.strip() for part in type_line.split("/")),
        attribute=record.attribute or "",
        level=len(record.link_arrows) or (record.level if record.rank is None else record.rank),
        atk=record.atk if isinstance(record.atk, int) else None,
        defense=record.defense if isinstance(record.defense, int) else None,
        archetypes=as_cells(record.series),
        treated_as=counts_as or "",
        master_duel=record.master_duel_rarity or "",
        traits="" if has_only_flavour_text else as_cells(facts.traits),
        materials=as_cells(materials + _xyz_needs(record)),
        summons=as_cells(facts.summons),
        poses_as=as_cells(facts.poses_as),
    )
    undated_sets = {}
    for region in LIVE_REGIONS:
        release = releases.of(record, region)
        card = with_live_release(card, region, release)
        if release and not release.is_dated:
            undated_sets[region] = {printing.set_name or "" for printing in record.sets.of(region)}
    arrows = "".join(_ARROWS.get(each[:1], each[:1]) for each in record.link_arrows)
    is_quick = record.card_type == "Monster" and has_quick_effect(record.text.get("en") or "")
    markings = Markings(record.pendulum_scale, arrows, int(is_quick))
    effects = Effects() if has_only_flavour_text else _effects(card, text, record.materials or "")
    recipes = read_recipes(record.materials or "", record.text.get("en") or "") if card.extra_type else ()
    playing = Playing(() if has_only_flavour_text else read_allowances(text), recipes)
    return _Draft(
        card, names, passcodes, text, record.sets.en, undated_sets, markings, _text_parts(record), effects, playing
    )


def _effects(card: Card, text: str, materials: str) -> Effects:
    finds, reach = read_finds(text)
    mentions = tuple(name for name in dict.fromkeys(map(as_cell, names_in(text))) if name != card.name)
    needs = read_materials(materials) if card.kind == "Monster" else read_needs(text)
    return Effects(roles=read_roles(card, text, bool(reach)), finds=finds, reach=reach, mentions=mentions, needs=needs)


def _text_parts(record: _Record, language: str = "en") -> CardText:
    """The card's text in one language, of which the materials are the first line."""
    text = record.text.get(language) or ""
    materials, _, effect = text.partition("\n") if record.materials else ("", "", text)
    return CardText(record.pendulum_effect.get(language) or "", materials, effect)


def _translated_texts(record: _Record, name: str) -> Iterator[TranslatedText]:
    for language in filter(record.text.get, LANGUAGES):
        yield TranslatedText(name, language, **_text_parts(record, language)._asdict())


def _xyz_needs(record: _Record) -> list[str]:
    """As "2xL4", for an Xyz Monster that is made from monsters of one Level."""
    needs = re.match(r"(\d)(?:\+| or more(?: \(max\. \d\))?)? Level (\d+) (?!or)", record.materials or "")
    return [f"{needs[1]}xL{needs[2]}"] if needs and record.rank is not None else []


def translations(written: Mapping[str, str | None]) -> Row:
    """Each name as it is printed, and as it is read where ruby text gives a reading."""
    names = {language: written.get(language) or "" for language in LANGUAGES}
    readings = [re.sub(r"<ruby>.*?<rt>(.*?)</rt></ruby>", r"\1", name) for name in names.values() if "<rt>" in name]
    row = {language: as_cell(re.sub(r"<rt>.*?</rt>|</?ruby>", "", name)) for language, name in names.items()}
    return row | {"readings": as_cells(readings)}


def by_set(printed: Iterable[tuple[int, Iterable[Printing]]]) -> dict[str, list[tuple[str, int]]]:
    """From each card's key and printings to each set's numbers and keys."""
    sets = defaultdict(set)
    for key, printings in printed:
        for each in (each for each in printings if each.set_name):
            sets[as_cell(each.set_name or "")].add(("".join((each.set_number or "").split()).replace("|", ""), key))
    return {name: sorted(cards) for name, cards in sets.items()}


def _set_codes(sets: _Printings) -> list[str]:
    """The English ones, and each European one that does not follow from an English one."""
    english = {printing.set_number or "" for printing in sets.en}
    european = (
        printing.set_number or "" for each in (sets.de, sets.es, sets.fr, sets.it, sets.pt) for printing in each
    )
    codes = english | {code for code in european if (same := european_code_in_english(code)) and same not in english}
    return sorted(code for code in codes if re.fullmatch(SET_CODE_PATTERN, code))


def _add(tables: CardTables, draft: _Draft, key: int) -> None:
    card = tables.cards.setdefault(key, draft.card)
    for region in LIVE_REGIONS:
        release = best_known(live_release(card, region), live_release(draft.card, region))
        card = tables.cards[key] = with_live_release(card, region, release)
    tables.texts.setdefault(key, draft.text)
    known = tables.names.setdefault(key, {})
    for column, names in draft.names.items():
        known[column] = as_cells(split(known.get(column, "")) + split(names))
    for passcode in draft.passcodes:
        if passcode != card.passcode:
            tables.passcodes[passcode] = (key, passcode_kind(passcode))


def as_cell(text: str) -> str:
    return " ".join(text.replace("|", " ").split())


def as_cells(values: list[str]) -> str:
    return "|".join(dict.fromkeys(map(as_cell, values)))
