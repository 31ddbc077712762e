"""Prints the median microseconds taken to parse and check a text: `python library_call.py FOLDER DAY`."""

import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import deckcheck


def seconds_to_check(text: str, day: str) -> float:
    began = perf_counter()
    deckcheck.check(deckcheck.parse_deck(text), date=day)
    return perf_counter() - began


if __name__ == "__main__":
    folder, day = sys.argv[1:]
    texts = [file.read_text(encoding="utf-8") for file in Path(folder).iterdir()]
    print(median(seconds_to_check(text, day) for text in texts) * 1e6)
