"""One move being carried out: the checks, and the small changes that every kind of move is made of."""

import random
from typing import Any

from deckcheck.duel.move import NEVER_WAIVED, Move, MoveRefused, RuleName
from deckcheck.duel.state import ON_FIELD, ZONES, DuelState, Piece, Place, Winner, opponent


class Step:
    def __init__(self, duel: DuelState, move: Move) -> None:
        self.duel, self.move, self.player = duel, move, move.player

    @property
    def card(self) -> Piece:
        """The move's card, as it is now."""
        piece = self.duel.piece(self.move.card)
        assert piece is not None
        return piece

    @property
    def others(self) -> list[Piece]:
        return list(filter(None, map(self.duel.piece, self.move.others)))

    def require(self, holds: object, rule: RuleName, message: str) -> None:
        if holds:
            return
        if not self.move.is_waived or rule in NEVER_WAIVED:
            raise MoveRefused(rule, message)
        self.say(f"A card's effect waives the rule ({rule}): {message}")

    def say(self, sentence: str) -> None:
        self.set(log=(*self.duel.log, sentence))

    def does(self, deed: str) -> None:
        self.say(f"Player {self.player} {deed}.")

    def note(self, doubt: str) -> None:
        self.say(f"Note: {doubt}")

    def set(self, **changes: Any) -> None:
        self.duel = self.duel._replace(**changes)

    def change(self, piece: Piece, **changes: Any) -> None:
        self.set(pieces=tuple(each._replace(**changes) if each.id == piece.id else each for each in self.duel.pieces))

    def chance(self) -> random.Random:
        """Each event has a generator of its own, so that a state need hold only a number."""
        self.set(random_events=self.duel.random_events + 1)
        return random.Random(f"{self.duel.setup.seed}/{self.duel.random_events}")

    def shuffle(self, player: int) -> None:
        deck = [piece._replace(is_excavated=False) for piece in self.duel.cards(player, "deck")]
        self.chance().shuffle(deck)
        others = (piece for piece in self.duel.pieces if (piece.side, piece.place) != (player, "deck"))
        self.set(pieces=(*deck, *others))

    def send(self, piece: Piece, place: Place, *, on_top: bool = False, **state: Any) -> None:
        """The card forgets what it was on the field, and what it held goes to the Graveyard."""
        facts, was_on_field = piece.facts, piece.place in ON_FIELD
        if place in ("hand", "deck") and facts.extra_type:
            place = "extra"
        is_pendulum = piece.card.scale is not None and was_on_field and place == "graveyard"
        if is_pendulum:
            place = "extra"
            self.say(f"As a Pendulum Monster from the field, {piece.name} goes face-up to the Extra Deck instead.")
        state = {"side": piece.owner, "face_up": place != "extra" or is_pendulum, "arrived": self.duel.turn} | state
        moved = [Piece(piece.id, piece.card, piece.owner, piece.owner, place)._replace(**state)]
        moved *= facts.kind != "Token" or place in ON_FIELD
        rest = [each for each in self.duel.pieces if each.id != piece.id]
        self.set(pieces=(*moved, *rest) if on_top else (*rest, *moved))
        if was_on_field:
            self.set(resolving=tuple(number for number in self.duel.resolving if number != piece.id))
            self.release(piece, "spells", "attached")
            if (attack := self.duel.attack) and piece.id in (attack.attacker, attack.target):
                self.set(attack=attack._replace(defenders=attack.defenders | {(piece.id, -1)}))

    def release(self, host: Piece, *places: Place) -> None:
        for held in (held for place in places for held in self.duel.held_by(host, place)):
            self.send(held, "graveyard")
            self.say(f"{held.name} goes to the Graveyard.")

    def require_spell_zones(self, player: int) -> None:
        """It is asked once a card has arrived."""
        duel, spells = self.duel, self.duel.cards(player, "spells")
        scales = sum(spell.is_scale for spell in spells)
        self.require(scales <= 2, "zones", "A player has two Pendulum Zones, and both are taken.")
        # Before Link Monsters, the Pendulum Zones were zones of their own.
        apart = sum(spell.is_field_spell for spell in spells) + scales * (not duel.setup.has_extra_monster_zone)
        self.require(len(spells) - apart <= ZONES, "zones", "A player has five Spell & Trap Zones, and all are taken.")

    def draw(self, player: int, count: int) -> None:
        deck = self.duel.cards(player, "deck")
        for piece in deck[:count]:
            self.send(piece, "hand")
        if count > len(deck):
            self.finish(opponent(player), f"Player {player} must draw from an empty Deck")

    def change_lp(self, player: int, by: int) -> None:
        self.set(lp=tuple(max(0, lp + by * (side == player)) for side, lp in enumerate(self.duel.lp, 1)))

    def finish(self, winner: int | None, why: str) -> None:
        outcome: Winner = 1 if winner == 1 else 2 if winner == 2 else "draw"
        self.set(winner=outcome)
        prize = "match" if self.duel.match_winner else "duel"
        self.say(f"{why}. " + (f"Player {winner} wins the {prize}." if winner else "The duel is a draw."))
