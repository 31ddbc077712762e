"""What one deck uses up of each limit. It is all that a run must keep of a deck to add it to others."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from deckcheck.cards.card import Card, CardRef
from deckcheck.decks.doubts import Doubt
from deckcheck.decks.spans import Span
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.context import RuleContext
from deckcheck.support.memo import Memo

T = TypeVar("T")


class Limit(NamedTuple):
    kind: Literal["name", "group", "legend", "owned"]
    title: str
    """The name of the card or the group, or the kind of Legend."""
    most: int
    listed_in: str | None = None
    """The list or the format that sets it, if it is a card's status."""
    card: Card | None = None


class Share(NamedTuple):
    """A deck's part of one limit."""

    limit: Limit
    copies: int
    at_most: int
    """With the copies that another reading of the file would add."""
    names: tuple[str, ...]
    """Each card goes by the name that it always counts as."""
    refs: tuple[CardRef, ...]
    spans: tuple[Span, ...]


class Tally(NamedTuple):
    shares: Mapping[str, Share]
    """By a key that is the same in every deck."""
    has_unknown_cards: bool


class Tallier:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._limits: Memo[CardRef, list[tuple[str, Limit, str]]] = Memo(self._limits_on)

    def tally(self, context: RuleContext) -> Tally:
        deck = context.deck
        held = [(ref, section, 1, 1) for ref, section, _ in deck.placed()]
        doubts = (note for note in deck.notes if isinstance(note, Doubt) and note.kind != "mention")
        held += [(ref, section, 0, more) for doubt in doubts for section, ref, more in doubt.reading.added if more > 0]
        found: dict[str, Share] = {}
        spans: defaultdict[CardRef, tuple[Span, ...]] = defaultdict(tuple, context.spans_by_ref())
        for ref, section, copies, at_most in held:
            for key, limit, name in self._limits[ref]:
                if limit.kind != "legend" or section != "side":
                    share = Share(limit, copies, at_most, _alone(name), _alone(ref), spans[ref])
                    found[key] = _joined(found[key], share) if key in found else share
        return Tally(found, any(context.cards.by_ref[ref] is None for ref in context.unusual_refs))

    def _limits_on(self, ref: CardRef) -> list[tuple[str, Limit, str]]:
        """A card's limits, each with its key and the name that the card counts as. One of 0 needs no adding up."""
        card = self._rules.cards.by_ref[ref]
        if card is None or not self._rules.can_hold(card):
            return []
        named = self._rules.cards.by_key[card.name_key] or card
        return [(f"{limit.kind} {key}", limit, named.name) for key, limit in self._binding(card, named) if limit.most]

    def _binding(self, card: Card, named: Card) -> Iterator[tuple[int | str, Limit]]:
        rules, format = self._rules, self._rules.format
        of_name = self._own_limit(card.name_key, named)
        yield card.name_key, of_name
        if (own := self._own_limit(card.key, card)).most < of_name.most:
            yield card.key, own
        yield from (
            (group.name, Limit("group", group.name, group.limit)) for group in rules.groups if group.holds(card)
        )
        if kind := rules.legend_kind(card):
            yield kind, Limit("legend", kind, 1)
        if format.collection is not None:
            yield card.key, Limit("owned", card.name, format.collection.get(card.key, 0), None, card)

    def _own_limit(self, key: int, card: Card) -> Limit:
        rules, most = self._rules, self._rules.limit_on(key)
        return Limit("name", card.name, most, rules.limit_source(key) if rules.limits.get(key) == most else None, card)


def _joined(first: Share, second: Share) -> Share:
    copies, at_most = first.copies + second.copies, first.at_most + second.at_most
    if second.refs[0] in first.refs:
        return Share(first.limit, copies, at_most, first.names, first.refs, first.spans)
    names, spans = tuple(dict.fromkeys(first.names + second.names)), tuple(sorted({*first.spans, *second.spans}))
    return Share(first.limit, copies, at_most, names, first.refs + second.refs, spans)


@lru_cache(32_768)
def _alone(item: T) -> tuple[T]:
    """A tuple of one item. Decks share these, which keeps a large event small."""
    return (item,)
