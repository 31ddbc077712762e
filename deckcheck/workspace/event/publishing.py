"""What the public sees of an event: nothing, until it is published."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from deckcheck.analysis.archetypes import Archetypes
from deckcheck.cards.card import CardRef
from deckcheck.decks.contents import deck_cards
from deckcheck.decks.deck import Deck
from deckcheck.events.desk import records
from deckcheck.rules.finding import document
from deckcheck.rules.report import Report
from deckcheck.rules.unknown_card import UNKNOWN_CARD
from deckcheck.support.errors import DeskRefusal, InputError
from deckcheck.support.messages import say
from deckcheck.workspace.event.choosing import find_entry
from deckcheck.workspace.event.desk import Desk, Overview
from deckcheck.workspace.event.lists import typed_list

if TYPE_CHECKING:
    from deckcheck.support import event_documents

UNKNOWN = say("An unknown card")
_ADDRESS_OR_ID = r"\S*@\S+\.\S*|\d(?:[ -]?\d){6,}"


def publish(desk: Desk, only: Iterable[str] | None) -> None:
    """Closes the entries and makes lists public. One that is added later is not, until this is done again."""
    overview = desk.overview()
    readable = [overview.entries[report.path] for report in overview.run.reports if report.deck]
    chosen = readable if only is None else [find_entry(overview, text) for text in only]
    for entry in chosen:
        if not ((report := overview.reports.get(entry.origin.path)) and report.deck):
            raise InputError(
                say("%(path)s cannot be published: it does not count, or cannot be read.", path=entry.origin.path)
            )
    phase = records.PhaseEntered(phase="published", chosen=list(dict.fromkeys(entry.number for entry in chosen)))
    desk.ledger.add(lambda state: [] if state.phase == phase else [phase])


def without_private_text(report: Report) -> Deck:
    """Only its cards. A line that is no card may be anything, such as an address, unless it was accepted."""
    deck = report.deck or Deck()
    unknown = {ref for finding in report.findings if finding.rule == UNKNOWN_CARD.id for ref in finding.refs}

    def safe(ref: CardRef) -> CardRef:
        return UNKNOWN if ref in unknown else ref

    main, extra, side = (list(map(safe, refs)) for refs in deck[:3])
    return Deck(main, extra, side, skill=deck.skill and deck.skill._replace(ref=safe(deck.skill.ref)))


class Publication:
    """The public's view. Anybody may ask, so the breakdown is worked out once for each overview."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._known: tuple[Overview, dict[int, event_documents.PublishedList]] | None = None

    def breakdown(self) -> event_documents.Published:
        chosen, (_, lists) = self._chosen(), self._lists()
        shares = Counter(each["archetype"] for each in lists.values())
        return {
            **document(),
            "event": self._desk.info(),
            "decks": len(lists),
            "archetypes": [{"archetype": name, "decks": decks} for name, decks in shares.most_common()],
            "lists": [lists[number] for number in chosen if number in lists],
        }

    def deck(self, number: int, language: str) -> event_documents.PublishedDeck:
        chosen, (overview, lists) = self._chosen(), self._lists()
        if number not in chosen or number not in lists:
            raise DeskRefusal("not-found", say("No such list is published."))
        deck = without_private_text(overview.reports[overview.state.entries[number].origin.path])
        rules = overview.judge.rules
        cards = deck_cards(deck, rules.cards, rules.format.game.has_skills).to_dict()
        return {**lists[number], "cards": cards, "deck": typed_list(deck, rules.cards.writing_in(language))}

    def _chosen(self) -> list[int]:
        with self._desk.ledger.reading() as state:
            if state.phase.phase != "published":
                raise DeskRefusal("forbidden", say("The lists of this event have not been published."))
            return state.phase.chosen

    def _lists(self) -> tuple[Overview, dict[int, event_documents.PublishedList]]:
        overview, known = self._desk.overview(), self._known
        if known is None or known[0] is not overview:
            namer = Archetypes(overview.judge.rules.cards)
            listed = (_listed(report, overview, namer) for report in overview.run.reports if report.deck)
            known = self._known = overview, {each["entry"]: each for each in listed}
        return known


def _listed(report: Report, overview: Overview, namer: Archetypes) -> event_documents.PublishedList:
    return {
        "entry": overview.entries[report.path].number,
        "player": _public(report.player, report),
        "team": _public(report.details.get("team"), report),
        "archetype": namer.name_of(report.deck or Deck()),
    }


def _public(name: str | None, report: Report) -> str | None:
    """A name without the ID or the address that people also write there."""
    words = [
        word for word in re.sub(_ADDRESS_OR_ID, "", name or "").split() if word != report.player_id or len(word) < 5
    ]
    return " ".join(words).replace("()", "").strip(" ,-") or None
