"""Opening hands: dealt, or counted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.analysis.condition import KIND_GROUPS, Condition, group_members, named_hand, parse_condition
from deckcheck.analysis.odds import chances, check_hand, deal, spread
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import CardRef, passcode_in
from deckcheck.cards.filters import Filters
from deckcheck.cards.roles import USUAL_GROUPS
from deckcheck.decks.deck import Deck, Plan
from deckcheck.decks.skills import without_starting_skills
from deckcheck.formats.format import Format, OpeningHands
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import document
from deckcheck.rules.siding import sided_deck
from deckcheck.support.days import today
from deckcheck.support.errors import InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import say
from deckcheck.workspace.reading import cards_of

if TYPE_CHECKING:
    from deckcheck.support import documents


class HandRequest(NamedTuple):
    size: int | None
    """None means the opening hand."""
    is_second: bool
    siding: str | None
    plays_spells: bool = False


class Hands(NamedTuple):
    hands: Sequence[Sequence[tuple[CardRef, str]]]
    """Each card as the deck has it, with its name."""
    seed: int | None
    caveats: Sequence[str]

    def to_dict(self, language: Language = ENGLISH) -> "documents.Hands":
        fields: documents.Hands = {
            **document(caveats=self.caveats),
            "seed": self.seed,
            "hands": [[{"passcode": passcode_in(ref), "name": name} for ref, name in hand] for hand in self.hands],
        }
        return language.document(fields)


class Odds(NamedTuple):
    hand: int
    opening_hands: OpeningHands
    by_hand: Mapping[int, Fraction]
    """For `hand`; and unless Spells are played, for each opening hand that the deck is large enough for."""
    caveats: Sequence[str]
    draw_spells: Sequence[str] | None = None
    """The Spells that were played, if any were to be."""
    versus: "Odds | None" = None

    @property
    def probability(self) -> Fraction:
        return self.by_hand[self.hand]

    def figures(self) -> "documents.OddsFigures":
        first, second = (float(self.by_hand[size]) if size in self.by_hand else None for size in self.opening_hands)
        figures: documents.OddsFigures = {
            "probability": float(self.probability),
            "fraction": str(self.probability),
            "hand": self.hand,
            "going_first": first,
            "going_second": second,
        }
        if self.draw_spells is not None:
            figures["draw_spells"] = list(self.draw_spells)
        if self.versus:
            figures["versus"] = self.versus.figures()
        return figures

    def to_dict(self, language: Language = ENGLISH) -> "documents.Odds":
        fields: documents.Odds = {**document(caveats=self.caveats), **self.figures()}
        return language.document(fields)


class GroupOdds(NamedTuple):
    copies: int
    chances: Sequence[Fraction]
    """Of 0, 1, 2, and 3 or more."""


class OddsReport(NamedTuple):
    hand: int
    hands: Mapping[str, Odds]
    groups: Mapping[str, GroupOdds]
    caveats: Sequence[str]
    versus: "OddsReport | None" = None

    def figures(self) -> "documents.OddsReportFigures":
        figures: documents.OddsReportFigures = {
            "hand": self.hand,
            "hands": [{"name": name, **odds.figures()} for name, odds in self.hands.items()],
            "groups": [
                {"name": name, "copies": group.copies, "chances": list(map(float, group.chances))}
                for name, group in self.groups.items()
            ],
        }
        if self.versus:
            figures["versus"] = self.versus.figures()
        return figures

    def to_dict(self, language: Language = ENGLISH) -> "documents.OddsReport":
        fields: documents.OddsReport = {**document(caveats=self.caveats), **self.figures()}
        return language.document(fields)


def draw(resolver: RulesResolver, deck: Deck, asked: HandRequest, count: int, seed: int | None) -> Hands:
    opening, caveats = opening_hands(resolver, deck)
    dealt = deal(sided(resolver, deck, asked.siding), hand_size(asked, opening), count, seed)
    cards = cards_of(resolver, deck)
    return Hands([[(ref, cards.label(ref)) for ref in hand] for hand in dealt], seed, caveats)


def odds(resolver: RulesResolver, deck: Deck, asked: HandRequest, condition: str, versus: Deck | None = None) -> Odds:
    if versus is not None:
        own, other = (odds(resolver, each, asked, condition) for each in _sharing_terms(deck, versus, asked))
        return own._replace(versus=other, caveats=_both(own.caveats, other.caveats, versus))
    opening, caveats = opening_hands(resolver, deck)
    cards, deck, size = cards_of(resolver, deck), sided(resolver, deck, asked.siding), hand_size(asked, opening)
    parsed = condition_for(resolver, deck, condition)
    caveats += parsed.caveats()
    if not asked.plays_spells:
        found = chances(deck, parsed, [size, *(usual for usual in opening if usual <= len(deck.main))], cards)
        return Odds(size, opening, found, caveats)
    from deckcheck.analysis.play_out import PlayOut

    check_hand(deck, size)
    refs = list(map(cards.identity, deck.main))
    play = PlayOut(parsed, refs, len(deck.extra), cards)
    chance = play.chance(Counter(map(play.kinds.__getitem__, refs)), size)
    return Odds(size, opening, {size: chance}, caveats + play.caveats, play.spell_names)


def report(resolver: RulesResolver, deck: Deck, asked: HandRequest, versus: Deck | None = None) -> OddsReport:
    """A deck with no groups has its monsters, spells and traps, and the usual roles that either deck has cards of."""
    decks, cards = [deck] if versus is None else _sharing_terms(deck, versus, asked), cards_of(resolver, deck)
    known = all(cards_of(resolver, each).has_effects for each in decks)
    roles = [
        role
        for role in USUAL_GROUPS
        if known and not decks[0].groups and any(group_members(role, each, cards) for each in decks)
    ]
    own, *others = (_report(resolver, each, asked, roles) for each in decks)
    return own._replace(versus=others[0], caveats=_both(own.caveats, others[0].caveats, decks[1])) if others else own


def _report(resolver: RulesResolver, deck: Deck, asked: HandRequest, roles: Sequence[str]) -> OddsReport:
    opening, caveats = opening_hands(resolver, deck)
    cards, deck, size = cards_of(resolver, deck), sided(resolver, deck, asked.siding), hand_size(asked, opening)
    check_hand(deck, size)
    hands = {name: odds(resolver, deck, asked._replace(siding=None), named_hand(name)) for name in deck.hands}
    main, groups = list(map(cards.identity, deck.main)), {}
    for name in deck.groups or (*KIND_GROUPS, *roles):
        copies = sum(map(group_members(name, deck, cards).__contains__, main))
        groups[name] = GroupOdds(copies, spread(copies, len(main), size))
    caveats += [caveat for each in hands.values() for caveat in each.caveats]
    if asked.plays_spells:
        caveats.append(say("draw Spells count for named hands. The groups' chances are those of the opening hand."))
    return OddsReport(size, hands, groups, list(dict.fromkeys(caveats)))


def condition_for(resolver: RulesResolver, deck: Deck, text: str) -> Condition:
    cards, points = cards_of(resolver, deck), None
    if "cost:" in " ".join([text, *(hand.condition for hand in deck.hands.values())]):
        rules = resolver.judge_for(deck).rules
        points = None if rules.format.points is None else rules.points
    return parse_condition(text, deck, cards, Filters(cards, points))


def _sharing_terms(first: Deck, second: Deck, asked: HandRequest) -> list[Deck]:
    """Each deck borrows the groups and hands that it lacks, so that a YDK can be set beside a YAML deck."""
    empty = {asked.siding: Plan(0, (), ())} if asked.siding in {*first.siding, *second.siding} else {}
    return [
        deck._replace(
            groups={**first.groups, **second.groups, **deck.groups},
            hands={**first.hands, **second.hands, **deck.hands},
            siding={str(name): plan for name, plan in empty.items()} | dict(deck.siding),
        )
        for deck in (first, second)
    ]


def _both(own: Sequence[str], others: Sequence[str], other: Deck) -> list[str]:
    return [
        *own,
        *(
            say("in %(path)s, %(caveat)s", path=other.origin.short_path, caveat=caveat)
            for caveat in others
            if caveat not in own
        ),
    ]


def hand_size(asked: HandRequest, opening: OpeningHands) -> int:
    return opening[asked.is_second] if asked.size is None else asked.size


def sided(resolver: RulesResolver, deck: Deck, plan: str | None) -> Deck:
    """The cards that are shuffled, which a Skill is not."""
    if plan is not None:
        deck = sided_deck(RuleContext(deck._replace(skill=None), resolver.judge_for(deck).rules), plan)
    with suppress(InputError):
        if resolver.catalog.format_of(resolver.request_for(deck)).game.has_skills:
            return without_starting_skills(deck, cards_of(resolver, deck))
    return deck


def opening_hands(resolver: RulesResolver, deck: Deck) -> tuple[OpeningHands, list[str]]:
    """A deck whose own format cannot be used still has odds, by today's rules and with a caveat."""
    try:
        request = resolver.request_for(deck)
        return resolver.catalog.format_of(request).opening_hands(resolver.catalog.day_of(request)), []
    except InputError:
        return Format().opening_hands(today()), [
            say("the deck's format is unknown, so the first player does not draw.")
        ]
