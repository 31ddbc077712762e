"""EDOPro's lflist.conf.

The format has no place for points or for a date, so deckcheck keeps those in comments of its own.
"""

import re
from collections.abc import Iterable, Iterator

from deckcheck.cards.index import CardIndex
from deckcheck.formats.banlist import STATUS_NAMES, UNLIMITED, BanList
from deckcheck.support.days import parse_day
from deckcheck.support.errors import InputError
from deckcheck.support.wording import printable, quoted

_ENTRY = re.compile(r"(#points\s+)?(\d{1,10})\s+(-1|\d{1,6})\s*(?:(?:--|#|\s).*)?")
_EFFECTIVE = re.compile(r"#effective (\d{4}-\d\d-\d\d)")


def looks_like_lflist(text: str) -> bool:
    return re.search(r"(?m)^(?:!|\$whitelist|\d+[ \t]+-?\d)", text) is not None


def read_lflists(text: str, cards: CardIndex, unnamed: str) -> list[BanList]:
    blocks: list[tuple[str, list[tuple[int, str]]]] = [(unnamed, [])]
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("!"):
            blocks.append((line[1:].strip(), []))
        elif line and (not line.startswith(("#", "--")) or _ENTRY.fullmatch(line) or _EFFECTIVE.match(line)):
            blocks[-1][1].append((number, line))
    if not blocks[0][1]:
        del blocks[0]
    return [_read_block(name, lines, cards) for name, lines in blocks]


def _read_block(name: str, lines: list[tuple[int, str]], cards: CardIndex) -> BanList:
    limits: dict[int, int] = {}
    points: dict[int, int] = {}
    unknown, effective, is_whitelist = [], None, False
    for number, line in lines:
        if line.lower().startswith("$whitelist"):
            is_whitelist = True
            continue
        if dated := _EFFECTIVE.match(line):
            effective = parse_day(dated[1], number)
            continue
        entry = _ENTRY.fullmatch(line)
        if entry is None or (not entry[1] and int(entry[3]) > UNLIMITED):
            raise InputError(f"{quoted(line)} is not a passcode followed by a limit from 0 to 3.", number)
        card, value = cards.by_ref[int(entry[2])], max(0, int(entry[3]))
        if card is None:
            unknown.append(int(entry[2]))
        elif entry[1]:
            points[card.key] = value
        else:
            # Artworks and old wordings are one card, and the strictest of their entries binds it.
            limits[card.key] = min(value, limits.get(card.key, UNLIMITED))
    restricted = {key: limit for key, limit in limits.items() if limit < UNLIMITED}
    return BanList(name, effective, restricted, points, frozenset(limits) if is_whitelist else None, unknown)


def write_lflist(banlist: BanList, cards: CardIndex) -> str:
    name = printable(banlist.name)
    lines = [f"#[{name}]", f"!{name}"]
    if banlist.effective:
        lines.append(f"#effective {banlist.effective}")
    limits = dict(banlist.limits)
    if banlist.whitelist is not None:
        lines.append("$whitelist")
        limits = {key: limits.get(key, UNLIMITED) for key in banlist.whitelist}
    for limit, status in enumerate(STATUS_NAMES):
        if entries := [(key, limit) for key in limits if limits[key] == limit]:
            lines += [f"#{status}", *_entry_lines("", entries, cards)]
    lines += _entry_lines("#points ", banlist.points.items(), cards)
    return "\n".join(lines) + "\n"


def without_passcodes(banlist: BanList, cards: CardIndex) -> list[str]:
    """The listed cards that an lflist.conf has no way to name."""
    found = {key: cards.by_key[key] for key in (*banlist.limits, *banlist.points, *(banlist.whitelist or ()))}
    return sorted(
        card.name if card else f"Konami number {key}"
        for key, card in found.items()
        if card is None or card.passcode is None
    )


def _entry_lines(prefix: str, entries: Iterable[tuple[int, int]], cards: CardIndex) -> Iterator[str]:
    known = [(card, value) for key, value in entries if (card := cards.by_key[key])]
    for card, value in sorted(known, key=lambda pair: pair[0].name.lower()):
        for passcode in cards.passcodes(card):
            yield f"{prefix}{passcode} {value} --{card.name}"
