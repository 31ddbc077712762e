"""A duel at one moment. It never changes: a move gives a new one."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.playing import Allowance, Playing
from deckcheck.rules.finding import document
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName

if TYPE_CHECKING:
    from deckcheck.support import documents

Place = Literal["deck", "extra", "hand", "monsters", "spells", "graveyard", "banished", "attached"]
Phase = Literal["draw", "standby", "main1", "battle", "main2", "end"]
PHASES: dict[Phase, str] = {
    "draw": "Draw Phase", "standby": "Standby Phase", "main1": "Main Phase 1", "battle": "Battle Phase",
    "main2": "Main Phase 2", "end": "End Phase",
}  # fmt: skip
PLACES: dict[Place, str] = {
    "deck": "Deck", "extra": "Extra Deck", "hand": "hand", "monsters": "field", "spells": "field",
    "graveyard": "Graveyard", "banished": "banished cards", "attached": "Xyz materials",
}  # fmt: skip
ON_FIELD: tuple[Place, ...] = ("monsters", "spells")
Winner = Literal[1, 2, "draw"]
STARTING_LP, ZONES, HAND_LIMIT, WINS_NEEDED = 8000, 5, 6, 2
MAIN_ZONES, EXTRA_ZONES = (1, 2, 3, 4, 5), (6, 7)
ZONE_NAMES = {zone: str(zone) for zone in MAIN_ZONES} | dict(zip(EXTRA_ZONES, ("left", "right"), strict=True))
"""From the player's own left."""


class TableCard(NamedTuple):
    """A card, with what the table needs to know besides its facts."""

    facts: Card
    scale: int | None = None
    has_quick_effect: bool = False
    groups: tuple[str, ...] = ()
    """The deck's groups that it is in."""
    arrows: str = ""
    playing: Playing = Playing()


class Lineup(NamedTuple):
    main: tuple[TableCard, ...] = ()
    extra: tuple[TableCard, ...] = ()
    side: tuple[TableCard, ...] = ()


class Seat(NamedTuple):
    """What a player brings to the table."""

    registered: Lineup = Lineup()
    plans: Mapping[str, Lineup | str] = {}
    """The deck after each siding plan, or why the plan is not sound."""


class Setup(NamedTuple):
    seats: tuple[Seat, Seat]
    starting_hand: int
    first_turn_draw: bool
    """These are also the rules under which a Field Spell replaces the opponent's."""
    has_extra_monster_zone: bool
    seed: int
    is_stacked: bool = False
    is_second: bool = False
    title: str = ""
    notes: tuple[str, ...] = ()
    extra_zone_rule: Literal["all", "links"] | None = None
    """Which monsters from the Extra Deck need an Extra Monster Zone or an arrow. "links" takes in face-up Pendulums."""

    @property
    def is_alone(self) -> bool:
        return not self.seats[1].registered.main


class Piece(NamedTuple):
    """One card on the table, or a Token. The turns are numbers, and 0 is never."""

    id: int
    card: TableCard
    owner: int
    side: int
    """The player who has it now."""
    place: Place
    face_up: bool = True
    in_defense: bool = False
    arrived: int = 0
    changed: int = 0
    """The turn in which its position was last changed."""
    attacked: int = 0
    from_extra: bool = False
    host: int | None = None
    """The monster that it is equipped or attached to."""
    stats: tuple[int, int] | None = None
    counters: int = 0
    is_excavated: bool = False
    zone: int = 0
    other_zones: tuple[int, ...] = ()
    """Where it may just as well be, since its move named no zone."""

    def allows(self, allowance: Allowance) -> bool:
        return allowance in self.card.playing.allows

    @property
    def facts(self) -> Card:
        return self.card.facts

    @property
    def name(self) -> str:
        return self.facts.name

    @property
    def is_monster(self) -> bool:
        return self.facts.kind in ("Monster", "Token")

    @property
    def is_field_spell(self) -> bool:
        return self.facts.kind == "Spell" and self.facts.type_line == "Field"

    @property
    def is_scale(self) -> bool:
        return self.place == "spells" and self.card.scale is not None and self.host is None

    @property
    def level(self) -> int | None:
        """A Rank or a Link Rating is no Level."""
        return None if self.facts.extra_type in ("Xyz", "Link") else self.facts.level

    @property
    def atk(self) -> int:
        return self.stats[0] if self.stats else self.facts.atk or 0

    @property
    def defense(self) -> int:
        return self.stats[1] if self.stats else self.facts.defense or 0


class Link(NamedTuple):
    piece: int
    name: str
    speed: int
    trigger_rank: int | None = None
    """Its place in the order of Trigger Effects, while further ones can join the chain."""
    has_summoned: bool = False


class Attack(NamedTuple):
    attacker: int
    target: int | None
    defenders: frozenset[tuple[int, int]]
    """The defending monsters when it was declared, each with the turn in which it arrived."""


class DuelState(NamedTuple):
    """What the rules of play work on. Players are numbered 1 and 2."""

    setup: Setup
    lineups: tuple[Lineup, Lineup]
    pieces: tuple[Piece, ...] = ()
    """Within each place they are in order, and a Deck's top card is its first."""
    lp: tuple[int, int] = (STARTING_LP, STARTING_LP)
    turn: int = 1
    active: int = 1
    phase: Phase = "draw"
    chain: tuple[Link, ...] = ()
    resolving: tuple[int, ...] = ()
    """The cards that go to the Graveyard when the chain ends."""
    attack: Attack | None = None
    replay: int | None = None
    """The monster that may attack afresh, until another does."""
    used: frozenset[str] = frozenset()
    """What may be done only once a turn, and has been."""
    ritual_spells: tuple[int, ...] = ()
    """Those that were activated this turn, and have not Summoned anything."""
    winner: Winner | None = None
    earlier_winners: tuple[Winner, ...] = ()
    is_fresh: bool = True
    """Whether no move has been made since the hands were dealt."""
    random_events: int = 0
    log: tuple[str, ...] = ()
    script: tuple[str, ...] = ()
    """The moves of the match so far."""
    history: tuple["DuelState", ...] = ()
    """The state before each of them, without its own history."""
    just_resolved: Link | None = None
    """The link that the last move resolved."""

    def cards(self, side: int, *places: Place) -> list[Piece]:
        return [piece for place in places for piece in self.pieces if piece.place == place and piece.side == side]

    def piece(self, number: int | None) -> Piece | None:
        return next((piece for piece in self.pieces if piece.id == number), None)

    def held_by(self, host: Piece, place: Place) -> list[Piece]:
        return [piece for piece in self.pieces if piece.host == host.id and piece.place == place]

    @property
    def wins(self) -> list[int]:
        return [(*self.earlier_winners, self.winner).count(player) for player in (1, 2)]

    @property
    def match_winner(self) -> int | None:
        return next((player for player, wins in enumerate(self.wins, 1) if wins >= WINS_NEEDED), None)

    def to_dict(self, language: Language = ENGLISH) -> "documents.Duel":
        fields: documents.Duel = {
            **document(caveats=self.setup.notes),
            "turn": self.turn,
            "active": self.active,
            "phase": self.phase,
            "winner": self.winner,
            "chain": [link.name for link in self.chain],
            "players": [self._player(1), self._player(2)],
            "match": {"duel": len(self.earlier_winners) + 1, "wins": self.wins, "winner": self.match_winner},
            "seed": self.setup.seed,
            "notes": list(self.setup.notes),
            "log": list(self.log),
        }
        return language.document(fields)

    def _player(self, side: int) -> "documents.Duelist":
        def names(place: Place) -> list[str]:
            return [piece.name for piece in self.cards(side, place)]

        return {
            "lp": self.lp[side - 1],
            "deck": len(self.cards(side, "deck")),
            "hand": names("hand"),
            "graveyard": names("graveyard"),
            "banished": names("banished"),
            "extra": names("extra"),
            "monsters": list(map(self._on_field, self.cards(side, "monsters"))),
            "spells": list(map(self._on_field, self.cards(side, "spells"))),
        }

    def _on_field(self, piece: Piece) -> "documents.FieldCard":
        card: documents.FieldCard = {"name": CardName(piece.name), "face_up": piece.face_up}
        if piece.place == "monsters":
            card["position"] = "defense" if piece.in_defense else "attack"
            card["zone"] = ZONE_NAMES[piece.zone]
        if piece.stats:
            card["stats"] = list(piece.stats)
        if piece.counters:
            card["counters"] = piece.counters
        if materials := self.held_by(piece, "attached"):
            card["materials"] = [material.name for material in materials]
        return card

    def __repr__(self) -> str:
        return f"Duel(turn={self.turn}, active={self.active}, phase={self.phase!r}, lp={self.lp})"


def opponent(player: int) -> int:
    return 3 - player
