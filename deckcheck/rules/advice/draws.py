"""tributes, exodia, deck-size: the Main Deck draws well.

Fails: a third of the deck needs Tributes; four pieces of Exodia; 55 cards.
"""

from collections.abc import Iterator
from math import comb

from deckcheck.cards import traits
from deckcheck.rules.advice.context import AdviceContext
from deckcheck.rules.finding import Finding, at_heading
from deckcheck.support.wording import listing

_IN_WORDS = {5: "five", 6: "six"}
WELL_OVER = 6
EXODIA = tuple(
    f"{part} the Forbidden One" for part in ("Exodia", "Left Arm of", "Right Arm of", "Left Leg of", "Right Leg of")
)


def check(kit: AdviceContext) -> Iterator[Finding]:
    yield from _check_tributes(kit)
    yield from _check_exodia(kit)
    yield from _check_size(kit)


def _chance_of_none(copies: int, size: int, hand: int) -> float:
    return comb(size - copies, hand) / comb(size, hand)


def _check_tributes(kit: AdviceContext) -> Iterator[Finding]:
    summonable = [c for c in kit.main_monsters if "Ritual" not in c.types and not c.has(traits.NO_NORMAL_SUMMON)]
    small = [card for card in summonable if (card.level or 0) <= 4]
    big = [c for c in summonable if (c.level or 0) > 4 and not c.has(traits.OWN_WAY) and "Pendulum" not in c.types]
    size = max(len(kit.deck.main), len(kit.main_monsters))
    if size >= 20 and (4 * len(big) > size or len(big) > max(5, len(small))):
        hand = kit.rules.opening_hands.going_first
        needing_two = sum((card.level or 0) >= 7 for card in big)
        message = (
            f"{len(big)} monsters need Tributes ({len(big) - needing_two} need one, {needing_two} need two), and "
            f"{len(small)} need none. {_chance_of_none(len(small), size, hand):.1%} of {_IN_WORDS[hand]}-card "
            "hands have nothing to Normal Summon."
        )
        yield kit.advice("tributes", message, big)


def _check_exodia(kit: AdviceContext) -> Iterator[Finding]:
    missing = [name for name in EXODIA if name not in kit.names]
    if 0 < len(missing) < len(EXODIA) and not kit.has_unknown_cards:
        pieces = [card for card in kit.cards if card.name in EXODIA]
        yield kit.advice("exodia", f"Exodia wins only with all five pieces. The deck lacks {listing(missing)}.", pieces)


def _check_size(kit: AdviceContext) -> Iterator[Finding]:
    size, least = len(kit.deck.main), max(40, kit.rules.sizes["main"].min)
    if size >= least + WELL_OVER:
        hand = kit.rules.opening_hands.going_first
        now, could_be = (1 - _chance_of_none(3, cards, hand) for cards in (size, least))
        message = (
            f"The Main Deck has {size} cards. A card played at three copies is in {now:.1%} of "
            f"{_IN_WORDS[hand]}-card hands, against {could_be:.1%} with {least}."
        )
        yield at_heading(kit.deck, "main", "deck-size", message)
