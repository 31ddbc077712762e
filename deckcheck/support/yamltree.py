"""YAML as a tree of strings with positions: no numbers guessed, no repeated key lost, no limit passed.

The tree is built from parser events, so that a hostile file is refused before it is parsed whole.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from deckcheck.support.errors import InputError
from deckcheck.support.messages import Figure, say
from deckcheck.support.wording import quoted

MOST_LEVELS = 20
MOST_VALUES = 50_000
TOO_MANY_VALUES = say(
    "The file holds over %(limit)s values, counting what its aliases repeat. The limit for a deck is 10,000 cards.",
    limit=Figure(f"{MOST_VALUES:,}"),
)
_TOO_DEEP = say("The nesting is over the limit of %(limit)s levels.", limit=MOST_LEVELS)
NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Node:
    """A scalar has `text`. A sequence has `items`. A mapping has `items` too: key, value, key, value."""

    __slots__ = ("end", "items", "kind", "start", "style", "text")

    def __init__(self, kind: str, event: Any, text: str, style: str | None, items: list["Node"]) -> None:
        self.kind = kind
        self.text = text
        self.style = style
        self.items = items
        self.start = event.start_mark
        self.end = event.end_mark

    @property
    def line(self) -> int:
        return int(self.start.line) + 1

    @property
    def is_null(self) -> bool:
        return self.kind == "scalar" and not self.style and self.text in NULLS

    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        return zip(self.items[::2], self.items[1::2], strict=True)

    def fields(self, what: str) -> Iterator[tuple["Node", "Node"]]:
        """The pairs of a node that has to be a mapping with text for keys."""
        if self.kind != "mapping" and not self.is_null:
            raise InputError(say("%(what)s must be made of `key: value` lines.", what=what), self.line)
        for key, value in self.pairs():
            key.scalar(say("A key"))
            yield key, value

    def scalar(self, what: str) -> str:
        if self.kind != "scalar":
            raise InputError(say("%(what)s must be plain text, not a list or a mapping.", what=what), self.line)
        return self.text


def parse_yaml(text: str) -> Node | None:
    """The file's one document, or None if it is empty."""
    try:
        return _build(_Loader(text))
    except yaml.MarkedYAMLError as error:
        raise _refusal(error, text) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise InputError(say("This line holds a control character, which YAML does not allow."), line) from error
    except (ValueError, OverflowError) as error:
        raise InputError(say("This is not valid YAML: %(error)s.", error=error)) from error


def as_scalar(text: str) -> str:
    """`text` as any YAML reader would read it back, with quotes only where they are needed."""
    plain = text.isprintable() and re.fullmatch(r"\w(?:(?!: | #).)*(?<![:\s])", text)
    if plain and re.search(r"\s[^\d\s]|^[^\W\d]", text) and text.lower() not in _YAML_WORDS:
        return text
    return single_quoted(text) if text.isprintable() else portable_json(text)


def portable_json(value: object, indent: int | None = None) -> str:
    """JSON that is YAML too, which allows neither control characters nor an emoji as a pair of escapes."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return re.sub(r"[\x7f-\uffff]", lambda found: _escaped(found[0]), text)


def _escaped(letter: str) -> str:
    return letter if letter.isprintable() else f"\\u{ord(letter):04x}"


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


_YAML_WORDS = frozenset({"null", "true", "false", "yes", "no", "on", "off", "y", "n"})


def _build(loader: Any) -> Node | None:
    documents: list[Node] = []
    siblings = documents
    open_nodes: list[tuple[Node, str | None, int, list[Node]]] = []
    anchors: dict[str, tuple[Node, int, int]] = {}
    values = 0
    for event in iter(loader.get_event, None):
        kind = type(event)
        if kind is ScalarEvent:
            node = Node("scalar", event, event.value, event.style, [])
            siblings.append(node)
            values += 1
            if event.anchor:
                anchors[event.anchor] = (node, 1, 0)
        elif kind is SequenceStartEvent or kind is MappingStartEvent:
            name = "sequence" if kind is SequenceStartEvent else "mapping"
            node = Node(name, event, "", "flow" if event.flow_style else None, [])
            siblings.append(node)
            open_nodes.append((node, event.anchor, values, siblings))
            siblings = node.items
            values += 1
            _check_levels(len(open_nodes), event)
        elif kind is SequenceEndEvent or kind is MappingEndEvent:
            node, anchor, values_before, siblings = open_nodes.pop()
            node.end = event.end_mark
            if anchor:
                anchors[anchor] = (node, values - values_before, _levels(node))
        elif kind is AliasEvent:
            if event.anchor not in anchors:
                cause = say("The alias *%(anchor)s names nothing that is complete above it.", anchor=event.anchor)
                raise InputError(cause, event.start_mark.line + 1)
            node, size, levels = anchors[event.anchor]
            siblings.append(node)
            values += size
            _check_levels(len(open_nodes) + levels, event)
        elif kind is DocumentStartEvent:
            documents[:] = [document for document in documents if not document.is_null]
        if values > MOST_VALUES:
            raise InputError(TOO_MANY_VALUES, event.start_mark.line + 1)
    filled = [document for document in documents if not document.is_null]
    if len(filled) > 1:
        raise InputError(say("A second YAML document starts here. Keep one in a file."), filled[1].line)
    return filled[0] if filled else None


def _levels(node: Node) -> int:
    return 0 if node.kind == "scalar" else 1 + max(map(_levels, node.items), default=0)


def _check_levels(levels: int, event: Any) -> None:
    if levels > MOST_LEVELS:
        raise InputError(_TOO_DEEP, event.start_mark.line + 1)


def _refusal(error: yaml.MarkedYAMLError, text: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    # An unclosed quote, bracket or key is noticed late; the place where it opened is the one to mend.
    opened_earlier = "block" not in (error.context or "block")
    mark = error.context_mark if opened_earlier else error.problem_mark
    line = min(mark.line + 1, len(lines)) if mark else 1
    if "nesting depth" in str(error.problem):  # The scanner looks ahead, and can meet its own limit first.
        return InputError(_TOO_DEEP, line)
    return InputError(
        say(
            "YAML cannot read %(lines)s: %(problem)s. Check the indentation, and put a name with punctuation in "
            "single quotes, as in - '3 \"A\" Cell Incubator'.",
            lines=quoted(lines[line - 1].strip()),
            problem=error.problem,
        ),
        line,
    )
