"""Laying decks out on the playtest table."""

from __future__ import annotations

import os
import random
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import Card, CardRef
from deckcheck.decks.deck import Deck
from deckcheck.duel.duel import Duel, start
from deckcheck.duel.script import SCRIPT_OPENING, Playthrough, parse_script, run_script, script_of
from deckcheck.duel.state import Lineup, Seat, Setup, TableCard
from deckcheck.formats.games.standard import STANDARD
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import errors_in
from deckcheck.rules.judge import Judge
from deckcheck.rules.siding import sided_deck
from deckcheck.support.decoding import decode, with_newlines
from deckcheck.support.errors import InputError
from deckcheck.support.language import Language
from deckcheck.workspace.inputs import read_input
from deckcheck.workspace.saving import save_output

if TYPE_CHECKING:
    from deckcheck.support.source import Source

_FIRST_LINK_MONSTER = "Decode Talker"
_REVISION_OF_2020 = "2020-04-01"
"""Since then Fusion, Synchro and Xyz Monsters may go to any Main Monster Zone."""
_LARGEST_DECK = 300


class Dealing(NamedTuple):
    seed: int | None = None
    """None picks one."""
    is_stacked: bool = False
    is_second: bool = False


def start_duel(resolver: RulesResolver, deck: Deck, other: Deck | None, dealing: Dealing) -> Duel:
    """Both decks play by the first one's format."""
    judge = resolver.judge_for(deck)
    rules, decks = judge.rules, [deck] if other is None else [deck, other]
    if rules.format.game != STANDARD:
        raise InputError(f"The table knows only the main game's rulebook, and does not cover {rules.format.name}.")
    for each in decks:
        if not rules.opening_hands[0] <= len(each.main) <= _LARGEST_DECK or len(each.everything()) > 2 * _LARGEST_DECK:
            cause = f"The table takes a Main Deck of {rules.opening_hands[0]} to {_LARGEST_DECK} cards."
            raise InputError(cause, path=each.path)
    title = " ".join(
        [*(os.path.basename(each.origin.short_path) for each in decks), f"(in {rules.format.name} on {rules.day})"]
    )
    has_extra_zones = rules.format.extra_monster_zones and _has_link_monsters(rules)
    setup = Setup(
        (_seat(deck, rules), Seat() if other is None else _seat(other, rules)),
        rules.format.game.starting_hand,
        rules.opening_hands[0] > rules.format.game.starting_hand,
        has_extra_zones,
        _new_seed() if dealing.seed is None else dealing.seed,
        dealing.is_stacked,
        dealing.is_second,
        title,
        tuple(note for player, each in enumerate(decks, 1) for note in _notes(player, each, judge)),
        ("all" if rules.day < _REVISION_OF_2020 else "links") if has_extra_zones else None,
    )
    return start(setup)


def play_script(
    resolver: RulesResolver, deck: Deck, other: Deck | None, dealing: Dealing, file: str | Source
) -> Playthrough:
    """The script's own seed counts unless another is given."""
    origin, data = read_input(file)
    try:
        script = parse_script(with_newlines(decode(data).text), origin.short_path)
    except InputError as error:
        raise InputError(error.cause, error.line, origin.short_path) from error
    seed = script.seed if dealing.seed is None else dealing.seed
    dealing = Dealing(seed, dealing.is_stacked or script.is_stacked, dealing.is_second or script.is_second)
    return run_script(start_duel(resolver, deck, other, dealing), script)


def dealt_again(duel: Duel) -> Duel:
    """A new match with another shuffle. Undoing it brings the old one back."""
    fresh = start(duel.setup._replace(seed=_new_seed(), is_stacked=False))
    return fresh._replace(history=(*duel.history, duel._replace(history=())))


def save_script(duel: Duel, path: str) -> None:
    save_output(
        path, script_of(duel).encode(), "script", lambda old: old.startswith(SCRIPT_OPENING.encode()), [], False
    )


def _new_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)


def _has_link_monsters(rules: Ruleset) -> bool:
    card = rules.cards.by_ref[_FIRST_LINK_MONSTER]
    release = card and (rules.cards.release(card, rules.format.pool) or rules.cards.release(card, "tcg"))
    return release is not None and release.earliest <= rules.day


def _seat(deck: Deck, rules: Ruleset) -> Seat:
    cards = rules.cards
    groups = {name: {cards.identity(member.ref) for member in members} for name, members in deck.groups.items()}

    def table_card(ref: CardRef) -> TableCard:
        own = tuple(name for name, members in groups.items() if cards.identity(ref) in members)
        if (card := cards.by_ref[ref]) is None:
            return TableCard(Card(0, None, cards.label(ref), "anime-only or unofficial card"), groups=own)
        markings = cards.markings(card)
        return TableCard(
            card, markings.scale, bool(markings.has_quick_effect), own, markings.arrows, cards.playing(card)
        )

    def lineup(each: Deck) -> Lineup:
        return Lineup(*(tuple(map(table_card, refs)) for refs in (each.main, each.extra, each.side)))

    plans: dict[str, Lineup | str] = {}
    for name in deck.siding:
        try:
            plans[name] = lineup(sided_deck(RuleContext(deck, rules), name))
        except InputError as error:
            plans[name] = error.cause
    return Seat(lineup(deck), plans)


def _notes(player: int, deck: Deck, judge: Judge) -> list[str]:
    errors = errors_in(judge.findings(deck))
    return [f"Player {player}'s deck is illegal in {judge.rules.format.name}. {error.message}" for error in errors[:1]]


def with_local_names(duel: Duel, language: Language) -> Callable[[str], str]:
    """Gives a line of the duel with its cards' names in a language. Its other words stay English."""
    decks = (cards for seat in duel.setup.seats for cards in seat.registered)
    names = sorted({card.facts.name for cards in decks for card in cards}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    return lambda line: pattern.sub(lambda found: language.card_name(found[0]), line)
