"""How many cards of one name the three decks may hold together: by default, and under a ban list."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from deckcheck.cards.card import Card, CardRef, Section
from deckcheck.cards.terms import STATUS_NAMES, caught_by, in_sections, remove
from deckcheck.formats.banlist import STATUS_KEYS
from deckcheck.rules.context import RuleContext
from deckcheck.rules.finding import Finding, RuleId
from deckcheck.rules.rule import Example, Rule
from deckcheck.support.messages import CardName, Message, say, say_count, sentences
from deckcheck.support.wording import card_names, listing


class TooManyCopies(NamedTuple):
    name: str
    limit: int
    listed_in: str | None
    """The list or the format that sets the limit. None for the limit that every card has."""
    spread: Mapping[Section, int]
    namesakes: Sequence[str]
    """The other cards in the count, which are always treated as this one."""
    filter: str | None = None
    """The one by which the card has its limit."""

    def __hash__(self) -> int:
        return hash((self.name, *self.spread.items()))

    @property
    def copies(self) -> int:
        return sum(self.spread.values())

    def __str__(self) -> str:
        if self.listed_in is None:
            fault = say("A deck may have at most %(limit)s of %(card)s, but the deck has %(copies)s: %(places)s.")
        else:
            fault = say("%(card)s is %(status)s (%(list)s), but the deck has %(copies)s: %(places)s.")
        return sentences(
            self._filled(fault), caught_by(self.filter, self.name), self._note(), remove(self.copies - self.limit)
        )

    @property
    def refusal(self) -> str:
        if self.listed_in is None:
            fault = say(
                "A deck may have at most %(limit)s of %(card)s, but the deck would have %(copies)s: %(places)s."
            )
        else:
            fault = say("%(card)s is %(status)s (%(list)s), but the deck would have %(copies)s: %(places)s.")
        return sentences(self._filled(fault), caught_by(self.filter, self.name), self._note())

    def _filled(self, fault: Message) -> str:
        return fault.filled(
            card=CardName(self.name), limit=self.limit, status=STATUS_NAMES[self.limit], list=self.listed_in,
            copies=self.copies, places=in_sections(self.spread),
        )  # fmt: skip

    def _note(self) -> str:
        if not self.namesakes:
            return ""
        return say_count(
            "%(others)s always counts as %(card)s.", "%(others)s always count as %(card)s.", len(self.namesakes),
            others=listing(card_names(self.namesakes)), card=CardName(self.name),
        )  # fmt: skip


def check(context: RuleContext) -> Iterator[Finding]:
    rules, refs = context.rules, context.refs
    safe, most = rules.safe_copies, rules.format.copies
    counts = Counter(map(rules.name_keys.__getitem__, refs))
    # Unless some name has too many copies outright, only the listed ones need a look.
    candidates = counts if max(counts.values(), default=0) > most else filter(safe.__contains__, counts)
    suspects = {key for key in candidates if counts[key] > safe.get(key, most) and key}
    if not suspects:
        return
    name_keys = list(map(rules.name_keys.__getitem__, refs))
    namesakes: defaultdict[int, list[CardRef]] = defaultdict(list)
    for ref, key in compress(zip(refs, name_keys, strict=True), map(suspects.__contains__, name_keys)):
        namesakes[key].append(ref)
    for key, group in namesakes.items():
        yield from _check_name(key, context.by_card(group), context)


def _check_name(key: int, group: dict[Card, list[CardRef]], context: RuleContext) -> Iterator[Finding]:
    rules = context.rules
    name_limit = rules.limit_on(key)
    left_over = 0
    for card, refs in group.items():
        count, limit = len(context.copies(refs)), rules.limits.get(card.key, name_limit)
        if card.key != key and limit < min(count, name_limit):
            yield _over_limit(card, limit, {card: refs}, context)
            count = limit
        left_over += count
    if left_over > name_limit:
        yield _over_limit(context.cards.by_key[key] or next(iter(group)), name_limit, group, context)


def _over_limit(card: Card, limit: int, group: dict[Card, list[CardRef]], context: RuleContext) -> Finding:
    refs = [ref for appearances in group.values() for ref in appearances]
    is_listed = context.rules.limits.get(card.key) == limit
    source = context.rules.limit_source(card.key) if is_listed else None
    behind = context.rules.filter_behind(card.key, STATUS_KEYS[limit]) if is_listed else None
    facts = TooManyCopies(card.name, limit, source, context.spread(refs), [o.name for o in group if o != card], behind)
    rule, excess = LIMIT_RULES[limit] if is_listed else COPIES, facts.copies - limit
    return context.finding(rule, facts, card=card, refs=refs, excess=excess, fix=context.cuts(refs, excess))


COPIES = Rule(
    RuleId("copies"),
    "error",
    "More than three cards share a name.",
    "Copies are counted over all three decks. Artworks count together, as do cards that are always treated as one "
    "name. A name held only on the field or in the Deck does not count. A format's `copies` can lower the three.",
    passes=[Example("main: [3 Cyber Dragon, 3 Proto-Cyber Dragon]")],
    fails=[Example("main: [2 Harpie Lady, 2 Cyber Harpie Lady]"), Example("main: [2 Fissure]", "copies: 1")],
    check=check,
)


def _limit_rule(limit: int, summary: str, passes: str, fails: str) -> Rule:
    explanation = say(
        "The status is that of the list in force, unless the format sets its own. A limit on a name binds "
        "the cards that are always treated as it. This finding takes the place of `copies`."
    )
    passing, failing = [Example(passes, "goat")], [Example(fails, "goat")]
    return Rule(RuleId(STATUS_KEYS[limit]), "error", summary, explanation, passing, failing, check)


LIMIT_RULES = (
    _limit_rule(0, "The deck has a Forbidden card.", "main: [Pot of Greed]", "side: [Raigeki]"),
    _limit_rule(1, "The deck has more than one of a Limited card.", "main: [Sangan]", "main: [2 Sangan]"),
    _limit_rule(
        2,
        "The deck has more than two of a Semi-Limited card.",
        "main: [2 Creature Swap]",
        "main: [2 Creature Swap]\nside: [Creature Swap]",
    ),
)
