"""What the player carries out by hand when a card says so. These have no timing, and only the zones bind them."""

from deckcheck.cards.card import Card
from deckcheck.duel import chains, summons, zones
from deckcheck.duel.allowances import resolving_card
from deckcheck.duel.move import MoveRefused
from deckcheck.duel.state import ON_FIELD, PLACES, ZONE_NAMES, Piece, Place, TableCard, opponent
from deckcheck.duel.step import Step
from deckcheck.support.wording import listing, plural

DESTINATIONS: dict[str, Place] = {
    "graveyard": "graveyard", "banished": "banished", "hand": "hand", "deck": "deck", "top": "deck", "bottom": "deck",
    "extra": "extra", "field": "spells", "opponent": "monsters",
}  # fmt: skip


def draw(step: Step) -> None:
    (count,) = step.move.numbers
    step.require(not (step.duel.setup.is_alone and step.player == 2), "card", "The opponent has no Deck at this table.")
    step.does(f"draws {plural(count, 'card')}")
    step.draw(step.player, count)


def search(step: Step) -> None:
    piece = step.card
    step.send(piece, "hand")
    step.does(f"adds {piece.name} to the hand")
    _after_looking(step, piece)


def mill(step: Step) -> None:
    top = _top(step)
    for piece in top:
        step.send(piece, "graveyard")
    step.does(f"sends {listing([piece.name for piece in top])} from the Deck to the Graveyard")


def excavate(step: Step) -> None:
    """The cards stay on top, to be sent wherever the effect says."""
    top = _top(step)
    for piece in top:
        step.change(piece, is_excavated=True)
    step.does(f"excavates {listing([piece.name for piece in top])}")


def special(step: Step) -> None:
    monster = step.card
    is_trap_monster = monster.facts.kind == "Trap" and monster.place in ("spells", "graveyard")
    if not (monster.is_monster or is_trap_monster):
        cause = f"{monster.name} is no monster. If an effect Summons it, start with `!`."
        step.require(step.move.is_waived or step.duel.chain, "card", cause)
        step.note(f"{monster.name} is no monster, so only an effect that says so can Summon it.")
    summons.arrive(step, monster, in_defense=step.move.word == "defense")
    step.does(f"Special Summons {monster.name} from the {PLACES[monster.place]}")
    _after_looking(step, monster)


def discard(step: Step) -> None:
    step.does(f"discards {step.card.name}")
    step.send(step.card, "graveyard")


def send(step: Step) -> None:
    piece, word = step.card, step.move.word
    place = DESTINATIONS[word]
    if (
        word == "field"
        and piece.place not in ON_FIELD
        and piece.is_monster
        and piece.card.scale is None
        and not step.move.is_waived
        and not ((source := resolving_card(step)) and source.allows("places-monsters"))
    ):
        raise MoveRefused(
            "card", "A monster reaches the field with `special`. For a Spell & Trap Zone, start with `!`."
        )
    if word == "opponent" or ((word, piece.place) == ("field", "monsters") and piece.side != step.player):
        step.require(piece.place == "monsters", "card", "Only a monster on the field can change sides.")
        step.change(piece, side=opponent(piece.side), from_extra=False)
        zones.seat(step, piece, opponent(piece.side))
        step.say(f"Player {opponent(piece.side)} takes control of {piece.name}.")
        return
    may_be_extra = piece.facts.extra_type or piece.card.scale is not None
    step.require(place != "extra" or may_be_extra, "card", f"{piece.name} cannot be in the Extra Deck.")
    if place in ("hand", "deck") and piece.facts.extra_type:
        where = PLACES["extra"]
    elif word in ("top", "bottom"):
        where = f"{word} of the Deck"
    else:
        where = "Spell & Trap Zone" if word == "field" else PLACES[place]
    step.does(f"sends {piece.name} from the {PLACES[piece.place]} to the {where}")
    if place == "spells":
        chains.place(step, piece, face_up=True)
    elif place == "extra":
        step.send(piece, place, face_up=not piece.facts.extra_type)
    else:
        step.send(piece, place, on_top=word in ("top", "deck"))
    if place != "deck":
        _after_looking(step, piece)


def move(step: Step) -> None:
    piece = step.card
    zones.seat(step, piece, piece.side)
    step.does(f"moves {piece.name} to zone {ZONE_NAMES[step.card.zone]}")


def attach(step: Step) -> None:
    piece, (host,) = step.card, step.others
    step.does(f"attaches {piece.name} to {host.name}")
    step.send(piece, "attached", host=host.id)


def shuffle(step: Step) -> None:
    step.shuffle(step.player)
    step.does("shuffles the Deck")


def life_points(step: Step) -> None:
    (by,) = step.move.numbers
    step.change_lp(step.player, by)
    step.does(f"{'gains' if by > 0 else 'loses'} {abs(by)} LP, and has {step.duel.lp[step.player - 1]}")


def stats(step: Step) -> None:
    atk, defense = step.move.numbers
    step.change(step.card, stats=(atk, defense))
    step.say(f"{step.card.name} has {atk} ATK and {defense} DEF.")


def token(step: Step) -> None:
    atk, defense, *level = step.move.numbers
    facts = Card(0, None, "Token", "Token", "Token", level=level[0] if level else None, atk=atk, defense=defense)
    number = max((piece.id for piece in step.duel.pieces), default=0) + len(step.duel.script) + 1
    summons.arrive(
        step, Piece(number, TableCard(facts), step.player, step.player, "hand"), in_defense=step.move.word == "defense"
    )
    step.does(f"Summons a Token with {atk} ATK and {defense} DEF")


def counter(step: Step) -> None:
    piece, (by,) = step.card, step.move.numbers
    step.require(
        piece.place in ON_FIELD and piece.counters + by >= 0,
        "card",
        f"{piece.name} has {plural(piece.counters, 'counter')}.",
    )
    step.change(piece, counters=piece.counters + by)
    step.say(f"{piece.name} has {plural(piece.counters + by, 'counter')}.")


def coin(step: Step) -> None:
    step.does(f"tosses {'heads' if step.chance().random() < 0.5 else 'tails'}")


def die(step: Step) -> None:
    step.does(f"rolls a {int(6 * step.chance().random()) + 1}")


def _top(step: Step) -> list[Piece]:
    top = step.duel.cards(step.player, "deck")[: step.move.numbers[0]]
    step.require(top, "card", "The Deck is empty.")
    return top


def _after_looking(step: Step, taken: Piece) -> None:
    """A Deck that has been searched is shuffled, unless it is stacked or the card was excavated."""
    if taken.place == "deck" and not (taken.is_excavated or step.duel.setup.is_stacked):
        step.shuffle(taken.side)
