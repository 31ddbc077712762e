"""Suggests cards from the decks of a pile that are most like the player's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import chain
from math import sqrt
from statistics import mode

from deckcheck.cards.card import CardRef
from deckcheck.decks.deck import Deck
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.stand_ins import Idea
from deckcheck.support.memo import Memo
from deckcheck.support.messages import say, say_count

_NEIGHBOURS, _SHARPNESS, _LEAST_LIKENESS = 30, 8, 0.2
_CLOSE = 0.6
"""A deck is left out unless it is this near, as a share of the nearest."""
_SIDED, _NO_ROOM = 0.5, 0.3
"""How much a vote counts for a card in the Side Deck, and for an Extra Deck card if that deck is full."""


def from_neighbours(deck: Deck, pile: Sequence[Deck], rules: Ruleset) -> list[Idea]:
    """The cards that the nearest decks play, best first. Nearness is the cosine of the sets of unsided cards."""
    cards = rules.cards
    identity = Memo[CardRef, CardRef](cards.identity).__getitem__
    own, *sets = ({*map(identity, chain(each.main, each.extra))} for each in (deck, *pile))
    likeness = {
        at: both / sqrt(len(own) * len(other))
        for at, other in enumerate(sets)
        if (both := len(own & other)) and other != own
    }
    least = max(_LEAST_LIKENESS, _CLOSE * max(likeness.values(), default=0))
    near = [at for at in nlargest(_NEIGHBOURS, likeness, key=likeness.__getitem__) if likeness[at] >= least]
    whole = sum(likeness[at] ** _SHARPNESS for at in near)
    votes: defaultdict[CardRef, float] = defaultdict(float)
    holdings = defaultdict(list)
    for at in near:
        for ref, copies in Counter(map(identity, pile[at].everything())).items():
            votes[ref] += (1 if ref in sets[at] else _SIDED) * likeness[at] ** _SHARPNESS / whole
            holdings[ref].append((copies, ref not in sets[at]))
    most_extra = rules.sizes["extra"].max
    is_extra_full = most_extra is not None and len(deck.extra) >= most_extra
    ideas = []
    for ref, score in votes.items():
        if card := cards.by_ref[ref]:
            room = _NO_ROOM if is_extra_full and cards.home(ref) == "extra" else 1
            ideas.append(Idea(card=card, score=room * score, reason=_reason(holdings[ref], len(near))))
    return sorted(ideas, key=lambda idea: (-idea.score, idea.card.name))


def _reason(holdings: Sequence[tuple[int, bool]], similar: int) -> str:
    copies, is_sided = (mode(column) for column in zip(*holdings, strict=True))
    held = say_count("%(count)s copy", "%(count)s copies", copies)
    if is_sided:
        held = say_count("%(count)s copy in the Side Deck", "%(count)s copies in the Side Deck", copies)
    if similar == 1:
        reason = say("In the most similar deck, %(copies)s.")
    elif len(holdings) == 1:
        reason = say("In 1 of the %(similar)s most similar decks, %(copies)s.")
    else:
        reason = say("In %(number)s of the %(similar)s most similar decks, usually %(copies)s.")
    return reason.filled(number=len(holdings), similar=similar, copies=held)
