"""The facts about one card."""

import re
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from deckcheck.support import documents


CardRef = int | str
"""How a deck points at a card: a passcode, or a name if the card has no passcode or is unknown."""

Section = Literal["main", "extra", "side"]
SECTIONS: tuple[Section, ...] = ("main", "extra", "side")

DeckKind = Literal["Monster", "Spell", "Trap"]
OtherKind = Literal[
    "Token", "Skill", "prize card", "prize or special-rules card", "Rush Duel card", "anime-only or unofficial card"
]
Kind = DeckKind | OtherKind
DECK_KINDS: tuple[DeckKind, ...] = ("Monster", "Spell", "Trap")
EXTRA_DECK_TYPES = ("Fusion", "Synchro", "Xyz", "Link")


class Card(NamedTuple):
    """One row of the index. Lists stay joined with "|" until they are needed, to keep look-ups quick."""

    key: int
    """Konami's database number, or a negative number for a card that has none."""
    passcode: int | None
    name: str
    kind: Kind
    type_line: str = ""
    attribute: str = ""
    level: int | None = None
    """Level, Rank or Link Rating."""
    atk: int | None = None
    defense: int | None = None
    archetypes: str = ""
    treated_as: str = ""
    """The name that it always counts as, besides or instead of its own."""
    counts_as: int | None = None
    """The key of the card with that name."""
    tcg: str = ""
    """The release as cards.tsv writes it. Rules ask `CardIndex.release` instead."""
    ocg: str = ""
    master_duel: str = ""
    """Its rarity, if it is in that game."""
    traits: str = ""
    materials: str = ""
    """The cards that it names as materials, or its Ritual Spell; and "2xL4" for two Level 4 monsters."""
    summons: str = ""
    """The names or archetypes that it can Ritual Summon, if it is restricted to some."""
    poses_as: str = ""
    """Names that it takes under a condition."""

    @property
    def ref(self) -> CardRef:
        return self.name if self.passcode is None else self.passcode

    @property
    def name_key(self) -> int:
        """The same for all the cards that share the limit of three."""
        return self.counts_as or self.key

    @property
    def is_deck_card(self) -> bool:
        return self.kind in DECK_KINDS

    @property
    def types(self) -> list[str]:
        return self.type_line.split(" / ") if self.type_line else []

    @property
    def extra_type(self) -> str | None:
        for word in EXTRA_DECK_TYPES:
            if word in self.type_line:
                return word
        return None

    @property
    def home(self) -> Section:
        """The deck that it starts a duel of the main game in. `CardIndex.home` answers for any game."""
        return "extra" if self.extra_type else "main"

    def to_dict(self) -> "documents.CardFacts":
        return {
            "passcode": self.passcode,
            "name": self.name,
            "kind": self.kind,
            "types": self.types,
            "attribute": self.attribute or None,
            "level": self.level,
            "atk": self.atk,
            "def": self.defense,
            "archetypes": split(self.archetypes),
        }

    def released(self, game: str, release: str) -> "Card":
        """A copy with this release in the TCG or the OCG. Only programs written for the first release call it."""
        return self._replace(tcg=release) if game == "tcg" else self._replace(ocg=release)

    def has(self, *traits: str) -> bool:
        return any(trait in traits for trait in split(self.traits))


def passcode_in(ref: CardRef) -> int | None:
    """The ref if it is a passcode, and None if it is a name."""
    return ref if isinstance(ref, int) else None


def names_of(card: Card) -> tuple[str, ...]:
    """Its own name, the one that it always counts as, and those that it takes under a condition."""
    return card.name, *split(card.treated_as), *split(card.poses_as)


def xyz_needs(card: Card) -> tuple[int, int] | None:
    """How many monsters an Xyz Monster is made from, and their Level, if that is known."""
    needs = re.search(r"(\d)xL(\d+)", card.materials)
    return (int(needs[1]), int(needs[2])) if needs else None


def split(joined: str) -> list[str]:
    return joined.split("|") if joined else []
