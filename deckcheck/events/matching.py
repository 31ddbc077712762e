"""Finds the registered player whose entry it is: by ID, by name, by email, and then by file name."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from deckcheck.decks.players import id_key, name_key, words_in
from deckcheck.events.result import Player
from deckcheck.rules.entries import JudgedEntry
from deckcheck.support.messages import say

_NEAR = 84
_LONGEST_NAME = 8
_FILE_WORDS = frozenset({"deck", "list", "decklist", "final", "new", "copy", "form", "v", "s", "my", "entry"})


class Match(NamedTuple):
    player: Player | None = None
    doubt: str | None = None
    """Why the match is not certain, or why none of `perhaps` was taken."""
    perhaps: Sequence[Player] = ()


class Matcher:
    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._by_id = self._index(lambda player: [id_key(player.player_id)])
        self._by_name = self._index(lambda player: _spellings(player.name or ""))
        self._by_email = self._index(lambda player: [(player.email or "").lower()])

    @cached_property
    def _by_word(self) -> dict[str, list[Player]]:
        return self._index(lambda player: set(words_in(player.name or "")))

    @cached_property
    def _sorted_names(self) -> list[str]:
        return [name_key(player.name or "") for player in self._players]

    def _index(self, keys_of: Callable[[Player], Iterable[str]]) -> dict[str, list[Player]]:
        index: dict[str, list[Player]] = {}
        for player in self._players:
            for key in keys_of(player):
                index.setdefault(key, []).append(player)
        index.pop("", None)
        return index

    def match_all(self, entries: Sequence[JudgedEntry]) -> list[Match]:
        """The match of each entry.

        A name that only shares a word with the player's may be a relative's, if the player has another entry.
        """
        matches = list(map(self._match, entries))
        counts = Counter(match.player for match in matches)
        return [
            Match(player, say("it has another name"))
            if (player := match.player)
            and counts[player] > 1
            and not (match.doubt or _is_like(words_in(entry.player or ""), player, closely=True))
            else match
            for entry, match in zip(entries, matches, strict=True)
        ]

    def _match(self, entry: JudgedEntry) -> Match:
        words, number = words_in(entry.player or ""), id_key(entry.player_id)
        by_id, by_name = self._by_id.get(number, []), self._named(words)
        by_email = self._by_email.get(entry.details.get("email", "").lower(), [])
        if by_id:
            return _by_id(by_id, by_name, words)
        if by_name or by_email:
            fitting = [player for player in by_name if player in by_email] or by_name or by_email
            return _unless_contradicted(fitting, words, number, say("name") if by_name else say("email address"))
        for label in _labels(entry):
            if fitting := self._within(label):
                return _unless_contradicted(fitting, words, number, say("file name"))
        for name in (words,) if words else map(_without_file_words, _labels(entry)):
            if near := self._near(name):
                return Match(None, say("the name is not quite the same"), near)
        return Match()

    def _named(self, words: list[str]) -> list[Player]:
        return self._by_name.get(_joined(words)) or self._by_name.get(_joined(sorted(words)), [])

    def _within(self, label: str) -> list[Player]:
        """Those whose ID or whole name is in a label. A name inside a longer one does not count."""
        words = words_in(label)
        numbers = re.findall(r"\d{7,}", label)
        if by_id := [player for number in numbers for player in self._by_id.get(id_key(number), ())]:
            return list(dict.fromkeys(by_id))
        spans = [(a, b) for a in range(len(words)) for b in range(a + 1, min(len(words), a + _LONGEST_NAME) + 1)]
        # A name of one word, such as Ash, is too likely to be there by chance unless it is all that is there.
        found = {
            (start, end): players
            for start, end in spans
            if (players := self._named(words[start:end]))
            and (len(words_in(players[0].name or "")) > 1 or words[start:end] == _without_file_words(label))
        }
        longest = (s for s in found if not any(o != s and o[0] <= s[0] and s[1] <= o[1] for o in found))
        return list(dict.fromkeys(player for span in longest for player in found[span]))

    def _near(self, words: list[str]) -> list[Player]:
        """Those whose name differs by a slip, or by words more or fewer. Other numbers make other players."""
        if not any(map(str.isalpha, words)):
            return []
        spelt = process.extract(" ".join(sorted(words)), self._sorted_names, scorer=fuzz.ratio, score_cutoff=_NEAR)
        rarest = sorted((self._by_word[word] for word in words if word in self._by_word), key=len)[:2]
        sharing = (player for players in rarest for player in players[:50] if _is_part(words, player))
        near = dict.fromkeys([*(self._players[at] for _, _, at in spelt), *sharing])
        return [player for player in near if _numbers(words_in(player.name or "")) == _numbers(words)]


@lru_cache(16_384)
def _spellings(name: str) -> frozenset[str]:
    """The keys of a name: its words sorted, and starting from each of them."""
    words = words_in(name)
    return frozenset({_joined(sorted(words)), *(_joined(words[at:] + words[:at]) for at in range(len(words)))})


def _by_id(by_id: list[Player], by_name: list[Player], words: list[str]) -> Match:
    agreeing = [player for player in by_id if player in by_name]
    if by_name and not agreeing:
        return Match(None, say("its ID is one player's and its name another's"), [*by_id, *by_name])
    if len(fitting := agreeing or by_id) > 1:
        return Match(None, say("they share that ID"), fitting)
    return Match(fitting[0], None if agreeing or _is_like(words, fitting[0]) else say("it has another name"))


def _unless_contradicted(fitting: list[Player], words: list[str], number: str, by: str) -> Match:
    if len(fitting) > 1:
        return Match(None, say("the %(clue)s fits them alike", clue=by), fitting)
    (player,) = fitting
    if number and id_key(player.player_id):
        return Match(player, say("it has another ID"))
    if by != "name" and not _is_like(words, player, closely=True):
        return Match(None, say("only the %(clue)s says so, and the entry has another name", clue=by), fitting)
    return Match(player)


def _is_like(words: list[str], player: Player, closely: bool = False) -> bool:
    """Whether a name could be this player's, or there is none. A family may share a surname and an address."""
    own = words_in(player.name or "")
    if not words or not own or words == own:
        return True
    shares_words = _is_part(words, player) if closely else not set(own).isdisjoint(words)
    is_alike = shares_words or fuzz.ratio(_joined(own), _joined(words)) >= _NEAR
    return is_alike and (_numbers(own) == _numbers(words) or not _numbers(own))


def _is_part(words: list[str], player: Player) -> bool:
    """Whether each word of the shorter name is in the longer, or is an initial of one."""
    shorter, longer = sorted((words, words_in(player.name or "")), key=len)
    return all(word in longer or (len(word) == 1 and any(o.startswith(word) for o in longer)) for word in shorter)


def _numbers(words: Iterable[str]) -> list[str]:
    return [word for word in words if word.isdecimal()]


def _joined(words: Iterable[str]) -> str:
    """Joins words so that "JoseGarcia" is "Jose Garcia", but "Player 1 (2)" is not "Player 12"."""
    return "".join([f"{word}." if word.isdecimal() else word for word in words])


def _without_file_words(label: str) -> list[str]:
    return [word for word in words_in(re.sub(r"\(\d+\)|\bv\d+", "", label)) if word not in _FILE_WORDS]


def _labels(entry: JudgedEntry) -> Iterator[str]:
    """What may name an entry's player: its file, its title and its folder. A sign-up sheet's name is no player's."""
    origin = entry.origin
    folder, name = os.path.split(origin.file_path)
    has_own_file = origin.label is None and origin.kind != "link"
    if has_own_file:
        yield os.path.splitext(name)[0]
    if entry.deck_name:
        yield entry.deck_name
    if origin.label is not None and not entry.player:
        yield os.path.splitext(name)[0]
    if has_own_file and (folder := os.path.basename(folder)):
        yield folder.removesuffix(".zip") if origin.member else folder
