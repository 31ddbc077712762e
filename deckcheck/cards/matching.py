"""Ranks the cards that a short or misspelt name may mean. Suggestions, `search` and the builder all use this."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, islice, takewhile
from math import log10
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA

from deckcheck.cards.names import bare, words_of
from deckcheck.cards.popularity import Popularity
from deckcheck.cards.spellings import Spellings
from deckcheck.support.memo import Memo

Way = Literal["short", "misspelt", "loose"]
"""A short name is some of the words, their beginnings, or initials. A loose match is only ever a suggestion."""

PLAYED_FAR_MORE = 4
_PLAYED_OFTEN = 10
_PLAYS_WEIGHT = 8
"""The points of fit that ten times the plays are worth."""
_OUTSIDE_POOL = 25
_FORBIDDEN = 12
_MISSPELT_BESIDE_WORDS = 10
_WHOLE_WORDS_FIT = 75
_MUCH_WORSE_FIT = 10
_BETTER_FIT = 5
_MOST_WORDS = 14
_FIRST_CJK = "\u3040"
_SMALL_WORDS = frozenset({"a", "an", "and", "by", "for", "from", "in", "of", "the", "to", "with"})


class Match(NamedTuple):
    key: int
    way: Way
    fit: float
    """Out of about 100."""
    plays: int
    in_pool: bool = True
    leaning: float = 0
    """What the format and the other matches add to its score. It orders suggestions, and makes no name clear."""

    @property
    def sure_score(self) -> float:
        return self.fit + _worth(self.plays) - _OUTSIDE_POOL * (not self.in_pool)

    @property
    def score(self) -> float:
        return self.sure_score + self.leaning


def _worth(plays: int) -> float:
    return _PLAYS_WEIGHT * log10(1 + plays)


Name = tuple[int, str, str, int]
"""A card's key, its name without spaces or signs, its words joined by spaces, and how often it is played."""


class NameMatcher:
    """Matches against the names of one language."""

    def __init__(self, names: Iterable[Name]) -> None:
        # As columns, since making a record for each of 100,000 names would take longer than the search.
        self._keys, self._bare, self._worded, self._plays = list(zip(*names, strict=True)) or [()] * 4
        self._by_first_letter: Memo[str, dict[str, list[int]]] = Memo(self._by_initials)

    def matches(self, typed: str, *, loosely: bool = False) -> list[Match]:
        """The best way in which each card fits. With `loosely`, a part of a word fits even if a whole one does."""
        wanted, words = bare(typed), words_of(typed)
        if not wanted or len(words) > _MOST_WORDS:
            return []
        found = [*self._short(wanted, words, typed.isupper()), *self._misspelt(wanted)]
        # Nobody writes "S:P" for the start of "Spring".
        marked = {bare(word) for word in typed.split() if re.search(r"\w[:./]\w", word)}
        if marked and (whole := {at for at, _, _ in found if marked <= set(self._worded[at].split())}):
            found = [
                (at, "loose", fit - 15) if way == "short" and at not in whole else (at, way, fit)
                for at, way, fit in found
            ]
        if loosely or not any(fit >= 65 for _, _, fit in found):
            found += self._loose(wanted, words, is_last_resort=not any(fit >= 65 for _, _, fit in found))
        best: dict[int, Match] = {}
        for at, way, fit in sorted(found, key=lambda each: each[2]):
            key = self._keys[at]
            # A name with a word or a letter left off is short, however well it also does as a misspelling.
            is_short = key in best and best[key].way == "short"
            best[key] = Match(key, "short" if is_short else way, fit, self._plays[at])
        return list(best.values())

    def _short(self, wanted: str, words: list[str], is_in_capitals: bool) -> Iterator[tuple[int, Way, float]]:
        for parts, penalty in _partitions(wanted, words):
            for at in self._starting_with(max(parts, key=len)):
                if fit := _fit_of_words(parts, self._worded[at]):
                    is_hyphenated = len(parts) > len(words) and f" {' '.join(parts)} " in f" {self._worded[at]} "
                    yield at, "short", fit - (0 if is_hyphenated else penalty) + 15 * len(wanted) / len(self._bare[at])
        for at in self._by_first_letter[wanted[0]].get(wanted, ()) if len(wanted) <= self._most_words else ():
            yield at, "short", 76 + 4 * is_in_capitals if len(wanted) > 2 else 66
        for at in self._by_part_initials.get(wanted, ()) if len(words) == 1 and 2 < len(wanted) < 5 else ():
            yield at, "short", 70

    def _misspelt(self, wanted: str) -> Iterator[tuple[int, Way, float]]:
        if len(wanted) < 4:
            return
        for known, ratio, at in self._spellings.nearest(wanted, limit=10):
            is_one_slip = len(wanted) > 4 and OSA.distance(wanted, known) <= 1
            yield at, "misspelt", max(100 - 2 * (100 - ratio), 92 * is_one_slip)

    def _loose(self, wanted: str, words: list[str], is_last_resort: bool) -> Iterator[tuple[int, Way, float]]:
        is_telling = len(wanted) > 2 or wanted[0] >= _FIRST_CJK
        for at in self._spellings.containing(max(words, key=len)) if is_telling or not is_last_resort else ():
            known = self._bare[at]
            if all(word in known for word in words):
                yield at, "loose", 45 + 15 * len(wanted) / len(known)
        if not (is_last_resort and self._words):
            return
        # A short name with a slip in one of its words.
        for place, word in enumerate(words):
            if len(word) > 3:
                for near, ratio, _ in self._word_spellings.nearest(word, limit=6):
                    mended = [*words[:place], near, *words[place + 1 :]]
                    for at in self._by_word[near]:
                        if fit := _fit_of_words(mended, self._worded[at]):
                            yield at, "loose", fit - 10 - (100 - ratio) / 2
        # A whole name with more words after it.
        for end in range(len(words) - 1, 0, -1):
            if len(start := "".join(words[:end])) > 4:
                yield from (
                    (at, "loose", 50 + end) for at in self._by_word.get(words[0], ()) if self._bare[at] == start
                )

    def _starting_with(self, start: str) -> set[int]:
        later = islice(self._words, bisect_left(self._words, start), None)
        return {at for word in takewhile(lambda word: word.startswith(start), later) for at in self._by_word[word]}

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self._bare)

    @cached_property
    def _word_spellings(self) -> Spellings:
        return Spellings(self._words)

    @cached_property
    def _most_words(self) -> int:
        """The most words that a name has, and so the most initials."""
        return max((worded.count(" ") + 1 for worded in filter(None, self._worded)), default=0)

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for at, worded in compress(enumerate(self._worded), self._worded):
            for word in worded.split():
                places[word].append(at)
        return dict(places)

    @cached_property
    def _words(self) -> list[str]:
        return sorted(self._by_word)

    def _by_initials(self, letter: str) -> dict[str, list[int]]:
        """For the names with a word in that letter. Small words may count or not, as in RotA, BEWD and DDWL."""
        places = defaultdict(list)
        for at in sorted(self._starting_with(letter)):
            words = self._worded[at].split()
            spelt_out = "".join(w if re.fullmatch("[^aeiouy]{2,3}", w) else w[0] for w in words)
            for initials in {
                "".join(w[0] for w in words),
                "".join(w[0] for w in words if w not in _SMALL_WORDS),
                spelt_out,
            }:
                if len(initials) > 1:
                    places[initials].append(at)
        return dict(places)

    @cached_property
    def _by_part_initials(self) -> dict[str, list[int]]:
        """Those of a long name's first or last words, as in BLS and DPE. Only cards that are played get such names."""
        places = defaultdict(list)
        for at, plays in enumerate(self._plays):
            if plays >= _PLAYED_OFTEN:
                initials = "".join(word[0] for word in self._worded[at].split())
                for part in {initials[:3], initials[:4], initials[-3:], initials[-4:]} - {initials}:
                    places[part].append(at)
        return dict(places)


def ranked(matches: Sequence[Match], popularity: Callable[[int], Popularity | None] | None = None) -> list[Match]:
    """By fit, by whether the card is in the format's pool, and by how often it is played there."""
    # A name is taken for a slip of the pen only if that card is played more than those with the very words.
    by_words = max((m.plays for m in matches if m.way == "short" and m.fit >= _WHOLE_WORDS_FIT), default=0)

    def placed(match: Match) -> Match:
        leaning = -_MISSPELT_BESIDE_WORDS if match.way == "misspelt" and match.plays < by_words else 0.0
        if there := popularity and popularity(match.key):
            leaning += _worth(there.plays) - _worth(match.plays) - _FORBIDDEN * there.is_forbidden
        return match._replace(in_pool=there.in_pool if there else True, leaning=leaning)

    ranking = sorted(map(placed, matches) if popularity or by_words else matches, key=lambda m: (-m.score, m.key))
    clear = clear_short_name(ranking) or clear_misspelling(ranking)
    return [clear, *(match for match in ranking if match is not clear)] if clear else ranking


def _by_sure_score(ranking: Sequence[Match]) -> list[Match]:
    return sorted(ranking, key=lambda match: (-match.sure_score, match.key))


def clear_short_name(ranking: Sequence[Match]) -> Match | None:
    """The first, if it is the only card that fits, or is played far more than every other."""
    ranking = _by_sure_score(ranking)
    if not ranking or ranking[0].way != "short":
        return None
    first = ranking[0]
    rivals = (m for m in ranking[1:] if (m.way == "short" or m.fit > first.fit) and m.in_pool >= first.in_pool)
    for rival in rivals:
        times = 1 if rival.fit < first.fit - _MUCH_WORSE_FIT else PLAYED_FAR_MORE
        if rival.fit > first.fit + _BETTER_FIT and rival.plays >= _PLAYED_OFTEN:
            return None
        if first.plays < times * max(rival.plays, 1):
            return None
    return first


def clear_misspelling(ranking: Sequence[Match]) -> Match | None:
    """The first, if it is spelt very nearly so and no other card comes close."""
    ranking = _by_sure_score(ranking)
    if not ranking or ranking[0].way != "misspelt" or ranking[0].fit < 78:
        return None
    return None if any(m.way == "short" or m.fit > ranking[0].fit - 8 for m in ranking[1:]) else ranking[0]


def _partitions(wanted: str, words: list[str]) -> Iterator[tuple[list[str], float]]:
    """The words as typed; and, at a small cost, without a plural's "s", run together, or cut in two."""
    yield words, 0
    if words[-1].endswith("s") and len(words[-1]) > 3:
        yield [*words[:-1], words[-1][:-1]], 4
    if len(words) > 1:
        yield [wanted], 2
        if (without := [word for word in words if word not in _SMALL_WORDS]) and without != words:
            yield without, 3
    elif len(wanted) > 4:
        yield from (([wanted[:cut], wanted[cut:]], 4) for cut in range(1, min(len(wanted) - 2, 20)))


def _fit_of_words(typed: Sequence[str], name: str) -> float:
    """0 unless each typed word begins a different word of the name."""
    for part in typed:
        if part not in name:
            return 0
    words = name.split()
    fit, last, free = 72.0, -1, list(range(len(words)))
    for part in typed:
        fitting = [at for at in free if words[at].startswith(part)]
        if not fitting:
            return 0
        at = min(fitting, key=lambda at: (at < last, words[at] != part, at))
        fit += 3 * (at == 0 and last < 0) - 8 * (at < last)
        if words[at] != part:
            fit -= 3 + 6 * (1 - len(part) / len(words[at]))
        free.remove(at)
        last = at
    return fit
