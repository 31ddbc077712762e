"""The JSON of Master Duel Meta, YGOPRODeck, YgoMaster and Dueling Book. JSON shaped as our YAML is read as that."""

import json
import re
from collections.abc import Iterator
from typing import Any

from deckcheck.cards.card import SECTIONS, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.names import bare
from deckcheck.cards.terms import DECK_NAMES
from deckcheck.cards.unsure import UnsureName
from deckcheck.decks.deck import MOST_DECKS, TOO_MANY_DECKS, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.passcodes import agreed_entry
from deckcheck.decks.files.yaml_deck.keys import YAML_KEYS
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say
from deckcheck.support.wording import quoted

_Object = dict[str, Any]

_SECTION_KEYS: dict[str, Section] = {key: section for section in SECTIONS for key in (section, f"{section}deck")}
_YGOMASTER_KEYS: dict[str, Section] = {"m": "main", "e": "extra", "s": "side"}
_NAME_KEYS, _PASSCODE_KEYS = ("name", "cardname"), ("passcode", "password", "id", "cardid")
_COUNT_KEYS = ("amount", "quantity", "qty", "count", "copies", "num", "n", "number")
# These name cards, but say nothing of what the deck holds.
_DESCRIPTIONS = {"decktype", "engines", "covercard", "pickcards", "focus", "accessory", "deckname", "name", "author"}
_SIDE_MARKS = ("side", "sidedeck", "sideboard", "isside", "inside")
_DEEPEST = 20


def recognises(file: DeckFile) -> bool:
    text = _without_comments_above(file.text)
    if not re.match(r'\s*+(?:\{\s*+"|\[\s*+[\[{"\]]|\[[\d\s,]*+\]\s*+$)', text):
        return False
    try:
        documents = list(_documents(text))
    except DeckError:
        return text.lstrip()[0] == "[" or '"card"' in text or "main_deck" in text
    return len(documents) > 1 or not _is_our_own(documents[0])


def read(file: DeckFile) -> list[Deck]:
    by_document = [list(_deck_objects(document, 0)) for document in _documents(_without_comments_above(file.text))]
    if not all(by_document):
        if any(by_document):
            raise DeckError(say("Part of this JSON holds no deck: nothing in it has a `main` list of cards."), 1)
        raise DeckError(say("This JSON holds no deck: nothing in it has a `main` list of cards."), 1)
    found = [deck for decks in by_document for deck in decks]
    if len(found) > MOST_DECKS:
        raise DeckError(TOO_MANY_DECKS)
    reader = _Reader(file)
    return [reader.deck(each) for each in found]


def _without_comments_above(text: str) -> str:
    return re.sub(r"\A(?>(?:\s*+(?:#|//).*+)+)", lambda found: "\n" * found[0].count("\n"), text)


def _documents(text: str) -> Iterator[Any]:
    decoder, position = json.JSONDecoder(object_pairs_hook=_without_repeats), 0
    try:
        while start := re.compile(r"\S").search(text, position):
            document, position = decoder.raw_decode(text, start.start())
            yield document
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", say("it is nested too deeply, or a number is too long"))
        raise DeckError(say("The JSON is broken: %(cause)s.", cause=cause), getattr(error, "lineno", 1)) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> _Object:
    if len(dict(pairs)) < len(pairs):
        raise DeckError(say("The JSON gives a key twice, so one of its values would be lost."), 1)
    return dict(pairs)


def _is_our_own(document: Any) -> bool:
    if not isinstance(document, dict) or not {key.lower() for key in document} <= set(YAML_KEYS):
        return False
    items = [item for key in SECTIONS if isinstance(document.get(key), list) for item in document[key]]
    return not any(isinstance(item, dict) and {"card", *_NAME_KEYS, *_PASSCODE_KEYS} & set(item) for item in items)


def _deck_objects(value: Any, depth: int) -> Iterator[_Object]:
    if isinstance(value, dict) and _is_deck(value):
        yield value
    elif isinstance(value, dict) and (stray := next((k for k in value if bare(k) in _SECTION_KEYS and value[k]), None)):
        raise DeckError(say("%(stray)s stands outside a deck, or is not a list of cards.", stray=quoted(stray)), 1)
    elif isinstance(value, dict | list) and depth < _DEEPEST:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _deck_objects(inner, depth + 1)


def _is_deck(value: _Object) -> bool:
    mains = [cards for key, cards in value.items() if _SECTION_KEYS.get(bare(key)) == "main"]
    is_ygomaster = isinstance(value.get("m"), dict) and "ids" in value["m"]
    return is_ygomaster or any(isinstance(cards, list) or str(cards).startswith("[") for cards in mains)


class _Reader:
    """JSON's parser keeps no lines, so each value is looked for in the text, onward from the one before."""

    def __init__(self, file: DeckFile) -> None:
        self._file, self._cards = file, file.cards
        self._position, self._line = 0, 1

    def deck(self, fields: _Object) -> Deck:
        deck = Collector(self._cards, self._file.limits)
        for key, value in fields.items():
            line = self._line_of(f'"{key}"')
            if key in _YGOMASTER_KEYS and isinstance(value, dict):
                for number in self._items(value.get("ids"), key):
                    card = self._cards.by_key[number] if isinstance(number, int) and 0 < number < 2**31 else None
                    deck.add(_YGOMASTER_KEYS[key], card.ref if card else f"Konami ID {number}", self._line_of(number))
            elif section := _SECTION_KEYS.get(bare(key)):
                deck.heading_lines.setdefault(section, line)
                for item in self._items(value, key):
                    self._add(item, section, deck)
            elif bare(key) not in _DESCRIPTIONS and (isinstance(value, dict | list) or "side" in key.lower()):
                for text in _texts(value, 0):
                    deck.add_uncounted_text(text, line, "note")
            elif bare(key) not in _DESCRIPTIONS and isinstance(value, str) and not value.isdecimal():
                deck.add_uncounted_text(value, line, "note")
        name = fields.get("deck_name") or fields.get("name")
        return deck.deck(self._file, "json", name=name if isinstance(name, str) else None)

    def _items(self, value: Any, key: str) -> list[Any]:
        """YGOPRODeck writes each list as JSON inside a string."""
        if isinstance(value, str) and value.startswith("["):
            value, *more = _documents(value)
            value = None if more else value
        elif value in (None, ""):
            return []
        if not isinstance(value, list):
            raise DeckError(say("%(key)s must be a list of cards.", key=quoted(key)), self._line)
        return value

    def _add(self, item: Any, section: Section, deck: Collector) -> None:
        if isinstance(item, str | int):
            deck.add_entry(section, self._cards.entries[str(item).strip()], self._line_of(item))
            return
        if not isinstance(item, dict):
            raise DeckError(say("An entry of the %(deck)s is not a card.", deck=DECK_NAMES[section]), self._line)
        if "serial_number" in item:
            item = _from_dueling_book(item)
        card = item["card"] if isinstance(item.get("card"), dict) else {"name": item.get("card")}
        fields = {
            bare(key): value for key, value in (*item.items(), *card.items()) if value is not None or key in _COUNT_KEYS
        }
        name, passcode = (
            next((str(fields[k]) for k in keys if k in fields), "") for keys in (_NAME_KEYS, _PASSCODE_KEYS)
        )
        line = self._line_of(name or passcode)
        marks = (key if value is True else value for key, value in fields.items() if key not in _NAME_KEYS)
        if section != "side" and any(isinstance(mark, str) and bare(mark) in _SIDE_MARKS for mark in marks):
            raise DeckError(
                say("An entry of the %(deck)s is marked as one of the Side Deck.", deck=DECK_NAMES[section]), line
            )
        counts = {str(fields[key]).removesuffix(".0") for key in _COUNT_KEYS if key in fields}
        # Without a count under a known key, a small number under another may be one.
        others = (value for key, value in fields.items() if key not in ("level", "rank", "linkval", "scale"))
        counts = counts or {"?" if any(value in (2, 3, "2", "3") for value in others) else "1"}
        if not (name or passcode) or len(counts) > 1 or not re.fullmatch(r"[0-9]{1,6}", count := counts.pop()):
            raise DeckError(
                say("An entry of the %(deck)s lacks a card, or a clear amount.", deck=DECK_NAMES[section]), line
            )
        deck.add_entry(section, agreed_entry(passcode, name, line, self._cards), line, int(count))

    def _line_of(self, value: object) -> int:
        text = self._file.text
        at = text.find(str(value), self._position, self._position + 5000)
        if at >= 0:
            self._line += text.count("\n", self._position, at)
            self._position = at + len(str(value))
        return self._line


def _from_dueling_book(card: _Object) -> _Object:
    """Each object is one copy, and its `id` is the site's own. A player's custom card may borrow a real one's name."""
    if card.get("custom") not in (None, 0, "0"):
        return {"name": UnsureName.of(str(card.get("name")))}
    counts = {key: value for key, value in card.items() if key in _COUNT_KEYS} or {"count": 1}
    return {"name": card.get("name"), "passcode": card["serial_number"], **counts}


def _texts(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in (value.values() if isinstance(value, dict) else value) if depth < _DEEPEST else ():
            yield from _texts(inner, depth + 1)
    else:
        yield str(value)


def _write(deck: Deck, cards: CardIndex) -> str:
    from deckcheck.decks.files.yaml_deck.writer import write_json

    return write_json(deck, cards)


JSON = FileFormat("json", recognises, read, write=_write, extensions=(".json",), holds_settings=True)
