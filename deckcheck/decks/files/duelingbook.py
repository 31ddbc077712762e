"""Dueling Book's XML: <deck>, then <main>, <side> and <extra>, each with one <card> per copy."""

import re
from xml.parsers import expat

from deckcheck.cards.card import SECTIONS
from deckcheck.decks.deck import SECTION_NAMED, Deck
from deckcheck.decks.files.collector import Collector
from deckcheck.decks.files.file_format import DeckFile, FileFormat
from deckcheck.decks.files.leftovers import Role
from deckcheck.decks.files.passcodes import agreed_entry
from deckcheck.support.errors import DeckError
from deckcheck.support.messages import say

_CHILDREN = {0: ("deck",), 1: SECTIONS, 2: ("card",)}


def recognises(file: DeckFile) -> bool:
    return re.match(r"\s*+<[?!a-zA-Z]", file.text) is not None


def read(file: DeckFile) -> list[Deck]:
    return [_Reader(file).read(file)]


class _Reader:
    def __init__(self, file: DeckFile) -> None:
        self.cards = file.cards
        self.deck = Collector(file.cards, file.limits)
        self.name: str | None = None
        self.open_tags: list[str] = []
        self.passcode, self.card_line = "", 0
        self.words: list[str] = []
        self.attributes: list[tuple[str, Role]] = []
        self.parser = expat.ParserCreate("utf-8")
        self.parser.StartDoctypeDeclHandler = self._refuse_doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text

    def read(self, file: DeckFile) -> Deck:
        # The text is decoded already, and expat minds a declaration that does not come first.
        body = re.sub(r"\A(\s*+)<\?xml[^>\n]*\?>", r"\1", file.text)
        try:
            self.parser.Parse(body, True)
        except expat.ExpatError as error:
            raise DeckError(
                say("The XML is broken: %(cause)s.", cause=expat.ErrorString(error.code)), error.lineno
            ) from error
        return self.deck.deck(file, "xml", name=self.name)

    def _refuse_doctype(self, *_: object) -> None:
        cause = say("The XML has a DOCTYPE. A deck needs none, and entities are never expanded.")
        raise DeckError(cause, self.parser.CurrentLineNumber)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        line = self.parser.CurrentLineNumber
        if tag.lower() not in _CHILDREN.get(len(self.open_tags), ()):
            raise DeckError(
                say(
                    "<%(tag)s> does not belong here. A Dueling Book deck is <deck>, with <card> inside <main>, <extra> "
                    "and <side>; deeper nesting is refused, well within the limit of 20 levels.",
                    tag=tag[:40],
                ),
                line,
            )
        tag = tag.lower()
        self.open_tags.append(tag)
        if tag == "deck":
            self.name = attributes.get("name")
            self.deck.add_uncounted_text(self.name or "", line, "label")
        elif tag == "card":
            self.passcode, self.card_line, self.words = attributes.get("passcode", "").strip(), line, []
            for key, value in attributes.items():
                if key not in ("id", "passcode") and value != "1":
                    is_count = re.search("(?i)count|amount|q.*ty|copies", key)
                    self.attributes.append((value, "remark" if is_count else "note"))
        else:
            self.deck.heading_lines.setdefault(tag, line)

    def _text(self, text: str) -> None:
        if self.open_tags[-1] == "card":
            self.words.append(text)
        elif text.strip():
            raise DeckError(say("There is text outside any <card>."), self.parser.CurrentLineNumber)

    def _end(self, tag: str) -> None:
        if self.open_tags.pop() == "card":
            name = " ".join("".join(self.words).split())
            entry = agreed_entry(self.passcode, name, self.card_line, self.cards)
            self.deck.add_entry(SECTION_NAMED[self.open_tags[-1]], entry, self.card_line)
            while self.attributes:
                value, role = self.attributes.pop()
                self.deck.add_uncounted_text(value, self.card_line, role, entry.ref)


DUELING_BOOK = FileFormat("xml", recognises, read)
