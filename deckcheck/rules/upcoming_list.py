"""The announced list is no harder on the deck's cards than the list in force."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.rules import copies, points
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.days import Day
from deckcheck.support.messages import CardName, say, sentences


class UpcomingChange(NamedTuple):
    name: str
    status: str
    day: Day
    breaks_deck: bool

    def __str__(self) -> str:
        if self.breaks_deck:
            return sentences(self._change(), say("That breaks this deck; see `--date upcoming`."))
        return sentences(self._change(), say("This deck stays within that; see `--date upcoming`."))

    @property
    def notice(self) -> str:
        effect = say("That breaks this deck.") if self.breaks_deck else say("This deck stays within that.")
        return sentences(self._change(), effect)

    def _change(self) -> str:
        return say(
            "%(card)s goes to %(status)s on %(day)s.", card=CardName(self.name), status=self.status, day=self.day
        )


def check(context: RuleContext) -> Iterator[Finding]:
    rules, later = context.rules, context.rules.upcoming or context.rules
    hit = {
        card: refs
        for card, refs in context.by_card(context.refs).items()
        if later.limit(card) < rules.limit(card) or later.points.get(card.key, 0) > rules.points.get(card.key, 0)
    }
    if not hit:
        return
    then = RuleContext(context.deck, later)
    breaking = {ref for finding in (*copies.check(then), *points.check(then)) for ref in finding.refs}
    for card, refs in hit.items():
        facts = UpcomingChange(
            card.name, later.status(card), later.effective or later.day, not breaking.isdisjoint(refs)
        )
        yield context.finding(UPCOMING_LIST, facts, card=card, refs=refs)


UPCOMING_LIST = Rule(
    RuleId("upcoming-list"),
    "advice",
    "The announced list hits a card in the deck.",
    "It is always given, without `--advice`.",
    passes=[Example("main: [Fissure]", date="2005-09-20", today="2005-09-20")],
    fails=[Example("main: [Pot of Greed]", date="2005-09-20", today="2005-09-20")],
    check=check,
    applies=lambda rules: rules.upcoming is not None,
)
