"""What a reader can notice in a file, which a rule then reports. Each reads as a sentence."""

from typing import NamedTuple

from deckcheck.support.wording import plural, quoted


class TitleLine(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return f"{quoted(self.text)} was read as a title, not as a card. If it is a card, put it under a heading."


class WrongHeadingCount(NamedTuple):
    line: int
    text: str
    found: int

    def __str__(self) -> str:
        return f"The heading {quoted(self.text)} has {plural(self.found, 'card')} under it. Is one missing or extra?"


Note = TitleLine | WrongHeadingCount
