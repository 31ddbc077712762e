"""Reads the cards that a format file or a YAML ban list names."""

from collections.abc import Iterable, Iterator
from copy import copy

from pydantic import NonNegativeInt

from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import find_card
from deckcheck.decks.files.yaml_deck.entries import YamlEntry, yaml_entries
from deckcheck.decks.files.yaml_deck.quoting import quote_names
from deckcheck.formats.banlist import STATUS_KEYS, CardGroup, UsedFilter
from deckcheck.support.errors import InputError
from deckcheck.support.validation import Settings
from deckcheck.support.wording import quoted
from deckcheck.support.yamltree import Node, parse_yaml

_FILTER = "filter"
ListedCards = list[str | int | dict[str, str | None]] | dict[str, str | None] | str | int | None
"""Names, passcodes and `filter: ...`; or by Konami's number, the name."""


class _Group(Settings):
    limit: NonNegativeInt
    cards: ListedCards


class CardKeys(Settings):
    """CardFile reads these. They are declared for the schema, and so that a misspelt key is matched against them."""

    forbidden: ListedCards = None
    """Cards that a deck may not have."""
    limited: ListedCards = None
    """Cards that a deck may have one of."""
    semi_limited: ListedCards = None
    """Cards that a deck may have two of."""
    unlimited: ListedCards = None
    """Cards that are taken off the list."""
    only: ListedCards = None
    """The whole pool."""
    limit_groups: dict[str, _Group] | None = None
    """By name, cards that share one limit."""


class CardFile:
    """A YAML file in which names are read as forgivingly as in a deck, and every name must be a card."""

    def __init__(self, text: str, cards: CardIndex, path: str = "") -> None:
        self.cards, self.path = cards, path
        self.filters: list[UsedFilter] = []
        """Those that have been read so far."""
        self.text = quote_names(text, cards)
        self._lines = self.text.split("\n")
        root = parse_yaml(self.text)
        if root is None:
            raise InputError("The file is empty.")
        self.root = root

    def values(self, key: str) -> list[Node]:
        return [value for name, value in self.root.fields("The file") if name.text == key]

    def keys_under(self, key: str) -> list[int]:
        """The cards that are named there. Filters come from `caught_under`."""
        return [card for node in self.values(key) for card, _ in self.keys_in(node)]

    def caught_under(self, key: str, named: Iterable[int] = ()) -> list[int]:
        return [card for node in self.values(key) for card in self.caught_in(node, key, named)]

    def named_limits(self) -> dict[int, int]:
        limits: dict[int, int] = {}
        for limit, status in enumerate(STATUS_KEYS):
            for key, line in (found for node in self.values(status) for found in self.keys_in(node)):
                if limits.setdefault(key, limit) != limit:
                    raise InputError(f"This card is under both {STATUS_KEYS[limits[key]]} and {status}.", line)
        return limits

    def limits(self) -> dict[int, int]:
        """Each listed card's limit. A name outranks a filter, and of two filters the stricter holds."""
        named = self.named_limits()
        by_status = reversed(list(enumerate(STATUS_KEYS)))
        return {key: limit for limit, status in by_status for key in self.caught_under(status, named)} | named

    def groups(self) -> list[CardGroup]:
        """Under `limit-groups`, each name has a `limit` and its `cards`."""
        return [self._group(*named) for node in self.values("limit-groups") for named in node.fields("limit-groups")]

    def _group(self, name: Node, node: Node) -> CardGroup:
        fields = {key.text: value for key, value in node.fields("A group")}
        limit = fields["limit"].text if "limit" in fields else ""
        if fields.keys() != {"limit", "cards"} or len(node.items) != 4 or not limit.isdecimal() or len(limit) > 6:
            raise InputError("A group has two keys: `limit`, a whole number, and `cards`.", name.line)
        named = [key for key, _ in self.keys_in(fields["cards"])]
        caught = self.caught_in(fields["cards"], f"group {name.text}", named)
        return CardGroup(name.text, int(limit), frozenset([*named, *caught]))

    def keys_in(self, node: Node) -> Iterator[tuple[int, int]]:
        """Card keys with their lines, from a list of cards or a mapping of Konami numbers to names."""
        if node.kind == "mapping":
            for number, name in node.fields("A list of cards"):
                if number.text != _FILTER:
                    yield self._numbered(number, name), number.line
        else:
            for span in self.names_in(node):
                yield find_card(span.text, self.cards, span.line).key, span.line

    def names_in(self, node: Node) -> list[YamlEntry]:
        """The names and passcodes in a list of cards."""
        names = copy(node)
        names.items = [item for item in node.items if not _is_filter(item)]
        return [] if node.kind == "mapping" else yaml_entries(names, self._lines, self.cards)

    def caught_in(self, node: Node, heading: str, named: Iterable[int] = ()) -> list[int]:
        """The keys of the cards that the filters in a list of cards find."""
        mappings = [node] if node.kind == "mapping" else list(filter(_is_filter, node.items))
        if odd := next((each for each in mappings if each is not node and len(each.items) > 2), None):
            raise InputError(
                "`filter` stands alone in its item. Join conditions with spaces, inside its text.", odd.line
            )
        written = [value for each in mappings for key, value in each.pairs() if key.text == _FILTER]
        if not written:
            return []
        from deckcheck.cards.filters import Filters
        from deckcheck.formats.rule_filters import used_filter

        filters, outranking = Filters(self.cards), frozenset(named)
        used = [used_filter(each.scalar("A filter"), heading, self.path, each.line, filters) for each in written]
        self.filters += [each._replace(named=outranking) for each in used]
        return [key for each in used for key in each.keys]

    def _numbered(self, number: Node, name: Node) -> int:
        if not number.text.removeprefix("-").isdecimal() or len(number.text) > 10:
            raise InputError(f'List cards as "- Name", not as {quoted(number.text + ":")}.', number.line)
        key, written = int(number.text), name.scalar("A name")
        card = self.cards.by_key[key]
        if name.is_null or (card and card.name == written):
            return key
        if card and not self.cards.by_name[written]:
            return key  # Renamed since the file was written.
        named = find_card(written, self.cards, name.line)
        if card and named.key != key:
            raise InputError(f"Konami's number {key} is {card.name}, not {named.name}.", number.line)
        return named.key


def _is_filter(item: Node) -> bool:
    return item.kind == "mapping" and any(key.text == _FILTER for key, _ in item.pairs())
