"""Turns our lines and columns into the protocol's positions, and back."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from lsprotocol import types
from pygls.workspace import PositionCodec

from deckcheck.decks.spans import Span
from deckcheck.support.decoding import LINE_END
from deckcheck.workspace.buffers.buffer import lines_of


class Places:
    """Ours count characters from 1. The protocol's count from 0, in the units that were agreed with the editor.

    The readers also end a line where editors do not, as at U+2028, so both go by the offset in the text.
    """

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self._text, self._units = text, codec.client_num_units
        self._ours, self._theirs = ([0, *(end.end() for end in re.finditer(e, text))] for e in (LINE_END, "\r\n?|\n"))

    def range(self, span: Span) -> types.Range:
        start = self._ours[span.line - 1] - 1
        return types.Range(self._position(start + span.column), self._position(start + span.end_column))

    def touches(self, span: Span, lines: types.Range) -> bool:
        return lines.start.line <= self.range(span).start.line <= lines.end.line

    def line_and_column(self, position: types.Position) -> tuple[int, int]:
        start = self._theirs[min(position.line, len(self._theirs) - 1)]
        line = re.split("[\r\n]", self._text[start : start + position.character])[0]
        offset = start + sum(units <= position.character for units in accumulate(map(self._units, line)))
        number = bisect_right(self._ours, offset)
        return number, offset - self._ours[number - 1] + 1

    def edits(self, rewritten: str) -> list[types.TextEdit]:
        """Only the lines that differ, so that the cursor and the marks stay. They get the file's line ending."""
        ending, offsets = "\r\n" if "\r\n" in self._text else "\n", [*self._ours, len(self._text)]
        old, new = (_with_endings(lines_of(text), ending) for text in (self._text, rewritten))
        return [
            types.TextEdit(types.Range(self._position(offsets[a]), self._position(offsets[b])), "".join(new[c:d]))
            for change, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
            if change != "equal"
        ]

    def _position(self, offset: int) -> types.Position:
        line = bisect_right(self._theirs, offset) - 1
        return types.Position(line, self._units(self._text[self._theirs[line] : offset]))


def _with_endings(lines: Sequence[str], ending: str) -> list[str]:
    return [*(line + ending for line in lines[:-1]), lines[-1]]
