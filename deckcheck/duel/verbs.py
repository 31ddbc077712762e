"""The table of moves: what each takes, which cards it could mean, and what carries it out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckcheck.duel import battle, chains, effects, match, summons, turns
from deckcheck.duel.state import DuelState, Piece, Place, opponent
from deckcheck.duel.step import Step

Reach = Sequence[tuple[bool, Place]]
"""Places in the order in which a name is looked for, each with whether it is the mover's own."""


def _own(*places: Place) -> Reach:
    return [(True, place) for place in places]


def _theirs(*places: Place) -> Reach:
    return [(False, place) for place in places]


class Verb(NamedTuple):
    usage: str
    run: Callable[[Step], None]
    card: Reach = ()
    keyword: str = ""
    """The word before the other cards."""
    others: Reach = ()
    most_others: int = 1
    numbers: tuple[int, int] = (0, 0)
    """The fewest and the most."""
    endings: tuple[str, ...] = ()
    """Words that may close the move."""
    takes_zone: bool = False
    further: tuple[Reach, Reach] = ((), ())
    """Where else the card and the others may be, if a card's text allows it. A name is looked for there last."""

    @property
    def widened(self) -> "Verb":
        return self._replace(card=[*self.card, *self.further[0]], others=[*self.others, *self.further[1]])


_MONSTERS = [*_own("monsters"), *_theirs("monsters")]
_FIELD = [*_own("monsters", "spells"), *_theirs("monsters", "spells")]
_PILES: tuple[Place, ...] = ("graveyard", "banished", "extra", "deck")
_ANYWHERE = [*_FIELD, *_own("attached", "hand", *_PILES), *_theirs("attached", "hand", *_PILES)]
_MATERIALS = _own("monsters", "spells", "hand")
_MANY = 12

VERBS = {
    "summon": Verb(
        "summon CARD [using CARD, CARD] [defense]",
        summons.summon,
        _own("hand", "extra"),
        "using",
        _MATERIALS,
        _MANY,
        endings=("defense",),
        takes_zone=True,
        further=(_own("deck", "graveyard"), [*_theirs("monsters"), *_own(*_PILES), *_theirs("graveyard")]),
    ),
    "set": Verb(
        "set CARD [using CARD, CARD]",
        chains.set_card,
        [*_own("hand", "extra"), *_MONSTERS],
        "using",
        _MATERIALS,
        _MANY,
        takes_zone=True,
    ),
    "pendulum": Verb(
        "pendulum CARD, CARD",
        summons.pendulum,
        others=_own("hand", "extra"),
        most_others=6,
        endings=("defense",),
        takes_zone=True,
    ),
    "flip": Verb("flip CARD", summons.flip, _MONSTERS),
    "position": Verb("position CARD", summons.position, _MONSTERS),
    "activate": Verb(
        "activate CARD [from PLACE] [on CARD]",
        chains.activate,
        _own("spells", "monsters", "hand", "graveyard", "banished"),
        "on",
        [*_FIELD, *_own("graveyard", "banished"), *_theirs("graveyard", "banished")],
        endings=("effect",),
    ),
    "resolve": Verb("resolve", chains.resolve),
    "attack": Verb(
        "attack CARD [at CARD] [wait]", battle.attack, _own("monsters"), "at", _theirs("monsters"), endings=("wait",)
    ),
    "next": Verb("next", turns.next_phase),
    "end": Verb("end", turns.end_turn),
    "discard": Verb("discard CARD", effects.discard, _own("hand")),
    "draw": Verb("draw [N]", effects.draw, numbers=(1, 1)),
    "search": Verb("search CARD", effects.search, _own("deck")),
    "mill": Verb("mill [N]", effects.mill, numbers=(1, 1)),
    "excavate": Verb("excavate [N]", effects.excavate, numbers=(1, 1)),
    "special": Verb(
        "special CARD [from PLACE] [defense]",
        effects.special,
        [
            *_own("graveyard", "hand"),
            *_theirs("graveyard"),
            *_own("extra", "banished", "deck", "spells"),
            *_theirs("banished"),
        ],
        endings=("defense",),
        takes_zone=True,
    ),
    "send": Verb("send CARD [from PLACE] to PLACE", effects.send, _ANYWHERE),
    "move": Verb("move CARD to zone N", effects.move, _MONSTERS, takes_zone=True),
    "attach": Verb("attach CARD to CARD", effects.attach, _ANYWHERE, "to", _MONSTERS),
    "shuffle": Verb("shuffle", effects.shuffle),
    "lp": Verb("lp -500", effects.life_points, numbers=(1, 1)),
    "stats": Verb("stats CARD ATK DEF", effects.stats, _MONSTERS, numbers=(2, 2)),
    "token": Verb(
        "token ATK DEF [LEVEL] [defense]", effects.token, numbers=(2, 3), endings=("defense",), takes_zone=True
    ),
    "counter": Verb("counter CARD N", effects.counter, _FIELD, numbers=(1, 1)),
    "coin": Verb("coin", effects.coin),
    "die": Verb("die", effects.die),
    "concede": Verb("concede", turns.concede),
    "hand": Verb("hand CARD, CARD", match.choose_hand, others=_own("hand", "deck"), most_others=6),
    "side": Verb("side PLAN, or side out CARD, CARD in CARD, CARD", match.side),
    "duel": Verb("duel [1|2]", match.next_duel, numbers=(0, 1)),
}


def within(reach: Reach, duel: DuelState, player: int) -> list[Piece]:
    return [piece for is_own, place in reach for piece in duel.cards(player if is_own else opponent(player), place)]
