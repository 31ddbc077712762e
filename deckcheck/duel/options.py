"""The moves that a card has, for a screen to offer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from deckcheck.cards.card import split
from deckcheck.duel.move import Move, MoveRefused
from deckcheck.duel.playing import outcome
from deckcheck.duel.state import ON_FIELD, DuelState, Piece, opponent
from deckcheck.duel.summons import kind_of, tributes_for, tributes_of_theirs
from deckcheck.duel.verbs import VERBS, within

_MOST_WAYS = 600
_SENDING = {
    "graveyard": "Send it to the Graveyard", "banished": "Banish it", "hand": "Put it in the hand",
    "top": "Put it on top of the Deck", "bottom": "Put it on the bottom of the Deck",
    "extra": "Put it in the Extra Deck", "field": "Place it in a Spell & Trap Zone",
    "opponent": "Give it to the other player",
}  # fmt: skip


class Option(NamedTuple):
    title: str
    ways: Sequence[Move]
    """They differ in their materials or their target."""


class Options(NamedTuple):
    by_the_rules: list[Option]
    by_an_effect: list[Option]
    refusals: list[str]
    """Why the card lacks the moves that it might be expected to have."""


def options_of(duel: DuelState, piece: Piece) -> Options:
    options = Options([], [], [])
    for title, ways in _rule_moves(duel, piece):
        tried = list(islice(ways, _MOST_WAYS))
        allowed, refusal = _allowed(duel, tried)
        if allowed:
            options.by_the_rules.append(Option(title, allowed))
        elif refusal:
            options.refusals.append(f"{title}: {refusal}")
            if waived := _allowed(duel, [move._replace(is_waived=True) for move in tried])[0]:
                options.by_an_effect.append(Option(f"{title}, waiving the rule", waived))
    by_hand = (Option(title, _allowed(duel, ways)[0]) for title, ways in _effect_moves(duel, piece))
    return options._replace(by_an_effect=[*(option for option in by_hand if option.ways), *options.by_an_effect])


def _allowed(duel: DuelState, moves: Iterable[Move]) -> tuple[list[Move], str | None]:
    """Those that need no note come first."""
    notes, refusal = {}, None
    for move in moves:
        try:
            notes[move] = sum(line.startswith("Note:") for line in outcome(duel, move).log[len(duel.log) :])
        except MoveRefused as error:
            refusal = refusal or str(error)
    return sorted(notes, key=notes.__getitem__), refusal


def _choices(move: Move, pool: Sequence[Piece], sizes: Iterable[int]) -> Iterator[Move]:
    ids = [piece.id for piece in pool if piece.id != move.card]
    return (move._replace(others=chosen) for size in sizes for chosen in combinations(ids, size))


def _rule_moves(duel: DuelState, piece: Piece) -> Iterator[tuple[str, Iterable[Move]]]:
    player, kind = piece.side, kind_of(piece)
    own = duel.cards(player, "monsters")

    def move(verb: str, word: str = "") -> Move:
        return Move(verb, player, piece.id, word=word)

    if (piece.place in ("hand", "extra") and kind) or (
        kind == "Ritual" and duel.ritual_spells and piece.place in ("deck", "graveyard")
    ):
        in_hand = [each for each in duel.cards(player, "hand") if each.is_monster and kind in ("Fusion", "Ritual")]
        most = max(3, len(split(piece.facts.materials))) if kind == "Fusion" else 6
        yield f"{kind} Summon", _choices(move("summon"), [*own, *in_hand], range(1, most + 1))
    elif piece.place == "hand" and piece.facts.kind not in ("Spell", "Trap"):
        for title, verb in (("Normal Summon", "summon"), ("Set", "set")):
            ways = list(_choices(move(verb), own, [tributes_for(piece)])) or [move(verb)]
            if not (verb == "summon" and _would_be_pendulum(duel, ways[0])):
                yield title, ways
        if tributes_of_theirs(piece):
            yield "Summon it to their field", _choices(move("summon"), duel.cards(opponent(player), "monsters"), [1, 2])
    elif piece.place == "hand":
        yield "Set", [move("set")]
    if piece.place in ("hand", "extra") and piece.is_monster and any(s.is_scale for s in duel.cards(player, "spells")):
        pool = [each for each in duel.cards(player, "hand", "extra") if each.is_monster and each.face_up]
        company = _choices(move("pendulum"), pool, range(5))
        yield "Pendulum Summon", (way._replace(card=None, others=(piece.id, *way.others)) for way in company)
    if piece.place == "monsters":
        targets = list(_choices(move("attack"), duel.cards(opponent(player), "monsters"), [1])) or [move("attack")]
        yield "Attack", targets
        if not duel.setup.is_alone:
            yield "Attack, and wait for a response", [way._replace(word="wait") for way in targets]
        yield ("Change position", [move("position")]) if piece.face_up else ("Flip Summon", [move("flip")])
    if piece in within(VERBS["activate"].card, duel, player):
        if piece.facts.type_line == "Equip" and not (piece.place == "spells" and piece.face_up):
            pool = [each for each in within(VERBS["activate"].others, duel, player) if each.is_monster]
            yield "Activate", list(_choices(move("activate"), pool, [1])) or [move("activate")]
        elif piece.card.scale is not None and piece.place == "hand":
            yield "Activate as a Pendulum Scale", [move("activate")]
            yield "Activate its monster effect", [move("activate", "effect")]
        else:
            is_card = piece.facts.kind in ("Spell", "Trap") and (piece.place == "hand" or not piece.face_up)
            yield "Activate" if is_card else "Activate its effect", [move("activate")]
    if piece.place == "hand":
        yield "Discard", [move("discard")]


def _would_be_pendulum(duel: DuelState, move: Move) -> bool:
    try:
        return outcome(duel, move).used - duel.used == {"pendulum"}
    except MoveRefused:
        return False


def _effect_moves(duel: DuelState, piece: Piece) -> Iterator[tuple[str, list[Move]]]:
    move = Move("send", piece.side, piece.id)
    if piece.place == "deck":
        yield "Add it to the hand", [move._replace(verb="search")]
    if piece.is_monster and piece.place != "monsters":
        special = move._replace(verb="special")
        yield "Special Summon it", [special]
        yield "Special Summon it in Defense Position", [special._replace(word="defense")]
        yield "Special Summon it for the other player", [special._replace(player=opponent(piece.side))]
    for word, title in _SENDING.items():
        is_there = word == piece.place or (word, piece.place) in (("field", "spells"), ("hand", "deck"))
        if not is_there and not (piece.facts.extra_type and word in ("hand", "top", "bottom")):
            yield title, [move._replace(word=word, is_waived=word == "field")]
    if piece.place == "monsters" and piece.face_up:
        yield "Turn it face down", [move._replace(verb="set", is_waived=True)]
    if piece.place in ON_FIELD:
        yield "Add a counter", [move._replace(verb="counter", numbers=(1,))]
        yield "Remove a counter", [move._replace(verb="counter", numbers=(-1,))]
    hosts = [each for side in (1, 2) for each in duel.cards(side, "monsters") if each.facts.extra_type == "Xyz"]
    yield "Attach it to an Xyz Monster", list(_choices(move._replace(verb="attach"), hosts, [1]))
