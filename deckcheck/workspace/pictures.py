"""A deck as a picture."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PIL.Image import Image

from deckcheck.analysis.statistics import rows
from deckcheck.batch.resolver import NO_DECK, RulesResolver
from deckcheck.cards import traits
from deckcheck.cards.card import SECTIONS, Card, CardRef, Section
from deckcheck.decks.deck import Deck
from deckcheck.decks.skills import starting_skills, without_starting_skills
from deckcheck.formats.ruleset import Ruleset
from deckcheck.reports.picture import LIMIT_COLOURS, POINTS_COLOUR, Badge, Tile, draw_picture, is_earlier_picture
from deckcheck.rules.finding import Finding, document
from deckcheck.rules.report import Verdict
from deckcheck.support.errors import InputError, SourceError
from deckcheck.support.language import ENGLISH, Language
from deckcheck.support.messages import CardName, say, say_count, with_commas
from deckcheck.support.wording import labelled
from deckcheck.workspace.reading import cards_of
from deckcheck.workspace.saving import save_output

if TYPE_CHECKING:
    from deckcheck.support import documents


MOST_CARDS = 300
_VERDICTS = {
    Verdict.LEGAL: say("Legal in %(rules)s"),
    Verdict.ILLEGAL: say("Illegal in %(rules)s"),
    Verdict.NEEDS_REVIEW: say("Needs review in %(rules)s"),
}


class ArtRequest(NamedTuple):
    is_offline: bool
    progress: Callable[[int, int | None], None] | None


class Picture(NamedTuple):
    png: bytes
    path: str | None
    fetched: int
    caveats: Sequence[str]
    warnings: Sequence[Finding]

    def to_dict(self, language: Language = ENGLISH) -> "documents.Picture":
        fields: documents.Picture = {
            **document(self.warnings, self.caveats),
            "path": self.path,
            "fetched": self.fetched,
            "caveats": list(self.caveats),
        }
        return language.document(fields)


def picture(resolver: RulesResolver, deck: Deck, output: str | None, art: ArtRequest | None, force: bool) -> Picture:
    if output and not output.lower().endswith(".png"):
        raise InputError(say("The picture is a PNG, so give it a name that ends in .png."), path=output)
    if len(deck.everything()) > MOST_CARDS:
        raise InputError(say("A picture holds at most %(limit)s cards.", limit=MOST_CARDS), path=deck.path)
    rules, report = resolver.judge_for(deck).rules, resolver.report(deck)
    cards, fetched, caveats = rules.cards, 0, []
    images: dict[int, Image] = {}
    language = resolver.language
    skills = with_commas(CardName(cards.label(skill.ref)) for skill in starting_skills(deck, cards))
    deck = without_starting_skills(deck, cards)
    copies = {section: _in_order(deck, section, rules) for section in SECTIONS}
    codes = {ref: _art_passcode(ref, rules) for refs in copies.values() for ref in refs}
    if art:
        from deckcheck.sources.artwork import artwork

        images, fetched, trouble = artwork(filter(None, codes.values()), resolver.cache.home, *art)
        if lacking := sum(code not in images for code in codes.values()):
            frames = say_count(
                "%(count)s card has a frame in place of artwork",
                "%(count)s cards have a frame in place of artwork",
                lacking,
            )
            caveats.append(say("%(text)s.", text=labelled(frames, trouble) if trouble else frames))
    tiles = {
        section: [
            Tile(cards.label(r), cards.by_ref[r], _badge(cards.by_ref[r], rules), images.get(codes[r] or 0))
            for r in refs
        ]
        for section, refs in copies.items()
    }
    file_name = "" if deck.origin.kind in ("link", "stdin") else os.path.splitext(os.path.basename(deck.path))[0]
    verdict = [_VERDICTS[report.verdict].filled(rules=rules)]
    if report.points is not None:
        verdict.append(say("%(points)s of %(cap)s points", points=report.points, cap=rules.format.points))
    subtitle = with_commas(verdict)
    subtitle = say("%(verdict)s. Skill: %(skills)s", verdict=subtitle, skills=skills) if skills else subtitle
    png = draw_picture(deck.name or file_name or language(say("Deck")), language(subtitle), tiles, language)
    if output:
        save_output(output, png, "picture", is_earlier_picture, [deck.path], force)
    return Picture(png, output, fetched, caveats, report.warnings)


def card_artwork(resolver: RulesResolver, passcode: int, is_offline: bool) -> bytes | None:
    from deckcheck.sources.artwork import artwork

    if cards_of(resolver, NO_DECK).by_ref[passcode] is None:
        return None
    images, _, trouble = artwork([passcode], resolver.cache.home, is_offline, None)
    if trouble and not is_offline:
        raise SourceError(trouble)
    return (resolver.cache.home.art / f"{passcode}.jpg").read_bytes() if images else None


def _in_order(deck: Deck, section: Section, rules: Ruleset) -> list[CardRef]:
    """By type, with a card's copies together, and each with its own artwork."""
    places = {row.ref: at for at, row in enumerate(rows(deck, section, rules.cards))}
    return sorted(deck.section(section), key=lambda ref: places[rules.cards.identity(ref)])


def _art_passcode(ref: CardRef, rules: Ruleset) -> int | None:
    card = rules.cards.by_ref[ref]
    is_artwork = isinstance(ref, int) and rules.cards.passcode_kind(ref) == "artwork"
    return int(ref) if is_artwork else card.passcode if card else None


def _badge(card: Card | None, rules: Ruleset) -> Badge | None:
    if card is None:
        return None
    if not (rules.can_hold(card) and rules.has_in_pool(card)):
        return Badge("✕", LIMIT_COLOURS[0])
    if (limit := rules.limit(card)) < min(len(LIMIT_COLOURS), rules.format.copies):
        return Badge(str(limit), LIMIT_COLOURS[limit])
    if group := rules.limit_group(card):
        return Badge(str(group.limit), LIMIT_COLOURS[-1])
    if card.has(traits.LEGEND):
        return Badge("L", LIMIT_COLOURS[-1])
    return Badge(str(rules.points[card.key]), POINTS_COLOUR) if rules.points.get(card.key) else None
