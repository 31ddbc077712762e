"""A deck with its short names taken for the cards that they clearly mean."""

from collections.abc import Iterable, Mapping

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import MOST_SUGGESTIONS, NoSuchCard, explain_unknown
from deckcheck.cards.popularity import PopularityOf
from deckcheck.cards.unsure import as_typed
from deckcheck.decks.deck import Deck, Mention, Plan
from deckcheck.decks.notes import ShortName


def unknown_names(deck: Deck, cards: CardIndex, popularity: PopularityOf) -> dict[str, NoSuchCard]:
    """What each name that is no card may mean."""
    refs = dict.fromkeys([*deck.everything(), *(mention.ref for mention in deck.mentions())])
    names = [ref for ref in refs if isinstance(ref, str) and cards.by_ref[ref] is None]
    unknown = {name: explain_unknown(name, cards, popularity) for name in names[:MOST_SUGGESTIONS]}
    held = set(map(cards.identity, deck.everything()))
    for name, why in unknown.items():
        # Beside "Ash Blossom & Joyous Spring" in full, an entry "Ash" may well be another card.
        if why.short_for and why.short_for.ref in held and name in held and len(why.suggestions) > 1:
            unknown[name] = why._replace(short_for=None)
    return unknown


def with_short_names(deck: Deck, cards: CardIndex, popularity: PopularityOf) -> Deck:
    unknown = unknown_names(deck, cards, popularity)
    meant: dict[CardRef, Card] = {name: why.short_for for name, why in unknown.items() if why.short_for}
    places = dict.fromkeys((ref, line) for ref, _, line in deck.placed(meant))
    places |= {(mention.ref, mention.line): None for mention in deck.mentions() if mention.ref in meant}
    notes = [ShortName(line, meant[ref], as_typed(str(ref))) for ref, line in places]
    return with_cards(deck, meant, cards)._replace(notes=[*deck.notes, *notes]) if meant else deck


def with_cards(deck: Deck, meant: Mapping[CardRef, Card], cards: CardIndex) -> Deck:
    """The deck with these cards in place of what it says."""
    placed: list[tuple[CardRef, Section, int]] = []
    for ref, section, line in deck.placed():
        new = meant[ref].ref if ref in meant else ref
        placed.append((new, cards.home(new) if section == "main" and ref in deck.unsorted else section, line))

    def renamed(mentions: Iterable[Mention]) -> list[Mention]:
        return [each._replace(ref=meant[each.ref].ref) if each.ref in meant else each for each in mentions]

    return deck.with_placed(placed)._replace(
        skill=deck.skill and renamed([deck.skill])[0],
        groups={name: renamed(members) for name, members in deck.groups.items()},
        siding={name: Plan(p.line, renamed(p.outgoing), renamed(p.incoming)) for name, p in deck.siding.items()},
    )
