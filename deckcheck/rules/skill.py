"""A Speed Duel deck starts with one Skill."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.decks.skills import starting_skills
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import say
from deckcheck.support.wording import card_names, listing


class NotOneSkill(NamedTuple):
    names: Sequence[str]

    def __str__(self) -> str:
        if not self.names:
            return say("A Speed Duel deck needs one Skill. Add a line `skill: NAME`, or in a YDK its passcode.")
        return say(
            "A Speed Duel deck starts with one Skill, but this has %(names)s. Side all but one.",
            names=listing(card_names(self.names)),
        )

    @property
    def notice(self) -> str:
        return str(self) if self.names else say("A Speed Duel deck needs one Skill, and this has none.")


def check(context: RuleContext) -> Iterator[Finding]:
    refs = [skill.ref for skill in starting_skills(context.as_given, context.cards)]
    if len(refs) != 1:
        yield context.finding(SKILL, NotOneSkill(list(map(context.cards.label, refs))), refs=refs, excess=len(refs))


SKILL = Rule(
    RuleId("skill"),
    "error",
    "A Speed Duel deck has no Skill, or starts with several.",
    "The Skill is not counted in any deck's size. Further Skills may be sided, and count in the Side Deck.",
    passes=[Example("skill: Ultimate Wizardry\nmain: [Sangan]", "speed")],
    fails=[Example("main: [Dark Magician]", "speed")],
    check=check,
    applies=lambda rules: rules.format.game.has_skills,
)
