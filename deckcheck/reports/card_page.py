"""Everything known about one card."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from deckcheck.analysis.statistics import summary
from deckcheck.cards.card import UNDATED, Card, split
from deckcheck.formats.banlist import GAMES
from deckcheck.formats.catalog import Catalog, RulesRequest
from deckcheck.formats.changes import card_timeline, standing
from deckcheck.formats.ruleset import Ruleset
from deckcheck.reports.check.json_report import card_json


def card_facts(card: Card) -> dict[str, Any]:
    return card_json(card) | {
        "kind": card.kind,
        "types": card.types,
        "attribute": card.attribute or None,
        "level": card.level,
        "atk": card.atk,
        "def": card.defense,
        "archetypes": split(card.archetypes),
    }


def card_page(card: Card, chosen: Ruleset, catalog: Catalog) -> tuple[dict[str, Any], list[str]]:
    """As a JSON document and as lines. Formats without a fixed date are taken on the chosen day."""
    formats = sorted((catalog.formats[name] for name in catalog.names), key=lambda format: format.date or "")
    rulesets = {chosen.format.name: chosen}
    for format in formats:
        if format.date or (format.since or "") <= chosen.day:
            rulesets.setdefault(format.name, catalog.ruleset_on(RulesRequest(format.name), format.date or chosen.day))
    history = {
        game: [
            {
                "effective": day,
                "points" if about.uses_points else "limit": value,
                "status": standing(value, about.uses_points),
            }
            for day, value in card_timeline(card, catalog.histories[game])
        ]
        for game, about in GAMES.items()
    }
    document = card_facts(card) | {
        "konami_id": card.key if card.key > 0 else None,
        "passcodes": list(catalog.cards.passcodes(card)),
        "treated_as": card.treated_as or None,
        "released": {"tcg": _release(card.tcg), "ocg": _release(card.ocg)},
        "text": catalog.cards.text(card),
        "date": chosen.day,
        "status": {name: rules.status(card) for name, rules in rulesets.items()},
        "history": history,
    }
    eras = {
        name
        for name, rules in rulesets.items()
        if rules.format.date and rules.format.only is None and rules is not chosen
    }
    return document, list(_lines(card, document, eras))


def _release(release: str) -> str | None:
    return "unknown date" if release.endswith(UNDATED) else release or None


def _lines(card: Card, page: dict[str, Any], eras: set[str]) -> Iterator[str]:
    yield card.name
    yield f"  {summary(card)}"
    facts = {
        "Passcodes": ", ".join(map(str, page["passcodes"])),
        "Always treated as": card.treated_as,
        "Archetypes": ", ".join(page["archetypes"]),
        "Released": ", ".join(f"{game.upper()} {day}" for game, day in page["released"].items() if day),
    }
    yield from (f"  {label}: {value}" for label, value in facts.items() if value)
    yield from textwrap.wrap(page["text"] or "", 88, initial_indent="  | ", subsequent_indent="  | ")
    yield from ("", f"Status on {page['date']}")
    eras_by_status = defaultdict(list)
    for name, status in page["status"].items():
        if name in eras:
            eras_by_status[status].append(name)
        else:
            yield f"  {name:<14}{status}"
    yield from ("", "In the named eras")
    for status, names in eras_by_status.items():
        yield from textwrap.wrap(
            ", ".join(names), 88, initial_indent=f"  {status:<14}", subsequent_indent=" " * 16, break_on_hyphens=False
        )
    yield from ("", "Ban history" if any(page["history"].values()) else "It has never been on a list.")
    for game, changes in page["history"].items():
        for number, change in enumerate(changes):
            yield f"  {'' if number else GAMES[game].title:<14}{change['effective']}  {change['status']}"
