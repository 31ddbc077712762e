"""Setting and activating cards, and resolving a chain."""

from deckcheck.cards import traits
from deckcheck.cards.playing import Allowance
from deckcheck.duel import battle, summons
from deckcheck.duel.allowances import by_its_text
from deckcheck.duel.state import ON_FIELD, Link, Piece, opponent
from deckcheck.duel.step import Step
from deckcheck.duel.turns import go_to_main_phase

_LEAVING = {"Spell": ("Normal", "Ritual", "Quick-Play"), "Trap": ("Normal", "Counter")}
_TRIGGERS: tuple[Allowance, ...] = ("mandatory-trigger", "optional-trigger")
_TRIGGER_ORDER = (
    "Trigger Effects that meet go on the chain in this order: the turn player's mandatory ones, the opponent's "
    "mandatory ones, the turn player's optional ones, and the opponent's optional ones."
)


def spell_speed(piece: Piece) -> int:
    facts = piece.facts
    if facts.kind == "Trap":
        return 3 if facts.type_line == "Counter" else 2
    if facts.kind == "Spell":
        return 2 if facts.type_line == "Quick-Play" else 1
    return 2 if (piece.card.has_quick_effect or not facts.is_deck_card) and not piece.is_scale else 1


def set_card(step: Step) -> None:
    piece = step.card
    if piece.place == "monsters":
        summons.turn_face_down(step)
    elif piece.facts.kind not in ("Spell", "Trap"):
        summons.normal_summon(step, is_set=True)
    else:
        go_to_main_phase(step, "phase", "A Spell or Trap is Set")
        step.require(
            piece.place == "hand" and not step.others, "card", "A Spell or Trap is Set from the hand, with no Tribute."
        )
        place(step, piece, face_up=False)
        step.does("Sets a Spell or Trap")


def place(step: Step, piece: Piece, face_up: bool) -> None:
    """Into a Spell & Trap Zone, or the Field Zone."""
    if piece.is_field_spell:
        _replace_field_spell(step, step.player, piece)
    step.send(piece, "spells", side=step.player, face_up=face_up)
    step.require_spell_zones(step.player)


def activate(step: Step) -> None:
    piece, duel, target = step.card, step.duel, next(iter(step.others), None)
    is_scale = piece.card.scale is not None and piece.place == "hand" and step.move.word != "effect"
    is_spell_or_trap = piece.facts.kind in ("Spell", "Trap") or is_scale
    is_played = is_spell_or_trap and (piece.place == "hand" or (piece.place == "spells" and not piece.face_up))
    speed = 1 if is_scale else spell_speed(piece)
    if piece.facts.kind == "Trap" and piece.place == "hand":
        _require_allowed_from_hand(step, piece)
    rank = None if is_played else _trigger_rank(step, piece)
    if duel.chain and rank is None:
        last = duel.chain[-1]
        message = (
            f"A response needs Spell Speed 2 or more, and no less than the link before it. {piece.name} has {speed}, "
            f"and {last.name} has {last.speed}."
        )
        is_late = last.trigger_rank is not None and not is_played and any(map(piece.allows, _TRIGGERS))
        step.require(speed >= max(2, last.speed), "spell-speed", _TRIGGER_ORDER if is_late else message)
    _require_timing(step, piece, speed, is_spell_or_trap or piece.is_scale, is_played)
    if is_played:
        _play(step, piece, target)
    step.set(chain=(*step.duel.chain, Link(piece.id, piece.name, speed, rank)))
    aim = f" on {target.name if target.face_up else 'a face-down card'}" if target else ""
    step.does(f"activates {piece.name}{aim}" + (f", as chain link {len(step.duel.chain)}" if duel.chain else ""))


def resolve(step: Step) -> None:
    duel = step.duel
    if not duel.chain:
        step.require(duel.attack, "timing", "There is no chain and no attack to resolve.")
        battle.resolve(step)
        return
    step.set(chain=tuple(link._replace(trigger_rank=None) for link in duel.chain[:-1]), just_resolved=duel.chain[-1])
    step.say(f"{duel.chain[-1].name} resolves.")
    for piece in filter(None, map(duel.piece, duel.resolving)) if len(duel.chain) == 1 else ():
        step.send(piece, "graveyard")


def _trigger_rank(step: Step, piece: Piece) -> int | None:
    """The earliest place in the order that is still open to it. Whether its event has happened is the player's say."""
    chain = step.duel.chain
    last = chain[-1].trigger_rank if chain else 0
    ranks = (2 * at + (step.player != step.duel.active) for at, kind in enumerate(_TRIGGERS) if piece.allows(kind))
    return next((rank for rank in ranks if last is not None and rank >= last), None)


def _require_allowed_from_hand(step: Step, trap: Piece) -> None:
    needs_empty_field, is_empty = trap.allows("from-hand-to-empty-field"), not step.duel.cards(step.player, *ON_FIELD)
    if trap.allows("from-hand") or (needs_empty_field and is_empty):
        by_its_text(step, trap)
    elif needs_empty_field:
        step.require(False, "timing", f"{trap.name} comes from the hand only while its player controls no cards.")
    else:
        step.require(False, "timing", "A Trap must be Set first, and can be activated from the next turn.")


def _require_timing(step: Step, piece: Piece, speed: int, is_spell_or_trap: bool, is_played: bool) -> None:
    duel = step.duel
    is_on_chain = piece.id in duel.resolving or (
        is_spell_or_trap and any(link.piece == piece.id for link in duel.chain)
    )
    step.require(not is_on_chain, "timing", f"{piece.name} has been activated already.")
    if not is_spell_or_trap:
        has_effect = piece.facts.kind != "Token" and "Normal" not in piece.facts.types
        step.require(has_effect, "timing", f"{piece.name} has no effect to activate.")
        step.require(piece.face_up, "timing", "A face-down monster cannot activate its effect.")
        if speed == 1 and step.player != duel.active and not any(map(piece.allows, _TRIGGERS)):
            step.note(f"{piece.name} is not known to have an effect for the opponent's turn.")
    elif speed == 1 and not duel.chain and (is_played or piece.place != "spells" or step.player != duel.active):
        go_to_main_phase(step, "timing", "A Spell of Spell Speed 1 is activated")
    elif speed > 1 and is_played and piece.place == "spells":
        message = "A Trap or a Quick-Play Spell cannot be activated in the turn in which it was Set."
        step.require(piece.arrived != duel.turn or piece.allows("when-just-set"), "timing", message)
    elif speed > 1 and is_played and piece.facts.kind == "Spell":
        message = "A Quick-Play Spell can come from the hand only in its player's own turn. Set it first."
        step.require(step.player == duel.active, "timing", message)


def _play(step: Step, piece: Piece, target: Piece | None) -> None:
    facts = piece.facts
    if piece.place == "hand":
        place(step, piece, face_up=True)
    step.change(piece, face_up=True)
    if piece.is_field_spell and step.duel.setup.first_turn_draw:
        _replace_field_spell(step, opponent(step.player), piece)
    if facts.type_line in _LEAVING.get(facts.kind, ()):
        step.set(resolving=(*step.duel.resolving, piece.id))
    if facts.type_line == "Ritual" or facts.has(traits.RITUAL_SUMMONS):
        step.set(ritual_spells=(*step.duel.ritual_spells, piece.id))
    if facts.type_line == "Equip":
        _equip(step, piece, target)


def _equip(step: Step, spell: Piece, target: Piece | None) -> None:
    """The target may be in a Graveyard, for a Spell that Summons it."""
    face_up = [monster for side in (1, 2) for monster in step.duel.cards(side, "monsters") if monster.face_up]
    target = target or (face_up[0] if len(face_up) == 1 else None)
    message = "An Equip Spell is activated on a face-up monster. Say which one."
    step.require(target and target.face_up and target.is_monster, "timing", message)
    if target:
        step.change(spell, host=target.id)


def _replace_field_spell(step: Step, player: int, new: Piece) -> None:
    for old in step.duel.cards(player, "spells"):
        if old.is_field_spell and old.id != new.id and (old.face_up or player == step.player):
            step.send(old, "graveyard")
            step.say(f"{old.name} is replaced.")
