"""The simulators' lflist.conf.

Points come in two dialects. EDOPro's has `$genesys`, after which each number is a price. YGOPro's has
`$genesys CAP` and `PASSCODE $genesys POINTS`, beside ordinary limits. Neither has a place for a date, so
deckcheck keeps that in a comment of its own.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

from deckcheck.cards.index import CardIndex
from deckcheck.cards.terms import STATUS_NAMES
from deckcheck.formats.banlist import BanList
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.support.days import parse_day
from deckcheck.support.errors import InputError
from deckcheck.support.wording import printable, quoted

Dialect = Literal["edopro", "ygopro"]

_REMARK = r"\s*(?:(?:--|#).*)?"
_ENTRY = re.compile(
    r"(?P<comment>#points\s+)?(?P<passcode>\d{1,10})\s+(?:\$(?P<credit>\w+)\s+)?(?P<value>-1|\d{1,6})"
    r"\s*(?:(?:--|#|\s).*)?"
)
_CREDIT = re.compile(rf"\$(?P<credit>\w+)(?:\s+(?P<cap>\d{{1,6}}))?{_REMARK}")
_EFFECTIVE = re.compile(r"#effective (\d{4}-\d\d-\d\d)")


def looks_like_lflist(text: str) -> bool:
    return re.search(r"(?m)^(?:!|\$\w|\d+[ \t]+(?:-?\d|\$))", text) is not None


def read_lflists(text: str, cards: CardIndex, unnamed: str) -> list[BanList]:
    blocks: list[tuple[str, list[tuple[int, str]]]] = [(unnamed, [])]
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("!"):
            blocks.append((line[1:].strip(), []))
        elif line and (not line.startswith(("#", "--")) or _ENTRY.fullmatch(line) or _EFFECTIVE.match(line)):
            blocks[-1][1].append((number, line))
    if not blocks[0][1]:
        del blocks[0]
    return [_ListReader(cards).read(name, lines) for name, lines in blocks]


class _ListReader:
    def __init__(self, cards: CardIndex) -> None:
        self.cards = cards
        self.limits: list[tuple[int, int]] = []
        self.points: list[tuple[int, int]] = []
        self.credit: str | None = None
        self.cap: int | None = None
        self.numbers_are_points = False

    def read(self, name: str, lines: list[tuple[int, str]]) -> BanList:
        effective, is_whitelist = None, False
        has_tagged_points = any((entry := _ENTRY.fullmatch(line)) and entry["credit"] for _, line in lines)
        for number, line in lines:
            if line.lower().startswith("$whitelist"):
                is_whitelist = True
            elif dated := _EFFECTIVE.match(line):
                effective = parse_day(dated[1], number)
            elif (credit := _CREDIT.fullmatch(line)) and (credit["cap"] or credit["credit"].lower() == "genesys"):
                self._name_credit(credit["credit"], number)
                self.cap = int(credit["cap"]) if credit["cap"] else None
                self.numbers_are_points = self.cap is None and not has_tagged_points
            else:
                self._read_entry(line, number)
        limits, points = self._by_card(self.limits, strictest=min), self._by_card(self.points, strictest=max)
        return BanList(
            name,
            effective,
            {key: limit for key, limit in limits.items() if limit < UNLIMITED},
            {key: cost for key, cost in points.items() if cost},
            frozenset(limits | points) if is_whitelist else None,
            [passcode for passcode, _ in self.limits + self.points if self.cards.by_ref[passcode] is None],
            cap=self.cap,
        )

    def _name_credit(self, credit: str, line: int) -> None:
        if self.credit not in (None, credit.lower()):
            raise InputError(f"The list has two kinds of points, ${self.credit} and ${credit}. Keep one.", line)
        self.credit = credit.lower()

    def _read_entry(self, line: str, number: int) -> None:
        entry = _ENTRY.fullmatch(line)
        is_price = self.numbers_are_points or (entry is not None and bool(entry["comment"] or entry["credit"]))
        if entry is None or (not is_price and int(entry["value"]) > UNLIMITED):
            expected = "its points" if is_price else "a limit from 0 to 3"
            raise InputError(f"{quoted(line)} is not a passcode followed by {expected}.", number)
        if entry["credit"]:
            self._name_credit(entry["credit"], number)
        value = int(entry["value"])
        # -1 keeps a card out, whatever the other numbers mean.
        (self.points if is_price and value >= 0 else self.limits).append((int(entry["passcode"]), max(0, value)))

    def _by_card(self, entries: list[tuple[int, int]], strictest: Callable[[int, int], int]) -> dict[int, int]:
        """The strictest of a card's artworks binds it. An old wording speaks only for a card with no other entry."""
        current: dict[int, int] = {}
        old: dict[int, int] = {}
        for passcode, value in entries:
            if card := self.cards.by_ref[passcode]:
                values = old if self.cards.passcode_kind(passcode) == "old-wording" else current
                values[card.key] = strictest(value, values.get(card.key, value))
        return old | current


def holds_points(banlist: BanList, dialect: Dialect) -> bool:
    """EDOPro's dialect has limits or points, but not both."""
    return dialect == "ygopro" or not (banlist.limits or banlist.whitelist is not None)


def write_lflist(banlist: BanList, cards: CardIndex, dialect: Dialect = "edopro") -> str:
    name = printable(banlist.name)
    lines = [f"#[{name}]", f"!{name}"]
    if banlist.effective:
        lines.append(f"#effective {banlist.effective}")
    limits: Mapping[int, int] = banlist.limits
    if banlist.whitelist is not None:
        lines.append("$whitelist")
        limits = {key: limits.get(key, UNLIMITED) for key in banlist.whitelist}
    for limit, status in enumerate(STATUS_NAMES):
        if entries := [(key, limit) for key in limits if limits[key] == limit]:
            lines += [f"#{status}", *_entry_lines("{} {}", entries, cards)]
    prices = banlist.points.items()
    if prices and dialect == "ygopro":
        lines += [f"$genesys {banlist.cap}", *_entry_lines("{} $genesys {}", prices, cards)]
    elif prices and holds_points(banlist, dialect):
        lines += ["$genesys", *_entry_lines("{} {}", prices, cards)]
    else:
        lines += _entry_lines("#points {} {}", prices, cards)
    return "\n".join(lines) + "\n"


def without_passcodes(banlist: BanList, cards: CardIndex) -> list[str]:
    """The listed cards that an lflist.conf has no way to name."""
    found = {key: cards.by_key[key] for key in (*banlist.limits, *banlist.points, *(banlist.whitelist or ()))}
    return sorted(
        card.name if card else f"Konami number {key}"
        for key, card in found.items()
        if card is None or card.passcode is None
    )


def _entry_lines(template: str, entries: Iterable[tuple[int, int]], cards: CardIndex) -> Iterator[str]:
    known = [(card, value) for key, value in entries if (card := cards.by_key[key])]
    for card, value in sorted(known, key=lambda pair: pair[0].name.lower()):
        for passcode in cards.passcodes(card):
            yield f"{template.format(passcode, value)} --{card.name}"
