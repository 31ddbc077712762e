"""Rewrites one key, group, hand or siding plan of a YAML deck, and leaves the rest of the file as it is."""

import re
from collections.abc import Iterator, Sequence

from deckcheck.cards.card import SECTIONS
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.patching import Lines, TextEdit, indent_of
from deckcheck.decks.files.yaml_deck.quoting import quote_names
from deckcheck.decks.files.yaml_deck.writer import SettingKey, setting_lines, word_line
from deckcheck.support.yamltree import parse_yaml


def setting_edits(
    text: str, deck: Deck, wanted: Deck, key: SettingKey, name: str, cards: CardIndex
) -> Iterator[list[TextEdit]]:
    """Ways to make the file say of that name what `wanted` does, the smallest change first."""
    lines, root = Lines(text), parse_yaml(quote_names(deck.source, cards))
    tops = list(root.pairs()) if root else []
    new = setting_lines(wanted, key, name, cards) if name in getattr(wanted, key) else []
    place = next((at for at, (top, _) in enumerate(tops) if top.text.lower() == key), None)
    if place is None:
        margin = indent_of(lines[tops[0][0].line]) if tops else ""
        yield [lines.inserted(len(lines), f"{margin}{key}:", *(f"{margin}  {line}" for line in new))]
        return
    top, block = tops[place]
    end = tops[place + 1][0].line if place + 1 < len(tops) else len(lines) + 1
    if block.kind == "mapping" and block.style != "flow":
        starts = [title.line for title, _ in block.pairs()]
        own = next((at for at, (title, _) in enumerate(block.pairs()) if title.text == name), None)
        margin = indent_of(lines[starts[0]])
        if own is None:
            yield [lines.inserted(_last_line(lines, starts[-1], end), *(margin + line for line in new))]
        else:
            yield _replacing(lines, starts[own], [*starts, end][own + 1], margin, new, cards)
    everything = [f"  {line}" for each in getattr(wanted, key) for line in setting_lines(wanted, key, each, cards)]
    yield _replacing(lines, top.line, end, indent_of(lines[top.line]), [f"{key}:", *everything], cards)


def word_edits(text: str, deck: Deck, key: str, word: str | None, cards: CardIndex) -> list[TextEdit]:
    """Gives a top-level key such as `name` another value, or with None takes it out."""
    lines, starts = Lines(text), sorted(deck.heading_lines.values())
    margin = indent_of(lines[starts[0]]) if starts else ""
    new = [word_line(key, word)] if word else []
    if (own := deck.heading_lines.get(key)) is not None:
        return _replacing(lines, own, next((n for n in starts if n > own), len(lines) + 1), margin, new, cards)
    sections = [line for name, line in deck.heading_lines.items() if name in SECTIONS]
    return [lines.inserted(min(sections, default=len(lines) + 1) - 1, *(margin + line for line in new))]


def _last_line(lines: Lines, first: int, end: int) -> int:
    """Blank lines and comments at the end belong to what follows."""
    return max(number for number in range(first, end) if not re.match(r"\s*(#|$)", lines[number]))


def _replacing(lines: Lines, first: int, end: int, margin: str, new: Sequence[str], cards: CardIndex) -> list[TextEdit]:
    """A line that stays keeps its comment. The other comments move above."""
    numbers = range(first, _last_line(lines, first, end) + 1)
    kept, loose = {}, []
    for line in (lines[number].strip() for number in numbers):
        bullet = "- " * line.startswith("- ")
        said, comment = ("", line) if line.startswith("#") else split_comment(line.removeprefix(bullet), cards)
        if comment.startswith("#") and said.count('"') % 2 == 0:
            if bullet + said in map(str.strip, new):
                kept[bullet + said] = f"  {comment}"
            else:
                loose.append(comment)
    written = [*loose, *(line + kept.pop(line.strip(), "") for line in new)]
    return [lines.replaced(first, *(margin + line for line in written)), *map(lines.replaced, numbers[1:])]
