"""Every entry is one known card."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.lookup import MOST_SUGGESTIONS, NoSuchCard, explain_unknown, explain_unknown_skill
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.days import Day
from deckcheck.support.messages import say, sentences


class UnknownCard(NamedTuple):
    unknown: NoSuchCard
    cards_as_of: Day | None
    """The day of the card data, if that is before the day of play."""
    own_game: str | None = None
    """The game, if it has cards of its own."""

    def __str__(self) -> str:
        said: list[object] = [self.unknown]
        if self.own_game:
            said.append(say("Only the cards of %(game)s count in this format.", game=self.own_game))
        if self.cards_as_of and not self.unknown.has_near_names:
            update = f"deckcheck update -f {self.own_game}" if self.own_game else "deckcheck update"
            said.append(say("If it came out after %(day)s, run `%(command)s`.", day=self.cards_as_of, command=update))
        return sentences(*said)

    @property
    def notice(self) -> str:
        return str(self.unknown)


def check(context: RuleContext) -> Iterator[Finding]:
    if not context.unusual_refs:
        return
    rules, cards = context.rules, context.cards
    refs = [ref for ref in dict.fromkeys(context.unusual_refs) if cards.by_ref[ref] is None]
    for number, ref in enumerate(refs):
        if context.deck.skill and ref == context.deck.skill.ref:
            unknown = explain_unknown_skill(str(ref), cards)
        else:
            unknown = explain_unknown(ref, cards, rules.popularity, suggest=number < MOST_SUGGESTIONS)
        game = rules.format.game
        facts = UnknownCard(unknown, cards.as_of if cards.as_of < rules.day else None, game.card_folder and game.name)
        may_be_new = rules.has_old_cards and not unknown.is_ambiguous
        certain = not (may_be_new or unknown.has_near_names)
        yield context.finding(UNKNOWN_CARD, facts, refs=[ref], certain=certain, needs_newer_cards=may_be_new)


UNKNOWN_CARD = Rule(
    RuleId("unknown-card"),
    "error",
    "A passcode or name fits no card, or several.",
    "Near matches are suggested, never picked. The finding is uncertain if a name has suggestions, or if the card "
    "data is more than seven days older than the date.",
    passes=[Example("main: [Topf der Gier, 46986414]")],
    fails=[Example("main: [Pot of Gred]")],
    check=check,
)
