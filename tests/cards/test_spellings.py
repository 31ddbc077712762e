"""The search by spelling finds what a look at every name would."""

import random

import pytest
from kit import CARDS
from rapidfuzz import fuzz, process

from deckcheck.cards.spellings import Spellings


@pytest.mark.parametrize("letters", ["ab", "abcde", "aé龍😀"])
def test_against_a_look_at_every_name(letters):
    chance = random.Random(1)
    words = ["".join(chance.choices(letters, k=chance.randint(0, 14))) for _ in range(2200)]
    names, spellings = words[200:], Spellings(words[200:])
    for wanted in filter(None, words[:200]):
        assert spellings.nearest(wanted, 6) == process.extract(
            wanted, names, scorer=fuzz.ratio, score_cutoff=75, limit=6
        )
        assert spellings.containing(wanted) == [at for at, name in enumerate(names) if wanted in name]


def test_the_least_likeness_is_enough_at_either_end_of_the_lengths():
    spellings = Spellings(["abc", "ab", "abcde"])
    assert spellings.nearest("abcde", 5) == [("abcde", 100, 2), ("abc", 75, 0)]
    assert spellings.nearest("abc", 5) == [("abc", 100, 0), ("ab", 80, 1), ("abcde", 75, 2)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Aschenbluete & Freudiger Fruehling", "Ash Blossom & Joyous Spring"),
        ("Blauäugiger weißer Drache", "Blue-Eyes White Dragon"),
        ("blauaeugiger weisser drache", "Blue-Eyes White Dragon"),
        ("Toepf der Gier", None),
    ],
)
def test_german_as_it_is_typed(typed, name):
    assert getattr(CARDS.by_ref[typed], "name", None) == name
