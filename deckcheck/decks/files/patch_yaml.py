"""Ways to make one change in a YAML deck, best first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.lines import Change, Lines, indent_of, lead_of
from deckcheck.decks.files.yaml_entries import Span, entry_spans
from deckcheck.decks.files.yaml_quoting import quote_names
from deckcheck.support.decoding import with_newlines
from deckcheck.support.yamltree import Node, as_scalar, parse_yaml, single_quoted


class _Written(NamedTuple):
    """One entry as it stands in the file."""

    ref: CardRef
    copies: int
    line: int
    start: int
    end: int
    shape: str
    """list, mapping or block for one on a line of its own; otherwise flow-list, flow-mapping or alone."""


def rewrites(lines: Lines, deck: Deck, change: Change, name: str, cards: CardIndex) -> Iterator[str]:
    """`name` is how to write the card. A removal is always of one copy."""
    entries = _entries(lines, change.section, cards)
    for entry in reversed([entry for entry in entries if entry.ref == change.ref and entry.copies]):
        if entry.copies + change.delta == 0:
            yield _without(lines, entry, cards)
        else:
            yield from lines.recounted(entry.line, entry.start, entry.end, entry.copies, entry.copies + change.delta)
    if change.delta < 0:
        return
    counted = f"{change.delta} {name}"
    if entries:
        yield _after(lines, entries[-1], name, change.delta)
    if heading := deck.heading_lines.get(change.section):
        line = re.sub(r"""(?<=:)\s*(\[\s*\]|\{\s*\}|null|~|""|'')""", "", lines[heading], count=1)
        is_block = re.search(r":\s*[|>]", line)
        yield lines.replaced(
            heading, line, f"{indent_of(line)}  " + (counted if is_block else f"- {as_scalar(counted)}")
        )
        yield lines.replaced(
            heading, re.sub(r"(?i)(?<=\[)(?=\s*\])", lambda _: _in_flow(counted), lines[heading], count=1)
        )
    yield lines.inserted(len(lines), f"{change.section}:", f"  - {as_scalar(counted)}")


def _entries(lines: Lines, section: str, cards: CardIndex) -> list[_Written]:
    source = quote_names(with_newlines("\n".join(lines[n] for n in range(1, len(lines) + 1))), cards)
    root = parse_yaml(source)
    return [
        _locate(lines, span, key, value, cards)
        for key, value in (root.pairs() if root else ())
        if key.text.lower() == section
        for span in entry_spans(value, source, cards)
    ]


def _locate(lines: Lines, span: Span, key: Node, section: Node, cards: CardIndex) -> _Written:
    entry, line = cards.entries[span.text], lines[span.line]
    if span.nodes and (section.style == "flow" or span.line == key.line):
        shape = {"sequence": "flow-list", "mapping": "flow-mapping", "scalar": "alone"}[section.kind]
        start, end = span.nodes[0].start.column, span.nodes[-1].end.column
    else:
        shape = {"sequence": "list", "mapping": "mapping", "scalar": "block"}[section.kind]
        start, end = len(lead_of(line)), len(line)
    return _Written(entry.ref, entry.copies * span.times, span.line, start, end, shape)


def _without(lines: Lines, entry: _Written, cards: CardIndex) -> str:
    line = lines[entry.line]
    if entry.shape in ("list", "mapping", "block"):
        quoted = re.fullmatch(r"""(?:"[^"]*"|'(?:[^']|'')*')(?:\s*:\s*\d+)?\s*(#.*)?""", line[entry.start :])
        return lines.without(entry.line, quoted[1] or "" if quoted else split_comment(line[entry.start :], cards)[1])
    before, after = line[: entry.start], line[entry.end :]
    if comma := re.match(r"\s*,\s*", after):
        after = after[comma.end() :]
    else:
        before = re.sub(r",\s*$", "", before)
    return lines.replaced(entry.line, *filter(str.strip, [(before + after).rstrip()]))


def _after(lines: Lines, last: _Written, name: str, copies: int) -> str:
    line, counted = lines[last.line], f"{copies} {name}"
    if last.shape == "list":
        return lines.inserted(last.line, lead_of(line) + as_scalar(counted))
    if last.shape == "mapping":
        return lines.inserted(last.line, f"{indent_of(line)}{as_scalar(name)}: {copies}")
    if last.shape == "block":
        return lines.inserted(last.line, indent_of(line) + counted)
    before, old, after = line[: last.start], line[last.start : last.end], line[last.end :]
    if last.shape == "alone":
        return lines.replaced(last.line, f"{before}[{old}, {_in_flow(counted)}]{after}")
    new = _in_flow(counted) if last.shape == "flow-list" else f"{_in_flow(name)}: {copies}"
    return lines.replaced(last.line, f"{before}{old}, {new}{after}")


def _in_flow(text: str) -> str:
    return single_quoted(text) if re.search(r"[,\[\]{}?:]", text) else as_scalar(text)
