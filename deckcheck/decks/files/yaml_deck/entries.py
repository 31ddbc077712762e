"""The entries under a YAML key, whether it holds a list, a mapping or a block of lines."""

import re
from typing import NamedTuple

from deckcheck.cards.index import CardIndex
from deckcheck.decks.files.comments import split_comment
from deckcheck.support.errors import InputError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted
from deckcheck.support.yamltree import Node


class YamlEntry(NamedTuple):
    text: str
    line: int
    times: int = 1
    """The value beside a mapping's key."""
    nodes: tuple[Node, ...] = ()
    """Empty for a line of a block."""


def yaml_entries(node: Node, source: list[str], cards: CardIndex) -> list[YamlEntry]:
    if node.kind == "scalar":
        return [] if node.is_null else _scalar_spans(node, source, cards)
    spans = []
    if node.kind == "mapping":
        spans = [_counted_span(key, value) for key, value in node.pairs()]
    else:
        for item in node.items:
            if item.kind == "scalar" and item.start.line == item.end.line:
                if item.text:
                    spans.append(YamlEntry(item.text.strip(), item.start.line + 1, 1, (item,)))
            elif item.kind == "scalar":
                cause = say("This entry runs over several lines. Give each card its own `- `, all equally indented.")
                raise InputError(cause, item.line)
            else:
                spans += yaml_entries(item, source, cards)
    return _rejoined(spans, cards) if node.style == "flow" else spans


def _scalar_spans(node: Node, source: list[str], cards: CardIndex) -> list[YamlEntry]:
    if node.start.line == node.end.line:
        return [YamlEntry(part.strip(), node.line, 1, (node,)) for part in node.text.split("\n") if part.strip()]
    if node.style in ("'", '"'):
        raise InputError(say("This quoted text runs over several lines. Use `|` for a block of lines."), node.line)
    # Taken from the source, because YAML folds some blocks into one line.
    lines = source[node.start.line : node.end.line + 1]
    if node.end.line - node.start.line < len(lines):
        lines[-1] = lines[-1][: node.end.column]
    lines[0] = "" if node.style else re.sub(r"^[&!]\S*", "", lines[0][node.start.column :])
    return [
        YamlEntry(split_comment(line.removeprefix("- "), cards)[0], number)
        for number, line in enumerate(map(str.strip, lines), node.line)
        if line and not line.startswith("#")
    ]


def _counted_span(key: Node, value: Node) -> YamlEntry:
    name = key.scalar(say("A card")).strip()
    if value.is_null:
        return YamlEntry(name, key.line, 1, (key,))
    count = re.fullmatch(r"[x×]?(\d{1,100})[x×]?", value.text)
    if count:
        return YamlEntry(name, key.line, int(count[1]), (key, value))
    if value.kind == "scalar" and re.match(r"[^\W\d]|[\"']", value.text) and not re.fullmatch("[a-z_]+", name):
        return YamlEntry(f"{name}: {value.text}", key.line, 1, (key, value))  # As in "Number 39: Utopia".
    raise InputError(
        say("%(name)s must be followed by a number of copies, as in `Mystical Elf: 3`.", name=quoted(name)), key.line
    )


def _rejoined(spans: list[YamlEntry], cards: CardIndex) -> list[YamlEntry]:
    """Between brackets, a comma splits "Nibiru, the Primal Being" in two."""
    joined, at = [], 0
    while at < len(spans):
        span, width = spans[at], 1
        for parts in (spans[at : at + size] for size in (4, 3, 2) if at + size <= len(spans)):
            if any(len(part.nodes) != 1 for part in parts[:-1]) or any(p.nodes[0].style for p in parts if p.nodes):
                continue
            if not all(cards.entries[part.text].known for part in parts[1:]):
                text = ", ".join(part.text for part in parts)
                if cards.entries[text].known and "," not in cards.entries[text].remark:
                    span = YamlEntry(text, span.line, parts[-1].times, span.nodes + parts[-1].nodes)
                    width = len(parts)
                    break
        joined.append(span)
        at += width
    return joined
