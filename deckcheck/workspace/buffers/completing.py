"""Completes the card name that is being typed."""

import re
from contextlib import suppress
from typing import NamedTuple

from deckcheck.cards.card import SECTIONS, Card
from deckcheck.cards.query import Query
from deckcheck.decks.files.listing import written_name
from deckcheck.decks.spans import Span
from deckcheck.support.errors import InputError
from deckcheck.workspace.buffers.buffer import YAML_ENDINGS, Buffer, top_level_keys, yaml_name
from deckcheck.workspace.buffers.rule_buffer import CARD_KEYS
from deckcheck.workspace.cards import card_search

_MOST = 30
_KEYS_OF_CARDS = {*SECTIONS, "groups", "siding", *CARD_KEYS, "points", "limit-groups"}
_ENTRY = r"""(?P<entry>(?P<quote>["']%s)(?P<count>[1-3]x? +)?(?P<typed>%s))"""
_IN_QUOTES = r""".*[\[,] *""" + _ENTRY % ("", r"(?![,\] ])(?:(?!(?P=quote)).)+")
_IN_BRACKETS = r""".*[\[,] *+""" + _ENTRY % ("?", r"[^,\]]+")
_IN_YAML = r" *(?:- +| )" + _ENTRY % ("?", r"(?![-#]|filter:|limit:|cards:).+")
_IN_TEXT = r"\s*(?:[-*] +)?" + _ENTRY % ("?", r"[^#!\s].*")
_COMMENT = r"\s(?:#(?!\d)|//|--)"
_REST = rf".*?(?=\s*(?:{_COMMENT}|: *\d+\s*(?:#|$)|\s[x×]\d|$))"
"""What is left of the name after the cursor."""
_LONGEST_LINE = 2000


class Completion(NamedTuple):
    card: Card
    span: Span
    text: str
    """What is to stand in the span: a name, with the quotes that YAML needs, or in a YDK file a passcode."""


def completions(buffer: Buffer, number: int, column: int) -> list[Completion]:
    """The cards that fit what is typed at a place, in the builder's order and those of the pool first."""
    line, name = buffer.lines[number - 1], buffer.path.lower()
    before, is_yaml = line[: column - 1], name.endswith(YAML_ENDINGS)
    is_in_brackets = is_yaml and before.count("[") > before.count("]")
    patterns = (_IN_QUOTES, _IN_BRACKETS) if is_in_brackets else (_IN_YAML if is_yaml else _IN_TEXT,)
    if len(line) > _LONGEST_LINE or re.search(_COMMENT, before):
        return []
    found = next(filter(None, (re.fullmatch(pattern, before) for pattern in patterns)), None)
    keys = top_level_keys(buffer.lines[:number])
    is_under_cards = not is_yaml or (keys and keys[-1].lower() in _KEYS_OF_CARDS)
    if not (found and buffer.rules and is_under_cards):
        return []
    if re.fullmatch(r"[\d\s-]*x?\s*", found["typed"]):
        return []
    in_brackets = rf".*?{found['quote']}|" if found["quote"] else r"[^,\]]*?(?= *(?:[,\]]|$))"
    rest = re.match(in_brackets if is_in_brackets else _REST, line[column - 1 :])
    span = Span(number, found.start("entry") + 1, column + (rest.end() if rest else 0))
    count, cards = found["count"] or "", buffer.rules.cards

    def text(card: Card) -> str:
        if name.endswith(".ydk"):
            return "\n".join([str(card.passcode)] * int(count[:1] or 1))
        entry = count + written_name(card.ref, cards)
        return yaml_name(entry, is_in_brackets) if is_yaml else entry

    with suppress(InputError):  # A filter that is half typed.
        matches = card_search(buffer.rules).find(Query.parse(found["typed"]))
        fitting = [
            card for cards in matches[:2] for card in cards[:_MOST] if card.passcode or not name.endswith(".ydk")
        ]
        return [Completion(card, span, text(card)) for card in fitting[:_MOST]]
    return []
