"""Makes changes in a YAML deck, in whichever style each section is written."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from deckcheck.cards.card import CardRef
from deckcheck.cards.index import CardIndex
from deckcheck.decks.deck import Deck
from deckcheck.decks.files.comments import split_comment
from deckcheck.decks.files.patching import CountChange, Lines, Step, TextEdit, indent_of, lead_of
from deckcheck.decks.files.yaml_deck.entries import YamlEntry, yaml_entries
from deckcheck.decks.files.yaml_deck.quoting import quote_names
from deckcheck.support.yamltree import Node, as_scalar, parse_yaml, single_quoted

_Shape = Literal["list", "mapping", "block", "flow-list", "flow-mapping", "alone"]
_OWN_LINE: dict[str, _Shape] = {"sequence": "list", "mapping": "mapping", "scalar": "block"}
_SHARED_LINE: dict[str, _Shape] = {"sequence": "flow-list", "mapping": "flow-mapping", "scalar": "alone"}
_COMMA = re.compile(r"\s*,\s*")


class _Written(NamedTuple):
    """One entry as it stands in the file."""

    ref: CardRef
    copies: int
    line: int
    start: int
    end: int
    shape: _Shape


class YamlPatcher:
    def __init__(self, lines: Lines, deck: Deck, cards: CardIndex) -> None:
        self._lines, self._deck, self._cards = lines, deck, cards
        self._entries: defaultdict[tuple[str, CardRef], list[_Written]] = defaultdict(list)
        self._last: dict[str, _Written] = {}
        text = quote_names(deck.source, cards)
        root, source = parse_yaml(text), text.split("\n")
        for key, value in root.pairs() if root else ():
            section = key.text.lower()
            for found in yaml_entries(value, source, cards) if section in deck.counts() else ():
                entry = self._last[section] = self._locate(found, key, value)
                self._entries[section, entry.ref].append(entry)

    def steps(self, change: CountChange, name: str) -> Iterator[Step]:
        entries = [entry for entry in reversed(self._entries[change.section, change.ref]) if entry.copies]
        if change.delta > 0:
            recounts = [edit for entry in entries for edit in self._recounted(entry, change.delta)]
            yield Step(change, [*recounts, *self._additions(change, name)])
            return
        left = -change.delta
        for entry in entries:
            if taken := min(left, entry.copies):
                options = [self._without(entry)] if taken == entry.copies else list(self._recounted(entry, -taken))
                yield Step(change._replace(delta=-taken), options)
                left -= taken

    def tidy(self, before: Deck) -> list[TextEdit]:
        return []

    def _locate(self, found: YamlEntry, key: Node, section: Node) -> _Written:
        entry, line = self._cards.entries[found.text], self._lines[found.line]
        if found.nodes and (section.style == "flow" or found.line == key.line):
            place = (found.nodes[0].start.column, found.nodes[-1].end.column, _SHARED_LINE[section.kind])
        else:
            place = (len(lead_of(line)), len(line), _OWN_LINE[section.kind])
        return _Written(entry.ref, entry.copies * found.times, found.line, *place)

    def _recounted(self, entry: _Written, delta: int) -> Iterator[TextEdit]:
        return self._lines.recounted(entry.line, entry.start, entry.end, entry.copies, entry.copies + delta)

    def _additions(self, change: CountChange, name: str) -> Iterator[TextEdit]:
        lines, counted = self._lines, f"{change.delta} {name}"
        if last := self._last.get(change.section):
            yield self._after(last, name, change.delta)
        heading = self._deck.heading_lines.get(change.section)
        if last and heading and heading < len(lines) and "-" in (lead := lead_of(lines[heading + 1])):
            # The last entry may be an alias, whose card stands in another section.
            yield lines.inserted(heading, lead + as_scalar(counted))
        if heading and not last:
            line = re.sub(r"""(?<=:)\s*(\[\s*\]|\{\s*\}|null|~|""|'')""", "", lines[heading], count=1)
            entry = counted if re.search(r":\s*[|>]", line) else f"- {as_scalar(counted)}"
            yield lines.replaced(heading, line, f"{indent_of(line)}  {entry}")
            if empty := re.search(r"\[(?=\s*\])", lines[heading]):
                yield lines.within(heading, empty.end(), empty.end(), _in_flow(counted))
        yield lines.inserted(len(lines), f"{change.section}:", f"  - {as_scalar(counted)}")

    def _without(self, entry: _Written) -> TextEdit:
        lines, line = self._lines, self._lines[entry.line]
        if entry.shape in _OWN_LINE.values():
            written = line[entry.start :]
            quoted = re.fullmatch(r"""(?:"[^"]*"|'(?:[^']|'')*')(?:\s*:\s*\d+)?\s*(#.*)?""", written)
            return lines.without(entry.line, quoted[1] or "" if quoted else split_comment(written, self._cards)[1])
        start, end = entry.start, entry.end
        if comma := _COMMA.match(line, end):
            end = comma.end()
        elif (before := line[:start].rstrip()).endswith(","):
            start = len(before) - 1
        if end < len(line):
            return lines.within(entry.line, start, end, "")
        kept = len(line[:start].rstrip())
        return lines.within(entry.line, kept, end, "") if kept else lines.replaced(entry.line)

    def _after(self, last: _Written, name: str, copies: int) -> TextEdit:
        lines, line, counted = self._lines, self._lines[last.line], f"{copies} {name}"
        if last.shape == "list":
            return lines.inserted(last.line, lead_of(line) + as_scalar(counted))
        if last.shape == "mapping":
            return lines.inserted(last.line, f"{indent_of(line)}{as_scalar(name)}: {copies}")
        if last.shape == "block":
            return lines.inserted(last.line, indent_of(line) + counted)
        if last.shape == "alone":
            return lines.within(
                last.line, last.start, last.end, f"[{line[last.start : last.end]}, {_in_flow(counted)}]"
            )
        new = _in_flow(counted) if last.shape == "flow-list" else f"{_in_flow(name)}: {copies}"
        return lines.within(last.line, last.end, last.end, f", {new}")


def _in_flow(text: str) -> str:
    return single_quoted(text) if re.search(r"[,\[\]{}?:]", text) else as_scalar(text)
