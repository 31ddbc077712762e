"""The rulings in force, by what they bear on. Of two that disagree, the later holds."""

from collections import defaultdict
from functools import cached_property

from deckcheck.cards.card import CardRef
from deckcheck.cards.names import fold
from deckcheck.cards.unsure import as_typed
from deckcheck.events.desk.records import Accepted, Assigned, Counted, Discarded, Dropped, NameRuled, StandingRuling


def spelling_of(ref: CardRef) -> str:
    """What an unknown name or passcode is known by in a ruling."""
    typed = fold(as_typed(str(ref)))
    return typed.lstrip("0") if typed.isdecimal() else typed


class Rulings:
    def __init__(self, by_number: dict[int, StandingRuling]) -> None:
        self.by_number = by_number

    def name(self, ref: CardRef, entry: int) -> NameRuled | None:
        """The ruling on an unknown name in an entry. One on that list outranks one on all."""
        return self.names.get((spelling_of(ref), entry)) or self.names.get((spelling_of(ref), None))

    @cached_property
    def names(self) -> dict[tuple[str, int | None], NameRuled]:
        rulings = (each for each in self.by_number.values() if isinstance(each, NameRuled))
        return {(spelling_of(each.typed), each.entry): each for each in rulings}

    @cached_property
    def owners(self) -> dict[int, Assigned | Counted]:
        """By entry."""
        rulings = (each for each in self.by_number.values() if isinstance(each, Assigned | Counted))
        return {entry: each for each in rulings for entry in each.entries}

    @cached_property
    def set_aside(self) -> dict[int, int]:
        """By entry, the number of the ruling by which it does not count."""
        aside: dict[int, int] = {}
        for number, ruling in self.by_number.items():
            if isinstance(ruling, Discarded):
                aside[ruling.entry] = number
            elif isinstance(ruling, Assigned | Counted):
                for entry in ruling.entries:
                    aside.pop(entry, None)
                aside |= dict.fromkeys(ruling.set_aside if isinstance(ruling, Counted) else (), number)
        return aside

    @cached_property
    def accepted(self) -> dict[int, list[Accepted]]:
        """By revision, since what was accepted of one list says nothing of the next."""
        accepted = defaultdict(list)
        for ruling in self.by_number.values():
            if isinstance(ruling, Accepted):
                accepted[ruling.revision].append(ruling)
        return dict(accepted)

    @cached_property
    def dropped(self) -> dict[int, Dropped]:
        """By its number."""
        return {number: ruling for number, ruling in self.by_number.items() if isinstance(ruling, Dropped)}
