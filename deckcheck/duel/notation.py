"""Moves as the lines of a script, both ways."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from deckcheck.duel.effects import DESTINATIONS
from deckcheck.duel.move import Move, MoveRefused
from deckcheck.duel.names import NoSuchName, places_of, several
from deckcheck.duel.state import ON_FIELD, PLACES, ZONE_NAMES, DuelState, Piece, opponent
from deckcheck.duel.verbs import VERBS, Reach, Verb, within
from deckcheck.support.errors import InputError
from deckcheck.support.wording import listing, unknown_choice

_OTHER_WORDS = {
    "gy": "graveyard", "grave": "graveyard", "banish": "banished", "banishment": "banished", "extra deck": "extra",
    "top of the deck": "top", "top of deck": "top", "deck top": "top", "bottom of the deck": "bottom",
    "bottom of deck": "bottom", "deck bottom": "bottom", "materials": "attached",
}  # fmt: skip
_PLACE = rf"(?:the )?({'|'.join([*_OTHER_WORDS, *DESTINATIONS, 'attached'])})"
_ZONE = r"(?i) (?:in|to) zone (\w+)(?= |$)"
_MOST_READINGS = 200
_LONGEST_LINE = 1000


def readings(line: str, duel: DuelState) -> list[Move]:
    """The moves that a line may be, which differ only in the copies of a card. The first that is allowed counts."""
    found = re.fullmatch(r"(!?) ?(?:([12]) ?: ?)?(!?) ?(\S*) ?(.*)", " ".join(line[:_LONGEST_LINE].split()))
    assert found
    name, rest = found[4].lower(), found[5]
    if name not in VERBS and name != "undo":
        raise InputError(unknown_choice("move", found[4], [*VERBS, "undo"]))
    move = Move(name, int(found[2] or duel.active), is_waived=bool(found[1] or found[3]))
    if name == "undo":
        return [move]
    if name == "side":
        return [_siding(move, rest, duel, is_anyones=not found[2])]
    verb = VERBS[name]
    if verb.takes_zone and (zone := re.search(_ZONE, f" {rest}")):
        move, rest = move._replace(zone=_zone_named(zone[1].lower())), re.sub(_ZONE, "", f" {rest}").strip()
    _require_shape(move.zone or name != "move", verb)
    move, rest = _with_ending(move, rest, verb, duel)
    if not (verb.card or verb.others):
        _require_shape(not rest, verb)
        return [move]
    _require_shape(rest, verb)
    moves, troubles = list[Move](), list[Exception]()
    for reach in (verb, verb.widened) if any(verb.further) else (verb,):
        try:
            moves += islice(_with_cards(move, rest, reach, duel), _MOST_READINGS)
        except (InputError, MoveRefused) as error:
            troubles.append(error)
            if isinstance(error, InputError) and not isinstance(error, NoSuchName):
                break
    if not moves:
        raise troubles[0]
    return list(dict.fromkeys(moves))


def _zone_named(word: str) -> int:
    zones = {name: zone for zone, name in ZONE_NAMES.items()}
    if word not in zones:
        raise InputError("The Main Monster Zones are 1 to 5, and the Extra Monster Zones are `left` and `right`.")
    return zones[word]


def written(move: Move, duel: DuelState) -> str:
    """A line whose only reading is this move."""
    verb, words = VERBS[move.verb], ([f"{move.player}:"] if move.player != duel.active or move.verb == "side" else [])
    words.append(("!" if move.is_waived else "") + move.verb)
    if move.verb == "side":
        return " ".join([*words, move.word or _written_swaps(move, duel)])
    for numbers, reach in ((filter(None, [move.card]), verb.card), (move.others, verb.others)):
        if not {piece.id for piece in within(reach, duel, move.player)}.issuperset(numbers):
            verb = VERBS[move.verb].widened
    if piece := duel.piece(move.card):
        origin = _origin(piece) if piece.place not in ("hand", *ON_FIELD) or move.verb in ("send", "special") else None
        origin = origin if move.verb in ("activate", "special", "send", "attach") else None
        words += [
            _name(piece, within(_from(verb.card, origin), duel, move.player)),
            *(["from", origin] if origin else []),
        ]
    if move.others:
        pool = [each for each in within(verb.others, duel, move.player) if each.id != move.card]
        words += [verb.keyword, ", ".join(_name(other, pool) for other in filter(None, map(duel.piece, move.others)))]
    words += [f"{number:+d}" if move.verb == "lp" else str(number) for number in move.numbers]
    zone = f"{'to' if move.verb == 'move' else 'in'} zone {ZONE_NAMES[move.zone]}" if move.zone else ""
    return " ".join(filter(None, [*words, "to" if move.verb == "send" else "", move.word, zone]))


def verb_of(line: str) -> str:
    """The verb of a line that `written` made."""
    return line.lstrip("12: !").partition(" ")[0]


def _name(piece: Piece, pool: Sequence[Piece]) -> str:
    copies = [each for each in pool if each.name == piece.name]
    # Copies in a hand or a pile are alike, but their order still shows in the state.
    return f"{piece.name} @{copies.index(piece) + 1}" if len(copies) > 1 else piece.name


def _origin(piece: Piece) -> str:
    return "field" if piece.place in ON_FIELD else piece.place


def _from(reach: Reach, origin: str | None) -> Reach:
    return [each for each in reach if origin in (None, "field" if each[1] in ON_FIELD else each[1])]


def _require_shape(holds: object, verb: Verb) -> None:
    if not holds:
        raise InputError(f"Write this move as `{verb.usage}`.")


def _with_ending(move: Move, rest: str, verb: Verb, duel: DuelState) -> tuple[Move, str]:
    """Takes the closing word, the destination or the numbers off the end."""
    if move.verb == "send":
        found = re.fullmatch(rf"(?i)(.*) to {_PLACE}", rest)
        word = _OTHER_WORDS.get(found[2].lower(), found[2].lower()) if found else ""
        if not found or word not in DESTINATIONS:
            raise InputError(f"Write this move as `{verb.usage}`. A card can go to: {', '.join(DESTINATIONS)}.")
        return move._replace(word=word), found[1]
    is_in_a_name = any(rest.lower().endswith(piece.name.lower()) for piece in duel.pieces)
    ending = re.fullmatch(r"(?i)(.*?)(?: in)? (defen[sc]e|wait|effect)(?: position)?", rest)
    if ending and (word := ending[2].lower().replace("defence", "defense")) in verb.endings and not is_in_a_name:
        move, rest = move._replace(word=word), ending[1]
    if move.verb == "attack":
        rest = rest.removesuffix(" directly")
    words, numbers = rest.split(), list[int]()
    while len(numbers) < verb.numbers[1] and words and re.fullmatch(r"[+-]?[0-9]{1,7}", words[-1]):
        numbers.insert(0, int(words.pop()))
    is_count = move.verb in ("draw", "mill", "excavate")
    numbers = numbers or ([1] if is_count else [])
    least = -(10**7) if move.verb in ("lp", "counter") else int(is_count)
    _require_shape(len(numbers) >= verb.numbers[0] and all(number >= least for number in numbers), verb)
    _require_shape(move.verb != "duel" or set(numbers) <= {1, 2}, verb)
    return move._replace(numbers=tuple(numbers)), " ".join(words)


def _with_cards(move: Move, rest: str, verb: Verb, duel: DuelState) -> Iterator[Move]:
    """A keyword may be part of a name, so each place of it is tried, and whole names before short ones."""
    if not verb.card:
        return _combined(move, [None], rest, verb, duel)
    cuts = re.finditer(rf"(?i) {verb.keyword} ", rest) if verb.keyword else ()
    splits = [(rest, ""), *((rest[: cut.start()], rest[cut.end() :]) for cut in cuts)]
    trouble: Exception | None = None
    for exactly, (first, others) in product((True, False), splits):
        try:
            pieces = _own_card(move, first, verb, duel, exactly)
        except (InputError, MoveRefused) as error:
            trouble = error
            continue
        _require_shape(others or move.verb != "attach", verb)
        return _combined(move, pieces, others, verb, duel)
    assert trouble
    raise trouble


def _own_card(move: Move, typed: str, verb: Verb, duel: DuelState, exactly: bool) -> list[Piece]:
    origin = None
    if (found := re.fullmatch(rf"(?i)(.*) from {_PLACE}", typed)) and not any(p.name == typed for p in duel.pieces):
        typed, origin = found[1], _OTHER_WORDS.get(found[2].lower(), found[2].lower())
    pool = within(_from(verb.card, origin), duel, move.player)
    try:
        pieces = [pool[at] for at in places_of(typed, [piece.name for piece in pool], exactly=exactly)]
    except NoSuchName as error:
        raise _elsewhere(error, _from(verb.card, origin), duel) from error
    if len(pieces) > 1 and move.verb == "send":
        return [
            piece for piece in pieces if piece.place != DESTINATIONS[move.word] or piece.place in ("deck", "monsters")
        ][:1] or pieces[:1]
    if move.verb == "activate" and origin is None:
        # A Spell in the Graveyard is seldom the one that is meant.
        pieces = [piece for piece in pieces if piece.place in ("hand", *ON_FIELD)] or [
            piece for piece in pieces if piece.is_monster
        ]
        if not pieces:
            raise MoveRefused(
                "card", f"{typed} is not in your hand or on your field. For an effect elsewhere, add `from graveyard`."
            )
    if move.verb in ("set", "flip", "position", "stats", "counter", "move"):
        return [piece for piece in pieces if piece.side == move.player] or pieces
    return pieces


def _combined(move: Move, pieces: Sequence[Piece | None], typed: str, verb: Verb, duel: DuelState) -> Iterator[Move]:
    for piece in pieces:
        pool = [each for each in within(verb.others, duel, move.player) if each != piece]
        is_unnamed = re.fullmatch(r"(?i)(the |a )?(face-?down|set)( monster| card)?", typed)
        names = [each.name if each.face_up or not is_unnamed else typed for each in pool]
        try:
            choices = several(typed, names) if verb.most_others > 1 else [places_of(typed, names)] if typed else []
        except NoSuchName as error:
            raise _elsewhere(error, verb.others, duel, move.verb) from error
        _require_shape(len(choices) <= verb.most_others, verb)
        picks = [pick for pick in islice(product(*choices), 20_000) if len(set(pick)) == len(pick)]
        if not picks:
            raise MoveRefused(
                "materials" if verb.keyword == "using" else "card", "There are not that many copies of the card to use."
            )
        yield from (move._replace(card=piece and piece.id, others=tuple(pool[at].id for at in pick)) for pick in picks)


def _elsewhere(error: NoSuchName, reach: Reach, duel: DuelState, verb: str = "") -> Exception:
    """A card of the duel that is in the wrong place is a refusal. Any other name is a mistake in the line."""
    try:
        piece = duel.pieces[places_of(error.typed, [piece.name for piece in duel.pieces])[0]]
    except InputError:
        return error
    places = listing(list(dict.fromkeys(f"{'your' if own else 'their'} {PLACES[place]}" for own, place in reach)), "or")
    message = f"{piece.name} is not in {places or 'that place'}."
    return MoveRefused("attack" if verb == "attack" else "materials" if verb == "summon" else "card", message)


def _siding(move: Move, rest: str, duel: DuelState, is_anyones: bool) -> Move:
    seats = duel.setup.seats
    other = opponent(move.player)
    if (
        is_anyones
        and rest not in seats[move.player - 1].plans
        and (rest in seats[other - 1].plans or other == 1 == int(duel.setup.is_alone))
    ):
        move = move._replace(player=other)
    seat = seats[move.player - 1]
    _require_shape(rest, VERBS["side"])
    plan = next(
        (name for name in (rest, *seat.plans) if name in seat.plans and name.lower() == rest.strip('"').lower()), None
    )
    if plan or not rest.lower().startswith("out "):
        return move._replace(word=plan or rest)
    playing, side = (
        [card.facts.name for card in cards]
        for cards in (seat.registered.main + seat.registered.extra, seat.registered.side)
    )
    trouble = InputError(f"Write this move as `{VERBS['side'].usage}`.")
    for cut in re.finditer(r"(?i) in ", rest):
        try:
            going, coming = (
                _distinct(several(rest[4 : cut.start()], playing)),
                _distinct(several(rest[cut.end() :], side)),
            )
        except InputError as error:
            trouble = error
        else:
            return move._replace(numbers=(*going, *(len(playing) + at for at in coming)))
    raise MoveRefused("siding", f"Cards go out of the deck and come in from the Side Deck. {trouble.cause}")


def _distinct(choices: Sequence[Sequence[int]]) -> list[int]:
    taken: list[int] = []
    for places in choices:
        if (free := next((at for at in places if at not in taken), None)) is None:
            raise InputError("There are not that many copies of the card.")
        taken.append(free)
    return taken


def _written_swaps(move: Move, duel: DuelState) -> str:
    main, extra, side = duel.setup.seats[move.player - 1].registered
    names, playing = [card.facts.name for card in (*main, *extra, *side)], len(main) + len(extra)
    going, coming = (
        ", ".join(names[at] for at in move.numbers if (at < playing) == is_out) for is_out in (True, False)
    )
    return f"out {going} in {coming}"
