"""Look-up in the compiled card tables."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from deckcheck.cards.card import DECK_KINDS, EXTRA_DECK_TYPES, Card, CardRef, Section
from deckcheck.cards.card_table import CardTable
from deckcheck.cards.entries import LONGEST_ENTRY, Entry, Named, parse_entry
from deckcheck.cards.names import (
    FORMER,
    NOT_A_DECK_CARD,
    READING,
    SET_CODE,
    TRANSLATED,
    bare,
    fold,
    respellings,
    words_of,
)
from deckcheck.cards.printed import CardText, Markings
from deckcheck.cards.release import Release
from deckcheck.cards.unsure import UnsureName, read_name
from deckcheck.support.database import Database
from deckcheck.support.days import Day
from deckcheck.support.errors import InputError
from deckcheck.support.memo import CachedFilter, Memo
from deckcheck.support.messages import say, sentences
from deckcheck.support.wording import did_you_mean, quoted

if TYPE_CHECKING:
    from deckcheck.cards.effects import Effects
    from deckcheck.cards.matching import NameMatcher
    from deckcheck.cards.playing import Playing

_LARGEST_PASSCODE = 2**32 - 1
_DECK_CARDS = f"kind IN {DECK_KINDS}"


class CardIndex(CardTable):
    """One game's cards. Subscript `by_ref`, `by_key`, `by_name` and `entries`; each remembers its answers."""

    def __init__(
        self,
        database: Database,
        as_of: Day,
        extra_deck_types: Collection[str] = EXTRA_DECK_TYPES,
        has_skills: bool = False,
    ) -> None:
        super().__init__(Memo(self._find_ref))
        self.as_of = as_of
        """The day on which the card data was current."""
        self.has_skills = has_skills
        self._rows, self._row = database.rows, database.row
        self._prerelease: set[CardRef] = set()
        self._extra_deck_types = frozenset(extra_deck_types)
        self.by_key: Memo[int, Card | None] = Memo(self._find_key)
        self.named: Memo[str, Named] = Memo(self._find_name)
        self.by_name: Memo[str, tuple[Card, ...]] = Memo(lambda name: self.named[name].cards)
        self.one_digit_off: Memo[int, tuple[Card, ...]] = Memo(self._find_one_digit_off)
        """The deck cards whose passcodes a number may be a slip for."""
        self.starts_a_name: Memo[str, bool] = Memo(self._starts_a_name)
        self.entries: Memo[str, Entry] = Memo(lambda text: parse_entry(text, self))
        self._releases: Memo[tuple[int, str], Release | None] = Memo(self._find_release)
        self._loaded_regions: set[str] = set()
        self.matchers: Memo[str, NameMatcher] = Memo(self._matcher)
        self.names_in: Memo[str, dict[str, str]] = Memo(self._names_in)
        """By language, the name of each card that has one there, under its English name."""
        self.written_in = "en"
        """The language of the names that a file gets."""
        self.found_by_letter: dict[str, list[Card]] = {}
        """What a search for one letter finds. Ranking most of the cards is slow, so all rulesets share it."""
        self.main_deck_cards: CachedFilter[CardRef] = CachedFilter(lambda ref: self._belongs_in("main", ref))
        self.extra_deck_cards: CachedFilter[CardRef] = CachedFilter(lambda ref: self._belongs_in("extra", ref))

    def writing_in(self, language: str) -> "CardIndex":
        """The same cards, for writing a list in that language."""
        from copy import copy

        cards = copy(self)
        cards.written_in = language
        return cards

    def is_prerelease(self, ref: CardRef) -> bool:
        return self.by_ref[ref] is not None and ref in self._prerelease

    def home(self, ref: CardRef) -> Section:
        """The deck that a card starts a duel in."""
        card = self.by_ref[ref]
        return (
            "extra" if card and card.kind == "Monster" and not self._extra_deck_types.isdisjoint(card.types) else "main"
        )

    def table_of(self, refs: Iterable[CardRef]) -> CardTable:
        """Just these cards, under the refs given and under their own."""
        found = {ref: self.by_ref[ref] for ref in refs}
        return CardTable({card.ref: card for card in found.values() if card} | found)

    @cached_property
    def counts_as(self) -> dict[int, int]:
        return dict(self._rows("SELECT key, counts_as FROM cards WHERE counts_as IS NOT NULL"))

    def deck_cards(self) -> Iterator[Card]:
        return map(Card._make, self._rows(f"SELECT * FROM cards WHERE {_DECK_CARDS}"))

    @cached_property
    def everything(self) -> list[Card]:
        """The deck cards and the Skills, in alphabetical order."""
        cards = sorted([*self.deck_cards(), *self.skills()], key=lambda card: card.name.lower())
        self.by_key.update({card.key: card for card in cards})
        return cards

    def skills(self) -> list[Card]:
        """Empty in a game that has none."""
        query = "SELECT * FROM cards WHERE kind = 'Skill' AND key IN (SELECT key FROM releases)"
        return list(map(Card._make, self._rows(query))) if self.has_skills else []

    def passcodes(self, card: Card) -> dict[int, str]:
        """Every passcode of a card, with its kind: printed, artwork, prerelease or old-wording."""
        return dict(self._rows("SELECT passcode, kind FROM passcodes WHERE key = ? ORDER BY 1", (card.key,)))

    def release(self, card: Card, region: str) -> Release | None:
        """None if the card has not come out there."""
        return self._releases[card.key, region]

    def load_releases(self, region: str) -> None:
        """Reads every card's release at once, for work that asks about them all."""
        if region not in self._loaded_regions:
            rows = self._rows("SELECT key, earliest, latest FROM releases WHERE region = ?", (region,))
            self._releases.update({(key, region): Release(*days) for key, *days in rows})
            self._loaded_regions.add(region)

    def unknown_keys(self, keys: Collection[int]) -> int:
        """How many of these are no card's key."""
        numbers = ",".join(map(str, keys))
        return len(keys) - int(self._row(f"SELECT count(*) FROM cards WHERE key IN ({numbers})")[0])

    def passcode_kind(self, passcode: int) -> str | None:
        row = self._row("SELECT kind FROM passcodes WHERE passcode = ?", (passcode,))
        return row[0] if row else None

    def is_called(self, card: Card, name: str) -> bool:
        """Whether this is one of the card's names, even if it alone would mean another card."""
        return bool(self._row("SELECT 1 FROM names WHERE bare = ? AND key = ?", (bare(name), card.key)))

    def longer_names(self, start: str) -> list[str]:
        """The bare names of deck cards that begin with this one."""
        query = "SELECT DISTINCT bare FROM names WHERE bare > ? AND bare < ? AND rank < ? LIMIT 200"
        return [name for (name,) in self._rows(query, (bare(start), bare(start) + "\U0010ffff", NOT_A_DECK_CARD))]

    def _find_one_digit_off(self, passcode: int) -> tuple[Card, ...]:
        numbers = ",".join(map(str, set(_slips_of(passcode))))
        rows = self._rows(f"SELECT passcode FROM passcodes WHERE passcode IN ({numbers})")
        return tuple(dict.fromkeys(card for (code,) in rows if (card := self.by_ref[code]) and card.is_deck_card))

    def has_name_starting(self, start: str) -> bool:
        prefix = bare(start)
        rows = self._rows("SELECT name FROM names WHERE bare >= ? AND bare < ?", (prefix, prefix + ":"))
        return any(fold(name).startswith(fold(start)) for (name,) in rows)

    def text(self, card: Card) -> str | None:
        row = self._row("SELECT text FROM texts WHERE key = ?", (card.key,))
        return row[0] if row else None

    def text_parts(self, card: Card) -> CardText | None:
        import json

        row = self._row("SELECT text, parts FROM texts WHERE key = ?", (card.key,))
        return CardText(*(json.loads(row[1]) or ("", "", row[0]))) if row else None

    def markings(self, card: Card) -> Markings:
        return self._markings.get(card.key, Markings())

    @cached_property
    def _markings(self) -> dict[int, Markings]:
        return {key: Markings(*row) for key, *row in self._rows("SELECT * FROM markings")}

    def playing(self, card: Card) -> "Playing":
        from deckcheck.cards.playing import Playing

        return Playing.from_row(
            *self._row("SELECT allows, recipes FROM playing WHERE key = ?", (card.key,)) or ("", "")
        )

    @cached_property
    def effects(self) -> "Memo[int, Effects]":
        """What each card does, by key. Each is read when it is first asked for."""
        from deckcheck.cards.effects import Effects

        rows = {key: row for key, *row in self._rows("SELECT * FROM effects")}
        return Memo(lambda key: Effects.from_row(*rows[key]) if key in rows else Effects())

    @cached_property
    def has_effects(self) -> bool:
        """Whether it is known what this game's cards do. Rush Duel's texts are not read."""
        return bool(self._row("SELECT 1 FROM effects"))

    @cached_property
    def plays(self) -> dict[int, int]:
        """By key, how many of the counted decks play a card."""
        return dict(self._rows("SELECT key, max(plays) FROM search GROUP BY key"))

    def skill(self, name: str) -> Card | None:
        """Eight Skills are named like a card, so a name alone may mean that card."""
        fitting = (
            *self.by_name[f"{name} (Skill)"],
            self.by_ref[int(name) if name.isdecimal() and len(name) < 20 else name],
        )
        return next((card for card in fitting if card and card.kind == "Skill"), None)

    def printings(self, card: Card) -> list[tuple[str, str]]:
        """Each number with its set."""
        query = "SELECT number, name FROM printings JOIN sets ON id = set_id WHERE key = ? ORDER BY 1, 2"
        return [(number, name) for number, name in self._rows(query, (card.key,))]

    def keys_in_set(self, code_or_name: str) -> set[int]:
        """Raises InputError, with near names, if there is no such set."""
        start = code_or_name.strip().upper()
        query = """SELECT key FROM printings WHERE substr(number, 1, instr(number, '-') - 1) IN (?, ?)
            OR set_id IN (SELECT id FROM sets WHERE bare = ?)"""
        if start and (keys := {key for (key,) in self._rows(query, (start, f"RD/{start}", bare(start)))}):
            return keys
        from difflib import get_close_matches

        near = get_close_matches(code_or_name[:100], [name for (name,) in self._rows("SELECT name FROM sets")], n=2)
        cause = say("No set has the code or the name %(text)s.", text=quoted(code_or_name))
        raise InputError(sentences(cause, did_you_mean(near)))

    @cached_property
    def texts(self) -> dict[int, str]:
        """Each card's text, by key. Empty until `update` has fetched the cards."""
        return dict(self._rows("SELECT key, text FROM texts"))

    def _belongs_in(self, section: Section, ref: CardRef) -> bool:
        card = self.by_ref[ref]
        return card is not None and card.is_deck_card and self.home(ref) == section

    def _find_ref(self, ref: CardRef) -> Card | None:
        if isinstance(ref, str):
            fits = self.by_name[ref]
            return fits[0] if len(fits) == 1 else None
        if not 0 <= ref <= _LARGEST_PASSCODE:
            return None
        query = "SELECT p.kind, c.* FROM passcodes p JOIN cards c USING (key) WHERE p.passcode = ?"
        row = self._row(query, (ref,))
        if row is None:
            return None
        if row[0] == "prerelease":
            self._prerelease.add(ref)
        return Card._make(row[1:])

    def _find_key(self, key: int) -> Card | None:
        row = self._row("SELECT * FROM cards WHERE key = ?", (key,))
        return Card._make(row) if row else None

    def _names_in(self, language: str) -> dict[str, str]:
        query = "SELECT c.name, n.name FROM names n JOIN cards c USING (key) WHERE language = ? AND rank = ?"
        return dict(self._rows(query, (language, TRANSLATED)))

    def _find_release(self, key_and_region: tuple[int, str]) -> Release | None:
        row = self._row("SELECT earliest, latest FROM releases WHERE key = ? AND region = ?", key_and_region)
        return Release._make(row) if row else None

    def _find_name(self, name: str) -> Named:
        if len(name) > LONGEST_ENTRY or isinstance(read_name(name), UnsureName):
            return Named()
        spellings = (self._find_spelling(spelling) for spelling in chain([name], respellings(name)))
        return next((named for named in spellings if named.cards), Named())

    def _find_spelling(self, name: str) -> Named:
        """The cards that fit best: as written, then folded, then without punctuation; English first."""
        rows = self._rows("SELECT name, rank, key, language FROM names WHERE bare = ?", (bare(name),))
        # A current name always wins over a former one, and any deck card's over a Token's or the like.
        least = min((max(rank, SET_CODE) for _, rank, _, _ in rows), default=0)
        folded = fold(name)

        def distance(known: str, rank: int) -> tuple[bool, int, bool]:
            loose = fold(known) != folded
            return loose, 0 if loose else rank, known != name

        scored = [(distance(known, rank), rank, key, language) for known, rank, key, language in rows if rank <= least]
        if not scored:
            return Named()
        best = min(scored)
        keys = sorted({key for score, _, key, _ in scored if score == best[0]})
        cards = tuple(card for key in (keys[-1:] if least == NOT_A_DECK_CARD else keys) if (card := self.by_key[key]))
        languages = frozenset(language for _, _, key, language in scored if key in keys)
        return Named(cards, frozenset() if "en" in languages else languages, least == FORMER)

    def _starts_a_name(self, text: str) -> bool:
        start = bare(text)
        return bool(self._row("SELECT 1 FROM names WHERE bare >= ? AND bare < ?", (start, start + "\U0010ffff")))

    def _matcher(self, language: str) -> "NameMatcher":
        """The language "*" stands for all but English, and "latin" for those of their names that begin in ASCII."""
        from deckcheck.cards.matching import NameMatcher

        if language == "en":
            return NameMatcher(self._rows("SELECT key, bare, words, plays FROM search"))
        if language in ("*", "latin"):
            # Splitting every language's names into words would take a second, so these match only by spelling.
            query = "SELECT key, bare, '', 0 FROM names WHERE rank BETWEEN ? AND ?"
            query += " AND bare < '{'" if language == "latin" else ""
            return NameMatcher(self._rows(query, (TRANSLATED, READING)))
        query = "SELECT key, bare, name FROM names WHERE rank BETWEEN ? AND ? AND language = ?"
        rows = self._rows(query, (TRANSLATED, READING, language))
        return NameMatcher((key, known, " ".join(words_of(name)), 0) for key, known, name in rows)


def _slips_of(passcode: int) -> Iterator[int]:
    """With a digit changed, left out or put in, or with two swapped."""
    digits = f"{passcode:08}"
    for at in range(len(digits)):
        yield from (int(digits[:at] + new + digits[at + 1 :]) for new in ("", *"0123456789"))
        yield int(digits[:at] + digits[at : at + 2][::-1] + digits[at + 2 :])
    short = str(passcode)
    for at in range(len(short) + 1 if len(short) < 8 else 0):
        yield from (int(short[:at] + new + short[at:]) for new in "0123456789")
