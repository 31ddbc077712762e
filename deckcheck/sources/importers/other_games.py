"""Importer for what only the archive has of Speed Duel, Rush Duel and the smaller regions."""

import csv
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from deckcheck.cards.release import Release, live_release, with_live_release
from deckcheck.formats.banlist import BanList, CardGroup, dated_list
from deckcheck.sources.importers.feed_json import parse_feed
from deckcheck.sources.importers.set_dates import SetDates
from deckcheck.sources.importers.yaml_yugi import Number, Written
from deckcheck.store.tables import CardTables
from deckcheck.support.days import Day

SKILLS_URL = "https://dawnbrandbots.github.io/yaml-yugi/skill.json"
_FIRST_SKILL_KEY = -500_000_000
"""A Skill has no Konami number, so its key is made from its page on Yugipedia."""


def _rows(path: Path) -> Iterator[dict[str, str]]:
    text = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()
    return csv.DictReader(text.splitlines())


def _key(row: dict[str, str]) -> int:
    return int(row["konami_id"] or 0) or -int(row.get("yugipedia_page_id") or 0)


def regional_releases(archive: Path, column: str, tables: CardTables) -> dict[int, Release]:
    """An undated printing came no earlier than the card did in Japan."""
    releases = {}
    for row in _rows(archive / "yugipedia/first-release-by-region.csv.gz"):
        if row[column] and (card := tables.cards.get(_key(row))):
            in_japan = live_release(card, "ocg") or Release()
            releases[card.key] = (
                Release(in_japan.earliest) if row[column] == "undated" else Release.on(Day(row[column]))
            )
    return releases


def speed_releases(archive: Path, skills: bytes, sets: SetDates) -> dict[int, Release]:
    rows = _rows(archive / "yugipedia/speed-pool.csv")
    releases = {_key(row): Release.on(Day(row["first_speed_printing"])) for row in rows}
    for skill in json.loads(skills):
        days = [day for each in skill["sets"].get("en", ()) if (day := sets.of(each["set_name"], each["set_number"]))]
        releases[_FIRST_SKILL_KEY - skill["yugipedia_page_id"]] = Release.on(min(days)) if days else Release()
    return releases


def skill_rows(archive: Path, skills: bytes) -> list[tuple[int, str, str]]:
    """Each Skill's key, name and passcodes."""
    passcodes = defaultdict(list)
    for row in _rows(archive / "project-ignis/skill-passcodes.csv"):
        passcodes[row["yugipedia_page_id"]].append(row["passcode"])
    pages = sorted((skill["yugipedia_page_id"], skill["name"]["en"]) for skill in json.loads(skills))
    return [(_FIRST_SKILL_KEY - page, name, "|".join(sorted(passcodes[str(page)]))) for page, name in pages]


class _Skill(BaseModel):
    yugipedia_page_id: Number
    activation: Written = {}
    effect: Written = {}


def skill_texts(skills: bytes) -> dict[int, str]:
    """By key."""
    return {
        _FIRST_SKILL_KEY - skill.yugipedia_page_id: "\n".join(
            filter(None, (skill.activation.get("en"), skill.effect.get("en")))
        )
        for skill in parse_feed(TypeAdapter(list[_Skill]), skills)
    }


def skill_printings(skills: bytes) -> list[tuple[int, str, str]]:
    """Each English printing's key, number and set."""
    return sorted(
        {
            (_FIRST_SKILL_KEY - skill["yugipedia_page_id"], each["set_number"], each["set_name"])
            for skill in json.loads(skills)
            for each in skill["sets"].get("en", ())
        }
    )


def speed_lists(archive: Path) -> Iterator[BanList]:
    for each in json.loads((archive / "yugipedia/speed-lists.json").read_bytes()):
        forbidden, *limited = (
            frozenset(entry.get("konami_id") or _FIRST_SKILL_KEY - entry["skill"] for entry in each[status])
            for status in ("forbidden", "limited_1", "limited_2", "limited_3")
        )
        groups = [CardGroup(f"Limited {limit}", limit, keys) for limit, keys in enumerate(limited, 1)]
        yield dated_list("speed", Day(each["start"]), dict.fromkeys(forbidden, 0))._replace(groups=groups)


def with_rush_facts(tables: CardTables, archive: Path) -> CardTables:
    """Dates, and both simulators' passcodes. A card's own is its first in EDOPro."""
    cards, passcodes = dict(tables.cards), {}
    for row in _rows(archive / "yugipedia/rush-dates.csv"):
        if (days := sorted(filter(None, (row["by_set"], row["announced"])))) and (key := _key(row)) in cards:
            cards[key] = with_live_release(cards[key], "ocg", Release.on(Day(days[0])))
    for file in ("project-ignis/rush-passcodes.csv", "mycard/rush-passcodes-2021.csv"):
        for row in sorted(_rows(archive / file), key=lambda row: row["passcode"]):
            if (card := cards.get(_key(row))) and card.passcode:
                passcodes[int(row["passcode"])] = (card.key, "artwork")
            elif card:
                cards[card.key] = card._replace(passcode=int(row["passcode"]))
    return tables._replace(cards=cards, passcodes=passcodes)
