"""Importers for the sources that are read only when the bundled data is rebuilt."""

import csv
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckcheck.cards.release import Release
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.sources.importers.regulation import DatedEntries
from deckcheck.store.corrections import corrections
from deckcheck.store.tables import CardTables, passcode_kind
from deckcheck.support.days import NO_DAY, Day, shift

_LIMITS = {"forbidden": 0, "limited": 1, "semilimited": 2, "unlimited": UNLIMITED}
_SIMULATOR_KINDS = {
    "historical": "prize or special-rules card",
    "rush": "Rush Duel card",
    "skill": "Skill",
    "unofficial": "anime-only or unofficial card",
}


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cards = list(self._json_lines("ygojson/cards.jsonl.gz"))
        self.simulator = list(self._csv("project-ignis/simulator-passcodes.csv"))

    def _json_lines(self, name: str) -> Iterator[Any]:
        with gzip.open(self.folder / name) as lines:
            yield from map(json.loads, lines)

    def _csv(self, name: str) -> Iterator[dict[str, str]]:
        opener = gzip.open if name.endswith(".gz") else open
        with opener(self.folder / name, "rt", encoding="utf-8", newline="") as lines:
            yield from csv.DictReader(lines)

    def ocg_dates(self) -> tuple[list[tuple[str, str, str]], dict[int, str]]:
        """The dated Japanese sets; and every archived card with its earliest such date, if it has one."""
        sets = set()
        dates: defaultdict[str, list[str]] = defaultdict(list)
        for record in self._json_lines("ygojson/sets.jsonl.gz"):
            japanese = record["locales"].get("jp")
            if japanese and (day := japanese.get("date") or record["date"]):
                sets.add((record["name"], (japanese.get("prefix") or "").partition("-")[0].strip("?"), day))
                for card in (c for part in record["contents"] if "jp" in part["locales"] for c in part["cards"]):
                    dates[card].append(day)
        by_key: defaultdict[int, list[str]] = defaultdict(list)
        for card in self.cards:
            if (card["dbID"] or 0) > 0:
                by_key[card["dbID"]] += dates[card["id"]]
        # YGOJSON's sets lack some first printings.
        for row in self._csv("yugipedia/first-release-by-region.csv.gz"):
            if (key := _key_of(row)) in by_key and row["jp"][:1].isdecimal():
                by_key[key].append(row["jp"])
        return sorted(sets), {key: min(days, default="") for key, days in sorted(by_key.items())}

    def debuts(self) -> list[tuple[int, str, str, str]]:
        """Yugipedia's days of debut: a card's key, a region, the day, and when Yugipedia last said so."""
        return sorted(
            {
                (_key_of(row), region, row[region], row[f"{region}_last_seen"])
                for row in self._csv("yugipedia/debut-dates.csv")
                for region in ("tcg", "ocg")
                if row[region]
            }
        )

    def master_duel_releases(self, live: CardTables) -> dict[int, Release]:
        """A card arrived after the last card list that lacks it, and by the first that has it."""
        by_name = {card.name: key for key, card in live.cards.items()}
        found = {
            int(row["konami_id"] or by_name[row["name"]]): Release(
                shift(Day(row["absent_on"]), 1) if row["absent_on"] else NO_DAY, Day(row["present_on"]) or None
            )
            for row in self._csv("ygomaster/master-duel-dates.csv")
        }
        return {key: found.get(key, Release()) for key, card in live.cards.items() if card.master_duel}

    def passcodes(self, live: CardTables) -> dict[int, tuple[int, str]]:
        """Other passcodes of real cards. Where sources disagree, the live one and then the first wins."""
        owners = {card.passcode: card.key for card in live.cards.values()}
        owners |= {passcode: key for passcode, (key, _) in live.passcodes.items()}
        found = {}

        def add(passcode: int, key: int | None, kind: str) -> None:
            if key is not None and passcode not in owners:
                owners[passcode] = key
                found[passcode] = (key, kind)

        for card in self.cards:
            if card["dbID"] in live.cards:
                for passcode in _passcodes_of(card):
                    add(passcode, card["dbID"], passcode_kind(passcode))
        for name, kind in (("alternate-art", "artwork"), ("prerelease", "prerelease")):
            for row in self._csv(f"ydk2decklist/{name}.csv"):
                add(int(row["passcode"]), owners.get(int(row["card"])), kind)
        for row in filter(_is_old_wording, self.simulator):
            add(int(row["passcode"]), owners.get(int(row["alias"])), "old-wording")
        for row in self._csv("names/prerelease.csv"):
            key = owners.get(int(row["card"])) if row["card"] else _key_of(row)
            if row["conflict"] == "0" and key in live.cards:
                add(int(row["passcode"]), key, "prerelease")
        for fix in corrections().old_wordings:
            add(fix.passcode, fix.konami_id, "old-wording")
        return found

    def former_names(self, live: CardTables) -> list[tuple[int, str]]:
        by_name = {card.name: key for key, card in live.cards.items()}
        rows = (
            (int(row["konami_id"] or 0) or by_name.get(row["name"], 0), row["former"])
            for row in self._csv("names/former-names.csv")
        )
        return sorted({(key, name) for key, name in rows if key in live.cards})

    def non_deck_cards(self) -> list[tuple[int | None, str, str]]:
        """A passcode, a kind and a name for each card that no deck may hold."""
        rows: list[tuple[int | None, str, str]] = []
        for card in self.cards:
            kind = "prize card" if card["illegal"] else {"token": "Token", "skill": "Skill"}.get(card["cardType"])
            passcodes = _passcodes_of(card)
            if kind:
                rows += [(passcode or None, kind, card["name"]) for passcode in passcodes or [0]]
        for row in self.simulator:
            if not _is_old_wording(row):
                rows.append((int(row["passcode"]), _SIMULATOR_KINDS[row["kind"]], row["name"]))
        return sorted(set(rows), key=lambda row: (row[0] or 0, row[1], row[2]))

    def history(self, series: str) -> list[DatedEntries]:
        """The lists, replayed from each card's changes."""
        fixes = corrections()
        changes: defaultdict[Day, list[tuple[str, int, int]]] = defaultdict(list)
        moves = {(fix.card, fix.dated): fix.move_to for fix in fixes.history if fix.series == series}
        list_moves = {fix.dated: fix.move_to for fix in fixes.list_dates if fix.series == series}
        for card in self.cards:
            for change in card["history"].get(series, ()):
                dated = change["date"]
                day = moves.get((card["name"], dated)) or list_moves.get(dated, dated)
                changes[day].append((dated, card["dbID"], _LIMITS[change["legality"]]))
        limits: dict[int, int] = {}
        lists = []
        for day in sorted(changes):
            limits |= {key: limit for _, key, limit in sorted(changes[day])}
            lists.append(DatedEntries(day, {key: limit for key, limit in limits.items() if limit < UNLIMITED}))
        return lists

    def eras(self) -> dict[str, tuple[str, str]]:
        """Each named era's title and date, under its name as a format."""
        eras = json.loads((self.folder / "timewizard/popular_formats.json").read_bytes())
        return {era["name"].lower().replace(" ", "-"): (era["name"], era["date"]) for era in eras}

    def whitelist(self, name: str) -> list[int]:
        lines = (self.folder / name).read_text(encoding="utf-8")
        return [int(passcode) for passcode in re.findall(r"(?m)^\d+", lines)]


def _key_of(row: dict[str, str]) -> int:
    return int(row["konami_id"] or 0) or -int(row["yugipedia_page_id"] or 0)


def _is_old_wording(row: dict[str, str]) -> bool:
    return row["kind"] == "historical" and bool(row["alias"])


def _passcodes_of(card: Any) -> list[int]:
    return sorted({int(code) for code in card["passwords"] + card["imagePasswords"] if code.isdecimal()})
