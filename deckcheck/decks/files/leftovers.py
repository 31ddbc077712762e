"""Examines the text that a reader did not count. Every format's leftovers come here."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from deckcheck.cards import remarks
from deckcheck.cards.card import SECTIONS, CardRef, Section
from deckcheck.cards.index import CardIndex
from deckcheck.cards.lookup import MOST_SUGGESTIONS, explain_unknown
from deckcheck.cards.unsure import UnsureName
from deckcheck.decks.deck import Deck
from deckcheck.decks.doubts import Addition, Doubt, Reading
from deckcheck.decks.files.free_text import NamedCard, cards_named_in
from deckcheck.decks.notes import Note, TitleLine, UnreadText

Role = Literal["stray", "unread", "text", "remark", "doubtful-title", "title", "sentence", "note", "label", "fact"]
"""What the text seems to be, from the least to the most free to name a card.

Stray text may be cards that the data cannot tell, as a new name or a web address may. It, unread text and a doubtful
title are warned of whatever they hold. A remark follows an entry; a title may name a card of the deck; a sentence may
count them too; a note may begin with any card; a label may be one; and a fact, such as a set's name, says something of
the card beside it.
"""

_ALWAYS_WARNED_OF = ("stray", "unread", "doubtful-title")
_SECTION_LABEL = r"(?i)\b(?:main|extra|side)(?: ?deck|board)? ?: ?$"
_SECTION = (
    r"(?i)^(?:side|extra|main)[ -]?(?:deck|board)?\W*(?::|$)"
    r"|^side(?![ -](?:in|out|note|effect))\b|(?:\bin (?:the )?|[+&/] ?|and )side\b"
)
_COUNTED_NAME = r"(?:^|[(\[,;:+]\s*)(?:[1-3]x? +([A-Z][^,;()\[\]]*)|([A-Z][^,;()\[\]]*?) [x×][1-3]\b)"
_CAPITALISED = r"[A-Z][\w'’-]*(?:(?: of| the| &){0,2} [A-Z][\w'’-]*){0,8}"
_COUNT_AND_WORDS = rf"(?<![\w.])([1-3])x? +({_CAPITALISED})"
_MORE_COPIES = (
    r"(?i)\+\s?([1-9])\b|\b[x×]?([1-9]|one|two|three)[x×]? (?:more|(?:cop\w+ )?(?:in (?:the )?)?side)"
    r"|(?:[+&/] ?|and |also (?:in )?)side\b|\b(?:4th|fourth|another) (?:copy|one)"
)
_ALL_COPIES = r"(?i)(?<![\w.])(?:[x×]\s?([1-9])(?:\b|枚)|([1-9])[x×枚](?!\w)|([1-9]|two|three|four) cop(?:y|ies))"
_CLAUSE_END = r"[.!?](?:\s|$)|[()\[\]。]"
_NOT_PLAYING = (
    r"(?i)\b(?:if|unless|would|could|should|might|wish\w*|miss\w*|rip|bann?\w*|forbidden|(?:il)?legal|lost|loses?|gone"
    r"|used to|consider\w*|against|vs|versus|opponents?['’]?s?|counters?|stops?|negat\w+|search\w*|finds?|beats?"
    r"|answers?)\b|禁止|対策|相手|ない|ません|代わり"
    r"|(?:n['’]t|\b(?:no|not|never))(?: (?:play|run|us|hav|need|own|includ)\w*)?(?: an?y?| the)? \0"
    r"|\b(?:without|instead of|than|like|cuts?|dropp\w+|remov\w+|replac\w+|gets?|outs? to)(?: an?| the| my)? \0"
    r"|\0 (?:is|was)(?: not|n['’]t| cut| dropped| removed| replaced)"
)
"""In a clause, where NUL stands for the card."""
_PLAYING = r"(?i)\banyway\b|\bstill (?:play|run)|\bbut I\b|\bnever\b.* without\b|\bforgot\b"
_ADDING = r"(?i)\b(?:also|plus|forgot|add(?:ed|ing)?|another|more|4th|fourth|as well|too|edit|p\.?s)\b"
_SAID_TO_BE_PLAYED = rf"\bI (?:also )?(?:play|run|side|use|added) (?:an? |one |two |three )?({_CAPITALISED})"


class Leftover(NamedTuple):
    line: int
    text: str
    role: Role
    about: CardRef | None = None
    """The card that it stands beside, which it may name again."""


def notes_on_leftovers(
    leftovers: Iterable[Leftover], deck: Deck, cards: CardIndex, most_letters: int
) -> Iterator[Note]:
    """A warning for each text that may hold cards, and the doubts that say what the deck would be with them.

    `most_letters` bounds the work. Text that stands several times counts once.
    """
    examiner = _Examiner(deck, cards)
    seen: set[str] = set()
    for leftover in dict.fromkeys(leftovers):
        most_letters -= 0 if leftover.text in seen else len(leftover.text)
        seen.add(leftover.text)
        if most_letters < 0:  # What is not examined may hold anything.
            yield UnreadText(leftover.line, leftover.text)
            yield _uncounted(leftover, [Addition("main", UnsureName.of(leftover.text[:80]), 1)])
            return
        yield from examiner.notes(leftover)


def _uncounted(leftover: Leftover, additions: list[Addition]) -> Doubt:
    return Doubt(leftover.line, "uncounted", leftover.text, Reading(tuple(additions)))


class _Examiner:
    def __init__(self, deck: Deck, cards: CardIndex) -> None:
        self._deck, self._cards = deck, cards
        self._mentioned: set[CardRef] = set()
        self._named: dict[str, list[NamedCard]] = {}
        self._suggestions_left = MOST_SUGGESTIONS

    @cached_property
    def _held(self) -> set[CardRef]:
        return set(map(self._cards.identity, set(self._deck.everything())))

    def notes(self, leftover: Leftover) -> Iterator[Note]:
        line, text, role, about = leftover
        if text not in self._named:
            self._named[text] = cards_named_in(text, self._cards)
        own = None if about is None else self._cards.by_ref[about]
        named = [each for each in self._named[text] if each.card != own or each.copies not in (None, 1)]
        listed = [each for each in named if self._is_listed(each, leftover)]
        loose = list(self._loosely_named(leftover)) if role in (*_ALWAYS_WARNED_OF, "text", "remark") else []
        loose = loose or list(self._said_to_be_played(leftover))
        if listed or loose or role in _ALWAYS_WARNED_OF or _hints_at_cards(leftover):
            yield TitleLine(line, text) if role == "doubtful-title" else UnreadText(line, text)
            copies = [*((each.card.ref, each.copies or 1) for each in listed), *loose]
            additions = [Addition(self._section_for(ref, leftover), ref, count) for ref, count in copies]
            if additions := additions or list(self._own_copies(leftover)):
                yield _uncounted(leftover, additions)
        for each in named:
            ref = each.card.ref
            is_new = each not in listed and ref not in self._held and ref not in self._mentioned
            if is_new and _may_be_played(each, leftover):
                self._mentioned.add(ref)
                reading = Reading((Addition(self._cards.home(ref), ref, each.copies or 1),))
                yield Doubt(line, "mention", text[each.start : each.end], reading)

    def _is_listed(self, named: NamedCard, leftover: Leftover) -> bool:
        """Whether the text gives the card as an entry would, and does not merely speak of it."""
        text, role = leftover.text, leftover.role
        before, is_held = text[: named.start], named.card.ref in self._held
        is_first = re.fullmatch(r"(?i)[\W_]*(?:(?:and|plus|also)\s+)?(?:[x×]?\d[x×]?\W+)?", before) is not None
        if role == "fact":
            return False
        if text[named.start : named.end].isdecimal() or re.search(_SECTION_LABEL, before[-20:]):
            return True
        if role == "sentence":
            is_added = bool(named.copies and re.search(_ADDING, _clause_around(named, text)))
            return (is_added or (is_first and not is_held)) and not _is_denied(named, text)
        if role == "note":
            return is_first and bool(named.copies or not re.search(r"\w", text[named.end :]))
        if named.copies or role == "label":
            return bool(named.copies)
        # "Spring Regional" starts with a card's name only by chance.
        is_telling = " " in named.card.name or (is_first and not re.match(" [A-Z]", text[named.end :]))
        if role in ("title", "doubtful-title"):
            return not is_held and is_telling
        if role == "remark" and not is_first:
            return named.stands_alone and not _is_denied(named, text)
        return named.stands_alone or (not is_held and is_telling)

    def _loosely_named(self, leftover: Leftover) -> Iterator[tuple[CardRef, int]]:
        """Each piece that may be a card though it is no card's name: a short, misspelt or new one, or an address."""
        text, role = self._without_names(leftover.text), leftover.role
        counted = {(found[1] or found[2]).strip() for found in re.finditer(_COUNTED_NAME, text)}
        for piece in re.finditer(r"(?:^|(?<=[,;/+|(\[]))([^,;/+|()\[\]]{3,80})(?=$|[,;/+|()\[\]])", text):
            entry = self._cards.entries[remarks.tidied(piece[1])]
            if "\0" in piece[1] or entry.known or len(entry.name) < 3 or remarks.is_from_a_shop(entry.name):
                continue
            # One word in a remark is a tag such as "Starter", unless it follows the entry as the next one would.
            may_be_short = role != "remark" or (piece.start() == 1 and text[0] not in "([")
            if meant := self._card_meant(entry.name, may_be_short):
                if meant not in self._held or not (role == "doubtful-title" or meant == self._own(leftover)):
                    yield meant, min(entry.copies, 3)
            elif entry.name in counted and (role != "remark" or len(entry.name.split()) > 1):
                yield UnsureName.of(entry.name), entry.copies
        if role == "stray":
            yield UnsureName.of(text[:80]), 1

    def _said_to_be_played(self, leftover: Leftover) -> Iterator[tuple[CardRef, int]]:
        """Cards that the deck lacks, under a misspelt or short name: "1x Pot of Gred", "I also play Baronne"."""
        text = self._without_names(leftover.text)
        said = [(found[2], int(found[1]), False) for found in re.finditer(_COUNT_AND_WORDS, text)]
        said += [(found[1], 1, True) for found in re.finditer(_SAID_TO_BE_PLAYED, text)]
        for name, copies, may_be_short in [] if re.search(_NOT_PLAYING, text) else said:
            meant = self._card_meant(name, may_be_short)
            if meant and meant not in self._held:
                yield meant, copies

    def _without_names(self, text: str) -> str:
        for each in self._named[text]:
            text = text[: each.start] + "\0" * (each.end - each.start) + text[each.end :]
        return text

    def _card_meant(self, name: str, may_be_short: bool) -> CardRef | None:
        if not (may_be_short or " " in name) or self._suggestions_left <= 0:
            return None
        self._suggestions_left -= 1
        unknown = explain_unknown(name, self._cards)
        meant = unknown.misspelling_of or (unknown.short_for if may_be_short else None)
        return meant and meant.ref

    def _own(self, leftover: Leftover) -> CardRef | None:
        return None if leftover.about is None else self._cards.identity(leftover.about)

    def _own_copies(self, leftover: Leftover) -> Iterator[Addition]:
        """The further copies, or the other count, that the text gives the card beside it."""
        line, text, _, ref = leftover
        if ref is None:
            return
        section, total = self._section_for(ref, leftover), remarks.count_in(text)
        if more := re.search(_MORE_COPIES, text):
            yield Addition(section, ref, remarks.count_in(more[1] or more[2] or "1") or 1)
        elif total := total or ((said := re.search(_ALL_COPIES, text)) and remarks.count_in(said[said.lastindex or 0])):
            counted = sum(number == line for _, _, number in self._deck.placed({ref}))
            if total != counted:
                yield Addition(section, ref, total - counted)

    def _section_for(self, ref: CardRef, leftover: Leftover) -> Section:
        """The Side Deck if the text names it or stands in it, or else the card's own."""
        starts = {
            section: start
            for section in SECTIONS
            if (start := self._deck.heading_lines.get(section) or next(iter(self._deck.lines.get(section, ())), 0))
            and start <= leftover.line
        }
        is_in_side = bool(self._deck.source and starts) and max(starts, key=starts.__getitem__) == "side"
        return "side" if is_in_side or re.search(r"(?i)\bside", leftover.text) else self._cards.home(ref)


def _hints_at_cards(leftover: Leftover) -> bool:
    """Whether it holds a count or a section's name, though it names no card."""
    text = remarks.tidied(leftover.text)
    if leftover.role == "remark" and remarks.mentions_count(text) and not re.fullmatch(r"\d{5,}", text):
        return True
    return leftover.role in ("text", "remark") and bool(re.search(_SECTION, text) or re.match(r"[1-3]x? +[A-Z]", text))


def _may_be_played(named: NamedCard, leftover: Leftover) -> bool:
    """Whether a card that the text only speaks of could yet be meant as part of the deck."""
    text, role = leftover.text, leftover.role
    if role in ("label", "fact"):
        return named.stands_alone and (role == "fact" or named.end - named.start < len(text.rstrip("!.")))
    if named.stands_alone and role not in ("sentence", "note"):
        return True
    words = text[named.start : named.end].split()
    # "On the last turn" is no card.
    is_name = named.stands_alone or named.copies or len(words) > 2 or not words[-1].islower()
    return bool(is_name) and not _is_denied(named, text)


def _is_denied(named: NamedCard, text: str) -> bool:
    """Whether the words around a card say that it is not in the deck."""
    clause = _clause_around(named, text)
    return re.search(_NOT_PLAYING, clause) is not None and not re.search(_PLAYING, clause)


def _clause_around(named: NamedCard, text: str) -> str:
    """Its sentence or brackets, with NUL in its place."""
    before = re.split(_CLAUSE_END, text[max(0, named.start - 300) : named.start].rstrip('"“'))[-1]
    return f"{before}\0{re.split(_CLAUSE_END, text[named.end : named.end + 300])[0]}"
