"""Ban lists as YAML: the files under banlists/, and a user's own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import find_card
from deckcheck.formats.banlist import STATUS_KEYS, BanList
from deckcheck.formats.card_nodes import CardFile, CardKeys
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.support.errors import InputError
from deckcheck.support.validation import CheckedDay, validate_yaml
from deckcheck.support.yamltree import Node, as_scalar

_CARD_KEYS = (*STATUS_KEYS, "points", "only", "limit-groups")


class ListSettings(CardKeys):
    """A ban list as YAML."""

    name: str | None = None
    effective: CheckedDay | None = None
    source: str | None = None
    points: Any = None


def read_list(text: str, cards: CardIndex, unnamed: str, path: str = "") -> BanList:
    file = CardFile(text, cards, path)
    header = validate_yaml(ListSettings, file.root, skip=_CARD_KEYS)
    if not any(file.values(key) for key in _CARD_KEYS):
        raise InputError(f"This is not a ban list: it has none of the keys {', '.join(_CARD_KEYS)}.")
    limits, pool = file.limits(), None
    if file.values("only"):
        pool = frozenset([*file.keys_under("only"), *file.named_limits(), *file.caught_under("only")])
    return BanList(
        header.name or unnamed,
        header.effective,
        {key: limit for key, limit in limits.items() if limit < UNLIMITED},
        _points(file),
        pool,
        groups=file.groups(),
        filters=tuple(file.filters),
    )


def _points(file: CardFile) -> dict[int, int]:
    """Either `cost: [cards]` or `card: cost`. A name outranks a filter, and of two filters the dearer holds."""
    named: dict[int, int] = {}
    listed: list[tuple[int, Node]] = []
    for key, value in (field for node in file.values("points") for field in node.fields("points")):
        cost = key if value.kind != "scalar" else value
        if not cost.text.isdecimal() or len(cost.text) > 6:
            raise InputError("Points must be a whole number.", cost.line)
        if cost is key:
            named |= {card: int(cost.text) for card, _ in file.keys_in(value)}
            listed.append((int(cost.text), value))
        else:
            named[find_card(key.text, file.cards, key.line).key] = int(cost.text)
    listed.sort(key=lambda pair: pair[0])
    return {card: price for price, node in listed for card in file.caught_in(node, "points", named)} | named


def write_list(banlist: BanList, names: Mapping[int, str], source: str | None = None) -> str:
    header = {"name": banlist.name, "source": source}
    lines = [f"{key}: {as_scalar(value)}" for key, value in header.items() if value]
    if banlist.effective:
        lines.insert(1, f"effective: {banlist.effective}")
    if banlist.limits or not banlist.points:
        by_limit = _grouped(banlist.limits)
        for limit in range(UNLIMITED):
            lines += numbered_cards(STATUS_KEYS[limit], by_limit[limit], names)
    if banlist.points:
        lines.append("points:")
        for cost, keys in sorted(_grouped(banlist.points).items(), reverse=True):
            lines += ["  " + line for line in numbered_cards(str(cost), keys, names)]
    if banlist.whitelist is not None:
        lines += numbered_cards("only", banlist.whitelist, names)
    lines += ["limit-groups:"] if banlist.groups else []
    for group in banlist.groups:
        lines += [f"  {as_scalar(group.name)}:", f"    limit: {group.limit}"]
        lines += ["    " + line for line in numbered_cards("cards", group.keys, names)]
    return "\n".join(lines) + "\n"


def numbered_cards(heading: str, keys: Iterable[int], names: Mapping[int, str]) -> list[str]:
    """Cards under their Konami numbers, which outlast a change of name."""
    rows = [
        f"  {key}: {as_scalar(names[key])}" if key in names else f"  {key}:"
        for key in sorted(keys, key=lambda key: (names.get(key, "~").lower(), key))
    ]
    return [f"{heading}:", *rows] if rows else [f"{heading}: {{}}"]


def _grouped(values: Mapping[int, int]) -> defaultdict[int, list[int]]:
    groups = defaultdict(list)
    for key, value in values.items():
        groups[value].append(key)
    return groups
