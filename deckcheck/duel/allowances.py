"""Which card's text allows a move that the rulebook alone would not."""

from deckcheck.cards.playing import Allowance
from deckcheck.duel.state import Piece
from deckcheck.duel.step import Step


def resolving_card(step: Step) -> Piece | None:
    """The player's card whose effect is being carried out, or has only just resolved."""
    duel = step.duel
    link = duel.just_resolved or (duel.chain[-1] if duel.chain else None)
    piece = duel.piece(link.piece) if link and not link.has_summoned else None
    return piece if piece and piece.side == step.player else None


def summons_by_effect(step: Step, kind: Allowance) -> bool:
    """Whether the resolving card makes a Summon of this kind now. If so it is noted, since a card makes only one."""
    piece, chain = resolving_card(step), step.duel.chain
    if not (piece and piece.allows(kind)):
        return False
    if not step.duel.just_resolved:
        step.set(chain=(*chain[:-1], chain[-1]._replace(has_summoned=True)))
    by_its_text(step, piece)
    return True


def by_its_text(step: Step, piece: Piece) -> None:
    if (sentence := f"The text of {piece.name} allows this.") not in step.duel.log[-1:]:
        step.say(sentence)
