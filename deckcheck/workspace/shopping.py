"""The cards that some decks need and a collection lacks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.analysis.statistics import Row
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import CardRef, passcode_in
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import explain_unknown
from deckcheck.decks.deck import COLLECTION_LIMITS, Deck
from deckcheck.decks.files.listing import local_name, written_name
from deckcheck.decks.notes import UnreadText
from deckcheck.decks.skills import with_skill_placed
from deckcheck.intake.incoming import IncomingFile
from deckcheck.intake.reading import read_decks
from deckcheck.rules.finding import document
from deckcheck.support.errors import DeckError, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, say
from deckcheck.support.wording import labelled
from deckcheck.workspace.inputs import read_input

if TYPE_CHECKING:
    from deckcheck.support import documents
    from deckcheck.support.source import Source


RARITIES = ("UR", "SR", "R", "N")
CRAFT_POINTS = 30
"""What one card costs to generate in Master Duel, in the points of its rarity."""
_MOST_DOUBTS = 20


class ShoppingList(NamedTuple):
    cards: Sequence[Row]
    by_rarity: Mapping[str, int] | None
    """In Master Duel, how many of the cards have each rarity."""
    caveats: Sequence[str]
    local_names: Mapping[str, str] = {}
    """By English name, those that a list in the language asked for can hold."""

    def to_dict(self, language: Language = ENGLISH) -> documents.ShoppingList:
        needed: documents.ShoppingList = {
            **document(caveats=self.caveats),  # type: ignore[typeddict-item]
            "cards": [{"passcode": passcode_in(row.ref), "name": row.name, "copies": row.copies} for row in self.cards],
            "caveats": list(self.caveats),
        }
        if self.by_rarity is not None:
            for card, row in zip(needed["cards"], self.cards, strict=True):
                card["rarity"] = row.card.master_duel if row.card and row.card.master_duel else None
            needed["cost"] = {rarity: CRAFT_POINTS * count for rarity, count in self.by_rarity.items()}
        return language.document(needed)


def need(
    resolver: RulesResolver, decks: Sequence[Deck], collection: str | Source | None, together: bool
) -> ShoppingList:
    if not decks:
        raise InputError(say("Name at least one deck."))
    rules = resolver.judge_for(decks[0]).rules
    cards, owned = rules.cards, _collection(collection, rules.cards) if collection else []
    wanted: Counter[CardRef] = Counter()
    for deck in decks:
        own = Counter(map(cards.identity, with_skill_placed(deck).everything()))
        wanted = wanted + own if together else wanted | own
    wanted -= Counter(cards.identity(ref) for part in owned for ref in with_skill_placed(part).everything())
    rows = sorted((_row(ref, copies, cards) for ref, copies in wanted.items()), key=lambda row: row.name)
    caveats = [doubt for deck in (*decks, *owned) for doubt in _doubts(deck, cards)]
    local = {
        row.name: name for row in rows if row.card and (name := local_name(row.card, cards, resolver.language.code))
    }
    if rules.format.pool != "master-duel":
        return ShoppingList(rows, None, caveats, local)
    by_rarity = {rarity: sum(r.copies for r in rows if r.card and r.card.master_duel == rarity) for rarity in RARITIES}
    caveats += [
        say("%(card)s is not in Master Duel, so it has no cost.", card=CardName(row.name))
        for row in rows
        if row.card and not row.card.master_duel
    ]
    return ShoppingList(rows, by_rarity, caveats, local)


def _row(ref: CardRef, copies: int, cards: CardIndex) -> Row:
    card = cards.by_ref[ref]
    return Row(copies, written_name(ref, cards) if card and card.kind == "Skill" else cards.label(ref), ref, card)


def _collection(file: str | Source, cards: CardIndex) -> list[Deck]:
    """A file of several lists is all one collection."""
    origin, data = read_input(file)
    parts = read_decks(IncomingFile(data, origin, cards, limits=COLLECTION_LIMITS)) if data.strip() else []
    for part in parts:
        if isinstance(part, DeckError):
            raise part
    return [part for part in parts if isinstance(part, Deck)]


def _doubts(deck: Deck, cards: CardIndex) -> list[str]:
    unknown = {ref: line for ref, _, line in deck.placed() if cards.by_ref[ref] is None}
    doubts = [(line, str(explain_unknown(ref, cards))) for ref, line in list(unknown.items())[:_MOST_DOUBTS]]
    doubts += [(note.line, str(note)) for note in deck.notes if isinstance(note, UnreadText)]
    caveats = [labelled(f"{deck.origin.short_path}:{line}", doubt) for line, doubt in doubts]
    if (more := len(unknown) - _MOST_DOUBTS) > 0:
        caveats.append(say("%(path)s has %(number)s more unknown cards.", path=deck.origin.short_path, number=more))
    return caveats
