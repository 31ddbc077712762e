"""The best counts of some cards."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.analysis.odds import check_hand
from deckcheck.analysis.play_out import PlayOut
from deckcheck.analysis.tuning.space import Counts, Space, Varied, space_of
from deckcheck.analysis.tuning.tuner import Progress, Tuner
from deckcheck.batch.resolver import RulesResolver
from deckcheck.cards.card import Card
from deckcheck.decks.deck import Deck, Mention
from deckcheck.decks.skills import starting_skills, without_starting_skills
from deckcheck.formats.games.game import UNLIMITED
from deckcheck.formats.ruleset import Ruleset
from deckcheck.rules.entries import JudgeOptions
from deckcheck.rules.finding import Finding, document, errors_in
from deckcheck.rules.judge import Judge
from deckcheck.support.errors import EditRefused, FileChanged, InputError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, say, say_count, sentences
from deckcheck.support.wording import card_names, listing, quoted
from deckcheck.workspace.editing import edit_file
from deckcheck.workspace.editor import DeckEditor
from deckcheck.workspace.hands import HandRequest, condition_for, hand_size
from deckcheck.workspace.reading import card_meant

if TYPE_CHECKING:
    from deckcheck.support import documents


Vary = Iterable[str] | Mapping[str, int | tuple[int, int]]
"""Entries such as "Bonfire=0-3", or each name with its copies or its least and most."""
_RANGE = r"\s*(\d{1,3})\s*(?:(?:-|\.\.)\s*(\d{1,3})\s*)?"
_MOST_VARIED = 40
_NOT_ABOUT_COUNTS = ("extra-size", "side-size", "siding")
NOT_PROVEN = say(
    "these counts are not proven best. There were too many decks to try them all, so this is one that no "
    "change of a single copy improves. Vary fewer cards for a proof."
)


class Choice(NamedTuple):
    probability: Fraction
    size: int
    counts: Mapping[str, int]
    points: int | None

    def to_dict(self) -> "documents.Choice":
        choice: documents.Choice = {
            "probability": float(self.probability),
            "fraction": str(self.probability),
            "size": self.size,
            "counts": dict(self.counts),
        }
        if self.points is not None:
            choice["points"] = self.points
        return choice


class Tuning(NamedTuple):
    hand: int
    current: Choice
    best: Sequence[Choice]
    is_proven: bool
    worth: Mapping[str, Sequence[Fraction]]
    """By card, what each copy adds to the best deck's chance, in place of a card that does nothing."""
    caveats: Sequence[str]
    warnings: Sequence[Finding]
    changes: Sequence[str] | None = None
    """What was written to the deck's file, if that was asked for."""

    def to_dict(self, language: Language = ENGLISH) -> "documents.Tuning":
        fields: documents.Tuning = {
            **document(self.warnings, self.caveats),
            **language.local_names(self.worth),
            "hand": self.hand,
            "current": float(self.current.probability),
            "best": [choice.to_dict() for choice in self.best],
            "proven": self.is_proven,
            "worth": {name: list(map(float, gains)) for name, gains in self.worth.items()},
            "changes": None if self.changes is None else list(self.changes),
        }
        return language.document(fields)


def tune(
    resolver: RulesResolver,
    deck: Deck,
    condition: str,
    vary: Vary,
    size: str | int | tuple[int, int] | None,
    asked: HandRequest,
    most: int,
    progress: Progress | None,
) -> Tuning:
    judge, caveats = resolver.judge_for(deck), list[str]()
    rules, cards = judge.rules, judge.rules.cards
    if rules.format.game.has_skills and (skills := starting_skills(deck, cards)):
        deck = without_starting_skills(deck, cards)._replace(skill=Mention(skills[0].ref, 1, 0))
    wanted = _varied(vary, deck, rules, caveats)
    space = space_of(deck, wanted, _sizes(size, deck, rules), rules)
    for before, after in zip(wanted, space.varied, strict=True):
        bounds = list(_why_narrowed(before, after, rules))
        if after.most < after.least:
            raise EditRefused(say("No legal deck has these counts: %(reasons)s", reasons=sentences(*bounds)), deck.path)
        caveats += bounds
    refs = [each.card.ref for each in space.varied]
    others = [ref for ref in map(cards.identity, deck.main) if ref not in refs]
    hand, whole = hand_size(asked, rules.opening_hands), deck._replace(main=[*others, *refs])
    check_hand(deck._replace(main=range(min(space.sizes))), hand)
    parsed = condition_for(resolver, whole, condition)
    play = PlayOut(parsed, whole.main, len(deck.extra), cards) if asked.plays_spells else None
    tuner = Tuner(space, others, parsed, hand, play)
    ranking = tuner.rank(max(1, most), progress or (lambda *_: None))
    if not ranking.best:
        raise EditRefused(_why_none(space), deck.path)

    def with_counts(counts: Counts) -> Deck:
        return deck._replace(
            main=[*others, *(ref for ref, n in zip(refs, counts, strict=True) for _ in range(n))], lines={}
        )

    def choice(counts: Counts) -> Choice:
        named = {each.card.name: copies for each, copies in zip(space.varied, counts, strict=True)}
        points = judge.report(with_counts(counts), JudgeOptions()).points
        return Choice(tuner.chance(counts), space.fixed + sum(counts), named, points)

    caveats += [*parsed.caveats(), *(play.caveats if play else ()), *_doubts(with_counts(ranking.best[0]), judge)]
    if idle := [
        each.card.name
        for each in space.varied
        if not parsed.kind_of(each.card.ref) and each.card.name not in (play.spell_names if play else ())
    ]:
        caveat = say_count(
            "%(cards)s is in no group of the condition, so a copy adds nothing and only takes a place. "
            "See `deckcheck group`.",
            "%(cards)s are in no group of the condition, so a copy adds nothing and only takes a place. "
            "See `deckcheck group`.",
            len(idle), cards=listing(card_names(idle)),
        )  # fmt: skip
        caveats.append(caveat)
    if not ranking.is_proven:
        caveats.append(NOT_PROVEN)
    elif len(ranking.best) == 1 < most:
        caveats.append(say("only one deck fits. Vary a card that can make room, or give --size."))
    worth = {each.card.name: tuner.worth(ranking.best[0], at) for at, each in enumerate(space.varied)}
    best = list(map(choice, ranking.best))
    return Tuning(hand, choice(space.current), best, ranking.is_proven, worth, caveats, resolver.warnings(judge, deck))


def _why_narrowed(wanted: Varied, allowed: Varied, rules: Ruleset) -> Iterator[str]:
    card = CardName(allowed.card.name)
    if allowed.most < wanted.most:
        why = rules.restriction(allowed.card) or say("the Side Deck has the rest")
        yield say("the Main Deck may have only %(most)s of %(card)s (%(why)s).", most=allowed.most, card=card, why=why)
    if allowed.least > wanted.least:
        kept = say("a siding plan takes out %(least)s of %(card)s, so the deck keeps that many.")
        yield kept.filled(least=allowed.least, card=card)


def _span(written: object, what: str) -> tuple[int, int]:
    text = "-".join(map(str, written)) if isinstance(written, tuple | list) else str(written)
    found = re.fullmatch(_RANGE, text)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise InputError(say("%(text)s is not a number or a range. Write %(what)s.", text=quoted(text), what=what))
    return int(found[1]), int(found[2] or found[1])


def _sizes(size: object, deck: Deck, rules: Ruleset) -> list[int]:
    least, most = (len(deck.main),) * 2 if size is None else _span(size, say("the size as 40 or 40-42"))
    if sizes := list(filter(rules.sizes["main"].allows, range(least, most + 1))):
        return sizes
    cause = say(
        "A Main Deck in %(format)s has %(main)s cards. Give such a --size.",
        format=rules.format.name,
        main=rules.sizes["main"],
    )
    raise EditRefused(cause, deck.path)


def _varied(vary: Vary, deck: Deck, rules: Ruleset, caveats: list[str]) -> list[Varied]:
    """A group stands for each of its cards. A later entry outranks an earlier one."""
    cards, main = rules.cards, list(map(rules.cards.identity, deck.main))
    entries = (
        vary.items() if isinstance(vary, Mapping) else map(_name_and_range, [vary] if isinstance(vary, str) else vary)
    )
    varied: dict[Card, Varied] = {}
    for name, written in entries:
        least, most = _span(written, say('the copies as in "Bonfire=0-3"'))
        members = [str(member.ref) for member in deck.groups[name]] if name in deck.groups else [name]
        for member in members:
            card = card_meant(member, deck.main, rules, caveats)
            if card.is_deck_card and cards.home(card.ref) == "main":
                varied[card] = Varied(card, least, most, main.count(card.ref))
            elif name not in deck.groups:
                raise InputError(
                    say(
                        "%(card)s cannot be in the Main Deck, so it is never in an opening hand.",
                        card=CardName(card.name),
                    )
                )
    if not 0 < len(varied) <= _MOST_VARIED:
        raise InputError(say('Name from 1 to %(limit)s cards to vary, as in --vary "Bonfire=0-3".', limit=_MOST_VARIED))
    return list(varied.values())


def _name_and_range(entry: str) -> tuple[str, str]:
    """Some names have "=" in them."""
    found = re.fullmatch(r"(.*)=([\s\d.-]*)", entry)
    name, copies = (found[1], found[2]) if found else (entry, f"0-{UNLIMITED}")
    return name.strip(), copies


def _why_none(space: Space) -> str:
    least, most = (space.fixed + sum(getattr(each, end) for each in space.varied) for end in ("least", "most"))
    if not any(least <= size <= most for size in space.sizes):
        return say(
            "These counts make decks of %(least)s to %(most)s cards, and none of the size asked for. Change --size.",
            least=least,
            most=most,
        )
    return say("No deck with these counts is within the limits and the points.")


def _doubts(best: Deck, judge: Judge) -> list[str]:
    """The cards that do not vary can be illegal too."""
    errors = errors_in(judge.findings(best))
    if certain := [error for error in errors if error.certain and error.rule not in _NOT_ABOUT_COUNTS]:
        raise EditRefused(
            sentences(say("No legal deck has these counts."), certain[0].words, say("Mend that, or vary it.")),
            best.path,
        )
    return [say("in the best deck: %(fault)s", fault=error.words) for error in errors]


def write_best(resolver: RulesResolver, deck: Deck, found: Tuning) -> Tuning:
    def change(editor: DeckEditor) -> Sequence[str]:
        if editor.deck[:3] != deck[:3]:
            raise FileChanged(say("The file has changed on disk since it was read."), path=deck.path)
        return editor.set_counts(found.best[0].counts)

    return found._replace(changes=edit_file(resolver, deck.path, change, write=True).changes)
